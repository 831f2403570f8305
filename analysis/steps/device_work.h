// A rank's kernels, collectives and copies.
#pragma once

#include "model/rank.h"

#include <map>

namespace analysis {

using WorkByDevice = std::map<std::optional<int>, std::vector<model::SliceId>>;

// In order of start. One process may drive several devices, whose times must not be merged. A rank without
// any work still gives its one device.
WorkByDevice deviceWorkOf(const model::Rank& rank);

} // namespace analysis
