// The two files of an Ascend db export: ascend_pytorch_profiler_<rank>.db and analysis.db.
#pragma once

#include "tests/simulator/ascend_communication_json.h"
#include "tests/simulator/simulator.h"

#include <memory>

namespace simulator {

// Writes to `truth.database` and beside it, and counts the events into `truth`.
std::unique_ptr<AscendOutput> openAscendDatabase(const JobSpec& spec, const AscendMetadata& metadata,
                                                 RankTruth& truth);

} // namespace simulator
