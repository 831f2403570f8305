// Writes one rank as torch_npu's profiler does at Level2: <folder>/rank<N>_ascend_pt/.
#pragma once

#include "tests/simulator/schedule.h"

namespace simulator {

RankTruth writeAscendRank(const JobSchedule& job, int rank, const std::filesystem::path& folder);

} // namespace simulator
