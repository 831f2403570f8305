// "This rank like its peers": in each step, each kind of its work takes as long as theirs does in the median.
#include "analysis/median.h"
#include "analysis/path/changes.h"
#include "analysis/path/pieces.h"

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;

// More peers would hardly move the median.
constexpr std::size_t mostPeersCompared = 7;

// The kind and the name; for the time between operators, also the name of what follows it.
using WorkKey = std::tuple<PieceKind, std::string_view, std::string_view>;

// Visits the rank's own work in a step, which leaves out waiting and collectives.
template <typename Visit>
void forEachOwnPiece(const Network& network, const RankNetwork& part, std::size_t step, const Visit& visit) {
    const model::Rank& rank = *part.rank;
    const model::StepWall& wall = part.walls.steps[step];
    const auto nameOf = [&](const Piece& piece) {
        return piece.slice != noSlice ? rank.name(piece.slice) : std::string_view();
    };
    std::vector<Piece> pieces;
    for (LaneId id = part.firstLane; id < part.endLane; ++id) {
        const Lane& lane = network.lanes[id];
        pieces.clear();
        if (lane.isStream())
            appendPieces(network, id, wall.time, pieces);
        else if (id == part.mainThread || lane.backward || lane.launches)
            forEachOwnStretch(lane, wall.hostNs ? rank.steps[step].time : wall.time,
                              [&](model::TimeRange own) { appendPieces(network, id, own, pieces); });
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            const PieceKind kind = pieces[i].kind;
            if (kind == PieceKind::Transfer ||
                (lane.isStream() && kind != PieceKind::Compute && kind != PieceKind::Copy))
                continue;
            const bool between = kind == PieceKind::Host && i + 1 < pieces.size();
            visit(id, pieces[i], WorkKey{kind, nameOf(pieces[i]), between ? nameOf(pieces[i + 1]) : ""});
        }
    }
}

} // namespace

void shortenToPeers(const Network& network, std::uint32_t rank, std::span<const std::uint32_t> unlike,
                    ShorteningsByLane& shortenings) {
    const RankNetwork& part = network.ranks[rank];
    std::vector<const RankNetwork*> peers;
    for (std::uint32_t other = 0; other < network.ranks.size() && peers.size() < mostPeersCompared; ++other) {
        if (network.ranks[other].stage == part.stage && std::ranges::count(unlike, other) == 0)
            peers.push_back(&network.ranks[other]);
    }
    struct Totals {
        Nanos ownNs = 0;
        std::array<Nanos, mostPeersCompared> peersNs{};
        double share = 0;
    };
    for (std::size_t step = 0; step < part.walls.steps.size(); ++step) {
        std::map<WorkKey, Totals> totals;
        std::size_t compared = 0;
        for (const RankNetwork* peer : peers) {
            const auto& steps = peer->walls.steps;
            const auto same =
                std::ranges::find(steps, part.walls.steps[step].number, &model::StepWall::number);
            if (same == steps.end())
                continue;
            forEachOwnPiece(network, *peer, static_cast<std::size_t>(same - steps.begin()),
                            [&](LaneId, const Piece& piece, const WorkKey& key) {
                                totals[key].peersNs[compared] += piece.time.durationNs();
                            });
            ++compared;
        }
        if (compared == 0)
            continue;
        std::vector<std::tuple<LaneId, model::TimeRange, const Totals*>> own;
        forEachOwnPiece(network, part, step, [&](LaneId lane, const Piece& piece, const WorkKey& key) {
            Totals& total = totals[key];
            total.ownNs += piece.time.durationNs();
            own.emplace_back(lane, piece.time, &total);
        });
        for (auto& [key, total] : totals) {
            if (total.ownNs > 0)
                total.share = 1 - static_cast<double>(medianOf({total.peersNs.data(), compared})) /
                                      static_cast<double>(total.ownNs);
        }
        for (const auto& [lane, time, total] : own)
            shortenings[lane].push_back({time, total->share});
    }
}

} // namespace analysis::path
