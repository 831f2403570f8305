#include "widgets/timeline/area_editing.h"

namespace widgets {
namespace {

template <typename Area>
auto* partOf(Area& area, const model::Rank* rank) {
    // From the end, because an area is filled rank by rank.
    const auto found =
        std::find_if(area.parts.rbegin(), area.parts.rend(),
                     [rank](const model::AreaPart& part) { return part.on.rank.get() == rank; });
    return found != area.parts.rend() ? &*found : nullptr;
}

// Rows are kept sorted by slice.
template <typename Rows>
auto firstRowFrom(Rows& rows, model::SliceId id) {
    return std::partition_point(rows.begin(), rows.end(),
                                [id](model::SliceRange row) { return row.end <= id; });
}

void addLeaf(model::Area& area, const Scene& scene, const TrackNode& leaf, std::size_t firstRow,
             std::size_t lastRow) {
    model::AreaPart* part = partOf(area, leaf.rank.get());
    if (!part)
        part = &area.parts.emplace_back(model::AreaPart{scene.on(leaf.rank)});
    for (const std::uint32_t index : leaf.tracks) {
        const model::Track& track = leaf.rank->tracks[index];
        for (std::size_t row = firstRow; row < track.rowCount() && row <= lastRow; ++row) {
            const auto at = firstRowFrom(part->rows, track.row(row).begin);
            if (at == part->rows.end() || *at != track.row(row))
                part->rows.insert(at, track.row(row));
        }
    }
    for (const std::uint32_t counter : leaf.counters) {
        if (std::ranges::find(part->counters, counter) == part->counters.end())
            part->counters.push_back(counter);
    }
}

} // namespace

void addToArea(model::Area& area, const Scene& scene, const TrackNode& node, bool all) {
    if (node.isLeaf())
        addLeaf(area, scene, node, 0, std::numeric_limits<std::size_t>::max());
    for (const std::shared_ptr<TrackNode>& child : node.children) {
        const bool repeats = child->isStack ||
                             (child->kind == TrackNode::Kind::Slices &&
                              (child->rank->tracks[child->tracks.front()].role == model::TrackRole::Markers ||
                               child->rank->tracks[child->tracks.front()].derived));
        if (!scene.tree.isHidden(*child) && scene.tree.passesFilter(*child) &&
            (all || !repeats || scene.layout.main.rowOf(child.get())))
            addToArea(area, scene, *child, all);
    }
}

void removeFromArea(model::Area& area, const TrackNode& node) {
    node.forEachLeaf([&](const TrackNode& leaf) {
        model::AreaPart* part = partOf(area, leaf.rank.get());
        if (!part)
            return;
        for (const std::uint32_t index : leaf.tracks) {
            const model::SliceRange all = leaf.rank->tracks[index].all();
            part->rows.erase(firstRowFrom(part->rows, all.begin), firstRowFrom(part->rows, all.end));
        }
        for (const std::uint32_t counter : leaf.counters)
            std::erase(part->counters, counter);
    });
}

bool areaHolds(const model::Area& area, const TrackNode& node) {
    if (!node.isLeaf())
        return std::ranges::any_of(node.children, [&](const auto& child) { return areaHolds(area, *child); });
    const model::AreaPart* part = partOf(area, node.rank.get());
    if (!part)
        return false;
    if (node.kind == TrackNode::Kind::Counter)
        return std::ranges::find(part->counters, node.counters.front()) != part->counters.end();
    return std::ranges::any_of(node.tracks, [&](std::uint32_t index) {
        const model::SliceRange all = node.rank->tracks[index].all();
        return firstRowFrom(part->rows, all.begin) != firstRowFrom(part->rows, all.end);
    });
}

bool areaHoldsAll(const model::Area& area, const TrackNode& node) {
    return node.isLeaf() ? areaHolds(area, node) : std::ranges::all_of(node.children, [&](const auto& child) {
        return areaHoldsAll(area, *child);
    });
}

bool areaHoldsSlice(const model::Area& area, const model::Rank* rank, model::SliceId id) {
    const model::AreaPart* part = partOf(area, rank);
    return part && firstRowFrom(part->rows, id) != part->rows.end() &&
           firstRowFrom(part->rows, id)->contains(id);
}

model::Area areaOfBand(const Scene& scene, const Pane& pane, model::TimeRange time, int top, int bottom,
                       bool byDepth) {
    model::Area area{time};
    for (const TrackRow& row : pane.rowsBetween(top, bottom)) {
        if (byDepth && row.showsSlices() && row.node->tracks.size() == 1) {
            const std::size_t lastRow =
                bottom >= row.band.bottom() ? row.node->rowCount : row.sliceRowAt(bottom - row.band.top);
            addLeaf(area, scene, *row.node, static_cast<std::size_t>(row.sliceRowAt(top - row.band.top)),
                    lastRow);
        } else if (row.hiddenCount == 0 && (row.node->isLeaf() || !row.open)) {
            addToArea(area, scene, *row.node);
        }
    }
    return area;
}

} // namespace widgets
