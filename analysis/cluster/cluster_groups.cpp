// The job's groups, which rank stands at each of their places, and the links between those ranks.
#include "analysis/cluster/cluster_draft.h"
#include "analysis/words.h"
#include "model/parallel.h"

#include <numeric>
#include <unordered_map>

namespace analysis {
namespace {

struct GroupSightings {
    int places = 0; // that links and peers speak of
    bool leavesHost = false;
    std::vector<int> ranks;
};

void sightGroupsOf(ClusterDraft& draft, std::uint32_t index, std::vector<GroupSightings>& sightings) {
    const ClusterRank& rank = draft.cluster.ranks[index];
    const model::RankDigest& digest = *rank.digest;
    const std::vector<std::uint32_t>& groups = draft.indices[index].groups;
    for (std::size_t own = 0; own < groups.size(); ++own) {
        sightings[groups[own]].ranks.push_back(rank.number);
        if (const int place = digest.groups[own].ownPlace.value_or(-1); place >= 0 && place < largestWorld)
            draft.groups[groups[own]].rankAtPlace.emplace(place, rank.number);
    }
    for (const model::DigestLink& link : digest.links) {
        GroupSightings& seen = sightings[groups[link.group]];
        const auto [low, high] = std::minmax(link.source, link.destination);
        if (low < 0 || high >= largestWorld || link.figure != model::LinkFigure::Total)
            continue;
        if (link.global) {
            seen.ranks.insert(seen.ranks.end(), {low, high});
            continue;
        }
        seen.places = std::max(seen.places, high + 1);
        seen.leavesHost |= link.transport == model::Transport::Rdma;
        if (low == high)
            draft.groups[groups[link.group]].rankAtPlace.try_emplace(low, rank.number);
    }
}

// Groups are evenly spaced, so two known places name the others. One is enough where the group can only be a
// run of ranks: the whole job, or a whole host.
std::optional<std::int64_t> strideOfPlaces(const GroupDraft& group, const GroupSightings& seen,
                                           int worldSize) {
    constexpr int devicesOfHost = 8;
    if (group.rankAtPlace.empty())
        return std::nullopt;
    const auto first = *group.rankAtPlace.begin();
    const auto last = *group.rankAtPlace.rbegin();
    if (first == last)
        return seen.places == worldSize || (seen.places >= devicesOfHost && !seen.leavesHost)
                   ? std::optional<std::int64_t>(1)
                   : std::nullopt;
    const std::int64_t stride = (std::int64_t{last.second} - first.second) / (last.first - first.first);
    for (const auto& [place, number] : group.rankAtPlace)
        if (stride <= 0 || first.second + (place - first.first) * stride != number)
            return std::nullopt;
    return stride;
}

// True if some place was named by the spacing of the others.
bool completePlaces(GroupDraft& group, const GroupSightings& seen, int worldSize) {
    if (group.declared || std::ssize(group.rankAtPlace) >= seen.places)
        return false;
    if (std::ssize(seen.ranks) == seen.places && group.rankAtPlace.empty()) {
        for (int place = 0; place < seen.places; ++place)
            group.rankAtPlace.emplace(place, seen.ranks[place]);
        return false;
    }
    const auto stride = strideOfPlaces(group, seen, worldSize);
    if (!stride)
        return false;
    const std::int64_t base = group.rankAtPlace.begin()->second - group.rankAtPlace.begin()->first * *stride;
    constexpr int mostInferred = 1 << 16;
    if (base < 0 || seen.places > mostInferred ||
        base + (seen.places - 1) * *stride >= (worldSize > 0 ? worldSize : largestWorld))
        return false;
    for (int place = 0; place < seen.places; ++place)
        group.rankAtPlace.emplace(place, static_cast<int>(base + place * *stride));
    return true;
}

template <typename T>
void keepEachOnce(std::vector<T>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

// A link that two ranks both report counts twice, as in msprof-analyze; its bandwidth stays right.
void addUpLinkTotals(std::vector<ClusterLink>& links) {
    const auto key = [](const ClusterLink& link) {
        return std::tie(link.step, link.source, link.destination, link.type, link.transport, link.figure,
                        link.call);
    };
    std::ranges::stable_sort(links, {}, key);
    std::size_t kept = 0;
    for (const ClusterLink& link : links) {
        if (kept > 0 && link.figure == model::LinkFigure::Total && key(links[kept - 1]) == key(link)) {
            model::addDuration(links[kept - 1].bytes, link.bytes);
            model::addDuration(links[kept - 1].timeNs, link.timeNs);
        } else {
            links[kept++] = link;
        }
    }
    links.resize(kept);
}

// `unnamed` counts those that are left out.
std::vector<ClusterLink> linksOfGroup(ClusterDraft& draft, std::size_t index, std::int64_t& unnamed) {
    const Cluster& cluster = draft.cluster;
    std::vector<ClusterLink> links;
    GroupDraft& group = draft.groups[index];
    const auto rankAt = [&](int place, bool global) {
        const auto found = global ? group.rankAtPlace.end() : group.rankAtPlace.find(place);
        return global ? place : found != group.rankAtPlace.end() ? found->second : -1;
    };
    for (const auto& [rank, own] : group.users) {
        const RankIndices& indices = draft.indices[rank];
        for (const model::DigestLink& link : cluster.ranks[rank].digest->links) {
            if (link.group != own)
                continue;
            const int source = rankAt(link.source, link.global);
            const int destination = rankAt(link.destination, link.global);
            if (source < 0 || destination < 0) {
                unnamed += link.figure == model::LinkFigure::Total ? 1 : 0;
                continue;
            }
            links.push_back({indices.steps[link.step], static_cast<std::uint32_t>(index),
                             indices.types[link.type], source, destination, link.transport, link.figure,
                             std::max<std::int64_t>(link.bytes, 0), std::max<model::Nanos>(link.timeNs, 0),
                             cluster.ranks[rank].digest->strings[link.call]});
            if (source != destination &&
                cluster.types[indices.types[link.type]].find("send") != std::string::npos)
                group.routes.emplace_back(source, destination);
        }
    }
    keepEachOnce(group.routes);
    addUpLinkTotals(links);
    return links;
}

} // namespace

void gatherGroups(ClusterDraft& draft) {
    Cluster& cluster = draft.cluster;
    std::unordered_map<std::string_view, std::uint32_t> byId;
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank) {
        const std::vector<model::DigestGroup>& groups = cluster.ranks[rank].digest->groups;
        for (std::uint32_t own = 0; own < groups.size(); ++own) {
            const auto [found, isNew] = byId.try_emplace(groups[own].id, cluster.groups.size());
            if (isNew) {
                cluster.groups.push_back({.id = groups[own].id});
                draft.groups.emplace_back();
            }
            draft.indices[rank].groups.push_back(found->second);
            GroupDraft& group = draft.groups[found->second];
            group.users.emplace_back(rank, own);
            if (cluster.groups[found->second].role.empty())
                cluster.groups[found->second].role = groups[own].role;
            if (group.declared || groups[own].ranks.empty())
                continue;
            group.declared = true;
            for (int place = 0; place < std::ssize(groups[own].ranks); ++place)
                if (groups[own].ranks[place] >= 0)
                    group.rankAtPlace.emplace_hint(group.rankAtPlace.end(), place, groups[own].ranks[place]);
        }
    }
    std::vector<GroupSightings> sightings(cluster.groups.size());
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank)
        sightGroupsOf(draft, rank, sightings);
    std::int64_t inferred = 0;
    for (std::size_t index = 0; index < sightings.size(); ++index) {
        GroupSightings& seen = sightings[index];
        keepEachOnce(seen.ranks);
        inferred += completePlaces(draft.groups[index], seen, cluster.worldSize) ? 1 : 0;
        for (const auto& [place, number] : draft.groups[index].rankAtPlace)
            seen.ranks.push_back(number);
        keepEachOnce(seen.ranks);
        cluster.groups[index].size = std::max<std::size_t>(seen.ranks.size(), seen.places);
        cluster.groups[index].sizeKnown =
            draft.groups[index].declared || (seen.places > 1 && !seen.leavesHost);
        cluster.groups[index].ranks = std::move(seen.ranks);
    }
    if (inferred > 0)
        draft.report(model::Severity::Note,
                     Words::tr("A group does not list its ranks. Those that were not captured are named by "
                               "the spacing of those that were."),
                     inferred);
}

