// The training loop's body as Megatron runs it on one pipeline stage: micro-batches in the order "one
// forward, one backward", the reduction of the gradients, clip, optimise.
#pragma once

#include "tests/simulator/platform.h"
#include "tests/simulator/program.h"

namespace simulator {

// `fault` is what strikes the rank in this step, whatever its scope.
Program buildParallelStep(const JobSpec& spec, const ClusterSpec& cluster, const Platform& platform,
                          int stage, const Fault& fault);

} // namespace simulator
