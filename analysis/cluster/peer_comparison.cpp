#include "analysis/cluster/peer_comparison.h"

#include "analysis/words.h"

namespace analysis {
namespace {

std::pair<Effort, Effort> meanEffortsOf(const OwnWork& work, const ClusterScope& scope, std::uint32_t rank) {
    std::vector<std::size_t> steps;
    for (std::size_t step = 0; step < work.steps; ++step) {
        if (work.at(rank, step).known && scope.step.value_or(step) == step)
            steps.push_back(step);
    }
    const StageEffort& stage = work.stages[work.stageOf[rank]];
    // The median of two may be the rank itself.
    const std::uint32_t other = stage.ranks.front() == rank ? stage.ranks.back() : stage.ranks.front();
    std::pair<Effort, Effort> means;
    for (const std::size_t step : steps) {
        const double share = 1 / static_cast<double>(steps.size());
        means.first.add(work.at(rank, step).effort, share);
        const bool pair = stage.ranks.size() == 2 && work.at(other, step).known;
        means.second.add(pair ? work.at(other, step).effort : stage.usual[step], share);
    }
    return means;
}

// Against the peer's same stretch: the others in that collective may be as slow.
std::optional<PeerFigure> workBeforeLateCollective(const Cluster& cluster, const Straggler& straggler) {
    const auto workUpTo = [&](std::uint32_t rank, model::Nanos endNs) -> std::optional<double> {
        for (const model::DigestExchange& exchange : cluster.ranks[rank].digest->exchanges) {
            if (exchange.before && exchange.startNs + exchange.durationNs == endNs)
                return Effort::of(*exchange.before).own();
        }
        return std::nullopt;
    };
    const std::optional<double> ownNs = workUpTo(straggler.rank, straggler.evidence->time.endNs);
    const std::optional<double> peerNs = workUpTo(*straggler.peer, straggler.evidence->peerTime.endNs);
    if (!ownNs || !peerNs || cluster.ranks[straggler.rank].stage != cluster.ranks[*straggler.peer].stage)
        return std::nullopt;
    return PeerFigure{Words::tr("Worst stretch"), model::Unit::Duration, *ownNs, *peerNs,
                      *ownNs > 1.05 * *peerNs};
}

} // namespace

const Straggler* stragglerAt(const ClusterVerdict& verdict, std::uint32_t rank) {
    const auto found = std::ranges::find(verdict.stragglers, rank, &Straggler::rank);
    return found != verdict.stragglers.end() ? &*found : nullptr;
}

std::optional<std::uint32_t> peerOfRank(const Cluster& cluster, const ClusterVerdict& verdict,
                                        std::span<const RankClass> classes, std::uint32_t rank) {
    if (const Straggler* straggler = stragglerAt(verdict, rank); straggler && straggler->peer)
        return straggler->peer;
    std::optional<std::uint32_t> best;
    std::pair<bool, int> bestDistance;
    for (const RankClass& alike : classes) { // the largest first
        const std::uint32_t other = alike.representative != rank  ? alike.representative
                                    : alike.ranks.front() != rank ? alike.ranks.front()
                                                                  : alike.ranks.back();
        const std::pair distance(alike.slow,
                                 std::abs(cluster.ranks[other].stage - cluster.ranks[rank].stage));
        if (other != rank && (!best || distance < bestDistance)) {
            best = other;
            bestDistance = distance;
        }
    }
    return best;
}

std::vector<PeerFigure> figuresAgainstPeers(const Cluster& cluster, const OwnWork& work,
                                            const ClusterScope& scope, const ClusterVerdict& verdict,
                                            std::uint32_t rank) {
    using model::Unit;
    const Straggler* straggler = stragglerAt(verdict, rank);
    const std::pair<Effort, Effort> efforts =
        straggler && straggler->cause != StragglerCause::Link
            ? std::pair(Effort::of(straggler->own), Effort::of(straggler->peers))
            : meanEffortsOf(work, scope, rank);
    const Effort& own = efforts.first;
    const Effort& peers = efforts.second;
    const bool slower = straggler || own.own() > 1.1 * peers.own();
    std::vector<PeerFigure> figures;
    const auto add = [&](std::string name, Unit unit, double Effort::*figure, bool isOwn = true) {
        const double more = own.*figure - peers.*figure;
        if (own.*figure > 0 || peers.*figure > 0)
            figures.push_back({std::move(name), unit, own.*figure, peers.*figure,
                               slower && isOwn && more > 0.05 * peers.*figure &&
                                   (unit != Unit::Duration || more > 0.02 * own.own())});
    };
    add(Words::tr("Computing"), Unit::Duration, &Effort::compute);
    add(work.onHost ? Words::tr("Operators") : Words::tr("Kernels"), Unit::Count, &Effort::kernels);
    add(Words::tr("Input elements"), Unit::Number, &Effort::elements);
    if (own.cycles > 0 && peers.cycles > 0)
        figures.push_back({Words::tr("Clock, MHz"), Unit::Count, own.megahertz(), peers.megahertz(),
                           own.megahertz() < 0.98 * peers.megahertz()});
    add(Words::tr("Data loading"), Unit::Duration, &Effort::loading);
    add(Words::tr("Python GC"), Unit::Duration, &Effort::collecting);
    add(work.onHost ? Words::tr("Other time") : Words::tr("Idle"), Unit::Duration, &Effort::host);
    add(Words::tr("In collectives"), Unit::Duration, &Effort::communication, false);
    if (straggler && straggler->evidence && straggler->peer) {
        if (std::optional<PeerFigure> before = workBeforeLateCollective(cluster, *straggler))
            figures.push_back(std::move(*before));
    }
    return figures;
}

model::Table peerFiguresTable(int number, std::vector<PeerFigure> figures) {
    using model::Unit;
    model::TableOf<PeerFigure> of("against_peers", std::move(figures));
    of.add("rank", Words::tr("Rank"), Unit::Id, [number](const PeerFigure&) { return number; });
    of.add("figure", Words::tr("Figure"), Unit::Text, &PeerFigure::name);
    of.add("unit", Words::tr("Unit"), Unit::Text,
           [](const PeerFigure& row) { return model::knownText(row.unit == Unit::Duration ? "ns" : ""); });
    of.add("own", Words::tr("Own"), Unit::Number, &PeerFigure::own);
    of.add("peers", Words::tr("Peers"), Unit::Number, &PeerFigure::peers);
    return std::move(of.table);
}

} // namespace analysis
