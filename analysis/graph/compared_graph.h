// The trees of a comparison's two dumps, with the table's own pairs and verdicts on their nodes.
#pragma once

#include "analysis/accuracy/comparison.h"
#include "analysis/graph/module_tree.h"

namespace analysis {

// msprobe's levels.
enum class OverflowLevel : std::uint8_t { None, Medium, High, Critical };

struct NodeFacts {
    std::uint32_t partner = model::noIndex; // a node of the other side, whose partner this is
    std::uint32_t place = model::noIndex;   // among the comparison's calls, if it has values
    Verdict verdict = Verdict::Pass;        // its own, as in the table; Unmatched without a partner
    Blame blame = Blame::None;
    OverflowLevel overflow = OverflowLevel::None;
};

// An output of one node has the statistics or the checksum of an input of a later one.
struct InferredEdge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    auto operator<=>(const InferredEdge&) const = default; // NOLINT(modernize-use-nullptr)
};

struct GraphSide {
    ModuleTree tree;
    std::vector<NodeFacts> facts;    // for each node
    std::vector<InferredEdge> edges; // sorted, each once; never between a node and its own ancestor
};

struct ComparedGraph {
    ComparisonPtr comparison;
    GraphSide target;
    GraphSide golden; // without nodes for a dump by itself, where nothing is Unmatched

    bool hasGolden() const { return !golden.tree.nodes.empty(); }
};

using GraphPtr = std::shared_ptr<const ComparedGraph>;

ComparedGraph graphOf(ComparisonPtr comparison, int threads = 1);

} // namespace analysis
