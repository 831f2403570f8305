#include "widgets/timeline/paint/frame_painter.h"

#include "widgets/theme.h"
#include "widgets/timeline/paint/painters.h"
#include "widgets/timeline/paint/silhouette.h"

#include <QCoreApplication>
#include <QPainter>

namespace widgets {
namespace {

std::vector<QRgb> groundLine(const Scene& scene, const Raster& raster) {
    std::vector<QRgb> line(static_cast<std::size_t>(raster.width()), theme().panel.rgb());
    scene.axis.forEachTick(rulerStepNs(scene), [&](model::Nanos tickNs) {
        const int x = raster.device(std::round(scene.axis.nearXOf(tickNs)) - scene.axis.left());
        if (x >= 0 && x < raster.width())
            line[static_cast<std::size_t>(x)] = theme().grid.rgb();
    });
    return line;
}

bool showsSilhouette(const TrackRow& row) {
    return !row.open && row.hiddenCount == 0 && !row.node->isLeaf();
}

} // namespace

void FramePainter::paintData(const Scene& scene, const Pane& pane, QImage& image) {
    constexpr int silhouetteLookUps = 16'000; // in a frame
    const Raster raster(image, scene.headerWidth, pane.screen);
    const std::vector<QRgb> ground = groundLine(scene, raster);
    const auto silhouettes = static_cast<int>(std::ranges::count_if(pane.visibleRows(), showsSilhouette));
    m_slices.paint(scene, pane, raster, ground);
    for (const TrackRow& row : pane.visibleRows()) {
        const TrackNode& node = *row.node;
        const Band band{pane.screenTop(row), row.band.height};
        const bool heading = row.hiddenCount == 0 &&
                             (node.kind == TrackNode::Kind::Rank || node.kind == TrackNode::Kind::Host);
        if (node.kind == TrackNode::Kind::Counter)
            m_counters.paint(scene, row, band.top, raster);
        else if (row.open && !node.isLeaf())
            raster.fill(band, (heading ? theme().raised : theme().gutter).rgb());
        else if (showsSilhouette(row))
            paintSilhouette(activityOf(scene, node, scene.axis, silhouetteLookUps / silhouettes),
                            {band.top + 3, band.height - 5}, raster, theme().silhouette.rgb());
        raster.fill({band.bottom() - 1, 1}, (heading ? theme().border : theme().grid).rgb());
    }
}

void FramePainter::paintPane(const Scene& scene, const Pane& pane, QImage& image) {
    if (pane.screen.height == 0)
        return;
    paintData(scene, pane, image);
    QPainter painter(&image);
    painter.setFont(m_font);
    painter.setClipRect(scene.headerWidth, pane.screen.top, scene.size.width(), pane.screen.height);
    m_slices.drawLabels(painter);
    for (const TrackRow& row : pane.visibleRows()) {
        if (row.node->kind == TrackNode::Kind::Counter)
            m_counters.drawScale(painter, scene, row, pane.screenTop(row));
    }
    paintSelection(painter, scene, pane);
    painter.setClipRect(0, pane.screen.top, scene.headerWidth, pane.screen.height);
    paintHeaders(painter, scene, pane);
}

void FramePainter::paint(const Scene& scene, QImage& image) {
    const TrackLayout& layout = scene.layout;
    paintPane(scene, layout.pinned, image);
    paintPane(scene, layout.main, image);

    QPainter painter(&image);
    painter.setFont(m_font);
    const int width = scene.size.width();
    painter.fillRect(0, layout.pinned.screen.bottom(), width,
                     layout.main.screen.top - layout.pinned.screen.bottom(), theme().silhouette);
    if (layout.pinned.maxScroll() > 0) {
        const Band screen = layout.pinned.screen;
        const int content = layout.pinned.contentHeight();
        painter.fillRect(width - 4, screen.top + screen.height * layout.pinned.scroll / content, 3,
                         std::max(8, screen.height * screen.height / content), theme().quietText);
    }
    paintStickyRank(painter, scene);
    painter.setClipRect(scene.headerWidth, scene.metrics.top(), width, scene.size.height());
    paintPath(painter, scene);
    paintFlows(painter, scene);
    paintGuides(painter, scene);
    painter.setClipping(false);
    paintRuler(painter, scene);
    painter.fillRect(scene.headerWidth - 1, 0, 1, scene.size.height(), theme().border);
    if (scene.dropLineY)
        painter.fillRect(0, *scene.dropLineY - 1, width, 2, theme().accent);
    if (layout.main.rows.empty() && !scene.tree.filter.isEmpty()) {
        painter.setPen(theme().quietText);
        painter.drawText(
            QRect(scene.headerWidth, layout.main.screen.top, width - scene.headerWidth,
                  layout.main.screen.height),
            Qt::AlignCenter,
            QCoreApplication::translate("widgets", "No track matches the filter. Click here to clear it."));
    }
}

} // namespace widgets
