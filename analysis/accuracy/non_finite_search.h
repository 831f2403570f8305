// Walks one dump to the first NaN or Inf that nobody asked for.
#pragma once

#include "analysis/accuracy/non_finite.h"

namespace analysis {

// Sets `passedOver`, and of `first` the indexes, `what`, `arrival`, `readsBuffer` and `collectivesBefore`.
void searchNonFinite(const model::Dump& dump, DumpHealth& health);

} // namespace analysis
