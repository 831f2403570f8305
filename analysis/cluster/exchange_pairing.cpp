// Gives the calls of one collective, or a send and its receive, the same slot in their group.
#include "analysis/cluster/call_pairing.h"
#include "model/parallel.h"

namespace analysis {
namespace {

using model::ExchangeKind;

void collectGroupCalls(ClusterDraft& draft) {
    const Cluster& cluster = draft.cluster;
    std::vector<char> rooted;
    for (const std::string& type : cluster.types)
        rooted.push_back(type == "broadcast" || type == "reduce" || type == "gather" || type == "scatter");
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank) {
        const RankIndices& indices = draft.indices[rank];
        const std::vector<model::DigestExchange>& exchanges = cluster.ranks[rank].digest->exchanges;
        for (std::uint32_t index = 0; index < exchanges.size(); ++index) {
            const model::DigestExchange& exchange = exchanges[index];
            GroupDraft& group = draft.groups[indices.groups[exchange.group]];
            const std::uint32_t type = indices.types[exchange.type];
            const bool collective = exchange.kind == ExchangeKind::Collective;
            std::vector<RankCall>& calls = collective ? group.collectives : group.transfers;
            // The other ranks mostly have as many as the first.
            if (calls.size() == calls.capacity() && !calls.empty() && calls.back().rank != rank &&
                calls.front().rank == calls.back().rank)
                calls.reserve(std::min(calls.size() * group.users.size(), std::size_t{1} << 20));
            calls.push_back({exchange.startNs,
                             exchange.startNs + std::max<model::Nanos>(exchange.durationNs, 0),
                             exchange.sequence.value_or(-1), exchange.transitNs.value_or(-1), rank, index,
                             indices.steps[exchange.step], type, 0, exchange.peer.value_or(-1), exchange.kind,
                             rooted[type] != 0});
        }
    }
}

template <typename Key>
std::vector<std::span<RankCall>> runsOfCalls(std::vector<RankCall>& calls, Key key) {
    std::vector<std::span<RankCall>> runs;
    for (auto begin = calls.begin(); begin != calls.end();) {
        const auto end = std::find_if(begin, calls.end(), [&](const RankCall& call) {
            return std::invoke(key, call) != std::invoke(key, *begin);
        });
        runs.emplace_back(begin, end);
        begin = end;
    }
    return runs;
}

PairingHints pairingHintsOf(const Cluster& cluster, const RankCall& first, const RankCall& second,
                            bool sequenced) {
    const ClusterRank& one = cluster.ranks[first.rank];
    const ClusterRank& other = cluster.ranks[second.rank];
    return {sequenced, cluster.steps[first.step] && cluster.steps[second.step],
            one.host == other.host && one.digest->onHost && !one.digest->host.empty()};
}

// Every rank is paired with the one that has the most calls. What that one lacks is added to its list, on its
// clock, so that the remaining ranks find it there.
void pairCollectives(const Cluster& cluster, GroupDraft& group) {
    const bool sequenced =
        std::ranges::none_of(group.collectives, [](auto& call) { return call.sequence < 0; });
    const auto runs = runsOfCalls(group.collectives, &RankCall::rank);
    if (runs.empty())
        return;
    for (const std::span<RankCall> run : runs)
        sortForPairing(run, sequenced);
    const std::span<RankCall> longest = *std::ranges::max_element(runs, {}, &std::span<RankCall>::size);
    std::vector<const RankCall*> firstOfSlot;
    for (RankCall& call : longest) {
        call.slot = group.slotCount++;
        firstOfSlot.push_back(&call);
    }
    std::vector<RankCall> known(longest.begin(), longest.end());
    std::vector<CallPair> pairs;
    for (const std::span<RankCall> run : runs) {
        if (run.data() == longest.data())
            continue;
        const CallPairing pairing =
            pairCalls(known, run, pairingHintsOf(cluster, longest[0], run[0], sequenced));
        const std::size_t before = known.size();
        pairs.clear();
        for (std::size_t index = 0; index < run.size(); ++index) {
            RankCall& call = run[index];
            if (pairing.partners[index] != CallPairing::alone) {
                call.slot = known[pairing.partners[index]].slot;
                pairs.emplace_back(firstOfSlot[call.slot], &call);
                continue;
            }
            call.slot = group.slotCount++;
            firstOfSlot.push_back(&call);
            if (known.size() < 3 * longest.size() + 16) { // or unrelated captures would take quadratic time
                known.push_back(call);
                known.back().moveBack(pairing.aheadNs);
            }
        }
        if (known.size() > before)
            sortForPairing(known, sequenced);
        // Totals stand in for calls that were not kept, and their times are made up.
        if (pairs.empty() || cluster.types[run[0].type] == "total")
            continue;
        const std::uint32_t other = pairs[pairs.size() / 2].first->rank;
        std::erase_if(pairs, [other](CallPair pair) { return pair.first->rank != other; });
        if (std::ranges::any_of(pairs, [](CallPair pair) { return !pair.first->rooted; }))
            std::erase_if(pairs, [](CallPair pair) { return pair.first->rooted; });
        group.ties.push_back(clockTieOf(cluster, pairs));
    }
}

// From a place to a number. Without a place: the other rank of two, or the only one that the links lead to.
void nameTransferPeers(const Cluster& cluster, const ClusterGroup& described, GroupDraft& group) {
    std::map<std::pair<int, ExchangeKind>, int> only;
    for (const auto& [sender, receiver] : group.routes) {
        if (!only.emplace(std::pair(sender, ExchangeKind::Send), receiver).second)
            only[{sender, ExchangeKind::Send}] = -1;
        if (!only.emplace(std::pair(receiver, ExchangeKind::Receive), sender).second)
            only[{receiver, ExchangeKind::Receive}] = -1;
    }
    const bool whole = described.ranks.size() == described.size;
    const bool allCaptured = whole && group.users.size() == described.size;
    for (RankCall& call : group.transfers) {
        const int own = cluster.ranks[call.rank].number;
        const auto placed = group.rankAtPlace.find(call.peer);
        const auto routed = only.find({own, call.kind});
        if (placed != group.rankAtPlace.end())
            call.peer = placed->second;
        else if (call.peer >= 0)
            call.peer = whole && call.peer < std::ssize(described.ranks) ? described.ranks[call.peer] : -1;
        else if (whole && described.size == 2)
            call.peer = described.ranks[described.ranks[0] == own ? 1 : 0];
        else if (routed != only.end() && (call.kind == ExchangeKind::Send || allCaptured))
            call.peer = routed->second;
        if (call.peer == own)
            call.peer = -1;
    }
}

void tieByTransfers(const Cluster& cluster, GroupDraft& group, std::span<const RankCall> first,
                    std::span<const RankCall> second, const CallPairing& pairing) {
    std::vector<CallPair> pairs;
    for (std::size_t index = 0; index < second.size(); ++index)
        if (pairing.partners[index] != CallPairing::alone)
            pairs.emplace_back(&first[pairing.partners[index]], &second[index]);
    if (!pairs.empty())
        group.ties.push_back(clockTieOf(cluster, pairs));
}

// The calls without a peer, by their rank's number and their kind.
using PeerlessCalls = std::map<std::pair<int, ExchangeKind>, std::span<const RankCall>>;

// Between two ranks, messages arrive in the order in which they were sent. But HCCL names the peers of only a
// few sends of each step, and a list with holes has no order to go by. Then the calls only tie the two
// clocks, and are paired by their ends once those are solved.
void pairChannel(const Cluster& cluster, GroupDraft& group, std::span<RankCall> first,
                 std::span<RankCall> second, const PeerlessCalls& peerless) {
    const auto unnamed = [&](int number, ExchangeKind kind) {
        const auto found = peerless.find({number, kind});
        return found != peerless.end() ? found->second : std::span<const RankCall>();
    };
    sortForPairing(first, false);
    sortForPairing(second, false);
    const bool fewerFirst = second.empty() || first.size() < second.size();
    const std::span<const RankCall> some = fewerFirst ? first : second;
    const std::span<const RankCall> named = fewerFirst ? second : first;
    const ExchangeKind kind = some[0].kind;
    const auto own = unnamed(cluster.ranks[some[0].rank].number, kind);
    const auto others = unnamed(some[0].peer, kind == ExchangeKind::Send      ? ExchangeKind::Receive
                                              : kind == ExchangeKind::Receive ? ExchangeKind::Send
                                                                              : kind);
    // A list that is as long as a whole one is whole too.
    const bool whole =
        some.size() == named.size() ? own.empty() || others.empty() : own.empty() && others.empty();
    if (!whole) {
        std::vector<RankCall> all(named.begin(), named.end());
        all.insert(all.end(), others.begin(), others.end());
        sortForPairing(all, false);
        if (!all.empty())
            tieByTransfers(cluster, group, all, some,
                           pairSomeCalls(all, some, pairingHintsOf(cluster, all[0], some[0], false)));
    } else if (!second.empty()) {
        const CallPairing pairing =
            pairCalls(first, second, pairingHintsOf(cluster, first[0], second[0], false));
        for (std::size_t index = 0; index < second.size(); ++index)
            if (pairing.partners[index] != CallPairing::alone)
                second[index].slot = first[pairing.partners[index]].slot;
        tieByTransfers(cluster, group, first, second, pairing);
    }
}

void pairTransfers(const Cluster& cluster, GroupDraft& group) {
    const auto channel = [&](const RankCall& call) {
        const int own = cluster.ranks[call.rank].number;
        const bool both = call.kind == ExchangeKind::SendAndReceive;
        const bool sends = both ? own < call.peer : call.kind == ExchangeKind::Send;
        return std::tuple(sends ? own : call.peer, sends ? call.peer : own, both);
    };
    std::ranges::stable_sort(group.transfers, {},
                             [&](const RankCall& call) { return std::pair(channel(call), call.rank); });
    for (RankCall& call : group.transfers) {
        call.slot = group.slotCount++;
        call.type = 0;
    }
    const auto runs = runsOfCalls(group.transfers, channel);
    PeerlessCalls peerless;
    for (const std::span<RankCall> run : runs)
        if (run[0].peer < 0)
            peerless[{cluster.ranks[run[0].rank].number, run[0].kind}] = run;
    for (const std::span<RankCall> run : runs) {
        if (run[0].peer < 0)
            continue;
        group.routes.emplace_back(std::get<0>(channel(run[0])), std::get<1>(channel(run[0])));
        const auto first =
            run.first(std::ranges::upper_bound(run, run[0].rank, {}, &RankCall::rank) - run.begin());
        pairChannel(cluster, group, first, run.subspan(first.size()), peerless);
    }
    std::ranges::sort(group.routes);
    group.routes.erase(std::unique(group.routes.begin(), group.routes.end()), group.routes.end());
}

} // namespace

void pairExchanges(ClusterDraft& draft) {
    collectGroupCalls(draft);
    model::parallelFor(draft.groups.size(), draft.threads, [&](std::size_t index) {
        if (draft.stop.stop_requested())
            return;
        GroupDraft& group = draft.groups[index];
        ClusterGroup& described = draft.cluster.groups[index];
        described.pointToPoint = group.transfers.size() > group.collectives.size();
        pairCollectives(draft.cluster, group);
        nameTransferPeers(draft.cluster, described, group);
        pairTransfers(draft.cluster, group);
    });
}

} // namespace analysis
