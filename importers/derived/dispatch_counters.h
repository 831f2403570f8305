// How far the host runs ahead of the device, as counters.
#pragma once

#include "model/rank.h"

namespace importers {

// "Queue depth" counts the work that has been launched and has not started; at zero the device is starved.
// "Launch delay" is how long the work that starts at a time has waited.
void addDispatchCounters(model::Rank& rank, int threads);

} // namespace importers
