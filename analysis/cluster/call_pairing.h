// Which calls of two ranks are the same exchange, whatever their clocks say.
#pragma once

#include "analysis/cluster/cluster_draft.h"

namespace analysis {

struct CallPairing {
    static constexpr std::uint32_t alone = ~std::uint32_t{0};
    std::vector<std::uint32_t> partners; // for each of the second rank's calls: among the first's
    model::Nanos aheadNs = 0;            // the second's ends, roughly
};

struct PairingHints {
    bool sequenced = false; // every call has a sequence number
    bool stepped = false;   // the steps have numbers
    bool oneClock = false;
};

// The order in which pairCalls takes each rank's calls.
void sortForPairing(std::span<RankCall> calls, bool sequenced);

CallPairing pairCalls(std::span<const RankCall> first, std::span<const RankCall> second, PairingHints hints);

// Where `some` are the counterparts of only some of `all`, order says nothing. Pairs those that end together
// under one difference between the clocks, or none if there is no such difference.
CallPairing pairSomeCalls(std::span<const RankCall> all, std::span<const RankCall> some, PairingHints hints);

// Whether they ran at the same time, with a little slack, once `aheadNs` is taken off the second.
bool callsOverlap(const RankCall& first, const RankCall& second, model::Nanos aheadNs);

} // namespace analysis
