// trace_view.json, the timeline of an Ascend text export.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/simulator.h"

#include <memory>

namespace simulator {

// Writes to `truth.trace`, and counts the events into `truth`.
std::unique_ptr<AscendOutput> openAscendTrace(const JobSpec& spec, RankTruth& truth);

} // namespace simulator
