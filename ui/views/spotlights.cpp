#include "ui/views/spotlights.h"

#include "model/relations.h"

namespace ui {

SpotlightPlan planSpotlight(const widgets::TrackTree& tree, const model::SliceRef& slice,
                            Spotlight spotlight) {
    const model::Rank& rank = *slice.rank;
    const model::TimeRange own = rank.slices.time(slice.id);
    std::vector<model::SliceId> slices{slice.id};
    std::set<std::optional<std::uint32_t>> counters;
    SpotlightPlan plan;
    if (spotlight == Spotlight::Memory) {
        if (!rank.memory.empty())
            counters = {rank.memory.front().allocated, rank.memory.front().reserved};
        plan.time = rank.slices.time(analysis::calledOperator(rank, slice.id));
        const model::Nanos marginNs = std::max(plan.time.durationNs(), model::Nanos{1000});
        plan.time = {plan.time.startNs - marginNs, plan.time.endNs + marginNs};
    } else {
        counters = {rank.queueDepth};
        slices = model::launchHops(rank, slice.id);
        const model::SliceId before = model::workBefore(rank, slice.id);
        // The gap, and the launch too unless that lies far before it.
        const model::Step* step = rank.stepAt(own.startNs);
        const model::Nanos gapStartNs = !model::isDeviceWork(rank.slices.kind[slice.id]) ? own.startNs
                                        : before != model::noSlice
                                            ? std::min(rank.slices.endNs(before), own.startNs)
                                        : step ? step->time.startNs
                                               : own.startNs;
        const model::Nanos startNs = std::min(gapStartNs, rank.slices.startNs[slices.front()]);
        plan.time = {startNs,
                     own.startNs + (startNs < own.startNs ? std::min(own.durationNs(), own.startNs - startNs)
                                                          : own.durationNs())};
        if (spotlight == Spotlight::Whole)
            plan.time.endNs = own.endNs;
        for (const model::SliceId hop : slices)
            plan.time.endNs = std::max(plan.time.endNs, rank.slices.startNs[hop]);
        if (before != model::noSlice)
            slices.push_back(before);
        if (own.startNs - gapStartNs > (spotlight == Spotlight::Whole ? own.durationNs() / 10 : 0))
            plan.gap = {gapStartNs, own.startNs};
    }
    for (const model::SliceId id : slices)
        plan.keys.insert(tree.nodeOf(&rank, rank.place(id).track)->key);
    tree.nodeOf(&rank)->forEachLeaf([&](const widgets::TrackNode& leaf) {
        if (leaf.kind == widgets::TrackNode::Kind::Counter && counters.contains(leaf.counters.front()))
            plan.keys.insert(leaf.key);
    });
    return plan;
}

QStringList tracksThatTell(const widgets::TrackTree& tree, const std::vector<Stretch>& stretches) {
    using Kind = model::SliceKind;
    const std::array<std::set<Kind>, 3> kinds{{{Kind::Operator, Kind::Annotation, Kind::Step},
                                               {Kind::Kernel},
                                               {Kind::Collective, Kind::HostCollective}}};
    // The longest slice of a stream of kernels may well be a wait.
    const auto kindOf = [](const model::Rank& rank, const model::Track& track, model::SliceRange row) {
        return track.role == model::TrackRole::Compute ? Kind::Kernel
                                                       : rank.slices.kind[rank.slices.longest(row)];
    };
    QStringList keys;
    for (const std::set<Kind>& wanted : kinds) {
        for (const Stretch& stretch : stretches) {
            const model::Rank& rank = *stretch.rank;
            std::pair<model::Nanos, const widgets::TrackNode*> busiest{};
            // Collectives may take turns on several threads, and the one in question ends the stretch.
            std::optional<std::pair<model::Nanos, const widgets::TrackNode*>> latest;
            for (std::uint32_t index = 0; index < rank.tracks.size(); ++index) {
                const model::Track& track = rank.tracks[index];
                const model::SliceRange row =
                    track.rowCount() > 0
                        ? rank.slices.within(track.row(0), stretch.time.value_or(rank.viewTime))
                        : model::SliceRange();
                if (row.empty() || track.derived || track.role == model::TrackRole::Markers ||
                    !wanted.contains(kindOf(rank, track, row)))
                    continue;
                if (const model::Nanos busyNs = rank.slices.busyNs(row, stretch.time.value_or(rank.viewTime));
                    busyNs > busiest.first)
                    busiest = {busyNs, tree.nodeOf(&rank, index)};
                if (const model::Nanos startNs = rank.slices.startNs[row.end - 1];
                    stretch.time && wanted.contains(Kind::Collective) && (!latest || startNs > latest->first))
                    latest = {startNs, tree.nodeOf(&rank, index)};
            }
            for (const widgets::TrackNode* node : {busiest.second, latest.value_or(busiest).second}) {
                if (node && !keys.contains(node->key))
                    keys << node->key;
            }
        }
    }
    return keys;
}

} // namespace ui
