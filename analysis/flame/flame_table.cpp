// What is read off a finished flame tree.
#include "analysis/flame/flame.h"
#include "analysis/words.h"

namespace analysis {

std::pair<std::uint32_t, model::Nanos> mostChangedFrame(const model::FlameTree& tree) {
    std::vector<std::uint32_t> owners(tree.nodes.size());
    std::vector<model::Nanos> changesNs(tree.nodes.size());
    for (std::uint32_t id = 1; id < tree.nodes.size(); ++id) {
        const model::FlameNode& node = tree.nodes[id];
        const bool oneSided = node.totalNs == 0 || node.baseTotalNs == 0;
        owners[id] = oneSided && tree.nodes[owners[node.parent]].kind == model::SliceKind::Operator
                         ? owners[node.parent]
                         : id;
        changesNs[owners[id]] += node.selfNs - node.baseSelfNs;
    }
    const auto most = tree.nodes.front().changeNs() < 0 ? std::ranges::min_element(changesNs)
                                                        : std::ranges::max_element(changesNs);
    return {static_cast<std::uint32_t>(most - changesNs.begin()), *most};
}

model::Table flameTable(const std::shared_ptr<const model::FlameTree>& tree) {
    using model::Unit;
    struct Row {
        std::uint32_t id;
        int depth;
    };
    std::vector<Row> rows;
    for (std::vector<Row> pending{{0, 0}}; !pending.empty();) {
        const Row row = rows.emplace_back(pending.back());
        pending.pop_back();
        for (std::size_t i = tree->nodes[row.id].children.size(); i-- > 0;)
            pending.push_back({tree->nodes[row.id].children[i], row.depth + 1});
    }
    model::TableOf<Row> of("flame", std::move(rows));
    of.add("id", "", Unit::Id, &Row::id);
    of.add("parent", "", Unit::Id, [tree](const Row& row) {
        return row.id != 0 ? std::optional(tree->nodes[row.id].parent) : std::nullopt;
    });
    of.add("total_ns", Words::tr("Total"), Unit::Duration,
           [tree](const Row& row) { return tree->nodes[row.id].totalNs; });
    of.add("self_ns", Words::tr("Self"), Unit::Duration,
           [tree](const Row& row) { return tree->nodes[row.id].selfNs; });
    if (tree->compared != model::FlameTree::Compared::No) {
        of.add("base_total_ns", Words::tr("Baseline total"), Unit::Duration,
               [tree](const Row& row) { return tree->nodes[row.id].baseTotalNs; });
        of.add("base_self_ns", Words::tr("Baseline self"), Unit::Duration,
               [tree](const Row& row) { return tree->nodes[row.id].baseSelfNs; });
        of.add("diff_ns", Words::tr("Change"), Unit::Duration,
               [tree](const Row& row) { return tree->nodes[row.id].changeNs(); });
    }
    of.add("depth", Words::tr("Depth"), Unit::Id, &Row::depth);
    of.add("name", Words::tr("Name"), Unit::Text,
           [tree](const Row& row) { return tree->names[tree->nodes[row.id].name]; });
    return std::move(of.table);
}

} // namespace analysis
