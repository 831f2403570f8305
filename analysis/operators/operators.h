// Where the time goes, by name.
#pragma once

#include "analysis/scope.h"
#include "model/table.h"

namespace analysis {

enum class OperatorsOf {
    Kernels, // with collectives, without copies
    Host,    // the framework's operators and named ranges, without the step markers
    Slices,  // everything
};

// Kernels where there are any, else host operators, else all slices.
OperatorsOf defaultOperators(const std::vector<model::RankOnAxis>& ranks);

// Table "operators", largest total first. A row's children are its instances.
model::Table operatorsTable(const Scope& scope, OperatorsOf of);

} // namespace analysis
