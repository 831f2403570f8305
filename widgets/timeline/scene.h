// Everything that a frame of the timeline shows, and the questions about where things lie in it.
#pragma once

#include "model/alignment.h"
#include "model/relations.h"
#include "widgets/timeline/path_overlay.h"
#include "widgets/timeline/time_axis.h"
#include "widgets/timeline/track_layout.h"

#include <QPoint>
#include <QRectF>

namespace widgets {

struct Scene {
    model::AlignedRanks aligned;
    std::unordered_map<const model::Rank*, model::Nanos> shiftsNs;
    TimeAxis axis;
    TrackTree tree;
    TrackLayout layout;
    TrackMetrics metrics;
    QSize size;
    int headerWidth = 244;

    model::SliceRef selected;
    std::vector<model::Arrow> chain; // through the selected slice
    model::SliceRef base;            // what L and R align to
    std::optional<model::Area> area;
    bool areaLocked = false; // it stays, and search and flows keep within it
    std::vector<model::Marker> markers;
    std::optional<model::TimeRange> temporaryMark;
    std::shared_ptr<const model::SearchResult> search;
    std::set<std::string> flowKinds; // whose every arrow is drawn

    // While the mouse is at work.
    std::optional<QPoint> pointer;
    model::SliceRef hovered;
    std::optional<model::TimeRange> zoomBand;
    std::optional<int> dropLineY;

    std::shared_ptr<const PathOverlay> path; // it dims the rest, unless a search does

    model::RankOnAxis on(const model::RankPtr& rank) const { return {rank, shiftsNs.at(rank.get())}; }
    model::TimeRange timeOf(const model::SliceRef& slice) const {
        return on(slice.rank).toAxis(slice.rank->slices.time(slice.id));
    }
    bool holds(const model::SliceRef& slice) const { return slice && shiftsNs.contains(slice.rank.get()); }
};

// Where a slice is drawn. One inside a folded group lies on that group's row.
struct SliceSpot {
    const Pane* pane = nullptr;
    const TrackRow* row = nullptr;
    Band band; // on the screen, though perhaps scrolled out of the pane
    bool onOwnRow = false;

    explicit operator bool() const { return row != nullptr; }
};

const TrackNode* nodeOfSlice(const Scene& scene, const model::Rank& rank, model::SliceId id);
int rowInNode(const TrackNode& node, model::SliceId id);
// In the spotlight, a track of the path shows only the rows down to the path and the selection.
int rowsOfPath(const Scene& scene, const TrackNode& node);
SliceSpot locateIn(const Scene& scene, const Pane& pane, const model::Rank& rank, model::SliceId id);
// Prefers the pinned copy of a track.
SliceSpot locate(const Scene& scene, const model::Rank& rank, model::SliceId id);

// The slice of a node's row that is nearest to a time, if one lies within `reachNs` of it.
model::SliceId nearestSlice(const Scene& scene, const TrackNode& node, int row, model::Nanos timeNs,
                            model::Nanos reachNs);
// Also finds slices narrower than a pixel.
model::SliceRef sliceAt(const Scene& scene, QPoint point);
// The nearest slice edge within a few pixels, or else the time under the point.
model::Nanos snappedTime(const Scene& scene, QPoint point);
// The rank whose header is kept at the top of the main pane because its own row has scrolled away.
const TrackNode* stickyRank(const Scene& scene);

struct HeaderSpot {
    const TrackRow* row = nullptr;
    int top = 0; // on the screen
    bool sticky = false;
};
HeaderSpot headerAt(const Scene& scene, int y);

std::optional<std::size_t> markerAt(const Scene& scene, int x);

} // namespace widgets
