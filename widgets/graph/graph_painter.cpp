#include "widgets/graph/graph_painter.h"

#include "widgets/graph/graph_colours.h"
#include "widgets/text.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace widgets {
namespace {

using Layout = model::DiagramLayout;

void drawArrowHead(QPainter& painter, QPointF tip, QPointF direction, const QColor& colour) {
    const QPointF across(direction.y() * 0.7, -direction.x() * 0.7);
    const std::array corners{tip, tip - direction + across, tip - direction - across};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(corners.data(), 3);
}

QPen inferredPen(const QColor& colour) {
    QPen pen(colour, 1, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({3, 2});
    return pen;
}

class SidePainter {
public:
    SidePainter(QPainter& painter, const GraphScene& scene, model::Side side)
        : m_painter(painter), m_scene(scene), m_side(side), m_zoom(scene.zoom),
          m_row(Layout::rowHeight * scene.zoom), m_reach(scene.paneOf(side).adjusted(-20, -20, 20, 20)),
          m_detailed(m_row >= 12) {}

    void run() {
        QFont font = m_painter.font();
        font.setPixelSize(std::max(1, qRound(12 * m_zoom)));
        m_painter.setFont(font);
        m_painter.setRenderHint(QPainter::Antialiasing, m_detailed);
        const std::vector<const model::PlacedBox*> boxes =
            m_scene.layout.within(m_scene.origin.y(), m_scene.bottom());
        for (const model::PlacedBox* placed : boxes) {
            if (m_scene.isDrawn({placed->box, m_side}))
                drawBox(*placed);
        }
        for (const model::PlacedBox* placed : boxes) {
            if (m_detailed && m_scene.layout.isOpen(placed->box))
                drawEdgesIn(*placed);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const model::BoxRef ref : {m_scene.counterpart, m_scene.selected}) {
            if (ref && ref.side == m_side)
                drawSelection(ref);
        }
    }

private:
    // On the pixel grid, and without what lies far outside, which a painter is slow to leave out.
    QRectF frameOf(const model::PlacedBox& placed) const {
        const QRectF rect = m_scene.rectOf(placed, m_side);
        const auto y = [&](double at) {
            return std::round(std::clamp(at, m_reach.top() - 2 * m_row, m_reach.bottom() + m_row));
        };
        return {QPointF(std::round(rect.left()) + 0.5, y(rect.top()) + 0.5),
                QPointF(std::round(rect.right()) - 0.5, y(rect.bottom()) - 0.5)};
    }

    double radiusOf(std::uint32_t box) const {
        return m_scene.diagram().boxes[box].kind == model::BoxKind::Call ? m_row / 2 - 0.5 : 5 * m_zoom;
    }

    void drawBox(const model::PlacedBox& placed) {
        const model::BoxRef ref{placed.box, m_side};
        const bool open = m_scene.layout.isOpen(ref.box);
        const bool isFold = m_scene.faceOf(ref).node == model::noIndex;
        BoxColours colours = boxColours(m_scene, ref);
        const bool dimmed = m_scene.isDimmed(ref);
        for (QColor* colour : {&colours.fill, &colours.outline})
            *colour = dimmed ? QColor(mix(colour->rgb(), theme().panel.rgb(), 0.7)) : *colour;
        const QRectF frame = frameOf(placed);
        const QRectF title(frame.topLeft(), QSizeF(frame.width(), open ? std::round(m_row) : frame.height()));
        if (!m_detailed) {
            m_painter.fillRect(title, m_row < 6 ? colours.outline : colours.fill);
            m_painter.setPen(colours.outline);
            m_painter.setBrush(Qt::NoBrush);
            return m_painter.drawRect(frame.toRect());
        }
        const double radius = radiusOf(ref.box);
        m_painter.setPen(open ? QPen(Qt::NoPen) : QPen(colours.outline, 1));
        m_painter.setBrush(colours.fill);
        if (isFold && !open) // a pile of cards
            m_painter.drawRoundedRect(title.adjusted(4, 3, -4, 0).translated(0, std::round(2.5 * m_zoom)),
                                      radius, radius);
        m_painter.drawRoundedRect(title, radius, radius);
        if (open) {
            m_painter.fillRect(title.adjusted(0, radius, 0, 0), colours.fill);
            m_painter.setPen(QPen(colours.outline, 1, isFold ? Qt::DashLine : Qt::SolidLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(frame, radius, radius);
        }
        if (title.intersects(m_reach))
            drawTitle(ref, title, colours, dimmed);
    }

    void drawTitle(model::BoxRef ref, const QRectF& title, const BoxColours& colours, bool dimmed) {
        const bool open = m_scene.layout.isOpen(ref.box);
        const QColor ink = mix(inkFor(colours.fill).rgb(), colours.fill.rgb(), dimmed ? 0.55 : 0);
        const double sign = 13 * m_zoom;
        QRectF room = title.adjusted(8 * m_zoom, 0, -7 * m_zoom, 0);
        if (m_scene.diagram().hasChildren(ref.box)) {
            drawGlyph(m_painter, open ? Glyph::Down : Glyph::Right,
                      QRectF(room.left() - 4 * m_zoom, room.top(), sign, room.height()), ink);
            room.setLeft(room.left() + 11 * m_zoom);
        }
        if (colours.sign != Tone::Plain && !dimmed) {
            drawTone(m_painter, colours.sign, QRectF(room.right() - sign, room.top(), sign, room.height()));
            room.setRight(room.right() - sign - 3 * m_zoom);
        }
        const BoxText text = m_scene.textOf(ref, open);
        const QFontMetricsF metrics = m_painter.fontMetrics();
        const double baseline = std::round(title.center().y() + (metrics.ascent() - metrics.descent()) / 2);
        const double label = metrics.horizontalAdvance(text.label);
        // A long name gives way to a short figure, but not to a shape.
        if (const double note = metrics.horizontalAdvance(text.note);
            note > 0 && (label + note + 8 * m_zoom <= room.width() || note <= 46 * m_zoom)) {
            m_painter.setPen(mix(ink.rgb(), colours.fill.rgb(), 0.22));
            m_painter.drawText(QPointF(room.right() - note, baseline), text.note);
            room.setRight(room.right() - note - 8 * m_zoom);
        }
        m_painter.setPen(ink);
        m_painter.drawText(QPointF(room.left(), baseline),
                           label <= room.width()
                               ? text.label
                               : metrics.elidedText(text.label, Qt::ElideMiddle, room.width()));
    }

    // Neighbours are joined straight down. Other edges go round at the right, in a lane for each source.
    void drawEdgesIn(const model::PlacedBox& parent) {
        const std::vector<model::BoxEdge>& edges = m_scene.diagram().edges[m_side];
        const double right = m_scene.rectOf(parent, m_side).right();
        for (auto edge = std::ranges::lower_bound(edges, parent.box, {}, &model::BoxEdge::parent);
             edge != edges.end() && edge->parent == parent.box; ++edge) {
            const QRectF from = frameOf(*m_scene.layout.placeOf(edge->from));
            const QRectF to = frameOf(*m_scene.layout.placeOf(edge->to));
            if (!from.intersects(m_reach) && !to.intersects(m_reach))
                continue;
            const bool marked = m_scene.selected.box == edge->from || m_scene.selected.box == edge->to;
            const QColor colour =
                marked ? theme().accent : QColor(mix(theme().quietText.rgb(), theme().panel.rgb(), 0.25));
            m_painter.setPen(inferredPen(colour));
            if (m_scene.diagram().boxes[edge->from].end == edge->to) {
                const double x = std::floor(to.center().x()) + 0.5;
                m_painter.drawLine(QPointF(x, from.bottom() + 0.5), QPointF(x, to.top() - 3 * m_zoom));
                drawArrowHead(m_painter, {x, to.top()}, {0, 4.5 * m_zoom}, colour);
                continue;
            }
            const double lane = std::floor(right - (2.5 + 2.5 * (edge->from % 3)) * m_zoom) + 0.5;
            const QPointF start(from.right(), std::floor(from.bottom() - m_row * 0.4) + 0.5);
            const QPointF end(to.right(), std::floor(to.top() + m_row * 0.4) + 0.5);
            const std::array points{start, QPointF(lane, start.y()), QPointF(lane, end.y()), end};
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            m_painter.drawPolyline(points.data(), 4);
            m_painter.setRenderHint(QPainter::Antialiasing);
            drawArrowHead(m_painter, end, {-4.5 * m_zoom, 0}, colour);
        }
    }

    void drawSelection(model::BoxRef ref) {
        const std::uint32_t box = m_scene.layout.visibleFor(ref.box);
        const double out = ref == m_scene.selected ? 1.5 : 1;
        m_painter.setPen(QPen(theme().accent, ref == m_scene.selected ? 2 : 1));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(frameOf(*m_scene.layout.placeOf(box)).adjusted(-out, -out, out, out),
                                  radiusOf(box) + out, radiusOf(box) + out);
    }

    QPainter& m_painter;
    const GraphScene& m_scene;
    model::Side m_side;
    double m_zoom;
    double m_row;
    QRectF m_reach;
    bool m_detailed; // large enough to read
};

} // namespace

void paintGraphSide(QPainter& painter, const GraphScene& scene, model::Side side) {
    painter.save();
    painter.setClipRect(scene.paneOf(side).toRect());
    SidePainter(painter, scene, side).run();
    painter.restore();
}

void paintGraphLegend(QPainter& painter, const GraphScene& scene, const QRectF& strip) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = painter.fontMetrics().height();
    QRectF mark(strip.left() + 8.5, std::floor(strip.center().y() - side / 2) + 0.5, side + 5, side);
    const auto name = [&](const QString& text) {
        painter.setPen(theme().quietText);
        painter.drawText(QRectF(QPointF(mark.right() + 4, strip.top()), strip.bottomRight()),
                         Qt::AlignVCenter, text);
        mark.translate(std::round(mark.width() + painter.fontMetrics().horizontalAdvance(text) + 15), 0);
    };
    for (const LegendEntry& entry : graphLegend(scene)) {
        painter.setPen(entry.colours.outline);
        painter.setBrush(entry.colours.fill);
        painter.drawRoundedRect(mark, 4, 4);
        drawTone(painter, entry.colours.sign, mark.adjusted(1, 1, -1, -1));
        name(entry.text);
    }
    const double y = std::floor(mark.center().y()) + 0.5;
    painter.setPen(inferredPen(theme().quietText));
    painter.drawLine(QPointF(mark.left(), y), QPointF(mark.right() - 3, y));
    drawArrowHead(painter, {mark.right(), y}, {4.5, 0}, theme().quietText);
    name(QCoreApplication::translate("widgets::GraphColours", "Inferred flow"));
    painter.restore();
}

} // namespace widgets
