// Ranks that take longer over their own work than noise explains. docs/stragglers.md gives the thresholds.
#pragma once

#include "analysis/cluster/own_work.h"

namespace analysis {

struct SlowStep {
    std::uint32_t step = 0;
    double excessNs = 0;
    Effort expected;
};

struct Suspect {
    std::uint32_t rank = 0;
    std::uint32_t peer = 0;
    bool steady = false;     // slow in most steps, and not just now and then
    bool wholeStage = false; // its peer is of another stage
    std::vector<SlowStep> steps;
};

// Against the peers of their stage.
std::vector<Suspect> suspectsWithinStages(const Cluster& cluster, const OwnWork& work);
// The ranks of stages that are slow as a whole.
std::vector<Suspect> suspectsAcrossStages(const Cluster& cluster, const OwnWork& work);

} // namespace analysis
