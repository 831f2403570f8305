// The tasks into which HCCL splits an exchange. They run side by side on planes, of which plane 1 is the main
// one.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/simulator.h"

namespace simulator {

inline constexpr int mainPlane = 1;

std::vector<PlaneTask> planeTasksOf(const AscendTask& task, const JobSpec& spec);

} // namespace simulator
