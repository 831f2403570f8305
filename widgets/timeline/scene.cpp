#include "widgets/timeline/scene.h"

namespace widgets {

const TrackNode* nodeOfSlice(const Scene& scene, const model::Rank& rank, model::SliceId id) {
    return scene.tree.nodeOf(&rank, rank.place(id).track);
}

int rowInNode(const TrackNode& node, model::SliceId id) {
    return std::partition_point(node.segments.begin(), node.segments.end(),
                                [id](const Segment& segment) { return segment.slices.end <= id; })
        ->row;
}

int rowsOfPath(const Scene& scene, const TrackNode& node) {
    if (!scene.path || scene.tree.spotlight.empty() || node.tracks.size() != 1)
        return node.rowCount;
    const auto found = scene.path->rows.find({node.rank.get(), node.tracks.front()});
    if (found == scene.path->rows.end())
        return node.rowCount;
    const bool selected =
        scene.selected.rank == node.rank && nodeOfSlice(scene, *node.rank, scene.selected.id) == &node;
    return std::max(found->second, selected ? rowInNode(node, scene.selected.id) + 1 : 0);
}

SliceSpot locateIn(const Scene& scene, const Pane& pane, const model::Rank& rank, model::SliceId id) {
    const TrackNode* own = nodeOfSlice(scene, rank, id);
    for (const TrackNode* node = own; node; node = node->parent) {
        const TrackRow* row = pane.rowOf(node);
        if (!row)
            continue;
        if (node != own && row->open) // its track is hidden, not folded away
            return {};
        const Band band = node == own ? row->sliceRow(rowInNode(*own, id)) : Band{0, row->band.height};
        return {&pane, row, {pane.screenTop(*row) + band.top, band.height}, node == own};
    }
    return {};
}

SliceSpot locate(const Scene& scene, const model::Rank& rank, model::SliceId id) {
    const SliceSpot pinned = locateIn(scene, scene.layout.pinned, rank, id);
    return pinned ? pinned : locateIn(scene, scene.layout.main, rank, id);
}

model::SliceId nearestSlice(const Scene& scene, const TrackNode& node, int row, model::Nanos timeNs,
                            model::Nanos reachNs) {
    const model::Slices& slices = node.rank->slices;
    const model::Nanos rawNs = timeNs + scene.on(node.rank).shiftNs;
    model::SliceId best = model::noSlice;
    model::Nanos bestDistanceNs = reachNs + 1;
    for (const Segment& segment : node.segments) {
        if (segment.row != row)
            continue;
        const model::SliceId next = slices.firstStartingFrom(segment.slices, rawNs + 1);
        for (const model::SliceId id : {next - 1, next}) {
            if (!segment.slices.contains(id))
                continue;
            const model::Nanos distanceNs =
                std::max({model::Nanos{0}, slices.startNs[id] - rawNs, rawNs - slices.endNs(id)});
            if (distanceNs < bestDistanceNs) {
                best = id;
                bestDistanceNs = distanceNs;
            }
        }
    }
    return best;
}

model::SliceRef sliceAt(const Scene& scene, QPoint point) {
    constexpr double reachPixels = 3;
    const auto [row, top, sticky] = headerAt(scene, point.y());
    if (!row || !row->showsSlices() || point.x() < scene.headerWidth)
        return {};
    const model::SliceId id =
        nearestSlice(scene, *row->node, row->sliceRowAt(point.y() - top), scene.axis.timeAt(point.x() + 0.5),
                     std::llround(reachPixels * scene.axis.nsPerPixel()));
    return id != model::noSlice ? model::SliceRef{row->node->rank, id} : model::SliceRef{};
}

model::Nanos snappedTime(const Scene& scene, QPoint point) {
    constexpr double snapPixels = 5;
    const double x = std::clamp<double>(point.x(), scene.axis.left(), scene.axis.right());
    if (const model::SliceRef slice = sliceAt(scene, point)) {
        const model::TimeRange time = scene.timeOf(slice);
        const auto distance = [&](model::Nanos edgeNs) { return std::abs(scene.axis.xOf(edgeNs) - x); };
        const model::Nanos edgeNs =
            distance(time.startNs) <= distance(time.endNs) ? time.startNs : time.endNs;
        if (distance(edgeNs) <= snapPixels)
            return edgeNs;
    }
    return scene.axis.timeAt(x);
}

const TrackNode* stickyRank(const Scene& scene) {
    const Pane& pane = scene.layout.main;
    const TrackRow* under = pane.rowAt(pane.screen.top + scene.metrics.rank());
    const TrackNode* rank = under && under->node->rank ? scene.tree.nodeOf(under->node->rank.get()) : nullptr;
    const TrackRow* own = rank ? pane.rowOf(rank) : nullptr;
    return own && own->band.top < pane.scroll ? rank : nullptr;
}

HeaderSpot headerAt(const Scene& scene, int y) {
    const Pane& pane = scene.layout.paneAt(y);
    const bool atTop = Band{scene.layout.main.screen.top, scene.metrics.rank()}.contains(y);
    if (const TrackNode* sticky = atTop ? stickyRank(scene) : nullptr)
        return {pane.rowOf(sticky), pane.screen.top, true};
    const TrackRow* row = pane.rowAt(y);
    return {row, row ? pane.screenTop(*row) : 0};
}

std::optional<std::size_t> markerAt(const Scene& scene, int x) {
    constexpr int flagWidth = 10;
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < scene.markers.size(); ++i) {
        const model::TimeRange time = scene.markers[i].time;
        const bool under =
            x >= scene.axis.xOf(time.startNs) - 3 &&
            x <= std::max(scene.axis.xOf(time.endNs), scene.axis.xOf(time.startNs) + flagWidth);
        if (under && (!found || time.durationNs() <= scene.markers[*found].time.durationNs()))
            found = i;
    }
    return found;
}

} // namespace widgets
