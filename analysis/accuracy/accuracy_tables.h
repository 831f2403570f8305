// A comparison as tables.
#pragma once

#include "analysis/accuracy/run_comparison.h"

namespace analysis {

// "answer", "start", "root_causes" and "dumps".
std::vector<model::Table> answerTables(const RunComparison& run);
model::Table rootCausesTable(const RunComparison& run);
// "layers": a row for each layer, pass, step and rank.
model::Table layersTable(const RunComparison& run);
// "rows": every value of both sides, with the columns of the first one's mode.
model::Table rowsTable(std::vector<ComparisonPtr> comparisons);

// A number, or a text such as "True".
model::Cell statisticCell(const model::Dump& dump, const model::DumpValue& value, model::Stat stat);

} // namespace analysis
