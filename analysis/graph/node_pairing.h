// Partners for the nodes that have no values, and so no line in the table.
#pragma once

#include "analysis/graph/compared_graph.h"

namespace analysis {

// The roots and the table's calls have their partners and places already.
void pairNodesWithoutValues(GraphSide& target, GraphSide& golden);

} // namespace analysis
