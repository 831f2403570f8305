#include "analysis/graph/graph_counts.h"

#include "analysis/words.h"

namespace analysis {

std::vector<GraphCounts> countNodes(const ComparedGraph& graph) {
    std::vector<GraphCounts> all;
    for (const GraphSide* side : {&graph.target, &graph.golden}) {
        const ModuleTree& tree = side->tree;
        if (tree.nodes.empty())
            continue;
        GraphCounts counts{side == &graph.golden, graph.hasGolden(), tree.dump->step, tree.dump->rank};
        counts.microBatches = tree.microBatches;
        for (std::size_t node = 1; node < tree.nodes.size(); ++node) {
            if (tree.nodes[node].kind == NodeKind::Group)
                continue;
            ++counts.nodes;
            ++counts.verdicts[static_cast<std::size_t>(side->facts[node].verdict)];
            counts.overflows += side->facts[node].overflow != OverflowLevel::None ? 1 : 0;
        }
        all.push_back(counts);
    }
    return all;
}

model::Table graphsTable(std::vector<GraphCounts> counts, bool overflow) {
    using model::Unit;
    using Row = const GraphCounts&;
    const auto ofVerdict = [](Verdict verdict) {
        return [verdict](Row row) {
            const bool known = verdict == Verdict::Unmatched || (row.compared && !row.golden);
            return known ? model::Cell(row.verdicts[static_cast<std::size_t>(verdict)]) : model::Cell();
        };
    };
    model::TableOf<GraphCounts> of("graphs", std::move(counts));
    of.add("side", Words::tr("Side"), Unit::Text, [](Row row) { return row.golden ? "golden" : "target"; });
    of.add("step", Words::tr("Step"), Unit::Id, &GraphCounts::step);
    of.add("rank", Words::tr("Rank"), Unit::Id, &GraphCounts::rank);
    of.add("nodes", Words::tr("Nodes"), Unit::Count, &GraphCounts::nodes);
    of.add("unmatched", Words::tr("Unmatched"), Unit::Count, ofVerdict(Verdict::Unmatched));
    of.add("warnings", Words::tr("Warnings"), Unit::Count, ofVerdict(Verdict::Warning));
    of.add("errors", Words::tr("Errors"), Unit::Count, ofVerdict(Verdict::Error));
    of.add("micro_batches", Words::tr("Micro-batches"), Unit::Count, &GraphCounts::microBatches);
    if (overflow)
        of.add("overflows", Words::tr("Overflows"), Unit::Count, &GraphCounts::overflows);
    return of.table;
}

} // namespace analysis
