// Why one step takes as long as it does.
#pragma once

#include "analysis/attribution/attribution.h"
#include "analysis/overview/idle_time.h"

namespace analysis {

// The work of one part of a step.
struct PartFacts {
    std::int64_t count = 0;
    model::SliceId longest = model::noSlice;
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
    std::array<PartFacts, model::wallPartCount> parts; // compute's are among the classes
    std::array<PartFacts, model::computeClassCount> classes;

    model::WallPart largestPart() const {
        return static_cast<model::WallPart>(std::ranges::max_element(step.partsNs) - step.partsNs.begin());
    }
    model::ComputeClass largestClass() const {
        return static_cast<model::ComputeClass>(std::ranges::max_element(byClassNs) - byClassNs.begin());
    }
    // More than a tenth of it is not compute.
    bool isSlow() const {
        const model::Nanos wallNs = step.time.durationNs();
        return step[model::WallPart::Compute] < wallNs - wallNs / 10;
    }
};

StepReport reportOnStep(const model::StepWalls& walls, const model::StepWall& step);

// "summary" and "compute"
std::vector<model::Table> reportTables(const std::vector<StepReport>& reports);

} // namespace analysis
