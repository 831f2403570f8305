// Follows the error along a step, and finds the calls where it grows more than rounding explains
// (docs/accuracy.md gives the rules).
#pragma once

#include "analysis/accuracy/comparison.h"
#include "analysis/accuracy/value_error.h"

namespace analysis {

// Fills in the errors, the blame and the causes, and makes a cause's row an error.
void searchFaults(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                  const History& before);

// The error that rounding to a dtype with that unit in the last place explains.
double roundingNoise(float lastPlace, const Thresholds& thresholds);
// A parameter, or what stands in a parameter's place among the arguments of a layer's API.
bool isWeight(const model::Dump& dump, const model::DumpValue& value);

} // namespace analysis
