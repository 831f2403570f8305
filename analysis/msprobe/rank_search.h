// The search across ranks that `compare -da` and `overflow_check` share: before the first communication, then
// along the linked communications, then after the last one.
#pragma once

#include "analysis/msprobe/findings.h"
#include "model/dump.h"

#include <set>

namespace analysis {

struct Exchange {
    enum class Role : std::uint8_t { Member, Source, Destination };
    Role role = Role::Member;
    std::set<std::int64_t> peers; // the ranks that its arguments name
    bool badInput = false;        // NaN or Inf
};

struct SearchedCall {
    std::uint32_t call = 0;
    bool guilty = false;
    std::optional<Exchange> exchange; // if it communicates
};

struct SearchedRank {
    const model::Dump* dump = nullptr;
    std::vector<SearchedCall> calls; // in order, without those that are skipped
};

enum class SearchFor : std::uint8_t { Difference, Overflow };

std::vector<FoundCall> searchRanks(const std::vector<SearchedRank>& ranks, SearchFor what);

// By a word of its name, whatever its prefix.
bool communicates(std::string_view callName);
// Who its rank argument names: a send's is the Destination. Member for an API without a direction.
Exchange::Role roleOfPeer(std::string_view callName);
// Of "3" or "[0, 1]".
std::vector<std::int64_t> ranksIn(std::string_view text);
// {"rank_0": [...]}, from a JSON object for each call.
MsprobeFindings describeFindings(const std::vector<SearchedRank>& ranks, std::vector<FoundCall> calls,
                                 const std::function<std::string(const FoundCall&)>& describe);

} // namespace analysis
