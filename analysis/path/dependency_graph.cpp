#include "analysis/path/dependency_graph.h"

#include "analysis/path/changes.h"
#include "analysis/path/pieces.h"
#include "analysis/words.h"

namespace analysis::path {

using model::Nanos;

DependencyGraph::DependencyGraph(std::vector<model::RankPtr> ranks, const Cluster* cluster, int threads,
                                 const std::stop_token& stop)
    : m_ranks(std::move(ranks)),
      m_network(std::make_unique<const Network>(networkOf(m_ranks, cluster, threads, stop))) {}

DependencyGraph::~DependencyGraph() = default;

const model::StepWalls& DependencyGraph::walls(std::uint32_t rank) const {
    return m_network->ranks[rank].walls;
}

model::SliceId DependencyGraph::sliceOf(std::uint32_t rank, const model::DigestExchange& exchange) const {
    return m_network->ranks[rank].sliceOf(exchange);
}

std::optional<Nanos> DependencyGraph::peerWaitNs(std::uint32_t rank, model::SliceId collective) const {
    return m_network->ranks[rank].peerWaitNs(collective);
}

bool DependencyGraph::knowsPeerWaits() const {
    return std::ranges::any_of(m_network->ranks,
                               [](const RankNetwork& part) { return !part.peerWaits.empty(); });
}

bool DependencyGraph::hasPeers(std::uint32_t rank) const {
    return std::ranges::count(m_network->ranks, m_network->ranks[rank].stage, &RankNetwork::stage) > 1;
}

ByOwnPart<Nanos> DependencyGraph::ownWorkNs(std::uint32_t rank, std::size_t step) const {
    return ownWorkIn(*m_network, m_network->ranks[rank], step);
}

StepPath DependencyGraph::criticalPath(std::uint32_t rank, std::size_t step) const {
    return walkBack(*m_network, rank, step);
}

StepTimes DependencyGraph::replay(const WhatIf& whatIf) const {
    return replayWith(*m_network, changesOf(*m_network, whatIf));
}

Nanos DependencyGraph::savingNs(const WhatIf& whatIf, std::uint32_t rank,
                                std::optional<std::size_t> step) const {
    const std::vector<model::StepWall>& steps = walls(rank).steps;
    const std::vector<Nanos> replayedNs = replay(whatIf)[rank];
    const bool allOutliers = std::ranges::all_of(steps, &model::StepWall::outlier);
    Nanos totalNs = 0, count = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (step ? i == *step : allOutliers || !steps[i].outlier) {
            totalNs += steps[i].time.durationNs() - replayedNs[i];
            ++count;
        }
    }
    return count > 0 ? totalNs / count : 0;
}

std::string_view totalName(const DependencyGraph& graph, const Piece& piece) {
    const model::Rank& rank = *graph.ranks()[piece.rank];
    // Gaps would otherwise have a row for each kernel, and the time between operators one for each step.
    if (piece.slice == model::noSlice || piece.kind == PieceKind::Launch ||
        piece.kind == PieceKind::StreamGap || rank.slices.kind[piece.slice] == model::SliceKind::Step)
        return {};
    const model::Label& label = rank.labelOf(piece.slice);
    return rank.strings[model::isDeviceWork(rank.slices.kind[piece.slice]) && label.type != 0 ? label.type
                                                                                              : label.name];
}

std::vector<OperatorTotal> totalsByOperator(const DependencyGraph& graph, std::span<const StepPath> paths) {
    std::vector<OperatorTotal> totals;
    // A rank has each text once, so its address stands for it.
    std::map<std::tuple<std::uint32_t, PieceKind, const char*>, std::size_t> places;
    for (const StepPath& path : paths) {
        for (const Piece& piece : path.pieces) {
            const std::string_view name = totalName(graph, piece);
            const auto [place, isNew] = places.try_emplace(
                {piece.rank, piece.kind, name.empty() ? nullptr : name.data()}, totals.size());
            if (isNew)
                totals.push_back({piece.rank, piece.kind, std::string(name)});
            OperatorTotal& total = totals[place->second];
            total.totalNs += piece.time.durationNs();
            ++total.count;
            if (piece.time.durationNs() > total.longest.time.durationNs())
                total.longest = piece;
        }
    }
    std::ranges::stable_sort(totals, std::greater{}, &OperatorTotal::totalNs);
    return totals;
}

std::string kindName(PieceKind kind) {
    switch (kind) {
    case PieceKind::Compute: return Words::tr("Compute");
    case PieceKind::Transfer: return Words::tr("Communication");
    case PieceKind::PeerWait: return Words::tr("Waiting for peers");
    case PieceKind::Copy: return Words::tr("Copies");
    case PieceKind::Operator: return Words::tr("Host operators");
    case PieceKind::Runtime: return Words::tr("Runtime calls");
    case PieceKind::Host: return Words::tr("Between operators");
    case PieceKind::DataLoading: return Words::tr("Data loading");
    case PieceKind::GarbageCollection: return Words::tr("Garbage collection");
    case PieceKind::Compilation: return Words::tr("Compilation");
    case PieceKind::Sync: return Words::tr("Synchronisation");
    case PieceKind::Launch: return Words::tr("Launch delay");
    case PieceKind::StreamGap: return Words::tr("Between kernels");
    case PieceKind::Unknown: break;
    }
    return Words::tr("Unexplained wait");
}

std::string kindId(PieceKind kind) {
    constexpr std::array<const char*, pieceKindCount> ids{
        "compute", "communication", "peer_wait",       "copy",   "operator",
        "runtime", "host",          "data_loading",    "gc",     "compilation",
        "sync",    "launch",        "between_kernels", "unknown"};
    return ids[static_cast<std::size_t>(kind)];
}

} // namespace analysis::path
