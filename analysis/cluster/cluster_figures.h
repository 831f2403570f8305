// Sums over a cluster's ranks and links, for its tables and views.
#pragma once

#include "analysis/cluster/cluster.h"

namespace analysis {

// As the profiler writes it: "HCCS".
std::string_view transportName(model::Transport transport);

// Without a device, the framework's operators are the computing.
model::DigestStep stepAsShown(const model::RankDigest& digest, model::DigestStep step);

bool matchInScope(const Cluster& cluster, const Match& match, const ClusterScope& scope);

// The same question for another job: the step of that number, the group of that id or of those ranks, and the
// type of that name. What it lacks stays open for a step, and matches nothing otherwise.
ClusterScope scopeInBaseline(const Cluster& baseline, const Cluster& cluster, const ClusterScope& scope);

// Sums over the scope. The steps' own figures heed only its step.
struct RankFigures {
    std::int64_t steps = 0;
    model::Nanos computingNs = 0;
    model::Nanos exposedCommunicationNs = 0;
    model::Nanos freeNs = 0;
    std::int64_t exchanges = 0;
    model::Nanos waitNs = 0;
    model::Nanos transferNs = 0;
    std::int64_t shared = 0; // collectives that other captured ranks were in
    std::int64_t last = 0;   // of those
};

// For each rank.
std::vector<RankFigures> rankFiguresOf(const Cluster& cluster, const ClusterScope& scope);

enum class LinkSum : std::uint8_t { ByStepAndGroup, OverAll };

// The totals in the scope, each pair of ranks and transport once, or once for each step and group. In the
// order of those, and then of source and destination.
std::vector<ClusterLink> summedLinks(const Cluster& cluster, const ClusterScope& scope, LinkSum sum);

} // namespace analysis
