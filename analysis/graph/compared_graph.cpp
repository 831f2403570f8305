#include "analysis/graph/compared_graph.h"

#include "analysis/graph/call_facts.h"
#include "analysis/graph/node_pairing.h"
#include "model/parallel.h"

#include <algorithm>
#include <unordered_map>

namespace analysis {
namespace {

using model::noIndex;
using RecordedNode = model::RecordedGraph::Node;

// For each node, what a graph file says of it, or null.
std::vector<const RecordedNode*> recordsOf(const ModuleTree& tree) {
    std::vector<const RecordedNode*> byName(tree.dump->strings.size());
    for (const RecordedNode& record : tree.dump->graph->nodes)
        byName[record.name] = &record;
    std::vector<const RecordedNode*> records;
    records.reserve(tree.nodes.size());
    for (const TreeNode& node : tree.nodes)
        records.push_back(node.ownName ? nullptr : byName[node.name]);
    return records;
}

GraphSide graphSideOf(const model::DumpPtr& dump) {
    GraphSide side{moduleTreeOf(dump)};
    side.facts.resize(side.tree.nodes.size());
    side.edges = inferEdges(side.tree);
    if (!dump->graph || !dump->graph->overflowChecked) {
        for (std::size_t call = 0; call < dump->calls.size(); ++call)
            side.facts[side.tree.nodeOfCall[call]].overflow = overflowLevelOf(*dump, dump->calls[call]);
    }
    if (dump->graph) {
        const std::vector<const RecordedNode*> records = recordsOf(side.tree);
        for (std::size_t node = 0; node < records.size(); ++node) {
            if (records[node] && records[node]->overflow != 0)
                side.facts[node].overflow =
                    std::min(OverflowLevel{records[node]->overflow}, OverflowLevel::Critical);
        }
    }
    return side;
}

bool joinIfFree(ComparedGraph& graph, std::uint32_t ours, std::uint32_t theirs) {
    if (graph.target.facts[ours].partner != noIndex || graph.golden.facts[theirs].partner != noIndex)
        return false;
    graph.target.facts[ours].partner = theirs;
    graph.golden.facts[theirs].partner = ours;
    return true;
}

void takePlaces(ComparedGraph& graph) {
    const Comparison& comparison = *graph.comparison;
    const auto take = [&](GraphSide& side, std::uint32_t call, std::uint32_t place) {
        if (call == noIndex)
            return;
        if (NodeFacts& facts = side.facts[side.tree.nodeOfCall[call]]; facts.place == noIndex) {
            facts.place = place;
            facts.verdict = comparison.calls[place].verdict;
            facts.blame = comparison.calls[place].blame;
        }
    };
    for (std::uint32_t place = 0; place < comparison.calls.size(); ++place) {
        take(graph.target, comparison.calls[place].target, place);
        take(graph.golden, comparison.calls[place].golden, place);
    }
    // A mapping of rows can spread one call over several of the golden's, of which the table names the first.
    const model::Dump* golden = comparison.pair->golden.get();
    for (std::uint32_t place = 0; golden && place < comparison.calls.size(); ++place) {
        const ComparedCall& call = comparison.calls[place];
        for (const ComparedRow& row : comparison.rowsOf(call)) {
            if (row.golden != noIndex && call.golden != noIndex &&
                (row.golden < golden->calls[call.golden].firstValue ||
                 row.golden >= golden->calls[call.golden].endValue))
                take(graph.golden, golden->values[row.golden].call, place);
        }
    }
}

// `wanted` is asked about the target's call.
template <typename Wanted>
void joinTablePairs(ComparedGraph& graph, const Wanted& wanted) {
    for (const ComparedCall& call : graph.comparison->calls) {
        if (call.target != noIndex && call.golden != noIndex && wanted(call.target))
            joinIfFree(graph, graph.target.tree.nodeOfCall[call.target],
                       graph.golden.tree.nodeOfCall[call.golden]);
    }
}

// A graph file's pairs hold only against its own golden.
bool keepsRecordedPairs(const PairedDumps& pair) {
    const model::Dump& target = *pair.target;
    if (!target.graph || !pair.golden->graph)
        return false;
    return target.recorded ? target.recorded->golden == pair.golden
                           : std::ranges::any_of(target.graph->nodes, &RecordedNode::partner);
}

// The calls that the user has paired otherwise follow the table.
void takeRecordedPairs(ComparedGraph& graph) {
    const PairedDumps& pair = *graph.comparison->pair;
    const auto isChanged = [&](std::uint32_t index) {
        const auto& recorded = pair.target->recorded;
        if (index == noIndex || !recorded || recorded->partners.size() != pair.partners.size())
            return false;
        const model::DumpCall& call = pair.target->calls[index];
        return !std::equal(pair.partners.begin() + call.firstValue, pair.partners.begin() + call.endValue,
                           recorded->partners.begin() + call.firstValue);
    };
    joinTablePairs(graph, isChanged);
    std::unordered_map<std::string_view, std::uint32_t> theirs(graph.golden.facts.size());
    for (std::uint32_t node = 1; node < graph.golden.facts.size(); ++node)
        theirs.emplace(graph.golden.tree.nameOf(node), node);
    const std::vector<const RecordedNode*> records = recordsOf(graph.target.tree);
    for (std::uint32_t node = 1; node < records.size(); ++node) {
        if (isChanged(graph.target.tree.nodes[node].call))
            continue;
        NodeFacts& facts = graph.target.facts[node];
        const auto other =
            records[node] ? theirs.find(pair.target->strings[records[node]->partner]) : theirs.end();
        if (other == theirs.end() || !joinIfFree(graph, node, other->second)) {
            facts.verdict = Verdict::Unmatched;
            continue;
        }
        using Recorded = model::RecordedComparison::Verdict;
        if (const Recorded verdict = records[node]->verdict.value_or(Recorded::None);
            verdict != Recorded::None)
            facts.verdict = verdict == Recorded::Error     ? Verdict::Error
                            : verdict == Recorded::Warning ? Verdict::Warning
                                                           : Verdict::Pass;
        graph.golden.facts[other->second].verdict = facts.verdict;
    }
    for (NodeFacts& facts : graph.golden.facts)
        facts.verdict = facts.partner == noIndex ? Verdict::Unmatched : facts.verdict;
}

// So that one micro-batch shows both halves of each pair, also where the golden's was counted otherwise.
void followTargetMicroBatches(ComparedGraph& graph) {
    ModuleTree& tree = graph.golden.tree;
    if (tree.dump->graph || !tree.dump->microSteps.empty())
        return;
    for (std::uint32_t top = 1; top < tree.nodes.size(); top = tree.nodes[top].end) {
        const std::uint32_t partner = graph.golden.facts[top].partner;
        if (partner == noIndex)
            continue;
        const std::uint32_t number = graph.target.tree.nodes[partner].microBatch;
        for (std::uint32_t node = top; node < tree.nodes[top].end; ++node)
            tree.nodes[node].microBatch = number;
    }
    tree.microBatches = std::ranges::max(tree.nodes, {}, &TreeNode::microBatch).microBatch + 1;
}

} // namespace

ComparedGraph graphOf(ComparisonPtr comparison, int threads) {
    ComparedGraph graph{std::move(comparison)};
    const PairedDumps& pair = *graph.comparison->pair;
    model::parallelFor(pair.golden ? 2 : 1, threads, [&](std::size_t side) {
        (side == 0 ? graph.target : graph.golden) = graphSideOf(side == 0 ? pair.target : pair.golden);
    });
    takePlaces(graph);
    if (!graph.hasGolden())
        return graph;
    joinIfFree(graph, 0, 0);
    if (keepsRecordedPairs(pair)) {
        takeRecordedPairs(graph);
    } else {
        joinTablePairs(graph, [](std::uint32_t) { return true; });
        pairNodesWithoutValues(graph.target, graph.golden);
    }
    for (GraphSide* side : {&graph.target, &graph.golden}) {
        for (NodeFacts& facts : side->facts) {
            if (facts.partner == noIndex && facts.place == noIndex)
                facts.verdict = Verdict::Unmatched;
        }
    }
    followTargetMicroBatches(graph);
    return graph;
}

} // namespace analysis
