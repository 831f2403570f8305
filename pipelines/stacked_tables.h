// Several tables as one, such as those that the profiler wrote for each rank.
#pragma once

#include "analysis/scope.h"
#include "model/table.h"

namespace pipelines {

// One under the other, with every column that any of them has. The first column is `key`, whose value
// function takes a part's place.
model::Table stacked(const std::string& name, const model::Column& key, std::vector<model::Table> parts);

// Table "tables": those that the profiler wrote.
model::Table listOfTables(const analysis::Scope& scope);
std::optional<model::Table> recordedTable(const analysis::Scope& scope, const std::string& name,
                                          model::Diagnostics& diagnostics);

} // namespace pipelines
