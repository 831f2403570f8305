// What the values of one dump say about its nodes, without a golden.
#pragma once

#include "analysis/graph/compared_graph.h"

namespace analysis {

OverflowLevel overflowLevelOf(const model::Dump& dump, const model::DumpCall& call);
// Sorted, each once.
std::vector<InferredEdge> inferEdges(const ModuleTree& tree);

} // namespace analysis
