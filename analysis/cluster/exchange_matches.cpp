// Turns the slots of each group into matches, and splits waiting from transfer.
#include "analysis/cluster/call_pairing.h"
#include "model/parallel.h"

#include <numeric>

namespace analysis {
namespace {

// Ranks that may have talked: those that links or other calls name, or else neighbours in the group.
std::vector<std::pair<int, int>> likelyRoutes(const ClusterGroup& described, const GroupDraft& group) {
    std::vector<std::pair<int, int>> routes = group.routes;
    for (std::size_t place = 0; group.routes.empty() && place < described.ranks.size(); ++place)
        routes.emplace_back(described.ranks[place], described.ranks[(place + 1) % described.ranks.size()]);
    return routes;
}

// Sends and receives without a known peer, or batched on one side only: those that end together.
void pairLoneTransfers(const Cluster& cluster, const ClusterGroup& described, GroupDraft& group) {
    std::vector<int> uses(group.transfers.empty() ? 0 : group.slotCount);
    for (const RankCall& call : group.transfers)
        ++uses[call.slot];
    std::map<int, std::vector<RankCall*>> lone;
    for (RankCall& call : group.transfers)
        if (uses[call.slot] == 1)
            lone[cluster.ranks[call.rank].number].push_back(&call);
    if (lone.size() < 2)
        return;
    for (auto& [number, calls] : lone)
        std::ranges::stable_sort(calls, {}, &RankCall::endNs);
    struct Candidate {
        model::Nanos gapNs;
        RankCall* one;
        RankCall* other;
    };
    std::vector<Candidate> candidates;
    for (const auto& [from, to] : likelyRoutes(described, group)) {
        const std::vector<RankCall*>& others = lone[to];
        for (RankCall* call : lone[from]) {
            const auto near =
                std::ranges::lower_bound(others, call->endNs, {}, &RankCall::endNs) - others.begin();
            for (auto at = std::max<std::ptrdiff_t>(near - 2, 0); at < std::min(near + 2, std::ssize(others));
                 ++at) {
                RankCall* other = others[at];
                if ((call->kind != other->kind || call->kind == model::ExchangeKind::SendAndReceive) &&
                    (call->peer < 0 || call->peer == to) && (other->peer < 0 || other->peer == from) &&
                    callsOverlap(*call, *other, 0))
                    candidates.push_back({std::abs(call->endNs - other->endNs), call, other});
            }
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::gapNs);
    for (const Candidate& candidate : candidates) {
        if (uses[candidate.one->slot] != 1 || uses[candidate.other->slot] != 1)
            continue;
        candidate.other->slot = candidate.one->slot;
        uses[candidate.one->slot] = 2;
    }
}

// Where all end together the shortest call arrived last, and no clock is needed. Where the ends lie further
// apart than the clocks can be wrong, the starts tell.
bool startsTellArrival(const Cluster& cluster, std::span<const RankCall* const> calls) {
    model::TimeRange ends{calls[0]->endNs, calls[0]->endNs};
    model::Nanos lastStartNs = calls[0]->startNs;
    model::Nanos errorNs = 0;
    for (const RankCall* call : calls) {
        ends = ends.united({call->endNs, call->endNs});
        lastStartNs = std::max(lastStartNs, call->startNs);
        errorNs = std::max(errorNs, cluster.ranks[call->rank].clockErrorNs.value_or(model::maxTimeNs));
    }
    const bool mayLeaveEarly = calls[0]->rooted || calls[0]->kind != model::ExchangeKind::Collective;
    if (!mayLeaveEarly && lastStartNs > ends.startNs)
        return false;
    return ends.durationNs() / 4 >= errorNs ||
           (cluster.ranks[calls[0]->rank].digest->onHost && errorNs < model::maxTimeNs);
}

void splitWaiting(const Cluster& cluster, std::span<const RankCall* const> calls, Match& match,
                  std::span<MatchMember> members) {
    const bool byStart = startsTellArrival(cluster, calls);
    const auto last = std::ranges::min_element(
        calls, {}, [byStart](const RankCall* call) { return byStart ? -call->startNs : call->durationNs(); });
    const bool partial =
        calls.size() < (match.pointToPoint ? 2 : std::max<std::size_t>(2, cluster.groups[match.group].size));
    match.last = match.firstMember + static_cast<std::uint32_t>(last - calls.begin());
    match.step = (*last)->step;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const RankCall& call = *calls[index];
        MatchMember& member = members[index];
        member = {call.rank, call.exchange, call.durationNs() - (*last)->durationNs()};
        if (byStart)
            member.waitNs = call.endNs < (*last)->startNs ? 0 : (*last)->startNs - call.startNs;
        // The one that all waited for may not have been captured. HCCL knows how long data really moved.
        if (partial && call.transitNs >= 0)
            member.waitNs = std::max(member.waitNs, call.transitNs > 0 ? call.durationNs()
                                                                       : cluster.exchangeOf(member).waitNs);
        member.waitNs = std::clamp<model::Nanos>(
            member.waitNs, 0,
            call.durationNs() - std::clamp<model::Nanos>(call.transitNs, 0, call.durationNs()));
    }
    match.transferNs = (*last)->durationNs() - members[last - calls.begin()].waitNs;
}

struct EndedMatch {
    Match match;
    model::Nanos endNs = 0;
};

std::vector<EndedMatch> matchesOfGroup(Cluster& cluster, std::uint32_t index, const GroupDraft& group,
                                       std::uint32_t firstMember) {
    std::vector<std::uint32_t> begins(group.slotCount + 1);
    for (const auto* calls : {&group.collectives, &group.transfers})
        for (const RankCall& call : *calls)
            ++begins[call.slot + 1];
    std::partial_sum(begins.begin(), begins.end(), begins.begin());
    std::vector<const RankCall*> bySlot(begins.back());
    std::vector<std::uint32_t> next = begins;
    for (const auto* calls : {&group.collectives, &group.transfers})
        for (const RankCall& call : *calls)
            bySlot[next[call.slot]++] = &call;
    std::vector<EndedMatch> matches;
    for (std::uint32_t slot = 0; slot < group.slotCount; ++slot) {
        const std::span calls(bySlot.data() + begins[slot], bySlot.data() + begins[slot + 1]);
        if (calls.empty())
            continue;
        Match match{.group = index,
                    .firstMember = firstMember + begins[slot],
                    .endMember = firstMember + begins[slot + 1],
                    .pointToPoint = calls[0]->kind != model::ExchangeKind::Collective};
        splitWaiting(cluster, calls, match, {&cluster.members[match.firstMember], calls.size()});
        matches.push_back({match, calls[match.last - match.firstMember]->endNs});
    }
    return matches;
}

} // namespace

void finishMatches(ClusterDraft& draft) {
    Cluster& cluster = draft.cluster;
    std::vector<std::uint32_t> firstMembers{0};
    for (const GroupDraft& group : draft.groups)
        firstMembers.push_back(firstMembers.back() +
                               static_cast<std::uint32_t>(group.collectives.size() + group.transfers.size()));
    cluster.members.resize(firstMembers.back());
    std::vector<std::vector<EndedMatch>> ofGroups(draft.groups.size());
    model::parallelFor(ofGroups.size(), draft.threads, [&](std::size_t index) {
        GroupDraft& group = draft.groups[index];
        for (auto* calls : {&group.collectives, &group.transfers})
            for (RankCall& call : *calls)
                call.moveBack(cluster.ranks[call.rank].clockNs);
        pairLoneTransfers(cluster, cluster.groups[index], group);
        ofGroups[index] =
            matchesOfGroup(cluster, static_cast<std::uint32_t>(index), group, firstMembers[index]);
    });
    std::vector<EndedMatch> matches;
    for (const std::vector<EndedMatch>& ofGroup : ofGroups)
        matches.insert(matches.end(), ofGroup.begin(), ofGroup.end());
    std::ranges::sort(matches, {}, [](const EndedMatch& ended) {
        return std::tuple(ended.match.step, ended.endNs, ended.match.firstMember);
    });
    for (ClusterRank& rank : cluster.ranks)
        rank.matchOf.resize(rank.digest->exchanges.size());
    cluster.matches.reserve(matches.size());
    for (const EndedMatch& ended : matches) {
        for (const MatchMember& member : cluster.membersOf(ended.match))
            cluster.ranks[member.rank].matchOf[member.exchange] =
                static_cast<std::uint32_t>(cluster.matches.size());
        cluster.matches.push_back(ended.match);
    }
}

} // namespace analysis