void gatherLinks(ClusterDraft& draft) {
    Cluster& cluster = draft.cluster;
    std::vector<std::int64_t> unnamed(cluster.groups.size());
    cluster.links.reserve(
        std::transform_reduce(cluster.ranks.begin(), cluster.ranks.end(), std::size_t{0}, std::plus{},
                              [](const ClusterRank& rank) { return rank.digest->links.size(); }));
    // A few groups at a time, so that the links are never held twice.
    constexpr std::size_t groupsAtOnce = 64;
    for (std::size_t first = 0; first < unnamed.size(); first += groupsAtOnce) {
        std::vector<std::vector<ClusterLink>> links(std::min(groupsAtOnce, unnamed.size() - first));
        model::parallelFor(links.size(), draft.threads, [&](std::size_t index) {
            links[index] = linksOfGroup(draft, first + index, unnamed[first + index]);
        });
        for (const std::vector<ClusterLink>& ofGroup : links)
            cluster.links.insert(cluster.links.end(), ofGroup.begin(), ofGroup.end());
    }
    if (const std::int64_t count = std::reduce(unnamed.begin(), unnamed.end()); count > 0)
        draft.report(model::Severity::Note,
                     Words::tr("A link is left out: it leads to a rank that was not captured, and nothing "
                               "says which rank that is."),
                     count);
}

} // namespace analysis
