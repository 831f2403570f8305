// Where the time goes, by name, type, shape, core, module, launching operator or Python code.
#pragma once

#include "analysis/attribution/attribution.h"
#include "analysis/scope.h"
#include "model/table.h"

namespace analysis {

enum class OperatorsOf {
    Kernels, // with collectives, without copies
    Host,    // the framework's operators and named ranges, without the step markers
    Slices,  // everything
    Compute,
    Collectives,
    Copies,
    Runtime,
};

enum class GroupBy {
    Name,
    Type,  // for a kernel that has none, its launching operator
    Shape, // the type, with the inputs' shapes and dtypes
    Module,
    Core,
    Operator, // that the program called
    Stack,    // the innermost frame of the user's own code
};

struct OperatorQuery {
    OperatorsOf of = OperatorsOf::Kernels;
    GroupBy by = GroupBy::Name;
    std::optional<model::ComputeClass> computeClass;
    std::optional<Phase> phase;
    bool counters = false; // add the hardware counters, which may take a pass over the files

    bool operator==(const OperatorQuery&) const = default;
};

// Kernels where there are any, else host operators, else all slices.
OperatorsOf defaultOperators(const std::vector<model::RankOnAxis>& ranks);

// Table "operators", largest total first. A row's evidence is its longest instance. The children of a name or
// a shape are its instances, those of a type its shapes, and those of any other row its types.
model::Table operatorsTable(const Scope& scope, const OperatorQuery& query);

// What the capture lacks for the query to say much, if anything.
std::optional<model::Topic> lackFor(const model::Rank& rank, const OperatorQuery& query);

} // namespace analysis
