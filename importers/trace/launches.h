// Ties each kernel, collective and copy to the runtime call and the operator that launched it.
#pragma once

#include "model/rank.h"

namespace importers::trace {

// Needs rank.flows. `links` holds each slice's correlation or connection id.
void tieLaunches(model::Rank& rank, const model::FixedArray<std::uint32_t>& links);

} // namespace importers::trace
