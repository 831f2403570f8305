// How far a tensor is from its golden, by msprobe's figures (docs/tensors.md).
#pragma once

#include "model/tensor.h"

#include <stop_token>

namespace analysis {

// In one pass, and the same for any number of threads. If stopped, the result is Unreadable.
// The norms are set whenever the shapes agree. Of one element, the two errors may be NaN or infinite.
model::TensorMetrics compareTensors(const model::Tensor& target, const model::Tensor& golden, int threads,
                                    const std::stop_token& stop = {});

// Apart from axes of length 1.
bool shapesAgree(const model::Tensor& target, const model::Tensor& golden);

} // namespace analysis
