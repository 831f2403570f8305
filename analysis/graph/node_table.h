// Nodes of a graph as a list.
#pragma once

#include "analysis/graph/pictured_graph.h"

namespace analysis {

model::Table nodeTable(const PicturedGraph& pictured, std::vector<model::BoxRef> nodes);
// Empty for None.
std::string overflowTitle(OverflowLevel level);

} // namespace analysis
