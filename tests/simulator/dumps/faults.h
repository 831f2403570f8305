// What a fault does to a tensor, and how much that is.
#pragma once

#include "tests/simulator/dumps/arithmetic.h"

namespace simulator::dumps {

inline bool strikesACall(FaultKind kind) {
    return kind < FaultKind::OtherData;
}

Tensor damaged(Tensor tensor, const Fault& fault, Dtype dtype);
// Sets normChange and elementChange.
void measureChange(const Tensor& before, const Tensor& after, FaultTruth& truth);

} // namespace simulator::dumps
