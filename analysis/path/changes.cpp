#include "analysis/path/changes.h"

#include "analysis/overview/step_walls.h"
#include "analysis/path/pieces.h"

#include <cmath>

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;
using model::TimeRange;

std::vector<Shortening> withoutOverlaps(const std::vector<Shortening>& sorted) {
    std::vector<Shortening> parts;
    std::multimap<double, Nanos> open; // their ends, by share
    Nanos reachedNs = 0;
    const auto closeUpTo = [&](Nanos timeNs) {
        while (!open.empty() && reachedNs < timeNs) {
            const auto largest = std::prev(open.end());
            const Nanos endNs = std::min(largest->second, timeNs);
            if (endNs > reachedNs)
                parts.push_back({{std::exchange(reachedNs, endNs), endNs}, largest->first});
            if (largest->second <= timeNs)
                open.erase(largest);
        }
        reachedNs = timeNs;
    };
    reachedNs = sorted.front().time.startNs;
    for (const Shortening& one : sorted) {
        closeUpTo(one.time.startNs);
        open.emplace(one.share, one.time.endNs);
    }
    closeUpTo(std::numeric_limits<Nanos>::max());
    return parts;
}

class ChangeMaker {
public:
    explicit ChangeMaker(const Network& network) : m_network(network), shortenings(network.lanes.size()) {}

    bool has(std::uint32_t rank, SliceId id) const {
        return rank < m_network.ranks.size() && id < m_network.ranks[rank].rank->slices.size();
    }

    void cut(const WhatIf::Cut& cut) {
        if (!has(cut.rank, cut.slice))
            return;
        const TimeRange time = changeableTime(cut.rank, cut.slice);
        Nanos ownNs = 0;
        forEachLaneOf(cut.rank, cut.slice, [&](LaneId lane) {
            forEachOwnStretch(m_network.lanes[lane], time, [&](TimeRange own) { ownNs += own.durationNs(); });
        });
        ownNs = std::min(ownNs, time.durationNs());
        if (ownNs > 0 && cut.timeNs > 0)
            shorten(cut.rank, cut.slice, time,
                    static_cast<double>(std::min(cut.timeNs, ownNs)) / static_cast<double>(ownNs));
    }

    void scale(std::uint32_t index, const WhatIf::Scale& scale) {
        const model::Rank& rank = *m_network.ranks[index].rank;
        const double share = 1 - std::clamp(scale.timeFactor, 0.0, 1000.0);
        std::vector<char> named(rank.labels.size());
        std::ranges::transform(rank.labels, named.begin(),
                               [&](const model::Label& label) { return scale.takesIn(rank, label); });
        bool onHost = false;
        for (SliceId id = 0; !std::isnan(share) && id < rank.slices.size(); ++id) {
            if (named[rank.slices.label[id]] == 0)
                continue;
            onHost |= !isWork(rank.slices.kind[id]);
            shorten(index, id, changeableTime(index, id), share);
        }
        for (std::size_t i = 0; onHost && i < rank.launches.size(); ++i) {
            const model::Launch& launch = rank.launches[i];
            SliceId at = launch.op;
            while (at != noSlice && named[rank.slices.label[at]] == 0)
                at = rank.slices.parent[at];
            if (at != noSlice)
                shorten(index, launch.work, changeableTime(index, launch.work), share);
        }
    }

    void skip(const WhatIf::Skip& skip) {
        if (skip.rank >= m_network.ranks.size() || skip.time.durationNs() <= 0)
            return;
        const RankNetwork& part = m_network.ranks[skip.rank];
        for (LaneId lane = part.firstLane; lane < part.firstStream; ++lane)
            shortenings[lane].push_back({skip.time});
    }

    void cutPeerWaits(std::uint32_t rank) {
        for (const PeerWait& wait : m_network.ranks[rank].peerWaits) {
            const Nanos startNs = m_network.ranks[rank].rank->slices.startNs[wait.collective];
            shorten(rank, wait.collective, {startNs, startNs + wait.waitNs}, 1);
        }
    }

    // The time in which the device had nothing to do because a launch had not come, less the stalls. If the
    // threads save just that, they keep up.
    std::vector<Shortening> launchGapsOf(const RankNetwork& part, const model::SliceSet* only) const {
        const model::Slices& slices = part.rank->slices;
        if (part.walls.onHost || part.walls.steps.empty() || part.rank->launches.empty())
            return {};
        model::Intervals gaps, stalls;
        Nanos reachedNs = part.walls.steps.front().time.startNs;
        for (const SliceId id : part.walls.work) {
            if (slices.startNs[id] > reachedNs && part.launchedLate.contains(id) &&
                (!only || only->contains(id)))
                gaps.push_back({reachedNs, slices.startNs[id]});
            reachedNs = std::max(reachedNs, slices.endNs(id));
        }
        if (const Nanos endNs = part.walls.steps.back().time.endNs; !only && endNs > reachedNs)
            gaps.push_back({reachedNs, endNs});
        for (LaneId id = part.firstLane; id < part.firstStream; ++id) {
            const Lane& lane = m_network.lanes[id];
            for (std::size_t i = 0;
                 (id == part.mainThread || lane.backward || lane.launches) && i < lane.stalls.size(); ++i)
                stalls.push_back(slices.time(lane.stalls[i]));
        }
        gaps = model::without(gaps, model::merged(std::move(stalls)));
        std::vector<Shortening> saved(gaps.size());
        std::ranges::transform(gaps, saved.begin(), [](TimeRange gap) { return Shortening{gap}; });
        return saved;
    }

private:
    // A faster collective still waits as long for its peers.
    TimeRange changeableTime(std::uint32_t rank, SliceId id) const {
        const RankNetwork& part = m_network.ranks[rank];
        const model::Slices& slices = part.rank->slices;
        const bool waits = partOfWork(slices.kind[id]) == model::WallPart::Communication;
        return {slices.startNs[id] + (waits ? part.peerWaitNs(id).value_or(0) : 0), slices.endNs(id)};
    }

