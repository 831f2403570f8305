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
// The change must be one of the diff's.
model::Table partsTable(const RunDiffPtr& diff, List list, const Change& change);
// "operator_kernels": the parts of all operators in one table.
model::Table operatorKernelsTable(const RunDiffPtr& diff);

// "overall": the step and its parts, or for whole captures their totals.
model::Table overallTable(const RunDiff& diff);
// "summary": one row, with the step's change, the noise, the unmatched time and the peaks of memory.
model::Table diffSummaryTable(const RunDiff& diff);
// "steps": the pairs of ranks and steps, and the steps that were left out.
model::Table pairedStepsTable(const RunDiff& diff);
// "settings"
model::Table settingsTable(const RunDiff& diff);

// All of these, the answer first.
std::vector<model::Table> allDiffTables(const RunDiffPtr& diff);

} // namespace analysis::compare
