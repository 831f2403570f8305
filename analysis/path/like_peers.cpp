// "This rank like its peers": in each step, each kind of its work takes as long as theirs does in the median.
#include "analysis/median.h"
#include "analysis/path/changes.h"
#include "analysis/path/pieces.h"

#include <set>

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;

// More peers would hardly move the median.
constexpr std::size_t mostPeersCompared = 7;
// Sound devices differ by this much. Where more kernels explain the rest, it is no part of the fault.
constexpr double ordinaryKernelShare = 0.04;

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
        if (lane.isStream()) {
            appendPieces(network, id, wall.time, pieces);
        } else if (id == part.mainThread || lane.backward || lane.launches) {
            model::TimeRange time = wall.hostNs ? rank.steps[step].time : wall.time;
            // After its last call, a helping thread idles with no gate to show for it.
            if (const model::SliceRange top = lane.track->row(0); id != part.mainThread && !top.empty())
                time.endNs = std::min(time.endNs, rank.slices.endNs(top.end - 1));
            forEachOwnStretch(lane, time,
                              [&](model::TimeRange own) { appendPieces(network, id, own, pieces); });
        }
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

OwnPart ownPartOf(const RankNetwork& part, PieceKind kind) {
    switch (kind) {
    case PieceKind::Compute:
    case PieceKind::Copy: return OwnPart::Compute;
    case PieceKind::DataLoading: return OwnPart::DataLoading;
    case PieceKind::GarbageCollection: return OwnPart::GarbageCollection;
    default: return kind == PieceKind::Operator && part.walls.onHost ? OwnPart::Compute : OwnPart::Host;
    }
}

// A step's own work, and its kernels by name and by how many collectives were launched before them.
struct StepWork {
    struct Total {
        Nanos timeNs = 0;
        std::int64_t count = 0;
    };
    using Place = std::pair<std::string_view, std::size_t>;

    std::map<WorkKey, Total> totals;
    std::map<Place, std::multimap<Nanos, SliceId>> kernels; // by duration
    std::vector<Nanos> collectivesNs;                       // when they were launched

    StepWork(const Network& network, const RankNetwork& part, std::size_t step, bool withKernels) {
        const model::Rank& rank = *part.rank;
        const auto launchedNs = [&](SliceId id) {
            const model::Launch* launch = rank.launchOf(id);
            return rank.slices.startNs[launch ? launch->origin() : id];
        };
        const model::TimeRange wall = part.walls.steps[step].time;
        for (auto id = std::ranges::lower_bound(part.collectives, wall.startNs, {},
                                                [&](SliceId one) { return rank.slices.startNs[one]; });
             id != part.collectives.end() && rank.slices.startNs[*id] < wall.endNs; ++id)
            collectivesNs.push_back(launchedNs(*id));
        std::ranges::sort(collectivesNs);
        forEachOwnPiece(network, part, step, [&](LaneId, const Piece& piece, const WorkKey& key) {
            Total& total = totals[key];
            total.timeNs += piece.time.durationNs();
            ++total.count;
            if (withKernels && piece.kind == PieceKind::Compute)
                kernels[{std::get<1>(key), std::ranges::upper_bound(collectivesNs, launchedNs(piece.slice)) -
                                               collectivesNs.begin()}]
                    .emplace(piece.time.durationNs(), piece.slice);
        });
    }

    Total of(const WorkKey& key) const {
        const auto found = totals.find(key);
        return found != totals.end() ? found->second : Total{};
    }
};

// The kernels that the peer does not run. It matters between which collectives they lie: the ranks meet at
// each, so time that is saved elsewhere does not make up for them. They are taken out of `own`.
std::set<SliceId> takeExtraKernels(StepWork& own, const StepWork& peer) {
    std::set<SliceId> extra;
    if (own.collectivesNs.size() != peer.collectivesNs.size())
        return extra;
    const std::multimap<Nanos, SliceId> none;
    for (auto& [place, mine] : own.kernels) {
        const WorkKey key{PieceKind::Compute, place.first, ""};
        const auto found = peer.kernels.find(place);
        const auto& theirs = found != peer.kernels.end() ? found->second : none;
        // One that the peer never runs may stand in for another.
        if (mine.size() <= theirs.size() || peer.of(key).count == 0)
            continue;
        for (const auto& kernel : theirs) {
            auto twin = mine.lower_bound(kernel.first);
            if (twin == mine.end() ||
                (twin != mine.begin() && kernel.first - std::prev(twin)->first < twin->first - kernel.first))
                --twin;
            mine.erase(twin);
        }
        StepWork::Total& total = own.totals[key];
        for (auto kernel = mine.begin(); kernel != mine.end() && total.count > peer.of(key).count; ++kernel) {
            extra.insert(kernel->second);
            total.timeNs -= kernel->first;
            --total.count;
        }
    }
    return extra;
}

