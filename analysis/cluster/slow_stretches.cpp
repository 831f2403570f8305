#include "analysis/cluster/slow_stretches.h"

namespace analysis {

namespace {

// The peer's exchange at the same place in the step, if the two run the same program.
std::optional<std::uint32_t> counterpartStretch(const OwnWork& work, const Suspect& suspect,
                                                std::uint32_t step, std::uint32_t exchange) {
    const StepEffort& own = work.at(suspect.rank, step);
    const StepEffort& peer = work.at(suspect.peer, step);
    if (suspect.wholeStage || own.endExchange - own.firstExchange != peer.endExchange - peer.firstExchange)
        return std::nullopt;
    return peer.firstExchange + exchange - own.firstExchange;
}

Effort effortBefore(const Cluster& cluster, std::uint32_t rank, std::uint32_t exchange) {
    return Effort::of(cluster.ranks[rank].digest->exchanges[exchange].before.value_or(model::WorkSplit{}));
}

model::TimeRange stretchBefore(const Cluster& cluster, std::uint32_t rank, std::uint32_t exchange) {
    const model::DigestExchange& own = cluster.ranks[rank].digest->exchanges[exchange];
    const Effort effort = effortBefore(cluster, rank, exchange);
    return {own.startNs - wholeNanos(effort.own() + effort.communication), own.startNs + own.durationNs};
}

} // namespace

std::vector<Saving> savingsOf(const Cluster& cluster, const OwnWork& work, const Suspect& suspect) {
    std::vector<Saving> savings;
    for (const SlowStep& slow : suspect.steps) {
        const StepEffort& cell = work.at(suspect.rank, slow.step);
        const std::size_t first = savings.size();
        double totalNs = 0;
        double behindNs = 0;
        const bool behindPeer =
            cell.effort.own() - work.at(suspect.peer, slow.step).effort.own() > slow.excessNs / 2;
        for (std::uint32_t i = cell.firstExchange; i < cell.endExchange; ++i) {
            const Effort own = effortBefore(cluster, suspect.rank, i);
            double timeNs = 0;
            if (const auto other = counterpartStretch(work, suspect, slow.step, i); other && behindPeer) {
                // Only falling further behind counts: beside a collective, the same work lands in other
                // stretches.
                behindNs += own.own() - effortBefore(cluster, suspect.peer, *other).own();
                timeNs = std::min(behindNs, slow.excessNs) - totalNs;
            } else {
                for (const auto figure :
                     {&Effort::compute, &Effort::loading, &Effort::collecting, &Effort::host})
                    if (cell.effort.*figure > slow.expected.*figure)
                        timeNs += own.*figure * (1 - slow.expected.*figure / cell.effort.*figure);
            }
            if (timeNs > 0) {
                savings.push_back({suspect.rank, i, timeNs});
                totalNs += timeNs;
            }
        }
        for (Saving& saving : std::span(savings).subspan(first))
            saving.timeNs *= slow.excessNs / totalNs;
    }
    return savings;
}

std::optional<StragglerEvidence> evidenceOf(const Cluster& cluster, const OwnWork& work,
                                            const Suspect& suspect) {
    const std::vector<Saving> savings = savingsOf(cluster, work, suspect);
    if (savings.empty())
        return std::nullopt;
    const std::uint32_t exchange = std::ranges::max(savings, {}, &Saving::timeNs).exchange;
    const ClusterRank& rank = cluster.ranks[suspect.rank];
    StragglerEvidence evidence{rank.matchOf[exchange], stretchBefore(cluster, suspect.rank, exchange)};
    const std::uint32_t step = cluster.matches[evidence.match].step;
    const StepEffort& cell = work.at(suspect.rank, step);
    const auto other = counterpartStretch(work, suspect, step, exchange);
    evidence.peerTime = other && exchange >= cell.firstExchange && exchange < cell.endExchange
                            ? stretchBefore(cluster, suspect.peer, *other)
                            : evidence.time.shifted(cluster.ranks[suspect.peer].clockNs - rank.clockNs);
    return evidence;
}

} // namespace analysis