    // A collection stops every thread that runs Python.
    template <typename Visit>
    void forEachLaneOf(std::uint32_t rank, SliceId id, const Visit& visit) const {
        const RankNetwork& part = m_network.ranks[rank];
        if (part.rank->labelOf(id).activity != model::Activity::GarbageCollection) {
            if (const LaneId lane = m_network.laneOf(rank, id); lane != noLane)
                visit(lane);
            return;
        }
        for (LaneId lane = part.firstLane; lane < part.firstStream; ++lane) {
            if (lane == part.mainThread || m_network.lanes[lane].backward)
                visit(lane);
        }
    }

    void shorten(std::uint32_t rank, SliceId id, TimeRange time, double share) {
        if (time.durationNs() > 0)
            forEachLaneOf(rank, id, [&](LaneId lane) { shortenings[lane].push_back({time, share}); });
    }

    const Network& m_network;

public:
    ShorteningsByLane shortenings;
};

// The threads that have no other change share one list of the gaps, which can be long.
void closeLaunchGaps(const RankNetwork& part, std::vector<Shortening> gaps, ShorteningsByLane& shortenings,
                     Changes& changes) {
    for (LaneId lane = part.firstLane; lane < part.firstStream; ++lane) {
        if (!shortenings[lane].empty())
            shortenings[lane].insert(shortenings[lane].end(), gaps.begin(), gaps.end());
    }
    const auto shared = std::make_shared<const SavedTime>(std::move(gaps));
    for (LaneId lane = part.firstLane; lane < part.firstStream; ++lane)
        changes.lanes[lane].saved = shared;
}

} // namespace

SavedTime::SavedTime(std::vector<Shortening> shortenings) : m_parts(std::move(shortenings)) {
    const auto startNs = [](const Shortening& one) { return one.time.startNs; };
    if (!std::ranges::is_sorted(m_parts, {}, startNs))
        std::ranges::stable_sort(m_parts, {}, startNs);
    if (std::ranges::adjacent_find(m_parts, [](const Shortening& a, const Shortening& b) {
            return a.time.endNs > b.time.startNs;
        }) != m_parts.end())
        m_parts = withoutOverlaps(m_parts);
    m_beforeNs.reserve(m_parts.size() + 1);
    m_beforeNs.push_back(0);
    for (const Shortening& part : m_parts)
        m_beforeNs.push_back(
            std::max(-model::maxDurationNs, m_beforeNs.back() + savedIn(part, part.time.endNs)));
}

Nanos SavedTime::savedIn(const Shortening& part, Nanos untilNs) {
    const Nanos passedNs = untilNs - part.time.startNs;
    return part.share == 1 ? passedNs
                           : std::llround(std::max(part.share * static_cast<double>(passedNs),
                                                   -static_cast<double>(model::maxDurationNs)));
}

Changes changesOf(const Network& network, const WhatIf& whatIf) {
    Changes changes{std::vector<LaneChanges>(network.lanes.size()),
                    std::vector<std::optional<model::SliceSet>>(network.ranks.size()), whatIf.noLaunchGaps,
                    whatIf.noPeerWaits};
    ChangeMaker maker(network);
    for (const WhatIf::Cut& cut : whatIf.cuts)
        maker.cut(cut);
    for (const WhatIf::Skip& skip : whatIf.skips)
        maker.skip(skip);
    for (const WhatIf::Slice& one : whatIf.unblocked) {
        const LaneId lane = maker.has(one.rank, one.slice) ? network.laneOf(one.rank, one.slice) : noLane;
        if (lane != noLane)
            changes.lanes[lane].unblocked.push_back(network.ranks[one.rank].rank->slices.time(one.slice));
    }
    for (const WhatIf::Slice& one : whatIf.launchedInTime) {
        if (!maker.has(one.rank, one.slice))
            continue;
        std::optional<model::SliceSet>& set = changes.launchedInTime[one.rank];
        (set ? *set : set.emplace(network.ranks[one.rank].rank->slices.size())).insert(one.slice);
    }
    shortenToPeers(network, whatIf, maker.shortenings);
    for (std::uint32_t rank = 0; rank < network.ranks.size(); ++rank) {
        for (const WhatIf::Scale& scale : whatIf.scales) {
            if (scale.rank.value_or(rank) == rank && !scale.name.empty())
                maker.scale(rank, scale);
        }
        if (whatIf.noPeerWaits)
            maker.cutPeerWaits(rank);
        const std::optional<model::SliceSet>& chosen = changes.launchedInTime[rank];
        if (whatIf.noLaunchGaps || chosen)
            closeLaunchGaps(network.ranks[rank],
                            maker.launchGapsOf(network.ranks[rank], whatIf.noLaunchGaps ? nullptr : &*chosen),
                            maker.shortenings, changes);
    }
    for (std::size_t lane = 0; lane < network.lanes.size(); ++lane) {
        changes.lanes[lane].unblocked = model::merged(std::move(changes.lanes[lane].unblocked));
        if (!maker.shortenings[lane].empty())
            changes.lanes[lane].saved = std::make_shared<const SavedTime>(std::move(maker.shortenings[lane]));
    }
    return changes;
}

} // namespace analysis::path
