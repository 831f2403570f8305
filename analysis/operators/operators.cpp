#include "analysis/operators/operators.h"

#include "analysis/operators/name_totals.h"
#include "analysis/slices/slice_table.h"

namespace analysis {
namespace {

bool counts(OperatorsOf of, model::SliceKind kind) {
    switch (of) {
    case OperatorsOf::Kernels: return model::isKernelOrCollective(kind);
    case OperatorsOf::Host:
        return kind == model::SliceKind::Operator || kind == model::SliceKind::Annotation ||
               kind == model::SliceKind::HostCollective;
    case OperatorsOf::Slices: return kind != model::SliceKind::Instant;
    }
    return false;
}

template <typename Visit>
void forEachOperator(const Scope& scope, std::uint32_t rankIndex, OperatorsOf of, const Visit& visit) {
    const model::Rank& rank = *scope.ranks[rankIndex].rank;
    for (model::SliceId id = 0, end = rank.recordedSlices().end; id < end; ++id) {
        if (counts(of, rank.slices.kind[id]) && scope.includes(rank, id))
            visit(rank.slices, id);
    }
}

model::Table operatorInstances(const Scope& scope, OperatorsOf of, std::string_view name) {
    model::SliceList list{scope.ranks};
    for (std::uint32_t rank = 0; rank < scope.ranks.size(); ++rank) {
        const std::vector<bool> named = labelsNamed(*scope.ranks[rank].rank, name);
        forEachOperator(scope, rank, of, [&](const model::Slices& slices, model::SliceId id) {
            if (named[slices.label[id]])
                list.hits.push_back({rank, id});
        });
    }
    return instancesTable(std::move(list));
}

} // namespace

OperatorsOf defaultOperators(const std::vector<model::RankOnAxis>& ranks) {
    const auto hasTrack = [&](model::TrackRole role) {
        return std::ranges::any_of(ranks, [role](const model::RankOnAxis& on) {
            return std::ranges::find(on.rank->tracks, role, &model::Track::role) != on.rank->tracks.end();
        });
    };
    if (hasTrack(model::TrackRole::Compute) || hasTrack(model::TrackRole::Communication))
        return OperatorsOf::Kernels;
    return hasTrack(model::TrackRole::Framework) ? OperatorsOf::Host : OperatorsOf::Slices;
}

model::Table operatorsTable(const Scope& scope, OperatorsOf of) {
    const SharedNames names(scope.ranks);
    std::vector<NameTotals> totals(names.size());
    for (std::uint32_t rank = 0; rank < scope.ranks.size(); ++rank) {
        forEachOperator(scope, rank, of, [&](const model::Slices& slices, model::SliceId id) {
            totals[names.of(rank, slices.label[id])].add({rank, id}, slices.durationNs[id],
                                                         slices.selfNs[id]);
        });
    }
    model::TableOf<NameTotals> rows = totalsTable("operators", names.finish(std::move(totals)), scope.ranks);
    rows.table.children =
        rows.byRow([scope, of](const NameTotals& row) { return operatorInstances(scope, of, row.name); });
    return std::move(rows.table);
}

} // namespace analysis
