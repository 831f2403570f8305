// The nodes of one side as msprobe's graph file has them: beneath DefaultModel, with lists of APIs.
#pragma once

#include "analysis/graph/compared_graph.h"

namespace analysis {

struct VisFileNode {
    enum class Type : std::uint8_t { Module = 0, Api = 1, List = 9 };

    std::string name; // unique
    Type type = Type::Module;
    std::uint32_t parent = model::noIndex;
    std::uint32_t partner = model::noIndex;
    std::uint32_t microStep = 0;
    std::optional<double> precisionIndex;
    std::vector<std::uint32_t> children;
};

struct VisLayout {
    std::vector<VisFileNode> nodes; // numbered as in the tree; the lists follow
    std::vector<std::uint32_t> postOrder;
};

// The target's and the golden's.
std::array<VisLayout, 2> visLayoutsOf(const ComparedGraph& graph);

// "NPU_1_0" for the target's step 1 and rank 0. Both sides go by the target's numbers.
std::string visGraphId(const ComparedGraph& graph, std::size_t side);
// Empty for None.
std::string_view visOverflowWord(OverflowLevel level);

} // namespace analysis
