// The backward entry of an API records only the last autograd node of its call, not the whole call.
#pragma once

#include "analysis/accuracy/comparison.h"
#include "analysis/accuracy/value_error.h"

namespace analysis {

// Whether all its tensors have the same extremes, as those of a view, a cast or an addition's backward do.
bool returnsItsInput(const model::Dump& dump, const model::DumpCall& call);

// Whether the two sides of a call recorded different nodes, so that their outputs are not to be compared.
// `limit` is the error up to which gradients agree.
bool recordsOtherNodes(const Comparison& comparison, std::uint32_t index, ValueErrors& errors, double limit);

} // namespace analysis
