// Writes one rank as PyTorch's profiler does on CUDA: <folder>/rank<N>.<timestamp>.pt.trace.json[.gz].
#pragma once

#include "tests/simulator/schedule.h"

namespace simulator {

RankTruth writeKinetoRank(const JobSchedule& job, int rank, const std::filesystem::path& folder);

} // namespace simulator
