// How long each operator's work takes on its way to the device.
#pragma once

#include "model/step_walls.h"
#include "model/table.h"

namespace analysis {

struct DispatchedStep {
    const model::StepWalls* walls;
    const model::StepWall* step; // the work counts that starts in it
};

// A row for each operator that launched work, the costliest on the host first. Its children are the launches.
model::Table dispatchTable(const std::vector<DispatchedStep>& steps);

} // namespace analysis
