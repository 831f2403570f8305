// How many nodes each side of a graph has, and how many of them are in trouble.
#pragma once

#include "analysis/graph/compared_graph.h"
#include "model/table.h"

namespace analysis {

// Of modules and calls, so without the root and groups.
struct GraphCounts {
    bool golden = false;
    bool compared = false;
    std::optional<int> step;
    int rank = 0;
    std::int64_t nodes = 0;
    std::array<std::int64_t, 4> verdicts{}; // by Verdict
    std::int64_t overflows = 0;
    std::uint32_t microBatches = 1;
};

// The target's, and the golden's if there is one.
std::vector<GraphCounts> countNodes(const ComparedGraph& graph);
model::Table graphsTable(std::vector<GraphCounts> counts, bool overflow);

} // namespace analysis