void shortenStep(const Network& network, const WhatIf::Likeness& likeness, ShorteningsByLane& shortenings) {
    const RankNetwork& part = network.ranks[likeness.rank];
    ByOwnPart<bool> parts = likeness.parts;
    bool& compute = parts[static_cast<std::size_t>(OwnPart::Compute)];
    std::vector<StepWork> peers;
    for (const std::uint32_t peer : likeness.peers) {
        const auto& steps = network.ranks[peer].walls.steps;
        const auto same =
            std::ranges::find(steps, part.walls.steps[likeness.step].number, &model::StepWall::number);
        if (same != steps.end() && peers.size() < mostPeersCompared)
            peers.emplace_back(network, network.ranks[peer], same - steps.begin(), compute && peers.empty());
    }
    if (peers.empty())
        return;
    StepWork own(network, part, likeness.step, compute);
    const std::set<SliceId> extra = takeExtraKernels(own, peers.front());
    std::map<WorkKey, double> shares;
    double kernelsNs = 0, slowerNs = 0;
    for (const auto& [key, total] : own.totals) {
        std::array<Nanos, mostPeersCompared> peersNs{};
        std::ranges::transform(peers, peersNs.begin(),
                               [&, &at = key](const StepWork& peer) { return peer.of(at).timeNs; });
        const auto ownNs = static_cast<double>(std::max<Nanos>(total.timeNs, 1));
        const double share = shares[key] =
            1 - static_cast<double>(medianOf({peersNs.data(), peers.size()})) / ownNs;
        if (std::get<0>(key) == PieceKind::Compute) {
            kernelsNs += ownNs;
            slowerNs += share * ownNs;
        }
    }
    compute = compute && (extra.empty() || std::abs(slowerNs) > ordinaryKernelShare * kernelsNs);
    forEachOwnPiece(network, part, likeness.step, [&](LaneId lane, const Piece& piece, const WorkKey& key) {
        const OwnPart ownPart = ownPartOf(part, piece.kind);
        if (piece.kind == PieceKind::Compute && extra.contains(piece.slice)) {
            shortenings[lane].push_back({piece.time});
        } else if (parts[static_cast<std::size_t>(ownPart)]) {
            shortenings[lane].push_back({piece.time, shares[key]});
        } else if (ownPart == OwnPart::Host && !extra.empty()) { // the calls that launched them go too
            const double kept =
                static_cast<double>(peers.front().of(key).count) / static_cast<double>(own.of(key).count);
            shortenings[lane].push_back({piece.time, std::max(0.0, 1 - kept)});
        }
    });
}

} // namespace

ByOwnPart<Nanos> ownWorkIn(const Network& network, const RankNetwork& part, std::size_t step) {
    ByOwnPart<Nanos> totalsNs{};
    forEachOwnPiece(network, part, step, [&](LaneId, const Piece& piece, const WorkKey&) {
        model::addDuration(totalsNs[static_cast<std::size_t>(ownPartOf(part, piece.kind))],
                           piece.time.durationNs());
    });
    return totalsNs;
}

void shortenToPeers(const Network& network, const WhatIf& whatIf, ShorteningsByLane& shortenings) {
    for (const WhatIf::Likeness& likeness : whatIf.likenesses)
        shortenStep(network, likeness, shortenings);
    const auto isUnlike = [&](std::uint32_t rank) { return std::ranges::count(whatIf.likePeers, rank) > 0; };
    for (std::uint32_t rank = 0; rank < network.ranks.size(); ++rank) {
        if (!isUnlike(rank))
            continue;
        WhatIf::Likeness likeness{rank};
        for (std::uint32_t other = 0; other < network.ranks.size(); ++other) {
            if (network.ranks[other].stage == network.ranks[rank].stage && !isUnlike(other))
                likeness.peers.push_back(other);
        }
        for (; likeness.step < network.ranks[rank].walls.steps.size(); ++likeness.step)
            shortenStep(network, likeness, shortenings);
    }
}

} // namespace analysis::path
