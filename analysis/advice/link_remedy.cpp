// What a job's transfers would take if its slow links were as fast as their peers.
#include "analysis/advice/job_remedies.h"

#include <cmath>
#include <map>

namespace analysis::advice {
namespace {

// The share of each kind of exchange's transfer that its slow links are to blame for, by step, group and
// type.
using LinkShares = std::map<std::tuple<std::uint32_t, std::uint32_t, std::string_view>, double>;

LinkShares sharesOfSlowLinks(const JobSubject& job) {
    const Cluster& cluster = *job.cluster;
    std::map<std::tuple<int, int, model::Transport>, const SlowLink*> slow;
    for (const SlowLink& link : job.verdict.slowLinks)
        slow[{link.source, link.destination, link.transport}] = &link;
    // Links within a host work side by side, and so do those between hosts; but one kind after the other.
    std::map<std::pair<LinkShares::key_type, bool>, std::pair<double, double>> slowestNs; // now, and mended
    for (const ClusterLink& link : cluster.links) {
        if (link.figure != model::LinkFigure::Total || link.transport == model::Transport::Local)
            continue;
        const auto found = slow.find({link.source, link.destination, link.transport});
        const bool mends = found != slow.end() && std::ranges::count(found->second->steps, link.step) > 0;
        const auto timeNs = static_cast<double>(link.timeNs);
        auto& [nowNs, mendedNs] = slowestNs[{{link.step, link.group, cluster.types[link.type]},
                                             link.transport == model::Transport::Rdma}];
        nowNs = std::max(nowNs, timeNs);
        mendedNs = std::max(mendedNs, mends ? timeNs * found->second->gigabytesPerSecond /
                                                  found->second->peerGigabytesPerSecond
                                            : timeNs);
    }
    LinkShares excessNs;
    for (const auto& [key, timesNs] : slowestNs)
        excessNs[key.first] += timesNs.first - timesNs.second;
    LinkShares transfersNs;
    for (const Match& match : cluster.matches) {
        const MatchMember& member = cluster.members[match.firstMember];
        transfersNs[{match.step, match.group,
                     cluster.ranks[member.rank].digest->strings[cluster.exchangeOf(member).type]}] +=
            static_cast<double>(match.transferNs);
    }
    for (auto& [key, share] : excessNs)
        share = std::min(1.0, share / std::max(1.0, transfersNs[key]));
    return excessNs;
}

// A send uses just one link, whatever the rest of its group does.
double slowShareOf(const JobSubject& job, const LinkShares& shares, const Match& match) {
    const Cluster& cluster = *job.cluster;
    const std::span<const MatchMember> members = cluster.membersOf(match);
    if (!match.pointToPoint) {
        const auto found = shares.find(
            {match.step, match.group,
             cluster.ranks[members[0].rank].digest->strings[cluster.exchangeOf(members[0]).type]});
        return found != shares.end() ? found->second : 0;
    }
    const bool forward = cluster.exchangeOf(members.front()).kind != model::ExchangeKind::Receive;
    for (const SlowLink& link : job.verdict.slowLinks) {
        if ((forward ? link.source : link.destination) == cluster.ranks[members.front().rank].number &&
            (forward ? link.destination : link.source) == cluster.ranks[members.back().rank].number)
            return 1 - link.gigabytesPerSecond / link.peerGigabytesPerSecond;
    }
    return 0;
}

} // namespace

std::optional<path::WhatIf> withFasterLinks(const JobSubject& job) {
    const Cluster& cluster = *job.cluster;
    const std::vector<std::uint32_t> places = placesInGraph(job);
    if (places.empty())
        return std::nullopt;
    const LinkShares shares = sharesOfSlowLinks(job);
    path::WhatIf whatIf;
    for (const Match& match : cluster.matches) {
        const double share = slowShareOf(job, shares, match);
        for (const MatchMember& member :
             share > 0 ? cluster.membersOf(match) : std::span<const MatchMember>()) {
            const std::uint32_t place = places[member.rank];
            if (const model::SliceId id = job.graph->sliceOf(place, cluster.exchangeOf(member));
                id != model::noSlice)
                whatIf.cuts.push_back(
                    {place, id, std::llround(share * static_cast<double>(match.transferNs))});
        }
    }
    return whatIf.cuts.empty() ? std::nullopt : std::optional(std::move(whatIf));
}

} // namespace analysis::advice
