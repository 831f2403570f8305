// Critical paths and what-ifs as tables and sentences, for the window and the command alike.
#pragma once

#include "analysis/path/dependency_graph.h"
#include "model/table.h"

namespace analysis::path {

// The paths of some steps of one rank.
struct PathSet {
    GraphPtr graph;
    std::uint32_t rank = 0;
    std::vector<std::size_t> steps; // among its walls
    std::vector<StepPath> paths;    // one for each
    std::vector<OperatorTotal> totals;

    model::Nanos totalNs() const;
};
using PathSetPtr = std::shared_ptr<const PathSet>;

PathSetPtr pathSetOf(const GraphPtr& graph, std::uint32_t rank, std::vector<std::size_t> steps,
                     int threads = 1);

// Table "path". Its times are on the clock of the rank whose step it is, so the rows of a step join up.
model::Table pathTable(const std::vector<PathSetPtr>& sets,
                       const std::function<bool(const Piece&)>& wanted = {});
// Tables "kinds" and "operators", largest first. A row's children are its pieces.
model::Table kindTable(const std::vector<PathSetPtr>& sets);
model::Table operatorTotalTable(const std::vector<PathSetPtr>& sets);
std::string pathSentence(const PathSet& set);

struct Prediction {
    PathSetPtr set;
    std::vector<model::Nanos> stepsNs; // for each of its steps
};
Prediction predict(const PathSetPtr& set, const WhatIf& whatIf);
// Table "what_if".
model::Table predictionTable(const std::vector<Prediction>& predictions);
std::string predictionSentence(const Prediction& prediction);

} // namespace analysis::path
