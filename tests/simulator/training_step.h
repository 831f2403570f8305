// The training loop's body under DistributedDataParallel: load a batch, forward, backward with an all-reduce
// per bucket of gradients, clip, optimise.
#pragma once

#include "tests/simulator/platform.h"
#include "tests/simulator/program.h"
#include "tests/simulator/simulator.h"

namespace simulator {

Program buildTrainingStep(const JobSpec& spec, const Platform& platform);

} // namespace simulator
