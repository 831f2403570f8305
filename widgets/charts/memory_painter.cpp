#include "widgets/charts/memory_painter.h"

#include "widgets/change.h"
#include "widgets/pixels_under.h"
#include "widgets/timeline/paint/raster.h"

#include <QCoreApplication>
#include <QPainter>

namespace widgets {
namespace {

class MemoryPainter {
    Q_DECLARE_TR_FUNCTIONS(widgets::MemoryPainter)
public:
    MemoryPainter(QPainter& painter, const MemoryScene& scene, const TimeAxis& axis, const QRect& area,
                  model::ValueRange levels)
        : m_painter(painter), m_scene(scene), m_axis(axis), m_area(area), m_levels(levels),
          m_line(painter.fontMetrics().height()) {}

    void paint() {
        const QColor allocated = theme().allocated();
        if (m_scene.reserved)
            paintCurve(*m_scene.reserved, theme().quietText, 0.86);
        if (m_scene.allocated)
            paintCurve(*m_scene.allocated, allocated, 0.62);
        for (const model::Counter* curve : {m_scene.reserved, m_scene.allocated}) {
            if (m_scene.partnerOf(curve))
                paintBaseline(*curve);
        }
        paintSteps();
        for (const model::Marker& marker : m_scene.markers) {
            for (const model::Nanos timeNs : {marker.time.startNs, marker.time.endNs})
                paintLine(timeNs + m_scene.on.shiftNs, QPen(QColor(marker.rgb), 1, Qt::DashLine));
        }
        if (m_scene.cursorNs)
            paintLine(*m_scene.cursorNs, QPen(theme().accent, 2));
        if (QColor tint = theme().accent; m_scene.band) {
            tint.setAlpha(45);
            m_painter.fillRect(
                m_area & QRect(QPoint(m_scene.band->first, 0), QPoint(m_scene.band->second, m_area.bottom())),
                tint);
        }
        paintPeak();
        int right = m_area.right();
        if (m_scene.partnerOf(&m_scene.curve())) {
            paintKey(right, tr("- Less"), changeGround(2, 0), 9);
            paintKey(right, tr("+ More"), changeGround(0, 2), 9);
            if (m_scene.allocated && m_scene.partnerOf(m_scene.reserved))
                paintKey(right, tr("Baseline's reserved"), theme().accent, 1);
            paintKey(right, tr("Baseline"), theme().text, 1);
        }
        if (m_scene.reserved)
            paintKey(right, tr("Reserved"), theme().quietText);
        if (m_scene.allocated)
            paintKey(right, tr("Allocated"), allocated);
    }

private:
    // From the highest level in a column of pixels to the lowest.
    struct Column {
        int top;
        int bottom;

        bool operator==(const Column&) const = default;
    };

    int xOf(model::Nanos timeNs) const { return qRound(m_axis.nearXOf(timeNs - m_scene.on.shiftNs)); }
    bool inView(int x) const { return x >= m_area.left() && x <= m_area.right(); }
    int yOf(double bytes) const {
        return m_area.bottom() -
               qRound((bytes - m_levels.low) / (m_levels.high - m_levels.low) * (m_area.height() - 1));
    }

    // They end at the right of the area. Before the first record there is nothing to draw.
    std::vector<Column> columnsOf(const model::Counter& curve, model::Nanos aheadNs = 0) const {
        const auto timeAt = [&](int x) { return m_axis.timeAt(x) + m_scene.on.shiftNs + aheadNs; };
        std::size_t before = curve.countUpTo(timeAt(m_area.left()));
        std::vector<Column> columns;
        for (int x = m_area.left(); x <= m_area.right(); ++x) {
            const std::size_t through = curve.countUpTo(timeAt(x + 1), before);
            if (through > 0) {
                const model::ValueRange values =
                    curve.extremes(std::max<std::size_t>(before, 1) - 1, through, model::CounterMode::Value);
                columns.push_back({yOf(values.high), yOf(values.low) + 1});
            }
            before = through;
        }
        return columns;
    }

    // Under the main curve's line, the room between the two is tinted by which is higher.
    void paintBaseline(const model::Counter& curve) {
        const std::vector<Column> own = columnsOf(curve);
        const std::vector<Column> base = columnsOf(*m_scene.partnerOf(&curve), m_scene.baseline.aheadNs);
        QColor more(changeGround(0, 2));
        QColor less(changeGround(2, 0));
        more.setAlpha(160); // the reserved curve shows through
        less.setAlpha(160);
        const bool isMain = &curve == &m_scene.curve();
        for (std::size_t back = 1; back <= base.size(); ++back) {
            const int x = m_area.right() + 1 - static_cast<int>(back);
            if (!m_scene.hasBaselineAt(m_axis.timeAt(x) + m_scene.on.shiftNs))
                continue;
            const Column theirs = base[base.size() - back];
            const Column ours = back <= own.size() ? own[own.size() - back] : theirs;
            if (isMain && ours.bottom < theirs.top)
                m_painter.fillRect(x, ours.bottom + 1, 1, theirs.top - ours.bottom - 1, more);
            else if (isMain && theirs.bottom < ours.top)
                m_painter.fillRect(x, theirs.bottom, 1, ours.top - theirs.bottom, less);
            m_painter.fillRect(x, theirs.top, 1, theirs.bottom - theirs.top,
                               isMain ? theme().text : theme().accent);
        }
    }

