// The ruler, and under it the row of flags and ranges.
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/timeline/paint/painters.h"

#include <QCoreApplication>
#include <QPainter>

namespace widgets {
namespace {

class RulerPainter {
public:
    RulerPainter(QPainter& painter, const Scene& scene)
        : m_painter(painter), m_scene(scene), m_axis(scene.axis) {}

    void paintPointerTime() {
        if (!m_scene.pointer || m_scene.pointer->x() < m_scene.headerWidth)
            return;
        const int x = m_scene.pointer->x();
        const QString text =
            qt(model::formatTime(m_axis.timeAt(x), static_cast<model::Nanos>(m_axis.nsPerPixel())));
        const int width = widthOf(text) + 10;
        m_pointerBox = {std::max(m_scene.headerWidth, std::min(x - width / 2, m_scene.size.width() - width)),
                        1, width, m_scene.metrics.ruler() - 2};
        m_painter.fillRect(m_pointerBox, theme().selection);
        m_painter.setPen(theme().text);
        m_painter.drawText(m_pointerBox, Qt::AlignCenter, text);
    }

    void paintTicks() {
        const model::Nanos stepNs = rulerStepNs(m_scene);
        const int height = m_scene.metrics.ruler();
        m_painter.setPen(theme().quietText);
        m_axis.forEachTick(stepNs, [&](model::Nanos tickNs) {
            const auto x = static_cast<int>(std::lround(m_axis.xOf(tickNs)));
            const QString label = qt(model::formatTime(tickNs, stepNs));
            const QRect box(x, 0, widthOf(label) + 4, height);
            if (box.intersects(m_pointerBox))
                return;
            m_painter.fillRect(x, 4, 1, height - 4, theme().border);
            if (x >= m_scene.headerWidth && box.right() < m_scene.size.width())
                m_painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, label);
        });
    }

    // A flag if the time has no length, else a double arrow. Its label waits for paintLabels().
    void paintMark(model::TimeRange time, const QString& name, const QColor& colour) {
        const double left = m_axis.nearXOf(time.startNs);
        const double right = m_axis.nearXOf(time.endNs);
        if (right < m_axis.left() || left > m_axis.right())
            return;
        m_painter.setPen(colour);
        m_painter.setBrush(colour);
        if (time.durationNs() == 0) {
            paintFlag(static_cast<int>(left));
            return addLabel(left, left + 8, name, colour);
        }
        paintArrow(left, right);
        addLabel(left, right, (name.isEmpty() ? "" : name + "  ") + durationText(time.durationNs()), colour);
    }

    // The latest first. One that would cover another label or a flag is left out.
    void paintLabels() {
        for (auto label = m_labels.rbegin(); label != m_labels.rend(); ++label) {
            if (m_taken.intersects(label->box) && label != m_labels.rbegin())
                continue;
            m_taken += label->box;
            m_painter.fillRect(label->box, theme().panel);
            m_painter.setPen(label->colour);
            m_painter.drawText(label->box, Qt::AlignCenter | Qt::TextSingleLine, label->text);
        }
    }

private:
    struct Label {
        QRect box;
        QString text;
        QColor colour;
    };

    int widthOf(const QString& text) const { return m_painter.fontMetrics().horizontalAdvance(text); }

    void paintFlag(int x) {
        const int top = m_scene.metrics.ruler() + 1;
        const QPoint cloth[] = {{x, top}, {x + 9, top + 4}, {x, top + 8}};
        m_painter.drawConvexPolygon(cloth, 3);
        m_painter.drawLine(x, top, x, m_scene.metrics.top());
        m_taken += QRect(x, top, 9, 9);
    }

    void paintArrow(double left, double right) {
        const double y = m_scene.metrics.ruler() + std::floor(m_scene.metrics.markerRow() / 2.0) - 0.5;
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.drawLine(QPointF(left, y), QPointF(right, y));
        for (const auto& [x, inward] : {std::pair(left, 5.0), std::pair(right, -5.0)}) {
            const QPointF head[] = {{x, y}, {x + inward, y - 2.5}, {x + inward, y + 2.5}};
            if (right - left > 14)
                m_painter.drawConvexPolygon(head, 3);
            m_painter.drawLine(QPointF(x, y - 5), QPointF(x, y + 5));
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    // Between the two places if it fits there, else beside them.
    void addLabel(double left, double right, const QString& text, const QColor& colour) {
        const int width = widthOf(text) + 8;
        left = std::max(left, m_axis.left());
        right = std::min(right, m_axis.right());
        const double beside = right + width + 2 <= m_axis.right() ? right + 2 : left - width - 2;
        const auto x = static_cast<int>(right - left >= width + 16 ? (left + right - width) / 2 : beside);
        m_labels.push_back(
            {{x, m_scene.metrics.ruler(), width, m_scene.metrics.markerRow() - 1}, text, colour});
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const TimeAxis& m_axis;
    QRect m_pointerBox;
    QRegion m_taken;
    std::vector<Label> m_labels;
};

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
    RulerPainter ruler(painter, scene);
    ruler.paintPointerTime();
    ruler.paintTicks();
    for (const model::Marker& marker : scene.markers)
        ruler.paintMark(marker.time, shortened(qt(marker.name), 40), QColor(marker.rgb));
    if (scene.temporaryMark)
        ruler.paintMark(*scene.temporaryMark, {}, theme().text);
    if (scene.area)
        ruler.paintMark(scene.area->time,
                        scene.areaLocked ? QCoreApplication::translate("widgets", "Locked") : QString(),
                        theme().accent);
    if (scene.zoomBand)
        ruler.paintMark(*scene.zoomBand, {}, theme().quietText);
    ruler.paintLabels();
    painter.setClipping(false);
}

} // namespace widgets
