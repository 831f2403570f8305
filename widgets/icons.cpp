#include "widgets/icons.h"

#include "widgets/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace widgets {
namespace {

// On a grid of 16 by 16.
std::vector<QList<QPointF>> linesOf(Glyph glyph) {
    const QList<QPointF> handle{{10.5, 10.5}, {14, 14}};
    switch (glyph) {
    case Glyph::Back: return {{{7, 3.5}, {2.5, 8}, {7, 12.5}}, {{3, 8}, {13.5, 8}}};
    case Glyph::Forward: return {{{9, 3.5}, {13.5, 8}, {9, 12.5}}, {{13, 8}, {2.5, 8}}};
    case Glyph::Up: return {{{4, 10}, {8, 6}, {12, 10}}};
    case Glyph::Down: return {{{4, 6}, {8, 10}, {12, 6}}};
    case Glyph::Right: return {{{6, 4}, {10, 8}, {6, 12}}};
    case Glyph::Close: return {{{4.5, 4.5}, {11.5, 11.5}}, {{11.5, 4.5}, {4.5, 11.5}}};
    case Glyph::ZoomIn: return {{{7, 5}, {7, 9}}, {{5, 7}, {9, 7}}, handle};
    case Glyph::ZoomOut: return {{{5, 7}, {9, 7}}, handle};
    case Glyph::Search: return {handle};
    case Glyph::Fit:
        return {{{1.5, 3}, {1.5, 13}},
                {{14.5, 3}, {14.5, 13}},
                {{6.5, 5.5}, {4, 8}, {6.5, 10.5}},
                {{9.5, 5.5}, {12, 8}, {9.5, 10.5}},
                {{4, 8}, {12, 8}}};
    case Glyph::Move:
        return {{{8, 1.5}, {8, 14.5}},           {{1.5, 8}, {14.5, 8}},
                {{6, 3.5}, {8, 1.5}, {10, 3.5}}, {{6, 12.5}, {8, 14.5}, {10, 12.5}},
                {{3.5, 6}, {1.5, 8}, {3.5, 10}}, {{12.5, 6}, {14.5, 8}, {12.5, 10}}};
    case Glyph::Filter: return {{{2.5, 4.5}, {13.5, 4.5}}, {{4.5, 8}, {11.5, 8}}, {{6.5, 11.5}, {9.5, 11.5}}};
    case Glyph::Pin:
        return {{{5, 2}, {11, 2}, {10, 3.5}, {10, 7}, {12.5, 10}, {3.5, 10}, {6, 7}, {6, 3.5}, {5, 2}},
                {{8, 10}, {8, 14.5}}};
    case Glyph::Home:
        return {{{1.5, 8}, {8, 2}, {14.5, 8}}, {{3.5, 6.5}, {3.5, 13.5}, {12.5, 13.5}, {12.5, 6.5}}};
    case Glyph::Folder: return {{{1.5, 3}, {6, 3}, {7.5, 5}, {14.5, 5}, {14.5, 13}, {1.5, 13}, {1.5, 3}}};
    case Glyph::Export:
        return {{{2.5, 10}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10}},
                {{8, 2}, {8, 10}},
                {{5, 7}, {8, 10}, {11, 7}}};
    case Glyph::Copy:
        return {{{5.5, 5.5}, {13.5, 5.5}, {13.5, 13.5}, {5.5, 13.5}, {5.5, 5.5}},
                {{2.5, 10.5}, {2.5, 2.5}, {10.5, 2.5}}};
    case Glyph::Warning:
        return {{{8, 2}, {14.5, 13.5}, {1.5, 13.5}, {8, 2}}, {{8, 6.5}, {8, 9.3}}, {{8, 11.4}, {8, 11.5}}};
    case Glyph::Error: return {{{5.8, 5.8}, {10.2, 10.2}}, {{10.2, 5.8}, {5.8, 10.2}}};
    case Glyph::Tick: return {{{3.5, 8.5}, {6.5, 11.5}, {12.5, 4.5}}};
    case Glyph::Unlinked: return {{{5, 8}, {11, 8}}};
    case Glyph::Culprit:
        return {{{8, 0.8}, {8, 3.5}}, {{8, 12.5}, {8, 15.2}}, {{0.8, 8}, {3.5, 8}}, {{12.5, 8}, {15.2, 8}}};
    case Glyph::Swap:
        return {{{2.5, 5}, {13.5, 5}},
                {{10.5, 2}, {13.5, 5}, {10.5, 8}},
                {{13.5, 11}, {2.5, 11}},
                {{5.5, 8}, {2.5, 11}, {5.5, 14}}};
    case Glyph::Application: break;
    }
    return {};
}

QPainterPath outlineOf(Glyph glyph) {
    QPainterPath path;
    for (const QList<QPointF>& line : linesOf(glyph))
        path.addPolygon(line);
    if (glyph == Glyph::ZoomIn || glyph == Glyph::ZoomOut || glyph == Glyph::Search)
        path.addEllipse(QPointF(7, 7), 4.6, 4.6);
    if (glyph == Glyph::Error || glyph == Glyph::Unlinked)
        path.addEllipse(QPointF(8, 8), 6, 6);
    for (const double radius : {5.2, 1.8, 0.6}) {
        if (glyph == Glyph::Culprit)
            path.addEllipse(QPointF(8, 8), radius, radius);
    }
    return path;
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QColor colour = m_glyph == Glyph::Warning ? theme().warning
                              : m_glyph == Glyph::Error ? theme().error
                                                        : theme().quietText;
        drawGlyph(*painter, m_glyph, rect, mode == QIcon::Disabled ? theme().border : colour);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override {
        return {{16, 16}, {32, 32}, {64, 64}, {256, 256}};
    }
    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

private:
    Glyph m_glyph;
};

} // namespace

QIcon icon(Glyph glyph) {
    if (glyph != Glyph::Application)
        return QIcon(new GlyphEngine(glyph));
    QIcon own; // from PNGs, as not every build has Qt Svg
    for (const int side : {16, 24, 32, 48, 64, 128, 256})
        own.addFile(QString(":/icons/stepscope-%1.png").arg(side), {side, side});
    return own;
}

void drawGlyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour) {
    const double side = std::min(box.width(), box.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center() - QPointF(side, side) / 2);
    painter.scale(side / 16, side / 16);
    painter.strokePath(outlineOf(glyph), QPen(colour, 1.35, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace widgets
