// What the parts of clusterOf hand to each other.
#pragma once

#include "analysis/cluster/cluster.h"

#include <map>
#include <utility>

namespace analysis {

// One rank's side of an exchange, small enough to go over millions of them several times.
struct RankCall {
    model::Nanos startNs = 0;
    model::Nanos endNs = 0;
    std::int64_t sequence = -1;
    model::Nanos transitNs = -1;
    std::uint32_t rank = 0;
    std::uint32_t exchange = 0;
    std::uint32_t step = 0; // among the cluster's, like the type
    std::uint32_t type = 0;
    std::uint32_t slot = 0; // equal for the calls of one match within their group
    int peer = -1;          // a rank's number
    model::ExchangeKind kind = model::ExchangeKind::Collective;
    bool rooted = false; // like a broadcast, which a rank may leave before another arrives

    model::Nanos durationNs() const { return endNs - startNs; }
};

// From a digest's numbering to the cluster's.
struct RankIndices {
    std::vector<std::uint32_t> steps;
    std::vector<std::uint32_t> groups;
    std::vector<std::uint32_t> types; // by StringId, where that is a type
};

// How far the clock of `to` is ahead of that of `from`.
struct ClockTie {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    model::Nanos aheadNs = 0;
    model::Nanos errorNs = 0;
    double doubtNs = 0; // the least doubtful ties are used
    bool loose = false; // its calls need not end together
};

struct GroupDraft {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> users; // a rank, and the group's index in its digest
    std::map<int, int> rankAtPlace;
    bool declared = false;
    std::vector<RankCall> collectives; // by rank, then by start
    std::vector<RankCall> transfers;   // sends and receives, likewise
    std::uint32_t slots = 0;
    std::vector<std::pair<int, int>> routes; // from sender to receiver, by number; sorted, each once
    std::vector<ClockTie> ties;
};

struct ClusterDraft {
    Cluster cluster;
    std::vector<RankIndices> indices; // for each rank
    std::vector<GroupDraft> groups;
    std::string path;
    int threads = 1;
    std::stop_token stop;

    void report(model::Severity severity, std::string message, std::int64_t count = 1) {
        cluster.diagnostics.push_back({severity, path, std::nullopt, std::move(message), count});
    }
};

// No job has more ranks, and a larger number in a file must not size anything.
constexpr int largestWorld = 1 << 22;

// In the order in which they run.
void gatherGroups(ClusterDraft& draft);
void gatherLinks(ClusterDraft& draft);
void pairExchanges(ClusterDraft& draft);
void solveClocks(ClusterDraft& draft);
void finishMatches(ClusterDraft& draft);
void findLayout(ClusterDraft& draft, const std::optional<TypedLayout>& typed);

using CallPair = std::pair<const RankCall*, const RankCall*>;
// From calls that belong together, all on the same two ranks. There must be some.
ClockTie clockTieOf(const Cluster& cluster, std::span<const CallPair> pairs);

} // namespace analysis
