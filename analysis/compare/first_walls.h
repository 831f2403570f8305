// The steps by which a picture sets a rank against another.
#pragma once

#include "analysis/overview/step_walls.h"

namespace analysis::compare {

// Those of its first device. There is at least one: a rank without any work has its whole capture.
inline model::StepWalls firstWallsOf(const model::RankPtr& rank) {
    std::vector<model::StepWalls> devices = measureStepWalls(rank);
    if (devices.empty() || devices.front().steps.empty())
        return {rank, {}, true, {{{}, rank->viewTime}}};
    return std::move(devices.front());
}

} // namespace analysis::compare
