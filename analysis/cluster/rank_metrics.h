// The figures by which a cluster's ranks are coloured and sorted, and their change against another job.
#pragma once

#include "analysis/cluster/own_work.h"
#include "analysis/cluster/stragglers.h"
#include "model/table.h"

namespace analysis {

enum class RankMetric : std::uint8_t {
    FromPeers, // own work beyond the median of its stage
    Blame,
    OwnWork,
    Computing,
    Overlapped,
    Exposed,
    Idle,
    Preparing,
    Bubble,
    Waiting,
    Transfer,
    ArrivesLast,
    DataLoading,
    GarbageCollection,
    Kernels,
    Megahertz,
};
constexpr std::size_t rankMetricCount = 16;

std::string rankMetricTitle(RankMetric metric);
// A change, and a distance from the peers, have a sign. NaN is empty.
std::string rankMetricText(RankMetric metric, double value, bool change = false);

// NaN is unknown.
struct MetricValues {
    std::vector<double> cells; // for each rank and then each step
    std::vector<double> means; // for each rank, over the scope's steps
    bool recorded = false;     // some cell is neither unknown nor 0
};

struct RankMetrics {
    std::array<MetricValues, rankMetricCount> all;

    const MetricValues& operator[](RankMetric metric) const { return all[static_cast<std::size_t>(metric)]; }
    MetricValues& operator[](RankMetric metric) { return all[static_cast<std::size_t>(metric)]; }
};

struct ClusterReport {
    OwnWork work;
    std::vector<std::uint32_t> ranks;           // those of the scope's group
    RankMetrics metrics;                        // with a baseline, their changes
    double stepNs = 0;                          // the mean length of the scope's steps
    RankMetric telling = RankMetric::FromPeers; // the one that shows the verdict best
    std::string change;                         // against the baseline, as a sentence
};

// Ranks are paired by number. So are steps; one that the baseline lacks is set against its mean.
ClusterReport reportOnCluster(const Cluster& cluster, const ClusterScope& scope,
                              const ClusterVerdict& verdict, const Cluster* baseline = nullptr,
                              const ClusterScope& baselineScope = {});

// The report's ranks, the largest first; without a metric, by number.
std::vector<std::uint32_t> ranksSortedBy(const ClusterReport& report, std::optional<RankMetric> metric);

} // namespace analysis
