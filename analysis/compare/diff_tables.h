// The tables of run against run.
#pragma once

#include "analysis/compare/run_diff.h"
#include "model/table.h"

namespace analysis::compare {

// "operators", "modules", "kernels", "communication", "apis", "memory" and "pairs".
std::string listName(List list);
std::string listTitle(List list);
// Row i is (*diff)[list][i], and its children are that change's parts.
model::Table listTable(const RunDiffPtr& diff, List list);
// "operator_kernels": the parts of all operators in one table.
model::Table operatorKernelsTable(const RunDiffPtr& diff);

// "overall"
model::Table overallTable(const RunDiff& diff);
// "summary": one row, with the step's change, the noise, the unmatched time and the peaks of memory.
model::Table diffSummaryTable(const RunDiff& diff);
// "steps": the pairs of ranks and steps, and the steps that were left out.
model::Table pairedStepsTable(const RunDiff& diff);
// "settings"
model::Table settingsTable(const RunDiff& diff);

} // namespace analysis::compare
