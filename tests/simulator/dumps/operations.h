// The operations of a transformer: each computes its result and says how to differentiate it.
#pragma once

#include "tests/simulator/dumps/tape.h"

namespace simulator::dumps::ops {

// The device must outlive the call.
Call embedding(const Var& tokens, const Var& weight);
Call layerNorm(const Device& device, const Var& x, const Var& weight, const Var& bias);
Call linear(const Device& device, const Var& x, const Var& weight, const Var& bias); // the bias may be null
Call matmul(const Device& device, const Var& left, const Var& right);
Call softmax(const Device& device, const Var& x);
Call gelu(const Device& device, const Var& x);
Call crossEntropy(const Device& device, const Var& logits, const Var& labels);
Call causalMask(const Var& x); // fills all above the diagonal with -inf
Call add(const Var& left, const Var& right);
Call addNumber(const Var& x, double number);
Call multiply(const Var& x, double factor);
Call idleDropout(const Var& x);
Call transpose(const Var& x);
Call viewAsMatrix(const Var& x);

} // namespace simulator::dumps::ops