    void paintCurve(const model::Counter& curve, const QColor& colour, double paleness) {
        const QColor ground(mix(colour.rgb(), theme().panel.rgb(), paleness));
        const std::vector<Column> columns = columnsOf(curve);
        const int firstX = m_area.right() + 1 - static_cast<int>(columns.size());
        const QRect area = m_area.adjusted(0, 0, 0, 1); // the lowest level's line reaches below it
        // Tall, thin rectangles are slow.
        if (QImage pixels = pixelsUnder(m_painter, area); !pixels.isNull())
            return rasterise(columns, Raster(pixels, firstX - area.left(), {0, area.height()}), colour,
                             ground);
        for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
            const Column column = columns[first];
            while (end < columns.size() && columns[end] == column)
                ++end;
            const QRect edge(firstX + static_cast<int>(first), column.top, static_cast<int>(end - first),
                             column.bottom - column.top + 1);
            if (column.bottom < m_area.bottom())
                m_painter.fillRect(QRect(edge.bottomLeft(), QPoint(edge.right(), m_area.bottom())), ground);
            m_painter.fillRect(edge, colour);
        }
    }

    void rasterise(const std::vector<Column>& columns, const Raster& raster, const QColor& colour,
                   const QColor& ground) const {
        const auto lineOf = [&](int y) { return raster.device(y - m_area.top()); };
        std::vector<Raster::Column> edges;
        std::vector<Raster::Column> grounds;
        for (std::size_t x = 0; x < columns.size(); ++x) {
            const auto end = static_cast<std::size_t>(raster.device(static_cast<double>(x + 1)));
            edges.resize(end, {lineOf(columns[x].top), lineOf(columns[x].bottom + 1) - 1});
            grounds.resize(end, {lineOf(columns[x].bottom + 1), lineOf(m_area.bottom() + 1) - 1});
        }
        raster.fillColumns({0, m_area.height()}, grounds, ground.rgb());
        raster.fillColumns({0, m_area.height() + 1}, edges, colour.rgb());
    }

    void paintLine(model::Nanos timeNs, const QPen& pen) {
        m_painter.setPen(pen);
        if (const int x = xOf(timeNs); inView(x))
            m_painter.drawLine(x, m_area.top(), x, m_area.bottom());
    }

    void paintSteps() {
        constexpr int narrowest = 24; // closer lines would hide the curve
        int lastLine = -narrowest;
        int lastLabelEnd = 0;
        for (const model::Step& step : m_scene.on.rank->steps) {
            const int left = std::max(xOf(step.time.startNs), m_area.left());
            const int right = std::min(xOf(step.time.endNs), m_area.right());
            if (right < left || right - lastLine < narrowest)
                continue;
            const QPen pen(theme().quietText, 1, Qt::DotLine);
            if (left - lastLine >= narrowest && right - left >= narrowest)
                paintLine(step.time.startNs, pen);
            paintLine(step.time.endNs, pen);
            lastLine = right;
            const QString label = tr("Step %1").arg(step.number);
            const int width = m_painter.fontMetrics().horizontalAdvance(label);
            const int x = right - left > width ? (left + right - width) / 2 : right - width - 2;
            if (x >= std::max(lastLabelEnd, m_area.left())) {
                m_painter.drawText(x, m_area.bottom() - 5, label);
                lastLabelEnd = x + width + 8;
            }
            // The level at each step's end shows a leak as a slope.
            if (const std::size_t count = m_scene.curve().countUpTo(step.time.endNs);
                count > 0 && inView(xOf(step.time.endNs)))
                paintDot({right, yOf(m_scene.curve().samples()[count - 1].value)}, theme().text, 2.5);
        }
    }

    void paintDot(QPoint at, const QColor& colour, double radius) {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(theme().panel);
        m_painter.setBrush(colour);
        m_painter.drawEllipse(QPointF(at), radius + 1, radius + 1);
        m_painter.restore();
    }

    void paintPeak() {
        const QPoint at(xOf(m_scene.peak.timeNs), yOf(m_scene.peak.value));
        if (!inView(at.x()))
            return;
        paintDot(at, theme().error, 3.5);
        const QString label = tr("Peak %1").arg(bytesText(std::llround(m_scene.peak.value)));
        const int width = m_painter.fontMetrics().horizontalAdvance(label) + 6;
        const QRect box(at.x() + 8 + width < m_area.right() ? at.x() + 7 : at.x() - 7 - width,
                        at.y() - m_line - 2, width, m_line);
        QColor ground = theme().panel;
        ground.setAlpha(215);
        m_painter.fillRect(box, ground);
        m_painter.setPen(theme().text);
        m_painter.drawText(box, Qt::AlignCenter, label);
    }

    void paintKey(int& right, const QString& name, const QColor& colour, int thickness = 3) {
        right -= m_painter.fontMetrics().horizontalAdvance(name);
        m_painter.setPen(theme().text);
        m_painter.drawText(right, m_area.top() - 5, name);
        m_painter.fillRect(right - 16, m_area.top() - 3 - m_line / 3 - thickness / 2, 12, thickness, colour);
        right -= 28;
    }

    QPainter& m_painter;
    const MemoryScene& m_scene;
    const TimeAxis& m_axis;
    QRect m_area;
    model::ValueRange m_levels;
    int m_line;
};

} // namespace

void paintMemory(QPainter& painter, const MemoryScene& scene, const TimeAxis& axis, const QRect& area,
                 model::ValueRange levels) {
    MemoryPainter(painter, scene, axis, area, levels).paint();
}

} // namespace widgets
