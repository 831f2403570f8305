#include "analysis/cluster/communication_report.h"

#include "analysis/cluster/cluster_columns.h"
#include "analysis/cluster/cluster_tables.h"

#include <cmath>
#include <map>

namespace analysis {
namespace {

// Of the mean rank in the mean step.
struct CommunicationSplit {
    double waitNs = 0;
    double transferNs = 0;
    double pointToPointWaitNs = 0;
    bool any = false;
    bool told = false; // something shows what is waiting
};

CommunicationSplit communicationSplitOf(const Cluster& cluster, const ClusterScope& scope) {
    CommunicationSplit split;
    std::vector<bool> present(cluster.ranks.size() * cluster.steps.size());
    for (const Match& match : cluster.matches) {
        if (!matchInScope(cluster, match, scope))
            continue;
        for (const MatchMember& member : cluster.membersOf(match)) {
            const model::DigestExchange& exchange = cluster.exchangeOf(member);
            present[member.rank * cluster.steps.size() + match.step] = true;
            split.waitNs += static_cast<double>(member.waitNs);
            split.pointToPointWaitNs += match.pointToPoint ? static_cast<double>(member.waitNs) : 0;
            split.transferNs += std::max(0.0, static_cast<double>(exchange.durationNs - member.waitNs));
            split.told = split.told || exchange.transitNs || match.endMember - match.firstMember > 1;
            split.any = true;
        }
    }
    const double count = std::max(1.0, static_cast<double>(std::ranges::count(present, true)));
    for (double* sum : {&split.waitNs, &split.transferNs, &split.pointToPointWaitNs})
        *sum /= count;
    return split;
}

std::string splitDurationText(double durationNs) {
    return model::formatDuration(std::llround(std::min(durationNs, static_cast<double>(model::maxTimeNs))));
}

std::string splitHeadline(const Cluster& cluster, const CommunicationSplit& split) {
    const double wholeNs = split.waitNs + split.transferNs;
    if (!split.any)
        return cluster.matches.empty() ? Words::tr("No single collective was recorded.")
                                       : Words::tr("No collective is of this step, group and type.");
    if (!split.told)
        return filled(Words::tr("Communication takes %1 a step. Telling waiting from transfer needs a second "
                                "rank of the same group."),
                      splitDurationText(wholeNs));
    const std::string pattern =
        split.waitNs <= split.transferNs
            ? Words::tr("Communication is mostly transfer: %1 of a rank's %2 a step. The rest is waiting.")
        : cluster.stages > 1 && 2 * split.pointToPointWaitNs > split.waitNs
            ? Words::tr("Communication is mostly waiting, chiefly between pipeline stages: %1 of a rank's %2 "
                        "a step.")
            : Words::tr("Communication is mostly waiting for other ranks: %1 of a rank's %2 a step.");
    return filled(pattern, percentText(std::max(split.waitNs, split.transferNs), wholeNs),
                  splitDurationText(wholeNs));
}

// "rank 5 (node-0, device 5)"
std::string linkEndText(const Cluster& cluster, int number) {
    const auto rank = cluster.rankNumbered(number);
    const model::RankDigest* digest = rank ? cluster.ranks[*rank].digest.get() : nullptr;
    std::string place = digest ? digest->host : "";
    if (digest && digest->device)
        place +=
            (place.empty() ? "" : ", ") + filled(Words::tr("device %1"), std::to_string(*digest->device));
    return filled(Words::tr("rank %1"), std::to_string(number)) + (place.empty() ? "" : " (" + place + ')');
}

std::string suspectsText(const Cluster& cluster, std::span<const SlowLink> links) {
    std::set<int> suspects;
    std::set<std::string_view> transports;
    bool row = false;
    bool column = false;
    for (const SlowLink& link : links) {
        if (!link.suspect)
            continue;
        suspects.insert(*link.suspect);
        transports.insert(transportName(link.transport));
        (link.suspect == link.source ? row : column) = true;
    }
    if (suspects.size() != 1)
        return suspects.empty() ? ""
                                : filled(Words::tr("Whole rows or columns are slow: those of ranks %1."),
                                         rankRangesText(std::vector(suspects.begin(), suspects.end()), 6));
    return filled(row && column ? Words::tr("The whole row and column of %1 are slow on %2: check that "
                                            "device or its port.")
                  : row ? Words::tr("The whole row of %1 is slow on %2: check that device or its port.")
                        : Words::tr("The whole column of %1 is slow on %2: check that device or its port."),
                  linkEndText(cluster, *suspects.begin()),
                  transports.size() == 1 ? std::string(*transports.begin())
                                         : Words::tr("several transports"));
}

std::string slowLinksText(const Cluster& cluster, std::span<const SlowLink> links) {
    if (links.empty())
        return cluster.links.empty()
                   ? missingLinksText(cluster)
                   : Words::tr("No link is slower than its peers of the same transport and message size.");
    const SlowLink& worst = links.front();
    const std::string suspects = suspectsText(cluster, links);
    const auto end = [&](int number) {
        return suspects.empty() ? linkEndText(cluster, number) : std::to_string(number);
    };
    return sentencesOf(
        suspects,
        filled(links.size() == 1
                   ? Words::tr("%1 link is slow: %2 → %3 moves %4 GB/s over %5, and its peers %6.")
                   : Words::tr("%1 links are slow. The worst, %2 → %3, moves %4 GB/s over %5, and its "
                               "peers %6."),
               model::formatCount(std::ssize(links)), end(worst.source), end(worst.destination),
               model::formatNumber(worst.gigabytesPerSecond), transportName(worst.transport),
               model::formatNumber(worst.peerGigabytesPerSecond)));
}

std::string uncapturedText(const Cluster& cluster) {
    if (cluster.missingRanks.empty())
        return {};
    return filled(
        cluster.links.empty()
            ? Words::tr("Not captured: rank %1. Time spent waiting for those may count as transfer.")
            : Words::tr("Not captured: rank %1. The links that only those recorded are blank."),
        rankRangesText(cluster.missingRanks, 4));
}

// A row of the collectives' table of each job.
struct CollectivePair {
    std::optional<std::size_t> own;
    std::optional<std::size_t> base;
};

std::vector<CollectivePair> collectivePairsOf(const model::Table& own, const model::Table& base) {
    const auto key = [](const model::Table& table, std::size_t row) {
        return std::array{table.column("type")->value(row), table.column("rank_ranges")->value(row),
                          table.column("role")->value(row)};
    };
    std::multimap<std::array<model::Cell, 3>, std::size_t> unpaired;
    for (std::size_t row = 0; row < base.rowCount; ++row)
        unpaired.emplace(key(base, row), row);
    std::vector<CollectivePair> pairs;
    for (std::size_t row = 0; row < own.rowCount; ++row) {
        const auto found = unpaired.lower_bound(key(own, row));
        const bool paired = found != unpaired.end() && found->first == key(own, row);
        pairs.push_back({row, paired ? std::optional(unpaired.extract(found).mapped()) : std::nullopt});
    }
    for (const auto& [kind, row] : unpaired)
        pairs.push_back({std::nullopt, row});
    return pairs;
}

} // namespace

CommunicationAnswer communicationAnswerOf(const Cluster& cluster, const Cluster* baseline,
                                          const ClusterScope& scope, std::span<const SlowLink> slowLinks) {
    const CommunicationSplit split = communicationSplitOf(cluster, scope);
    CommunicationAnswer answer{splitHeadline(cluster, split), slowLinksText(cluster, slowLinks),
                               uncapturedText(cluster), "", split.told && split.waitNs > split.transferNs};
    if (!baseline)
        return answer;
    const CommunicationSplit before =
        communicationSplitOf(*baseline, scopeInBaseline(*baseline, cluster, scope));
    const auto change = [](double changeNs) {
        return (changeNs < 0 ? "−" : "+") + splitDurationText(std::abs(changeNs));
    };
    answer.change =
        before.any && split.any
            ? filled(Words::tr("Against the baseline, for each step: transfer %1, waiting %2."),
                     change(split.transferNs - before.transferNs), change(split.waitNs - before.waitNs))
            : Words::tr("The two jobs have no such collectives to compare.");
    if (baseline->links.empty() && !cluster.links.empty())
        addSentence(answer.change, Words::tr("The baseline has no links, so the matrix is this job's own."));
    return answer;
}

std::vector<SlowLink> slowLinksInScope(const Cluster& cluster, const ClusterScope& scope,
                                       const ClusterVerdict& verdict) {
    return scope.type ? findSlowLinks(cluster, scope) : verdict.slowLinks;
}

model::Table singleCollectivesTable(const ClusterPtr& cluster, const ClusterScope& scope) {
    using model::Unit;
    using Row = const CollectiveFigures&;
    std::vector<CollectiveFigures> rows;
    for (std::uint32_t match = 0; match < cluster->matches.size(); ++match)
        if (matchInScope(*cluster, cluster->matches[match], scope))
            rows.push_back(collectiveFiguresOf(*cluster, match));
    const auto matchOf = [cluster](Row row) -> const Match& { return cluster->matches[row.match]; };
    const auto groupOf = [cluster, matchOf](Row row) { return &cluster->groups[matchOf(row).group]; };
    std::ranges::stable_sort(rows, std::greater{},
                             [&](Row row) { return std::pair(row.longestWaitNs, matchOf(row).transferNs); });
    model::TableOf<CollectiveFigures> of("single_collectives", std::move(rows));
    of.add("type", Words::tr("Collective"), Unit::Text, &CollectiveFigures::type);
    of.add("match", "", Unit::Id, &CollectiveFigures::match);
    of.add("step", Words::tr("Step"), Unit::Id,
           [cluster, matchOf](Row row) { return cluster->steps[matchOf(row).step]; });
    of.add("group", "", Unit::Text, [groupOf](Row row) { return groupOf(row)->id; });
    of.add("role", Words::tr("Role"), Unit::Text,
           [groupOf](Row row) { return model::knownText(groupOf(row)->role); });
    of.add("rank_ranges", Words::tr("Ranks"), Unit::Text,
           [groupOf](Row row) { return rankRangesText(groupOf(row)->ranks, 4); });
    of.add("last_rank", Words::tr("Last to arrive"), Unit::Id, [cluster, matchOf](Row row) {
        return cluster->membersOf(matchOf(row)).size() > 1
                   ? std::optional(keyOfMatch(*cluster, row.match).first)
                   : std::nullopt;
    });
    of.add("wait_ns", Words::tr("Longest wait"), Unit::Duration, &CollectiveFigures::longestWaitNs).bar =
        true;
    of.add("transfer_ns", Words::tr("Transfer"), Unit::Duration,
           [matchOf](Row row) { return matchOf(row).transferNs; });
    of.add("size_bytes", Words::tr("Size"), Unit::Bytes, &CollectiveFigures::bytes);
    of.add("algorithm_bandwidth_gbps", Words::tr("Algorithm GB/s"), Unit::Number,
           &CollectiveFigures::algorithmGigabytesPerSecond);
    of.add("bus_bandwidth_gbps", Words::tr("Bus GB/s"), Unit::Number,
           &CollectiveFigures::busGigabytesPerSecond);
    of.table.sortedBy = "wait_ns";
    return keepingAlive(std::move(of.table), cluster);
}

model::Table collectiveDifferencesTable(const ClusterPtr& baseline, const ClusterPtr& cluster,
                                        const ClusterScope& scope) {
    using model::Cell;
    using model::Unit;
    using Row = const CollectivePair&;
    const auto own = std::make_shared<const model::Table>(collectivesTable(cluster, scope));
    const auto base = std::make_shared<const model::Table>(
        collectivesTable(baseline, scopeInBaseline(*baseline, *cluster, scope)));
    const auto cell = [own, base](const char* id, bool ofBase) {
        return [table = ofBase ? base : own, id, ofBase](Row row) {
            const std::optional<std::size_t> place = ofBase ? row.base : row.own;
            return place ? table->column(id)->value(*place) : Cell{};
        };
    };
    const auto forEachCall = [cell](const char* id, bool ofBase, Row row) {
        return std::get<std::int64_t>(cell(id, ofBase)(row)) /
               std::get<std::int64_t>(cell("count", ofBase)(row));
    };
    const auto change = [forEachCall](const char* id) {
        return [forEachCall, id](Row row) {
            return row.own && row.base
                       ? std::optional(forEachCall(id, false, row) - forEachCall(id, true, row))
                       : std::nullopt;
        };
    };
    std::vector<CollectivePair> pairs = collectivePairsOf(*own, *base);
    std::ranges::stable_sort(pairs, std::greater{}, change("transfer_ns"));
    model::TableOf<CollectivePair> of("collective_differences", std::move(pairs));
    for (const char* id : {"type", "role", "rank_ranges", "mean_size_bytes"})
        of.add(id, own->column(id)->title, own->column(id)->unit,
               [cell, id](Row row) { return cell(id, !row.own)(row); });
    of.add("group", "", Unit::Text, cell("group", false));
    of.add("transfer_diff_ns", Words::tr("Δ transfer a call"), Unit::Duration, change("transfer_ns"));
    of.add("wait_diff_ns", Words::tr("Δ waiting a call"), Unit::Duration, change("wait_ns"));
    of.add("base_algorithm_bandwidth_gbps", Words::tr("Baseline's algorithm GB/s"), Unit::Number,
           cell("algorithm_bandwidth_gbps", true));
    of.add("new_algorithm_bandwidth_gbps", Words::tr("Algorithm GB/s"), Unit::Number,
           cell("algorithm_bandwidth_gbps", false));
    of.add("base_bus_bandwidth_gbps", "", Unit::Number, cell("bus_bandwidth_gbps", true));
    of.add("new_bus_bandwidth_gbps", Words::tr("Bus GB/s"), Unit::Number, cell("bus_bandwidth_gbps", false));
    return std::move(of.table);
}

void addBaselineBandwidth(model::Table& table, std::span<const SlowLink> slowLinks, const Cluster& baseline,
                          const ClusterScope& baselineScope) {
    const std::vector<ClusterLink> links = summedLinks(baseline, baselineScope, LinkSum::OverAll);
    const auto key = [](const auto& link) {
        return std::tuple(link.source, link.destination, link.transport);
    };
    std::vector<model::Cell> cells;
    for (const SlowLink& slow : slowLinks) {
        const auto found = std::ranges::lower_bound(links, key(slow), {}, key);
        cells.push_back(found != links.end() && key(*found) == key(slow)
                            ? bandwidthCell(found->bytes, found->timeNs)
                            : model::Cell{});
    }
    table.columns.insert(std::ranges::find(table.columns, "cost_ns", &model::Column::id),
                         {"base_bandwidth_gbps", Words::tr("Baseline's GB/s"), model::Unit::Number,
                          [cells](std::size_t row) { return cells[row]; }});
}

} // namespace analysis
