#include "widgets/theme.h"
#include "widgets/timeline/area_editing.h"
#include "widgets/timeline/paint/painters.h"

#include <QPainter>

namespace widgets {
namespace {

QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QRectF spanRect(const Scene& scene, model::TimeRange time, Band band) {
    const double left = std::floor(scene.axis.nearXOf(time.startNs));
    return {left, static_cast<double>(band.top),
            std::max(1.0, std::round(scene.axis.nearXOf(time.endNs)) - left),
            static_cast<double>(band.height)};
}

void tintArea(QPainter& painter, const Scene& scene, const Pane& pane, const model::Area& area) {
    const QColor tint = translucent(theme().accent, 40);
    for (const TrackRow& row : pane.visibleRows()) {
        const TrackNode& node = *row.node;
        const int top = pane.screenTop(row);
        if (row.hiddenCount > 0 || (row.open && !node.isLeaf()) || !areaHolds(area, node))
            continue;
        Band band{top, row.band.height};
        if (row.showsSlices() && node.tracks.size() == 1) { // it may have been selected by depth
            const auto held = [&](const Segment& segment) {
                return areaHoldsSlice(area, node.rank.get(), segment.slices.begin);
            };
            const int first = std::ranges::find_if(node.segments, held)->row;
            const int last = std::find_if(node.segments.rbegin(), node.segments.rend(), held)->row;
            band.top = top + row.sliceRow(first).top - 1;
            band.height =
                (last + 1 < row.shownRows() ? row.sliceRow(last).bottom() : row.band.height) + top - band.top;
        }
        painter.fillRect(spanRect(scene, area.time, band), tint);
    }
}

void outlineSlice(QPainter& painter, const Scene& scene, const Pane& pane, const model::SliceRef& slice,
                  const QPen& pen) {
    const SliceSpot spot = scene.holds(slice) ? locateIn(scene, pane, *slice.rank, slice.id) : SliceSpot{};
    if (!spot)
        return;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(spanRect(scene, scene.timeOf(slice), spot.band)
                         .adjusted(0, 0, pen.width() > 1 ? 0 : -1, pen.width() > 1 ? 0 : -1));
}

void paintEdges(QPainter& painter, const Scene& scene, model::TimeRange time, const QPen& pen) {
    painter.setPen(pen);
    for (const model::Nanos timeNs : {time.startNs, time.endNs}) {
        const int x = static_cast<int>(scene.axis.nearXOf(timeNs));
        painter.drawLine(x, scene.metrics.top(), x, scene.size.height());
    }
}

} // namespace

void paintSelection(QPainter& painter, const Scene& scene, const Pane& pane) {
    if (scene.area)
        tintArea(painter, scene, pane, *scene.area);
    outlineSlice(painter, scene, pane, scene.hovered, QPen(theme().quietText, 1));
    outlineSlice(painter, scene, pane, scene.base,
                 QPen(theme().accent, 2, Qt::DotLine, Qt::FlatCap, Qt::MiterJoin));
    outlineSlice(painter, scene, pane, scene.selected,
                 QPen(theme().text, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void paintGuides(QPainter& painter, const Scene& scene) {
    for (const model::Marker& marker : scene.markers)
        paintEdges(painter, scene, marker.time, QPen(QColor(marker.rgb), 1, Qt::DashLine));
    if (scene.temporaryMark)
        paintEdges(painter, scene, *scene.temporaryMark, QPen(theme().text, 1, Qt::DashLine));
    if (scene.area)
        paintEdges(painter, scene, scene.area->time, QPen(theme().accent));
    if (scene.zoomBand)
        painter.fillRect(spanRect(scene, *scene.zoomBand, {0, scene.size.height()}),
                         translucent(theme().quietText, 50));
    if (scene.pointer)
        painter.fillRect(scene.pointer->x(), 0, 1, scene.size.height(), translucent(theme().quietText, 70));
}

} // namespace widgets
