#include "analysis/msprobe/vis_layout.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace analysis {
namespace {

using model::noIndex;
using VisType = VisFileNode::Type;

// Among the root's children, each run of two APIs or more.
void gatherVisLists(VisLayout& layout, const std::function<bool(const std::string&)>& isTaken) {
    const std::vector<std::uint32_t> top = std::exchange(layout.nodes[0].children, {});
    int number = 0;
    for (auto first = top.begin(); first != top.end();) {
        const auto end = std::find_if(
            first, top.end(), [&](std::uint32_t node) { return layout.nodes[node].type != VisType::Api; });
        if (end - first < 2) {
            layout.nodes[0].children.push_back(*first++);
            continue;
        }
        VisFileNode list{.type = VisType::List, .parent = 0, .microStep = layout.nodes[*first].microStep};
        while (list.name.empty() || isTaken(list.name))
            list.name = "Apis_Between_Modules." + std::to_string(number++);
        list.children.assign(std::exchange(first, end), end);
        const auto index = static_cast<std::uint32_t>(layout.nodes.size());
        for (const std::uint32_t child : list.children)
            layout.nodes[child].parent = index;
        layout.nodes[0].children.push_back(index);
        layout.nodes.push_back(std::move(list));
    }
}

VisLayout visLayoutOf(const GraphSide& side) {
    const ModuleTree& tree = side.tree;
    if (tree.nodes.empty())
        return {};
    std::unordered_set<std::string_view> taken; // only a dump that was made from a graph has such names
    for (std::uint32_t index = 1; index < tree.nodes.size(); ++index) {
        if (tree.nameOf(index).starts_with("Apis_Between") || tree.nameOf(index).starts_with("DefaultModel"))
            taken.insert(tree.nameOf(index));
    }
    VisLayout layout{{{"DefaultModel"}}};
    for (std::uint32_t index = 1; index < tree.nodes.size(); ++index) {
        const TreeNode& node = tree.nodes[index];
        std::string name(tree.nameOf(index));
        for (const bool clashes = name == layout.nodes[0].name; clashes && taken.contains(name);)
            name += ".0";
        const bool api = node.kind == NodeKind::Call && passOf(tree, index) != model::Pass::Gradients &&
                         passOf(tree, index) != model::Pass::Other;
        layout.nodes.push_back({std::move(name), api ? VisType::Api : VisType::Module, node.parent,
                                side.facts[index].partner, node.microBatch});
        layout.nodes[node.parent].children.push_back(index);
    }
    gatherVisLists(layout, [&](const std::string& name) { return taken.contains(name); });
    for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
        const std::vector<std::uint32_t>& children = layout.nodes[waiting.back()].children;
        layout.postOrder.push_back(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), children.begin(), children.end());
    }
    std::ranges::reverse(layout.postOrder);
    return layout;
}

// A list goes with the golden's list that holds the partner of one of its APIs, and is as bad as its worst.
void judgeVisList(std::uint32_t index, VisLayout& target, VisLayout& golden) {
    VisFileNode& list = target.nodes[index];
    list.precisionIndex = 0;
    for (const std::uint32_t child : list.children) {
        const VisFileNode& api = target.nodes[child];
        list.precisionIndex = std::max(list.precisionIndex, api.precisionIndex);
        const std::uint32_t other = api.partner != noIndex ? golden.nodes[api.partner].parent : noIndex;
        if (list.partner == noIndex && other != noIndex && golden.nodes[other].type == VisType::List &&
            golden.nodes[other].partner == noIndex)
            std::tie(list.partner, golden.nodes[other].partner) = std::pair(other, index);
    }
}

} // namespace

std::array<VisLayout, 2> visLayoutsOf(const ComparedGraph& graph) {
    std::array layouts{visLayoutOf(graph.target), visLayoutOf(graph.golden)};
    if (!graph.hasGolden())
        return layouts;
    layouts[0].nodes[0].partner = layouts[1].nodes[0].partner = 0;
    for (std::uint32_t index = 1; index < layouts[0].nodes.size(); ++index) {
        if (index >= graph.target.facts.size()) {
            judgeVisList(index, layouts[0], layouts[1]);
        } else if (const NodeFacts& facts = graph.target.facts[index];
                   facts.partner != noIndex && facts.place != noIndex) {
            layouts[0].nodes[index].precisionIndex = facts.verdict == Verdict::Error  ? 1
                                                     : facts.verdict == Verdict::Pass ? 0
                                                                                      : 0.5;
        }
    }
    return layouts;
}

std::string visGraphId(const ComparedGraph& graph, std::size_t side) {
    const model::Dump& dump = *graph.target.tree.dump;
    return (side == 0 ? "NPU_" : "Bench_") + std::to_string(dump.step.value_or(0)) + '_' +
           std::to_string(dump.rank);
}

std::string_view visOverflowWord(OverflowLevel level) {
    return std::array{"", "medium", "high", "critical"}[static_cast<std::size_t>(level)];
}

} // namespace analysis
