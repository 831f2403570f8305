// A pre-check as tables: our own, and msprobe's two result files.
#pragma once

#include "analysis/precheck/review.h"

namespace analysis::precheck {

// "failures": a row for each of the first groups, as long as they have an error, a warning or a concern.
model::Table failuresTable(const ReviewPtr& review);
// "apis": a row for each of those calls.
model::Table callsTable(const ReviewPtr& review, std::vector<std::uint32_t> calls);
// "metrics": each metric of each output of the call, against its limit.
model::Table metricsTable(const ReviewPtr& review, std::uint32_t call);

// Of two sides. Each is named as its file, without the time.
std::vector<model::Table> msprobeTables(const ReviewPtr& review);

} // namespace analysis::precheck
