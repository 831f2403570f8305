// How far each rank's clock is off, from exchanges that end on their ranks at the same moment.
#include "analysis/cluster/call_pairing.h"
#include "analysis/median.h"

#include <cmath>
#include <queue>

namespace analysis {
namespace {

model::Nanos clampedClockNs(double valueNs) {
    constexpr auto limit = static_cast<double>(model::maxTimeNs);
    return std::llround(std::clamp(valueNs, -limit, limit));
}

// Whether the recorded times could be right as they are: nothing arrives before it is sent.
bool possibleOnOneClock(CallPair pair) {
    if (pair.first->kind == model::ExchangeKind::Send)
        return pair.first->startNs <= pair.second->endNs;
    if (pair.second->kind == model::ExchangeKind::Send)
        return pair.second->startNs <= pair.first->endNs;
    return pair.first->rooted || callsOverlap(*pair.first, *pair.second, 0);
}

// Ranks of one host that no exchange ties closely still share its clock, give or take their devices' drift.
void addHostTies(const Cluster& cluster, std::vector<ClockTie>& ties) {
    constexpr model::Nanos deviceDriftNs = 100'000;
    std::vector<std::optional<std::uint32_t>> firstOfHost(cluster.hosts.size());
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank) {
        const model::RankDigest& digest = *cluster.ranks[rank].digest;
        std::optional<std::uint32_t>& first = firstOfHost[cluster.ranks[rank].host];
        if (digest.host.empty() || digest.exchanges.empty())
            continue;
        if (first)
            ties.push_back({*first, rank, 0, digest.onHost ? 0 : deviceDriftNs, INFINITY, true});
        else
            first = rank;
    }
}

// A tie that was not used, and says otherwise, shows that the error is larger.
void widenClockErrors(std::vector<ClusterRank>& ranks, const std::vector<ClockTie>& ties) {
    for (const ClockTie& tie : ties) {
        const auto apartNs = static_cast<double>(ranks[tie.to].clockNs - ranks[tie.from].clockNs);
        const double offNs = std::abs(apartNs - static_cast<double>(tie.aheadNs)) - 3 * tie.doubtNs;
        std::optional<model::Nanos>& errorNs = ranks[std::max(tie.from, tie.to)].clockErrorNs;
        if (!tie.loose && errorNs)
            errorNs = std::max(*errorNs, clampedClockNs(offNs));
    }
}

} // namespace

ClockTie clockTieOf(const Cluster& cluster, std::span<const CallPair> pairs) {
    constexpr std::size_t samples = 127;
    std::vector<model::Nanos> gaps;
    std::vector<model::Nanos> transfers;
    std::vector<model::Nanos> unevenness; // HCCL says that one of them had more to do
    for (auto* values : {&gaps, &transfers, &unevenness})
        values->reserve(samples);
    std::size_t possible = 0;
    for (std::size_t index = 0; index < pairs.size(); index += pairs.size() / samples + 1) {
        const RankCall& first = *pairs[index].first;
        const RankCall& second = *pairs[index].second;
        gaps.push_back(second.endNs - first.endNs);
        transfers.push_back(std::min(first.durationNs(), second.durationNs()));
        unevenness.push_back(
            first.transitNs > 0 && second.transitNs > 0 ? std::abs(first.transitNs - second.transitNs) : 0);
        possible += possibleOnOneClock(pairs[index]) ? 1 : 0;
    }
    ClockTie tie{pairs[0].first->rank, pairs[0].second->rank, medianOf(gaps)};
    for (model::Nanos& gap : gaps)
        gap = clampedClockNs(std::abs(static_cast<double>(gap) - static_cast<double>(tie.aheadNs)));
    const ClusterRank& from = cluster.ranks[tie.from];
    const bool onHost = from.digest->onHost || from.digest->backend == "gloo";
    const bool loose =
        onHost || pairs[0].first->rooted || pairs[0].first->kind != model::ExchangeKind::Collective;
    const auto count = static_cast<double>(gaps.size());
    const auto transfer = static_cast<double>(medianOf(transfers));
    // A few ends can agree by chance, and are then only known to lie within the transfer.
    const double error = 1.5 * static_cast<double>(medianOf(gaps)) + transfer / (count * count * count);
    tie.errorNs = clampedClockNs(error);
    tie.loose = loose;
    const double chance = error / std::sqrt(count) + (loose ? transfer : 0);
    tie.doubtNs = chance + static_cast<double>(medianOf(unevenness));
    if (from.host != cluster.ranks[tie.to].host || 2 * possible <= gaps.size())
        return tie;
    const bool named = !from.digest->host.empty();
    if (named && onHost)
        return {tie.from, tie.to};
    if ((named && loose) || std::abs(static_cast<double>(tie.aheadNs)) <= tie.doubtNs + chance) {
        tie.errorNs = std::max(tie.errorNs, loose ? 0 : std::abs(tie.aheadNs));
        tie.aheadNs = 0;
    }
    return tie;
}

// A spanning tree of the least doubtful ties, so that ranks which talk closely also agree closely.
void solveClocks(ClusterDraft& draft) {
    std::vector<ClusterRank>& ranks = draft.cluster.ranks;
    std::vector<ClockTie> ties;
    for (const GroupDraft& group : draft.groups)
        ties.insert(ties.end(), group.ties.begin(), group.ties.end());
    addHostTies(draft.cluster, ties);
    std::vector<std::vector<std::uint32_t>> tiesOf(ranks.size());
    for (std::uint32_t index = 0; index < ties.size(); ++index) {
        tiesOf[ties[index].from].push_back(index);
        tiesOf[ties[index].to].push_back(index);
    }
    using Candidate = std::pair<double, std::uint32_t>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    std::vector<bool> reached(ranks.size());
    const auto reach = [&](std::uint32_t rank) {
        reached[rank] = true;
        for (const std::uint32_t index : tiesOf[rank])
            if (!reached[ties[index].from] || !reached[ties[index].to])
                candidates.emplace(ties[index].doubtNs, index);
    };
    bool firstTree = true;
    for (std::uint32_t root = 0; root < ranks.size(); ++root) {
        if (reached[root] || tiesOf[root].empty())
            continue;
        // The ranks of a later tree agree among themselves, but nothing ties them to the first.
        if (std::exchange(firstTree, false))
            ranks[root].clockErrorNs = 0;
        for (reach(root); !candidates.empty();) {
            const ClockTie& tie = ties[candidates.top().second];
            candidates.pop();
            if (reached[tie.from] && reached[tie.to])
                continue;
            const bool forward = reached[tie.from];
            const ClusterRank& known = ranks[forward ? tie.from : tie.to];
            ClusterRank& next = ranks[forward ? tie.to : tie.from];
            const model::Nanos aheadNs = std::clamp(tie.aheadNs, -model::maxTimeNs, model::maxTimeNs);
            next.clockNs = std::clamp(known.clockNs + (forward ? aheadNs : -aheadNs), -model::maxTimeNs,
                                      model::maxTimeNs);
            if (known.clockErrorNs)
                next.clockErrorNs = clampedClockNs(std::hypot(*known.clockErrorNs, tie.errorNs));
            reach(forward ? tie.to : tie.from);
        }
    }
    widenClockErrors(ranks, ties);
}

} // namespace analysis
