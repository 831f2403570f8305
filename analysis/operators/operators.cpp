#include "analysis/operators/operators.h"

#include "analysis/median.h"
#include "analysis/operators/group_columns.h"
#include "analysis/operators/name_totals.h"
#include "analysis/slices/slice_table.h"
#include "analysis/words.h"

namespace analysis {
namespace {

bool counts(OperatorsOf of, model::SliceKind kind) {
    using enum model::SliceKind;
    switch (of) {
    case OperatorsOf::Kernels: return model::isKernelOrCollective(kind);
    case OperatorsOf::Host: return kind == Operator || kind == Annotation || kind == HostCollective;
    case OperatorsOf::Slices: return kind != Instant;
    case OperatorsOf::Compute: return kind == Kernel;
    case OperatorsOf::Collectives: return kind == Collective || kind == HostCollective;
    case OperatorsOf::Copies: return kind == Copy;
    case OperatorsOf::Runtime: return kind == Runtime;
    }
    return false;
}

bool isOnDevice(OperatorsOf of) {
    return of != OperatorsOf::Host && of != OperatorsOf::Slices && of != OperatorsOf::Runtime;
}

bool groupsByOrigin(GroupBy by) {
    return by == GroupBy::Module || by == GroupBy::Operator || by == GroupBy::Stack;
}

model::SliceList slicesFor(const Scope& scope, const OperatorQuery& query) {
    // Operators inside one another would put the same time into one such group again and again.
    const bool onlyCalled =
        query.of == OperatorsOf::Host && (groupsByOrigin(query.by) || query.computeClass || query.phase);
    model::SliceList list{scope.ranks};
    for (std::uint32_t index = 0; index < scope.ranks.size(); ++index) {
        const model::Rank& rank = *scope.ranks[index].rank;
        for (model::SliceId id = 0, end = rank.recordedSlices().end; id < end; ++id) {
            if (counts(query.of, rank.slices.kind[id]) && scope.includes(scope.ranks[index], id) &&
                (!onlyCalled || isCalledOperator(rank, id)) &&
                (!query.computeClass || computeClassOf(rank, id) == query.computeClass) &&
                (!query.phase || phaseOf(rank, id) == query.phase))
                list.hits.push_back({index, id});
        }
    }
    return list;
}

std::string nameTitle(GroupBy by) {
    switch (by) {
    case GroupBy::Type:
    case GroupBy::Shape: return Words::tr("Type");
    case GroupBy::Module: return Words::tr("Module");
    case GroupBy::Core: return Words::tr("Core");
    case GroupBy::Operator: return Words::tr("Operator");
    case GroupBy::Stack: return Words::tr("Python code");
    case GroupBy::Name: break;
    }
    return Words::tr("Name");
}

std::vector<NameTotals> totalsOf(const Groups& groups, bool selfIsWhole) {
    std::vector<NameTotals> rows(groups.keys.size());
    std::vector<model::Nanos> durations;
    for (std::uint32_t group = 0; group < rows.size(); ++group) {
        rows[group] = {.name = groups.keys[group].name, .group = group};
        durations.clear();
        for (const model::Hit hit : groups.of(group)) {
            const model::Slices& slices = groups.ranks[hit.rank].rank->slices;
            const model::Nanos durationNs = durations.emplace_back(slices.durationNs[hit.id]);
            rows[group].add(hit, durationNs, selfIsWhole ? durationNs : slices.selfNs[hit.id]);
        }
        rows[group].medianNs = medianOf(durations);
    }
    std::ranges::sort(rows, [&](const NameTotals& a, const NameTotals& b) {
        return a.totalNs != b.totalNs ? a.totalNs > b.totalNs : groups.keys[a.group] < groups.keys[b.group];
    });
    return rows;
}

// In a child table, what its parent row says is left out.
model::Table groupedTable(const model::SliceList& list, const OperatorQuery& query, bool isChild) {
    const auto groups = std::make_shared<const Groups>(groupSlices(list, query.by));
    const bool selfIsWhole =
        isOnDevice(query.of) || (query.of == OperatorsOf::Host && groupsByOrigin(query.by));
    std::vector<NameTotals> rows = totalsOf(*groups, selfIsWhole);
    RowGroups order(rows.size());
    std::ranges::transform(rows, order.begin(), &NameTotals::group);

    model::TableOf<NameTotals> of = totalsTable("operators", std::move(rows), list.ranks);
    model::Table& table = of.table;
    const auto placeBefore = [&](std::string_view id) {
        std::rotate(std::ranges::find(table.columns, id, &model::Column::id), table.columns.end() - 1,
                    table.columns.end());
    };
    table.columns.front().title = isChild && query.by == GroupBy::Shape ? "" : nameTitle(query.by);
    of.add("median_ns", Words::tr("Median"), model::Unit::Duration, &NameTotals::medianNs);
    placeBefore("min_ns");
    table.retitle("min_ns", "");
    table.retitle("max_ns", Words::tr("Worst"));
    if (selfIsWhole) {
        table.retitle("self_ns", "");
        table.retitle("self_share", Words::tr("Share"));
    }
    if (query.by == GroupBy::Shape) {
        of.add("shapes", Words::tr("Input shapes"), model::Unit::Text,
               [groups](const NameTotals& row) { return model::knownText(groups->keys[row.group].shapes); });
        placeBefore("count");
        of.add("dtypes", Words::tr("Dtypes"), model::Unit::Text,
               [groups](const NameTotals& row) { return model::knownText(groups->keys[row.group].dtypes); });
    }
    if (query.of == OperatorsOf::Collectives || query.of == OperatorsOf::Copies) {
        addExposedTime(table, *groups, order, query.of == OperatorsOf::Copies);
        placeBefore("self_ns");
    }
    if (query.by == GroupBy::Module || query.by == GroupBy::Stack)
        addPhaseColumns(table, *groups, order);
    if (isOnDevice(query.of))
        addKernelColumns(table, *groups, order);
    else if (query.of != OperatorsOf::Slices)
        addLaunchedTime(table, *groups, order);
    if (isOnDevice(query.of) && query.by == GroupBy::Core)
        table.retitle("core", "");
    if (const std::size_t before = table.columns.size(); query.counters) {
        addHardwareCounters(table, *groups, order);
        for (const char* id :
             {"self_share", "mean_ns", "median_ns", "max_ns", "matrix_core_share", "size_bytes"}) {
            if (table.columns.size() > before && table.column(id)) // they make room
                table.retitle(id, "");
        }
    }

    table.children = of.byRow([groups, query](const NameTotals& row) {
        model::SliceList members{groups->ranks, {groups->of(row.group).begin(), groups->of(row.group).end()}};
        OperatorQuery finer = query;
        finer.by = query.by == GroupBy::Type ? GroupBy::Shape : GroupBy::Type;
        return query.by == GroupBy::Name || query.by == GroupBy::Shape ? instancesTable(std::move(members))
                                                                       : groupedTable(members, finer, true);
    });
    return std::move(table);
}

} // namespace

OperatorsOf defaultOperators(const std::vector<model::RankOnAxis>& ranks) {
    const auto hasTrack = [&](model::TrackRole role) {
        return std::ranges::any_of(ranks,
                                   [role](const model::RankOnAxis& on) { return on.rank->hasTrack(role); });
    };
    if (hasTrack(model::TrackRole::Compute) || hasTrack(model::TrackRole::Communication))
        return OperatorsOf::Kernels;
    return hasTrack(model::TrackRole::Framework) ? OperatorsOf::Host : OperatorsOf::Slices;
}

model::Table operatorsTable(const Scope& scope, const OperatorQuery& query) {
    return groupedTable(slicesFor(scope, query), query, false);
}

std::optional<model::Topic> lackFor(const model::Rank& rank, const OperatorQuery& query) {
    const auto none = [&](auto has) { return std::ranges::none_of(rank.labels, has); };
    if (query.of == OperatorsOf::Host && !rank.hasTrack(model::TrackRole::Framework))
        return model::Topic::HostOperators;
    if (isOnDevice(query.of) && query.of != OperatorsOf::Collectives &&
        !rank.hasTrack(model::TrackRole::Compute) && !rank.hasTrack(model::TrackRole::Communication))
        return model::Topic::Kernels;
    if (query.counters && !rank.hardwareCounters)
        return model::Topic::HardwareCounters;
    if (query.by == GroupBy::Module &&
        none([](const model::Label& label) { return label.activity == model::Activity::Module; }))
        return model::Topic::Stacks;
    const bool lacksCores = none([](const model::Label& label) {
        return label.core != 0 && label.shapes == 0 ? label.type != label.name : label.core != 0;
    });
    if ((query.by == GroupBy::Shape &&
         none([](const model::Label& label) { return label.shapes != 0 && !label.bytes; })) ||
        ((query.by == GroupBy::Core || query.by == GroupBy::Shape) && isOnDevice(query.of) && lacksCores))
        return model::Topic::Shapes;
    return std::nullopt;
}

} // namespace analysis
