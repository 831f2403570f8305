// A rank's lead is how much earlier it reaches a place than it really did. An exchange ends earlier by the
// least of its members' leads plus waits, and hands that on to those who wait for it: so a delay is followed
// from group to group, and ends where there was slack. Only durations count, which no clock's offset changes.
#include "analysis/cluster/replay.h"

#include <cmath>
#include <queue>

namespace analysis {

struct JobReplay::Run {
    std::vector<double>
        start;                // for each stretch: the saving in it, and once passed, the lead of its exchange
    std::vector<double> end;  // likewise: the lead of its exchange's end; NaN until it is known
    std::vector<double> work; // for each rank: the lead of its own work
    std::vector<std::size_t> next; // for each rank: the first stretch that was not passed
    std::size_t outOfOrder = 0;
};

bool matchIsInScope(const Cluster& cluster, const Match& match, const ClusterScope& scope) {
    if ((scope.step && match.step != *scope.step) || (scope.group && match.group != *scope.group))
        return false;
    return !scope.type ||
           (*scope.type < cluster.types.size() &&
            std::ranges::any_of(cluster.membersOf(match), [&](const MatchMember& member) {
                return cluster.ranks[member.rank].digest->strings[cluster.exchangeOf(member).type] ==
                       cluster.types[*scope.type];
            }));
}

JobReplay::JobReplay(const Cluster& cluster, const ClusterScope& scope) : m_cluster(cluster), m_scope(scope) {
    m_stretches.reserve(cluster.members.size() + cluster.ranks.size());
    for (const ClusterRank& rank : cluster.ranks) {
        m_first.push_back(m_stretches.size());
        addStretchesOf(*rank.digest);
    }
    m_first.push_back(m_stretches.size());
}

void JobReplay::addStretchesOf(const model::RankDigest& digest) {
    using Running = std::pair<model::Nanos, std::uint32_t>;
    std::priority_queue<Running, std::vector<Running>, std::greater<>> running;
    constexpr model::Nanos queueGapNs = 30'000;
    const auto& exchanges = digest.exchanges;
    for (std::uint32_t i = 0; i <= exchanges.size(); ++i) {
        Stretch& stretch = m_stretches.emplace_back();
        const bool last = i == exchanges.size();
        for (; !running.empty() && (last || running.top().first <= exchanges[i].startNs); running.pop())
            stretch.awaited = running.top().second;
        stretch.exposedNs = last || !exchanges[i].before
                                ? std::numeric_limits<float>::infinity()
                                : static_cast<float>(exchanges[i].before->communicationNs);
        if (stretch.awaited) {
            // Work beside an exchange leaves gaps too, so being held up takes more than a few of them.
            const model::DigestExchange& awaited = exchanges[*stretch.awaited];
            const model::Nanos withinNs = awaited.startNs + awaited.durationNs - exchanges[i - 1].startNs;
            stretch.blocked = 2 * stretch.exposedNs >= static_cast<float>(withinNs);
            stretch.queued =
                !last && exchanges[i].startNs - (awaited.startNs + awaited.durationNs) < queueGapNs;
        }
        if (!last)
            running.emplace(exchanges[i].startNs + exchanges[i].durationNs, i);
    }
}

void JobReplay::advance(Run& run, std::uint32_t rank, std::size_t to) const {
    for (std::size_t& i = run.next[rank]; i <= to; ++i) {
        const Stretch& stretch = m_stretches[i];
        double& lead = run.work[rank];
        const double ended = stretch.awaited ? run.end[m_first[rank] + *stretch.awaited] : std::nan("");
        run.outOfOrder += stretch.awaited && std::isnan(ended) ? 1 : 0;
        if (ended > lead)
            lead = std::min(ended, lead + stretch.exposedNs);
        else if (ended < lead && stretch.blocked)
            lead = ended;
        lead += run.start[i];
        run.start[i] = stretch.queued && !std::isnan(ended) ? ended : lead;
    }
}

ReplayGain JobReplay::gainOf(std::span<const Saving> savings) const {
    Run run{std::vector<double>(m_stretches.size()), std::vector<double>(m_stretches.size(), std::nan("")),
            std::vector<double>(m_cluster.ranks.size()), m_first};
    for (const Saving& saving : savings)
        run.start[m_first[saving.rank] + saving.exchange] += saving.timeNs;
    ReplayGain gain;
    double bestLead = 0;
    for (const Match& match : m_cluster.matches) {
        double least = std::numeric_limits<double>::infinity();
        double most = -least;
        double shortestWait = least;
        double longestWait = 0;
        for (const MatchMember& member : m_cluster.membersOf(match)) {
            const std::size_t stretch = m_first[member.rank] + member.exchange;
            advance(run, member.rank, stretch);
            const auto waitNs = static_cast<double>(member.waitNs);
            least = std::min(least, run.start[stretch] + waitNs);
            most = std::max(most, run.start[stretch] + waitNs);
            shortestWait = std::min(shortestWait, waitNs);
            longestWait = std::max(longestWait, waitNs);
        }
        double ended = least - shortestWait;
        // Whoever it waited for is not known, and is taken to have gained as others did.
        if (match.endMember == match.firstMember + 1) {
            const auto durationNs = m_cluster.exchangeOf(m_cluster.members[match.firstMember]).durationNs;
            ended = std::clamp(bestLead, ended,
                               ended + static_cast<double>(std::max<model::Nanos>(durationNs, 0)));
        }
        for (const MatchMember& member : m_cluster.membersOf(match)) {
            run.end[m_first[member.rank] + member.exchange] = ended;
            bestLead = std::max(bestLead, ended);
        }
        if (match.endMember > match.firstMember && (m_scope.group || m_scope.type) &&
            matchIsInScope(m_cluster, match, m_scope))
            gain.waitingNs += longestWait - shortestWait - (most - least);
    }
    // The ranks that end last decide.
    double realEnd = -std::numeric_limits<double>::infinity();
    double replayedEnd = realEnd;
    for (std::uint32_t rank = 0; rank < m_cluster.ranks.size(); ++rank) {
        const auto& exchanges = m_cluster.ranks[rank].digest->exchanges;
        if (exchanges.empty() || (rank > 0 && !m_cluster.ranks[rank].clockErrorNs))
            continue;
        const std::size_t last = m_first[rank + 1] - 1;
        advance(run, rank, last);
        const double endNs = static_cast<double>(exchanges.back().startNs + exchanges.back().durationNs) -
                             static_cast<double>(m_cluster.ranks[rank].clockNs);
        realEnd = std::max(realEnd, endNs);
        replayedEnd = std::max(replayedEnd, endNs - run.start[last]);
    }
    gain.jobNs = std::isfinite(realEnd) ? realEnd - replayedEnd : 0;
    gain.sound = 100 * run.outOfOrder <= m_stretches.size();
    return gain;
}

} // namespace analysis
