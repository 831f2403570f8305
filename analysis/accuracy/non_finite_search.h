// Walks one dump to the first NaN or Inf that nobody asked for.
#pragma once

#include "analysis/accuracy/non_finite.h"

namespace analysis {

// Sets `passedOver`, and of `first` the indexes, `what`, `arrival`, `readsBuffer` and `collectivesBefore`.
void searchNonFinite(const model::Dump& dump, DumpHealth& health);

// The rank that a collective names as its source.
std::optional<int> sourceRankOf(const model::Dump& dump, const model::DumpCall& call);

} // namespace analysis
