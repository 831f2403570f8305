// A cluster's tables of groups, collectives and links.
#include "analysis/cluster/cluster_columns.h"
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/collective_sizes.h"

#include <map>

namespace analysis {
namespace {

using model::Cell;
using model::Unit;

struct CollectiveRow {
    const ClusterGroup* group = nullptr;
    std::string_view type;
    std::int64_t count = 0;
    model::Nanos waitNs = 0; // of the mean rank
    model::Nanos transferNs = 0;
    std::int64_t sizedCount = 0; // of those whose size is known
    std::int64_t bytes = 0;
    model::Nanos sizedTransferNs = 0;
};

std::vector<CollectiveRow> collectiveRowsOf(const Cluster& cluster, const ClusterScope& scope) {
    std::map<std::pair<std::uint32_t, std::string_view>, CollectiveRow> byKind;
    for (const Match& match : cluster.matches) {
        if (!matchInScope(cluster, match, scope))
            continue;
        const auto members = cluster.membersOf(match);
        // A send and its receive count once, as the send.
        const MatchMember& named = cluster.exchangeOf(members.front()).kind == model::ExchangeKind::Receive
                                       ? members.back()
                                       : members.front();
        const std::string_view type =
            cluster.ranks[named.rank].digest->strings[cluster.exchangeOf(named).type];
        CollectiveRow& row =
            byKind.try_emplace({match.group, type}, CollectiveRow{&cluster.groups[match.group], type})
                .first->second;
        model::Nanos waitNs = 0;
        for (const MatchMember& member : members)
            model::addDuration(waitNs, member.waitNs);
        ++row.count;
        model::addDuration(row.waitNs, waitNs / std::ssize(members));
        model::addDuration(row.transferNs, match.transferNs);
        if (const std::int64_t bytes =
                wholeBufferBytes(*row.group, row.type, cluster.exchangeOf(named).bytes.value_or(0));
            bytes > 0) {
            ++row.sizedCount;
            model::addDuration(row.bytes, bytes);
            model::addDuration(row.sizedTransferNs, match.transferNs);
        }
    }
    std::vector<CollectiveRow> rows;
    rows.reserve(byKind.size());
    for (const auto& [kind, row] : byKind)
        rows.push_back(row);
    std::ranges::stable_sort(rows, std::greater{}, [](const CollectiveRow& row) {
        return static_cast<double>(row.waitNs) + static_cast<double>(row.transferNs);
    });
    return rows;
}

// For each step.
struct LinkDifference {
    int source = 0;
    int destination = 0;
    model::Transport transport = model::Transport::Unknown;
    std::optional<std::int64_t> baseBytes;
    std::optional<model::Nanos> baseNs;
    std::optional<std::int64_t> newBytes;
    std::optional<model::Nanos> newNs;

