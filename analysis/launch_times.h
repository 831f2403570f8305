// How long the way to the device may take when nothing is in it.
#pragma once

#include "model/nanos.h"

namespace analysis {

// Work that starts this soon after the work before it has waited for nothing in particular.
constexpr model::Nanos promptNs = 30'000;
// The way from a launch to an idle device, with what their clocks may differ by, takes no longer than this.
constexpr model::Nanos longestLaunchNs = 1'000'000;

} // namespace analysis
