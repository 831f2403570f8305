// Which rank holds the job back, by how much, and why.
#pragma once

#include "analysis/cluster/slow_links.h"

namespace analysis {

enum class StragglerCause : std::uint8_t {
    Compute,
    DataLoading,
    Host,
    GarbageCollection,
    Frequency,
    Link,
    Unknown
};
enum class ComputeReason : std::uint8_t { Unknown, MoreKernels, LargerShapes, SlowerKernels };
enum class StragglerPattern : std::uint8_t { None, OneRank, OneHost, OneStage, Several, Wandering };

// Where to look: a stretch on the culprit, and the same stretch on a typical peer, each on its own clock.
struct StragglerEvidence {
    std::uint32_t match = 0; // at which it arrives late
    model::TimeRange time;
    model::TimeRange peerTime;
};

struct Straggler {
    std::uint32_t rank = 0;            // among the cluster's
    std::optional<std::uint32_t> peer; // a typical one of its stage
    StragglerCause cause = StragglerCause::Unknown;
    ComputeReason reason = ComputeReason::Unknown;
    model::Nanos costNs = 0; // for each step
    double lastShare = 0;    // of its collectives, in which it arrives last
    model::WorkSplit own;    // for each step, in the stretches that made it late
    model::WorkSplit peers;  // the same stretches, at the peers' median
    std::optional<StragglerEvidence> evidence;
    std::string text; // the evidence as a sentence
};

struct ClusterVerdict {
    std::vector<Straggler> stragglers; // worst first; empty for a healthy job
    std::vector<SlowLink> slowLinks;
    StragglerPattern pattern = StragglerPattern::None;
    // For each rank and then each step: how long it kept others waiting through its own doing.
    std::vector<model::Nanos> blameNs;
    std::string headline; // "Rank 13 arrives last in 86% of its collectives and costs 41 ms a step."
    std::string reason;   // the cause and the pattern; or why nothing can be said
};

ClusterVerdict judgeCluster(const Cluster& cluster, const ClusterScope& scope = {});
// With what all the stragglers together cost for each step, slow links aside.
std::pair<ClusterVerdict, model::Nanos> judgeAndCostCluster(const Cluster& cluster,
                                                            const ClusterScope& scope);

struct RankClass {
    std::vector<std::uint32_t> ranks; // in order
    std::uint32_t representative = 0;
    std::string description; // "8 slow in compute, all on host n17"
    bool slow = false;
};

// Ranks that behave alike, the largest class first. Every rank is in one.
std::vector<RankClass> classifyRanks(const Cluster& cluster, const ClusterVerdict& verdict,
                                     const ClusterScope& scope = {});

} // namespace analysis
