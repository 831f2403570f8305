// Puts the nodes of the two sides on shared levels, one list of siblings at a time.
#pragma once

#include "analysis/graph/compared_graph.h"
#include "model/diagram.h"

namespace analysis {

using NodeLists = std::array<std::vector<std::uint32_t>, 2>; // by side, each in order

// A node, or two that stand level.
struct Level {
    std::array<std::uint32_t, 2> nodes{model::noIndex, model::noIndex};
    // Where one side alone has a module around them: the other side's partners of what it holds.
    std::vector<std::uint32_t> adopted;

    model::Side firstSide() const { return nodes[0] != model::noIndex ? 0 : 1; }
};

inline const GraphSide& sideOf(const ComparedGraph& graph, model::Side side) {
    return side == 0 ? graph.target : graph.golden;
}

// In the target's order. What only the golden has follows the node that it followed there.
std::vector<Level> levelsOf(const ComparedGraph& graph, const NodeLists& siblings);
NodeLists childrenOf(const ComparedGraph& graph, const Level& level);

} // namespace analysis
