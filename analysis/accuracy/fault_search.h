// Follows the error along a step, and finds the calls where it grows more than rounding explains
// (docs/root-cause.md gives the rules).
#pragma once

#include "analysis/accuracy/comparison.h"
#include "analysis/accuracy/value_error.h"

namespace analysis {

// Fills in the errors, the blame and the causes, and makes a cause's row an error.
void searchFaults(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                  const History& before);

} // namespace analysis
