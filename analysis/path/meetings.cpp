// Ties the ranks together at their collectives, by how long each waited there and not by their clocks.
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
                    m_open[i] = openRank(rank, digest);
                    part.stage = cluster.ranks[i].stage;
                    break;
                }
            }
        }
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

private:
    struct OpenRank {
        std::uint32_t place = 0;     // among the graph's
        std::vector<SliceId> slices; // for each of its exchanges
    };

    OpenRank openRank(std::uint32_t place, const model::RankDigest& digest) const {
        const RankNetwork& part = m_network.ranks[place];
        OpenRank opened{place};
        model::SliceSet taken(part.rank->slices.size());
        for (const model::DigestExchange& exchange : digest.exchanges) {
            if (const SliceId id = opened.slices.emplace_back(part.sliceOf(exchange, &taken)); id != noSlice)
                taken.insert(id);
        }
        return opened;
    }

    Network& m_network;
    const Cluster& m_cluster;
    std::vector<OpenRank> m_open; // by the cluster's ranks
    std::vector<Attendee> m_attendees;
};

} // namespace

void addMeetings(Network& network, const Cluster& cluster) {
    MeetingMaker maker(network, cluster);
    for (const Match& match : cluster.matches)
        maker.meet(cluster.membersOf(match));
    for (RankNetwork& part : network.ranks)
        std::ranges::sort(part.peerWaits, {}, &PeerWait::collective);
}

SliceId RankNetwork::sliceOf(const model::DigestExchange& exchange, const model::SliceSet* taken) const {
    // HCCL's table and its trace may round one start differently.
    constexpr Nanos slackNs = 1000;
    const auto startNs = [&](SliceId id) { return rank->slices.startNs[id]; };
    const auto offNs = [&](SliceId id) {
        return std::abs(startNs(id) - exchange.startNs) +
               std::abs(rank->slices.durationNs[id] - exchange.durationNs);
    };
    SliceId best = noSlice;
    for (auto id = std::ranges::lower_bound(collectives, exchange.startNs - slackNs, {}, startNs);
         id != collectives.end() && startNs(*id) <= exchange.startNs + slackNs; ++id) {
        if (!(taken && taken->contains(*id)) && (best == noSlice || offNs(*id) < offNs(best)))
            best = *id;
    }
    return best;
}

std::optional<Nanos> RankNetwork::peerWaitNs(SliceId collective) const {
    const auto found = std::ranges::lower_bound(peerWaits, collective, {}, &PeerWait::collective);
    return found != peerWaits.end() && found->collective == collective ? std::optional(found->waitNs)
                                                                       : std::nullopt;
}

} // namespace analysis::path
