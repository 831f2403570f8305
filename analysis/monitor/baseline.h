// Pairs a run's curves with those of a baseline, and finds where each pair parts.
#pragma once

#include "analysis/monitor/health.h"

namespace analysis::monitor {

// The same tensor in the baseline's last attempt, whatever the wrappers and the monitor's generation; or
// null.
const Curve* counterpartOf(const Curve& curve, const Run& baseline);

// Of the run's last attempt. Sets `partings` and `comparedCurves`.
void findPartings(const HealthRequest& request, Health& health);

} // namespace analysis::monitor
