// Each step's wall time, split into compute, exposed communication, copies and idle.
#pragma once

#include "model/step_walls.h"
#include "model/table.h"

namespace analysis {

// For each device that has work. A step's wall time runs from its start on the host, or from the end of the
// step before if that is later, to its end on the host or that of the last work it launched. Steps therefore
// never share time, and whatever the device runs meanwhile counts.
std::vector<model::StepWalls> measureStepWalls(const model::RankPtr& rank);

// The step of that number, or else the typical one.
const model::StepWall& chosenStep(const model::StepWalls& walls, std::optional<int> number);

// Those of the work that touch the time.
std::span<const model::SliceId> workAround(const model::StepWalls& walls, model::TimeRange time);
// The part that a slice of the work counts for.
model::WallPart partOfWork(model::SliceKind kind);
std::string partName(model::WallPart part, bool onHost);

// Table "wall_time": a row for each step.
model::Table wallTable(const std::vector<const model::StepWalls*>& devices, std::optional<int> onlyStep = {});

} // namespace analysis
