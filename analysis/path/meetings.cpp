// Ties the ranks together at their collectives, by how long each waited there and not by their clocks.
#include "analysis/overview/step_walls.h"
#include "analysis/path/rank_builder.h"

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;

struct Attendee {
    Point start;
    Nanos waitNs = 0;
};

// For each of the digest's exchanges; noSlice for one that is not on the timeline.
std::vector<SliceId> slicesOfExchanges(const Network& network, const RankNetwork& part,
                                       const model::RankDigest& digest) {
    const model::Slices& slices = part.rank->slices;
    std::vector<SliceId> collectives;
    for (LaneId lane = part.firstStream; lane < part.endLane; ++lane) {
        for (SliceId id = network.lanes[lane].row.begin; id < network.lanes[lane].row.end; ++id) {
            if (partOfWork(slices.kind[id]) == model::WallPart::Communication)
                collectives.push_back(id);
        }
    }
    const auto startNs = [&](SliceId id) { return slices.startNs[id]; };
    std::ranges::stable_sort(collectives, {}, startNs);
    std::vector<bool> taken(collectives.size());
    std::vector<SliceId> found;
    for (const model::DigestExchange& exchange : digest.exchanges) {
        auto at = static_cast<std::size_t>(
            std::ranges::lower_bound(collectives, exchange.startNs, {}, startNs) - collectives.begin());
        SliceId slice = noSlice;
        for (; slice == noSlice && at < collectives.size() && startNs(collectives[at]) == exchange.startNs;
             ++at) {
            if (!taken[at] && part.rank->name(collectives[at]) == digest.strings[exchange.name]) {
                taken[at] = true;
                slice = collectives[at];
            }
        }
        found.push_back(slice);
    }
    return found;
}

// Calls that were never under way together, as far as the clocks tell, did not wait for each other.
bool underWayTogether(const Cluster& cluster, const Match& match) {
    constexpr Nanos toleranceNs = 1'000'000;
    model::TimeRange shared{-model::maxTimeNs, model::maxTimeNs};
    for (const MatchMember& member : cluster.membersOf(match)) {
        const ClusterRank& rank = cluster.ranks[member.rank];
        const model::DigestExchange& call = cluster.exchangeOf(member);
        if (rank.clockErrorNs)
            shared = {
                std::max(shared.startNs, call.startNs - rank.clockNs - *rank.clockErrorNs),
                std::min(shared.endNs, call.startNs + call.durationNs - rank.clockNs + *rank.clockErrorNs)};
    }
    return shared.startNs <= shared.endNs + toleranceNs;
}

// The last to arrive stands for the meeting. What it still waits is for ranks that are not in the graph.
void addMeeting(Network& network, std::span<const Attendee> attendees) {
    const Attendee& last = *std::ranges::min_element(attendees, {}, &Attendee::waitNs);
    for (const Attendee& other : attendees) {
        if (&other == &last)
            continue;
        const Nanos earlyNs = other.waitNs - last.waitNs;
        network.lanes[last.start.lane].gates.push_back({last.start.timeNs, last.start.timeNs, earlyNs,
                                                        other.start, last.start.slice, Wait::Arrival, false});
        network.lanes[other.start.lane].gates.push_back({other.start.timeNs + earlyNs, other.start.timeNs,
                                                         earlyNs, last.start, other.start.slice,
                                                         Wait::Meeting, earlyNs > 0});
    }
}

class MeetingMaker {
public:
    MeetingMaker(Network& network, const Cluster& cluster)
        : m_network(network), m_cluster(cluster), m_open(cluster.ranks.size()) {
        for (std::uint32_t rank = 0; rank < network.ranks.size(); ++rank) {
            RankNetwork& part = network.ranks[rank];
            for (std::size_t i = 0; i < cluster.ranks.size(); ++i) {
                const model::RankDigest& digest = *cluster.ranks[i].digest;
                const bool numbered = digest.number && part.rank->number;
                if (m_open[i].slices.empty() &&
                    (numbered ? digest.number == part.rank->number : digest.path == part.rank->path)) {
                    m_open[i] = {rank, slicesOfExchanges(network, part, digest)};
                    part.stage = cluster.ranks[i].stage;
                    break;
                }
            }
        }
    }

