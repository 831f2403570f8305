// Why one step takes as long as it does.
#pragma once

#include "analysis/attribution/attribution.h"
#include "analysis/overview/idle_time.h"

namespace analysis {

// Where to look for the evidence.
struct Lead {
    std::optional<model::WallPart> part;
    std::optional<IdleCause> cause;
    std::optional<model::ComputeClass> computeClass;
    std::optional<Phase> phase;
    std::optional<int> step; // another than the report's
};

struct Finding {
    std::string kind; // for scripts
    std::string title;
    std::string evidence;
    model::Nanos atStakeNs = 0;
    Lead lead;
};

struct StepReport {
    model::RankPtr rank;
    bool onHost = false;
    model::StepWall step;
    // Where kernels run side by side, the time goes to the one that started first, so these add up to
    // compute.
    std::array<model::Nanos, model::computeClassCount> byClassNs{};
    std::array<model::Nanos, phaseCount> byPhaseNs{};
    std::shared_ptr<const IdleTime> idle;
    std::string sentence;
    std::vector<Finding> findings; // most at stake first
};

StepReport reportOnStep(const model::StepWalls& walls, const model::StepWall& step);

// "summary", "findings" and "compute"
std::vector<model::Table> reportTables(const std::vector<StepReport>& reports);

} // namespace analysis
