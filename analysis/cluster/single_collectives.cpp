#include "analysis/cluster/single_collectives.h"

#include "analysis/cluster/cluster_figures.h"
#include "analysis/cluster/collective_sizes.h"
#include "analysis/words.h"

#include <map>

namespace analysis {
namespace {

// A send and its receive go by the send.
const MatchMember& namingMember(const Cluster& cluster, const Match& match) {
    const auto members = cluster.membersOf(match);
    return cluster.exchangeOf(members.front()).kind == model::ExchangeKind::Receive ? members.back()
                                                                                    : members.front();
}

std::string collectiveText(const Cluster& cluster, const CollectiveFigures& figures) {
    const Match& match = cluster.matches[figures.match];
    std::string text = figures.bytes
                           ? filled(Words::tr("%1 in %2"), model::formatBytes(*figures.bytes),
                                    model::formatDuration(match.transferNs))
                           : filled(Words::tr("Transfer takes %1"), model::formatDuration(match.transferNs));
    if (const std::optional<double> speed = figures.algorithmGigabytesPerSecond)
        text = filled(Words::tr("%1: algorithm %2 GB/s"), text, model::formatNumber(*speed));
    if (const std::optional<double> speed = figures.busGigabytesPerSecond)
        text = filled(Words::tr("%1, bus %2 GB/s"), text, model::formatNumber(*speed));
    if (cluster.membersOf(match).size() < 2)
        return filled(Words::tr("%1. Only one of its ranks was captured."), text);
    const bool all =
        match.pointToPoint || (cluster.groups[match.group].sizeKnown
                                   ? cluster.membersOf(match).size() >= cluster.groups[match.group].size
                                   : cluster.missingRanks.empty());
    return filled(all ? Words::tr("%1. Rank %2 arrives last; the longest wait is %3.")
                      : Words::tr("%1. Of the ranks captured, %2 arrives last; the longest wait is %3."),
                  text, std::to_string(cluster.ranks[cluster.members[match.last].rank].number),
                  model::formatDuration(figures.longestWaitNs));
}

BandwidthPictures collectivePicturesOf(const Cluster& cluster, const CollectiveFigures& chosen) {
    using Role = model::BandwidthSeries::Role;
    const std::uint32_t group = cluster.matches[chosen.match].group;
    BandwidthPictures pictures{{}, pictureOverSteps(cluster)};
    auto& bySize = pictures.bySize.series;
    bySize = {{Role::Peers, Words::tr("Other groups")},
              {Role::Related, Words::tr("This group")},
              {Role::Own, Words::tr("This one")}};
    std::array<PointSpots, 3> spots;
    std::map<std::uint32_t, std::pair<double, double>> steps; // bytes and time
    for (std::uint32_t index = 0; index < cluster.matches.size(); ++index) {
        const Match& match = cluster.matches[index];
        const CollectiveFigures figures = collectiveFiguresOf(cluster, index);
        if (figures.type != chosen.type || !figures.bytes || !figures.algorithmGigabytesPerSecond)
            continue;
        const auto bytes = static_cast<double>(*figures.bytes);
        if (match.group == group) {
            steps[match.step].first += bytes;
            steps[match.step].second += static_cast<double>(match.transferNs);
        }
        const std::size_t series = index == chosen.match ? 2 : match.group == group ? 1 : 0;
        const std::optional<double> speed = chosen.busGigabytesPerSecond
                                                ? figures.busGigabytesPerSecond
                                                : figures.algorithmGigabytesPerSecond;
        if (speed && spots[series].take(bytes, *speed))
            bySize[series].points.push_back(
                {bytes, *speed,
                 filled(Words::tr("With rank %1"), std::to_string(keyOfMatch(cluster, index).first))});
    }
    for (model::BandwidthSeries& series : bySize)
        std::ranges::stable_sort(series.points, {}, &model::BandwidthPoint::x);
    auto& bySteps = pictures.bySteps.series;
    bySteps = {{Role::Related, Words::tr("Bus")}, {Role::Own, Words::tr("Algorithm")}};
    for (const auto& [step, sum] : steps) {
        const double speed = sum.first / sum.second;
        bySteps[1].points.push_back({static_cast<double>(step), speed});
        if (chosen.busGigabytesPerSecond && chosen.algorithmGigabytesPerSecond)
            bySteps[0].points.push_back({static_cast<double>(step), speed * *chosen.busGigabytesPerSecond /
                                                                        *chosen.algorithmGigabytesPerSecond});
    }
    const bool ascend =
        cluster.ranks[cluster.members[cluster.matches[chosen.match].last].rank].digest->backend == "hccl";
    pictures.bySize.whyEmpty = pictures.bySteps.whyEmpty =
        chosen.bytes ? Words::tr("No time of transfer was recorded.")
        : ascend     ? Words::tr("Its size is unknown. Sizes need profiler_level Level1 or higher.")
                     : Words::tr("Its size is unknown. Sizes need record_shapes=True.");
    return pictures;
}

} // namespace

// Sizes and factors are those of nccl-tests, as in collectivesTable.
CollectiveFigures collectiveFiguresOf(const Cluster& cluster, std::uint32_t index) {
    const Match& match = cluster.matches[index];
    const MatchMember& named = namingMember(cluster, match);
    CollectiveFigures figures{index,
                              cluster.ranks[named.rank].digest->strings[cluster.exchangeOf(named).type]};
    for (const MatchMember& member : cluster.membersOf(match))
        figures.longestWaitNs = std::max(figures.longestWaitNs, member.waitNs);
    const ClusterGroup& group = cluster.groups[match.group];
    const std::int64_t bytes =
        wholeBufferBytes(group, figures.type, cluster.exchangeOf(named).bytes.value_or(0));
    if (bytes > 0)
        figures.bytes = bytes;
    if (bytes <= 0 || match.transferNs <= 0)
        return figures;
    const double speed = static_cast<double>(bytes) / static_cast<double>(match.transferNs);
    figures.algorithmGigabytesPerSecond = speed;
    if (const std::optional<double> factor = busFactorOf(group, figures.type))
        figures.busGigabytesPerSecond = speed * *factor;
    return figures;
}

std::optional<std::uint32_t> matchWithMostWaiting(const Cluster& cluster, const ClusterScope& scope) {
    std::optional<std::uint32_t> best;
    std::pair<model::Nanos, model::Nanos> most;
    for (std::uint32_t match = 0; match < cluster.matches.size(); ++match) {
        if (!matchInScope(cluster, cluster.matches[match], scope))
            continue;
        const std::pair times(collectiveFiguresOf(cluster, match).longestWaitNs,
                              cluster.matches[match].transferNs);
        if (!best || times > most) {
            best = match;
            most = times;
        }
    }
    return best;
}

std::optional<std::uint32_t> tellingMatch(const Cluster& cluster, const ClusterScope& scope,
                                          const ClusterVerdict& verdict) {
    for (const Straggler& straggler : verdict.stragglers)
        if (straggler.evidence && matchInScope(cluster, cluster.matches[straggler.evidence->match], scope))
            return straggler.evidence->match;
    return matchWithMostWaiting(cluster, scope);
}

CollectiveKey keyOfMatch(const Cluster& cluster, std::uint32_t match) {
    const MatchMember& member = cluster.members[cluster.matches[match].last];
    return {cluster.ranks[member.rank].number, member.exchange};
}

std::optional<std::uint32_t> matchOfKey(const Cluster& cluster, CollectiveKey key) {
    const std::optional<std::uint32_t> rank = cluster.rankNumbered(key.first);
    return rank && key.second < cluster.ranks[*rank].matchOf.size()
               ? std::optional(cluster.ranks[*rank].matchOf[key.second])
               : std::nullopt;
}

CollectiveStory collectiveStoryOf(const Cluster& cluster, const ClusterScope& scope, std::uint32_t index) {
    const Match& match = cluster.matches[index];
    const auto members = cluster.membersOf(match);
    CollectiveStory story{.match = index, .members = {members.begin(), members.end()}};
    std::ranges::stable_sort(story.members, {}, &MatchMember::rank);
    for (const MatchMember& member : story.members) {
        if (members.size() > 1 && member.rank == cluster.members[match.last].rank)
            story.strip.last = story.strip.rows.size();
        const ClusterRank& rank = cluster.ranks[member.rank];
        story.strip.rows.push_back(
            {rank.number, rank.digest->host, member.waitNs,
             std::max<model::Nanos>(cluster.exchangeOf(member).durationNs - member.waitNs, 0)});
    }
    const ClusterScope ownGroup{scope.step, match.group, scope.type};
    for (std::uint32_t other = 0; other < cluster.matches.size(); ++other) {
        if (other != index && !matchInScope(cluster, cluster.matches[other], ownGroup))
            continue;
        if (other < index)
            story.previous = other;
        else if (other == index)
            story.place = story.count;
        else if (!story.next)
            story.next = other;
        ++story.count;
    }
    const CollectiveFigures figures = collectiveFiguresOf(cluster, index);
    story.text = collectiveText(cluster, figures);
    story.pictures = collectivePicturesOf(cluster, figures);
    return story;
}

} // namespace analysis