    std::optional<model::Nanos> changeNs() const {
        return baseNs && newNs ? std::optional(*newNs - *baseNs) : std::nullopt;
    }
};

} // namespace

model::Table clusterGroupsTable(const ClusterPtr& cluster, const ClusterScope& scope) {
    using Row = const ClusterGroup*;
    std::vector<Row> rows;
    for (std::size_t group = 0; group < cluster->groups.size(); ++group)
        if (scope.group.value_or(group) == group)
            rows.push_back(&cluster->groups[group]);
    model::TableOf<Row> of("groups", std::move(rows));
    of.add("group", Words::tr("Group"), Unit::Text, &ClusterGroup::id);
    of.add("role", Words::tr("Role"), Unit::Text, [](Row group) { return model::knownText(group->role); });
    of.add("kind", "", Unit::Text, [](Row group) { return group->pointToPoint ? "p2p" : "collective"; });
    of.add("size", Words::tr("Size"), Unit::Count,
           [](Row group) { return group->sizeKnown ? model::toCell(group->size) : Cell{}; });
    addRankListColumns(of, [](Row group) { return std::span(group->ranks); });
    return keepingAlive(std::move(of.table), cluster);
}

model::Table collectivesTable(const ClusterPtr& cluster, const ClusterScope& scope) {
    using Row = const CollectiveRow&;
    model::TableOf<CollectiveRow> of("collectives", collectiveRowsOf(*cluster, scope));
    of.add("type", Words::tr("Collective"), Unit::Text, &CollectiveRow::type);
    of.add("group", Words::tr("Group"), Unit::Text, [](Row row) { return row.group->id; });
    of.add("role", Words::tr("Role"), Unit::Text, [](Row row) { return model::knownText(row.group->role); });
    of.add("rank_ranges", Words::tr("Ranks"), Unit::Text,
           [](Row row) { return rankRangesText(row.group->ranks, 4); });
    of.add("count", Words::tr("Count"), Unit::Count, &CollectiveRow::count);
    of.add("size_bytes", "", Unit::Bytes,
           [](Row row) { return row.sizedCount > 0 ? Cell{row.bytes} : Cell{}; });
    of.add("mean_size_bytes", Words::tr("Mean size"), Unit::Bytes,
           [](Row row) { return row.sizedCount > 0 ? Cell{row.bytes / row.sizedCount} : Cell{}; });
    of.add("wait_ns", Words::tr("Waiting"), Unit::Duration, &CollectiveRow::waitNs).bar = true;
    of.add("transfer_ns", Words::tr("Transfer"), Unit::Duration, &CollectiveRow::transferNs).bar = true;
    of.add("algorithm_bandwidth_gbps", Words::tr("Algorithm GB/s"), Unit::Number,
           [](Row row) { return bandwidthCell(row.bytes, row.sizedTransferNs); });
    of.add("bus_bandwidth_gbps", Words::tr("Bus GB/s"), Unit::Number, [](Row row) {
        const std::optional<double> factor = busFactorOf(*row.group, row.type);
        return factor ? model::shareOf(*factor * static_cast<double>(row.bytes),
                                       static_cast<double>(row.sizedTransferNs))
                      : Cell{};
    });
    return keepingAlive(std::move(of.table), cluster);
}

model::Table clusterLinksTable(const ClusterPtr& cluster, const ClusterScope& scope) {
    using Row = const ClusterLink&;
    model::TableOf<ClusterLink> of("links", summedLinks(*cluster, scope, LinkSum::ByStepAndGroup));
    of.add("step", Words::tr("Step"), Unit::Id, [cluster](Row row) { return cluster->steps[row.step]; });
    of.add("group", Words::tr("Group"), Unit::Text,
           [cluster](Row row) { return cluster->groups[row.group].id; });
    addLinkEndColumns(of);
    of.add("size_bytes", Words::tr("Size"), Unit::Bytes, &ClusterLink::bytes);
    of.add("time_ns", Words::tr("Time"), Unit::Duration, &ClusterLink::timeNs);
    of.add("bandwidth_gbps", Words::tr("GB/s"), Unit::Number,
           [](Row row) { return bandwidthCell(row.bytes, row.timeNs); });
    return std::move(of.table);
}

model::Table linkDifferencesTable(const ClusterPtr& baseline, const ClusterPtr& cluster,
                                  const ClusterScope& scope) {
    using Row = const LinkDifference&;
    std::map<std::tuple<int, int, model::Transport>, LinkDifference> byEnds;
    const auto add = [&](const Cluster& job, const ClusterScope& own, auto bytes, auto timeNs) {
        // Only steps that have links count: a capture may end before its last step's communication.
        std::vector<bool> linked(job.steps.size());
        for (const ClusterLink& link : job.links)
            linked[link.step] = own.step.value_or(link.step) == link.step;
        const std::int64_t steps = std::ranges::count(linked, true);
        for (const ClusterLink& link : summedLinks(job, own, LinkSum::OverAll)) {
            if (link.source == link.destination)
                continue;
            LinkDifference& row =
                byEnds
                    .try_emplace({link.source, link.destination, link.transport},
                                 LinkDifference{link.source, link.destination, link.transport})
                    .first->second;
            row.*bytes = link.bytes / steps;
            row.*timeNs = link.timeNs / steps;
        }
    };
    add(*baseline, scopeInBaseline(*baseline, *cluster, scope), &LinkDifference::baseBytes,
        &LinkDifference::baseNs);
    add(*cluster, scope, &LinkDifference::newBytes, &LinkDifference::newNs);
    std::vector<LinkDifference> rows;
    rows.reserve(byEnds.size());
    for (const auto& [ends, row] : byEnds)
        rows.push_back(row);
    std::ranges::stable_sort(rows, std::greater{}, &LinkDifference::changeNs);
    model::TableOf<LinkDifference> of("link_differences", std::move(rows));
    addLinkEndColumns(of);
    of.add("base_size_bytes", "", Unit::Bytes, &LinkDifference::baseBytes);
    of.add("new_size_bytes", Words::tr("Size a step"), Unit::Bytes, &LinkDifference::newBytes);
    of.add("base_ns", "", Unit::Duration, &LinkDifference::baseNs);
    of.add("new_ns", Words::tr("Time"), Unit::Duration, &LinkDifference::newNs);
    of.add("diff_ns", Words::tr("Change"), Unit::Duration, &LinkDifference::changeNs);
    of.add("base_bandwidth_gbps", Words::tr("Baseline's GB/s"), Unit::Number,
           [](Row row) { return bandwidthCell(row.baseBytes.value_or(0), row.baseNs.value_or(0)); });
    of.add("new_bandwidth_gbps", Words::tr("GB/s"), Unit::Number,
           [](Row row) { return bandwidthCell(row.newBytes.value_or(0), row.newNs.value_or(0)); });
    return std::move(of.table);
}

} // namespace analysis