    void add(const Match& match) {
        const std::span<const MatchMember> members = m_cluster.membersOf(match);
        if (!match.pointToPoint || (members.size() > 1 && underWayTogether(m_cluster, match)))
            return meet(members);
        for (const MatchMember& member : members) {
            const model::DigestExchange& call = m_cluster.exchangeOf(member);
            m_loose.push_back({match.group,
                               call.startNs + call.durationNs - m_cluster.ranks[member.rank].clockNs, member,
                               members.size() == 1});
        }
    }

    // A database names the peers of only some sends, so the cluster leaves others alone or pairs them steps
    // apart. Once the clocks are known, a send and a receive that end together belong together.
    void pairLooseCalls() {
        std::ranges::stable_sort(m_loose, {},
                                 [](const LooseCall& call) { return std::pair(call.group, call.endNs); });
        for (std::size_t i = 0; i < m_loose.size(); ++i) {
            if (i + 1 < m_loose.size() && endTogether(m_loose[i], m_loose[i + 1])) {
                std::array pair{m_loose[i].member, m_loose[i + 1].member};
                const auto durationNs = [&](const MatchMember& member) {
                    return m_cluster.exchangeOf(member).durationNs;
                };
                for (MatchMember& member : pair)
                    member.waitNs = durationNs(member) - std::min(durationNs(pair[0]), durationNs(pair[1]));
                meet(pair);
                ++i;
            } else if (m_loose[i].alone) {
                meet({&m_loose[i].member, 1});
            }
        }
    }

private:
    struct OpenRank {
        std::uint32_t place = 0; // among the graph's
        std::vector<SliceId> slices;
    };
    struct LooseCall {
        std::uint32_t group = 0;
        Nanos endNs = 0; // on the first rank's clock
        MatchMember member;
        bool alone = false;
    };

    bool endTogether(const LooseCall& one, const LooseCall& next) const {
        const std::optional<Nanos> errorNs = m_cluster.ranks[one.member.rank].clockErrorNs;
        const std::optional<Nanos> nextErrorNs = m_cluster.ranks[next.member.rank].clockErrorNs;
        return one.group == next.group && one.member.rank != next.member.rank && errorNs && nextErrorNs &&
               m_cluster.exchangeOf(one.member).kind != m_cluster.exchangeOf(next.member).kind &&
               next.endNs - one.endNs <= *errorNs + *nextErrorNs + promptNs;
    }

    void meet(std::span<const MatchMember> members) {
        m_attendees.clear();
        for (const MatchMember& member : members) {
            const OpenRank& open = m_open[member.rank];
            const SliceId id = open.slices.empty() ? noSlice : open.slices[member.exchange];
            if (id == noSlice)
                continue;
            RankNetwork& part = m_network.ranks[open.place];
            const Nanos waitNs = std::clamp<Nanos>(member.waitNs, 0, part.rank->slices.durationNs[id]);
            m_attendees.push_back(
                {{m_network.laneOf(open.place, id), id, part.rank->slices.startNs[id]}, waitNs});
            if (members.size() > 1 || m_cluster.exchangeOf(member).transitNs)
                part.peerWaits.push_back({id, waitNs});
        }
        if (m_attendees.size() > 1)
            addMeeting(m_network, m_attendees);
    }

    Network& m_network;
    const Cluster& m_cluster;
    std::vector<OpenRank> m_open; // by the cluster's ranks
    std::vector<LooseCall> m_loose;
    std::vector<Attendee> m_attendees;
};

} // namespace

void addMeetings(Network& network, const Cluster& cluster) {
    MeetingMaker maker(network, cluster);
    for (const Match& match : cluster.matches)
        maker.add(match);
    maker.pairLooseCalls();
    for (RankNetwork& part : network.ranks)
        std::ranges::sort(part.peerWaits, {}, &PeerWait::collective);
}

std::optional<Nanos> RankNetwork::peerWaitNs(SliceId collective) const {
    const auto found = std::ranges::lower_bound(peerWaits, collective, {}, &PeerWait::collective);
    return found != peerWaits.end() && found->collective == collective ? std::optional(found->waitNs)
                                                                       : std::nullopt;
}

} // namespace analysis::path
