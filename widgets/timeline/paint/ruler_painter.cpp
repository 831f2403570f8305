// The ruler, and under it the row of flags and ranges.
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/timeline/paint/painters.h"

#include <QCoreApplication>
#include <QPainter>

namespace widgets {
namespace {

void paintTicks(QPainter& painter, const Scene& scene) {
    const model::Nanos stepNs = rulerStepNs(scene);
    const int height = scene.metrics.ruler();
    painter.setPen(theme().quietText);
    scene.axis.forEachTick(stepNs, [&](model::Nanos tickNs) {
        const auto x = static_cast<int>(std::lround(scene.axis.xOf(tickNs)));
        const QString label = qt(model::formatTime(tickNs, stepNs));
        painter.fillRect(x, 4, 1, height - 4, theme().border);
        if (x >= scene.headerWidth &&
            x + 4 + painter.fontMetrics().horizontalAdvance(label) <= scene.size.width())
            painter.drawText(QRect(x + 4, 0, 300, height), Qt::AlignVCenter, label);
    });
}

// Text on its own ground, centred between two places if it fits there, else beside them.
void paintSpanLabel(QPainter& painter, const Scene& scene, double left, double right, const QString& text,
                    const QColor& colour) {
    const int width = painter.fontMetrics().horizontalAdvance(text) + 8;
    left = std::max(left, scene.axis.left());
    right = std::min(right, scene.axis.right());
    const double beside = right + width + 2 <= scene.axis.right() ? right + 2 : left - width - 2;
    const QRect box(static_cast<int>(right - left >= width + 16 ? (left + right - width) / 2 : beside),
                    scene.metrics.ruler(), width, scene.metrics.markerRow() - 1);
    painter.fillRect(box, theme().panel);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void paintSpan(QPainter& painter, const Scene& scene, model::TimeRange time, const QString& name,
               const QColor& colour) {
    const double left = scene.axis.nearXOf(time.startNs);
    const double right = scene.axis.nearXOf(time.endNs);
    if (right < scene.axis.left() || left > scene.axis.right())
        return;
    const double y = scene.metrics.ruler() + scene.metrics.markerRow() / 2 -
                     0.5; // NOLINT(bugprone-integer-division): on a pixel
    painter.setPen(colour);
    painter.setBrush(colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawLine(QPointF(left, y), QPointF(right, y));
    for (const auto& [x, inward] : {std::pair(left, 5.0), std::pair(right, -5.0)}) {
        const QPointF head[] = {{x, y}, {x + inward, y - 2.5}, {x + inward, y + 2.5}};
        if (right - left > 14)
            painter.drawConvexPolygon(head, 3);
        painter.drawLine(QPointF(x, y - 5), QPointF(x, y + 5));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintSpanLabel(painter, scene, left, right,
                   (name.isEmpty() ? "" : name + "  ") + durationText(time.durationNs()), colour);
}

void paintFlag(QPainter& painter, const Scene& scene, const model::Marker& marker) {
    const int x = static_cast<int>(scene.axis.nearXOf(marker.time.startNs));
    const int top = scene.metrics.ruler() + 1;
    if (!scene.axis.visible().contains(marker.time.startNs))
        return;
    const QColor colour(marker.rgb);
    const QPoint cloth[] = {{x, top}, {x + 9, top + 4}, {x, top + 8}};
    painter.setPen(colour);
    painter.setBrush(colour);
    painter.drawConvexPolygon(cloth, 3);
    painter.drawLine(x, top, x, scene.metrics.top());
    paintSpanLabel(painter, scene, x, x + 8, shortened(qt(marker.name), 40), colour);
}

void paintPointerTime(QPainter& painter, const Scene& scene) {
    if (!scene.pointer || scene.pointer->x() < scene.headerWidth)
        return;
    const auto resolutionNs = static_cast<model::Nanos>(scene.axis.nsPerPixel());
    const QString text = qt(model::formatTime(scene.axis.timeAt(scene.pointer->x()), resolutionNs));
    const int width = painter.fontMetrics().horizontalAdvance(text) + 10;
    const QRect box(
        std::max(scene.headerWidth, std::min(scene.pointer->x() - width / 2, scene.size.width() - width)), 1,
        width, scene.metrics.ruler() - 2);
    painter.fillRect(box, theme().selection);
    painter.setPen(theme().text);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

model::Nanos rulerStepNs(const Scene& scene) {
    // Deep in a long trace, a label has many digits.
    const model::TimeRange view = scene.axis.visible();
    const model::Nanos farthestNs = std::max(std::abs(view.startNs), std::abs(view.endNs));
    const auto digits = static_cast<double>(model::formatTime(farthestNs, scene.axis.tickStepNs(80)).size());
    return scene.axis.tickStepNs(std::max(80.0, digits * scene.metrics.row * 0.42 + 14));
}

void paintRuler(QPainter& painter, const Scene& scene) {
    const int width = scene.size.width();
    painter.fillRect(0, 0, width, scene.metrics.top(), theme().gutter);
    painter.fillRect(scene.headerWidth, scene.metrics.ruler(), width, scene.metrics.markerRow(),
                     theme().panel);
    painter.fillRect(0, scene.metrics.top() - 1, width, 1, theme().border);
    painter.setClipRect(scene.headerWidth, 0, width, scene.metrics.top());
    paintTicks(painter, scene);
    paintPointerTime(painter, scene);
    for (const model::Marker& marker : scene.markers) {
        if (marker.time.durationNs() == 0)
            paintFlag(painter, scene, marker);
        else
            paintSpan(painter, scene, marker.time, shortened(qt(marker.name), 40), QColor(marker.rgb));
    }
    if (scene.temporaryMark)
        paintSpan(painter, scene, *scene.temporaryMark, {}, theme().text);
    if (scene.area)
        paintSpan(painter, scene, scene.area->time,
                  scene.areaLocked ? QCoreApplication::translate("widgets", "Locked") : QString(),
                  theme().accent);
    if (scene.zoomBand)
        paintSpan(painter, scene, *scene.zoomBand, {}, theme().quietText);
    painter.setClipping(false);
}

} // namespace widgets
