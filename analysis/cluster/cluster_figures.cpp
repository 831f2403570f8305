#include "analysis/cluster/cluster_figures.h"

#include <array>
#include <utility>

namespace analysis {

std::string_view transportName(model::Transport transport) {
    constexpr std::array names{"LOCAL", "HCCS", "PCIE", "SIO", "RDMA", "SDMA", "UNKNOWN"};
    return names[static_cast<std::size_t>(transport)];
}

model::DigestStep stepAsShown(const model::RankDigest& digest, model::DigestStep step) {
    if (digest.onHost && step.work) {
        step.computingNs = step.work->computeNs;
        step.exposedCommunicationNs = step.work->communicationNs;
        step.communicationNs = std::max(step.communicationNs, step.exposedCommunicationNs);
        step.freeNs = step.work->dataLoadingNs + step.work->garbageCollectionNs + step.work->hostNs;
    }
    return step;
}

bool matchInScope(const Cluster& cluster, const Match& match, const ClusterScope& scope) {
    if (scope.step.value_or(match.step) != match.step || scope.group.value_or(match.group) != match.group)
        return false;
    if (!scope.type || *scope.type >= cluster.types.size())
        return !scope.type;
    // A send and its receive are of two types.
    const auto members = cluster.membersOf(match);
    return std::ranges::any_of(
        match.pointToPoint ? members : members.first(1), [&](const MatchMember& member) {
            return cluster.ranks[member.rank].digest->strings[cluster.exchangeOf(member).type] ==
                   cluster.types[*scope.type];
        });
}

ClusterScope scopeInBaseline(const Cluster& baseline, const Cluster& cluster, const ClusterScope& scope) {
    ClusterScope same;
    if (scope.step) {
        const auto found = std::ranges::find(baseline.steps, cluster.steps[*scope.step]);
        if (found != baseline.steps.end())
            same.step = found - baseline.steps.begin();
    }
    if (scope.group) {
        const ClusterGroup& own = cluster.groups[*scope.group];
        const auto found = std::ranges::max_element(baseline.groups, {}, [&](const ClusterGroup& group) {
            return std::tuple(group.ranks == own.ranks, group.id == own.id, group.role == own.role);
        });
        const bool alike =
            found != baseline.groups.end() && (found->ranks == own.ranks || found->id == own.id);
        same.group = alike ? found - baseline.groups.begin() : std::ssize(baseline.groups);
    }
    if (scope.type)
        same.type = std::ranges::find(baseline.types, cluster.types[*scope.type]) - baseline.types.begin();
    return same;
}

std::vector<RankFigures> rankFiguresOf(const Cluster& cluster, const ClusterScope& scope) {
    std::vector<RankFigures> all(cluster.ranks.size());
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        for (const model::DigestStep& recorded : cluster.ranks[rank].digest->steps) {
            const model::DigestStep step = stepAsShown(*cluster.ranks[rank].digest, recorded);
            if (scope.step && step.number != cluster.steps[*scope.step])
                continue;
            ++all[rank].steps;
            model::addDuration(all[rank].computingNs, std::max<model::Nanos>(step.computingNs, 0));
            model::addDuration(all[rank].exposedCommunicationNs,
                               std::max<model::Nanos>(step.exposedCommunicationNs, 0));
            model::addDuration(all[rank].freeNs, std::max<model::Nanos>(step.freeNs, 0));
        }
    }
    for (const Match& match : cluster.matches) {
        if (!matchInScope(cluster, match, scope))
            continue;
        const bool shared = !match.pointToPoint && match.endMember - match.firstMember > 1;
        for (const MatchMember& member : cluster.membersOf(match)) {
            RankFigures& figures = all[member.rank];
            ++figures.exchanges;
            figures.shared += shared ? 1 : 0;
            model::addDuration(figures.waitNs, member.waitNs);
            model::addDuration(
                figures.transferNs,
                std::max<model::Nanos>(cluster.exchangeOf(member).durationNs - member.waitNs, 0));
        }
        all[cluster.members[match.last].rank].last += shared ? 1 : 0;
    }
    return all;
}

std::vector<ClusterLink> summedLinks(const Cluster& cluster, const ClusterScope& scope, LinkSum sum) {
    const auto key = [](const ClusterLink& link) {
        return std::tie(link.step, link.group, link.source, link.destination, link.transport);
    };
    std::vector<ClusterLink> links;
    const auto add = [&](const ClusterLink& link) {
        if (links.empty() || key(links.back()) != key(link))
            return links.push_back(link);
        model::addDuration(links.back().bytes, link.bytes);
        model::addDuration(links.back().timeNs, link.timeNs);
    };
    const bool apart = sum == LinkSum::ByStepAndGroup;
    for (const ClusterLink& link : cluster.links)
        if (link.figure == model::LinkFigure::Total && scope.includes(link))
            add({apart ? link.step : 0, apart ? link.group : 0, 0, link.source, link.destination,
                 link.transport, link.figure, link.bytes, link.timeNs});
    std::ranges::sort(links, {}, key);
    for (const ClusterLink& link : std::exchange(links, {}))
        add(link);
    return links;
}

} // namespace analysis
