// The remedies of the rules on a whole job. The timelines know better than the digests what a delay is hidden
// behind, so each of these is none unless all are open.
#pragma once

#include "analysis/advice/job_rules.h"

namespace analysis::advice {

// For each of the cluster's ranks; empty unless all their timelines are open.
std::vector<std::uint32_t> placesInGraph(const JobSubject& job);
// Those of one stage's ranks.
std::vector<std::uint32_t> placesOfStage(const JobSubject& job, int stage);

std::optional<path::WhatIf> withoutStragglers(const JobSubject& job);
std::optional<path::WhatIf> withFasterLinks(const JobSubject& job);

// A pipeline stage's kernels against those of another.
struct StageExcess {
    int stage = 0;
    int yardstick = 0;
    // For each rank and step, of the kinds of kernel that both run.
    model::Nanos ownNs = 0;
    model::Nanos yardstickNs = 0;
    bool heavier = false; // with all kernels counted
    std::vector<path::WhatIf::Cut> cuts;
};

StageExcess excessOfStage(const JobSubject& job, int stage, int yardstick);
// The first or the last stage, if it does more than its neighbour even without the work that is its alone.
std::optional<StageExcess> overloadedEndStage(const JobSubject& job);

} // namespace analysis::advice
