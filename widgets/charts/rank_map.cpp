#include "widgets/charts/rank_map.h"

#include "widgets/tones.h"

#include <QPainter>

#include <cmath>

namespace widgets {
namespace {

constexpr int tileMapMargin = 3;

void paintMissingTile(QPainter& painter, const QRect& box) {
    painter.setPen(box.height() >= 20 ? theme().silhouette : theme().quietText);
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.bottomLeft(), box.topRight());
}

// Hosts' names differ at the end, so whole parts go from the front.
QString blockTitleWithin(const QFontMetrics& metrics, QString title, int width) {
    for (qsizetype cut = 0; metrics.horizontalAdvance(title) > width && (cut = title.indexOf('-')) >= 0;)
        title = "…" + title.mid(cut + 1);
    return metrics.elidedText(title, Qt::ElideLeft, width);
}

} // namespace

void RankMap::setTiles(RankTiles tiles) {
    m_tiles = std::move(tiles);
    m_largest = 1;
    for (const TileBlock& block : m_tiles.blocks)
        m_largest = std::max(m_largest, static_cast<int>(block.tiles.size()));
    if (m_tiles.run < 1 || m_tiles.run >= m_largest)
        m_tiles.run = 1;
    update();
}

RankMap::Plan RankMap::bestPlan(QSizeF room, double titleHeight) const {
    const int blocks = static_cast<int>(m_tiles.blocks.size());
    const double line = fontMetrics().height();
    const double gap = blocks > 256 ? 2 : blocks > 32 ? 6 : 10;
    const double runGap = m_tiles.run > 1 ? gap / 3 : 0;
    Plan best{.tile = {1, 1}};
    double bestScore = 0;
    for (int columns = m_tiles.run; columns < std::min(m_largest, 512) + m_tiles.run;
         columns += m_tiles.run) {
        const int rows = (m_largest + columns - 1) / columns;
        const int runs = columns / m_tiles.run;
        for (int across = 1; across <= blocks && across * columns <= room.width(); ++across) {
            const int down = (blocks + across - 1) / across;
            double width = ((room.width() + gap) / across - gap - (runs - 1) * runGap) / columns;
            double height = ((room.height() + gap / 2) / down - gap / 2 - titleHeight) / rows;
            height = std::min({height, width, 3.5 * line});
            width = std::min({width, 2 * height, 6 * line});
            // Whole rows read better, and among equals the widest arrangement does.
            const double score =
                width * height * (m_largest % columns == 0 ? 1 : 0.7) * (1 + 1e-4 * columns + 1e-6 * across);
            if (height <= 0 || score <= bestScore)
                continue;
            bestScore = score;
            const QSizeF tile =
                height >= 5 ? QSizeF(std::floor(width), std::floor(height)) : QSizeF(width, height);
            best = {columns,
                    across,
                    tile,
                    {columns * tile.width() + (runs - 1) * runGap + gap,
                     rows * tile.height() + titleHeight + gap / 2},
                    titleHeight,
                    runGap};
        }
    }
    return best;
}

RankMap::Plan RankMap::planFor(QSize size) const {
    const int line = fontMetrics().height();
    const QSizeF room(size.width() - 2 * tileMapMargin, size.height() - 2 * tileMapMargin - line - 4);
    const Plan titled = bestPlan(room, line);
    const bool legible = titled.tile.height() >= 6 && titled.block.width() >= 2 * line;
    return legible || (m_tiles.blocks.size() <= 32 && titled.tile.height() > 1) ? titled : bestPlan(room, 0);
}

QPointF RankMap::cornerOf(const Plan& plan, std::size_t block) const {
    const int row = static_cast<int>(block) / plan.across;
    return {tileMapMargin + static_cast<int>(block) % plan.across * plan.block.width(),
            tileMapMargin + row * plan.block.height()};
}

QRectF RankMap::placeIn(const Plan& plan, std::size_t block, std::size_t tile) const {
    const int column = static_cast<int>(tile) % plan.columns;
    const int row = static_cast<int>(tile) / plan.columns;
    const int run = column / m_tiles.run;
    return {cornerOf(plan, block) + QPointF(column * plan.tile.width() + run * plan.runGap,
                                            plan.titleHeight + row * plan.tile.height()),
            plan.tile};
}

std::vector<RankChart::Spot> RankMap::spotsFor(QSize size) const {
    const Plan plan = planFor(size);
    std::vector<Spot> spots;
    for (std::size_t block = 0; block < m_tiles.blocks.size(); ++block) {
        const std::vector<RankTile>& tiles = m_tiles.blocks[block].tiles;
        for (std::size_t tile = 0; tile < tiles.size(); ++tile)
            spots.push_back({tiles[tile].rank, placeIn(plan, block, tile), !tiles[tile].missing});
    }
    return spots;
}

double RankMap::shareOf(double value) const {
    const double share = m_tiles.scale == HeatGrid::Scale::Signed ? 0.5 + value / m_tiles.high / 2
                         : value > m_tiles.low
                             ? std::log(value / m_tiles.low) / std::log(m_tiles.high / m_tiles.low)
                             : 0;
    return std::isnan(share) ? 1 : std::clamp(share, 0.0, 1.0);
}

void RankMap::paintTile(QPainter& painter, const RankTile& tile, const QRect& box) const {
    const QFontMetrics metrics = fontMetrics();
    const bool blank = tile.missing || std::isnan(tile.value);
    const QColor ground = blank ? theme().panel : QColor(rampColour(m_tiles.scale, shareOf(tile.value)));
    painter.fillRect(box, ground);
    if (blank && box.height() >= 4) {
        painter.setPen(theme().border);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    }
    if (tile.missing)
        paintMissingTile(painter, box);
    const QColor ink = blank ? theme().quietText : inkOver(ground);
    const QString number = QString::number(tile.rank);
    const int spare = box.height() >= metrics.height() - 3
                          ? box.width() - metrics.horizontalAdvance(QString(number.size(), '0'))
                          : 0;
    const int sign = tile.culprit ? std::min({14, box.width(), box.height()}) : 0;
    if (spare >= 3 && spare < 3 + sign && box.height() >= metrics.height() + 11) { // one above the other
        drawGlyph(painter, Glyph::Culprit, QRectF(box.center().x() - 5, box.center().y() - 12, 12, 12), ink);
        painter.setPen(ink);
        return painter.drawText(box.translated(0, 6), Qt::AlignCenter, number);
    }
    if (spare < 3 + sign) {
        if (sign >= 6)
            drawGlyph(painter, Glyph::Culprit,
                      QRectF(QRectF(box).center() - QPointF(sign, sign) / 2, QSizeF(sign, sign)), ink);
        return;
    }
    const QString value =
        blank || box.height() < 2 * metrics.height() ? QString() : m_tiles.valueText(tile.value);
    const bool both = !value.isEmpty() && metrics.horizontalAdvance(value) <= box.width() - 4;
    const QRect first =
        both ? QRect(box.left(), box.center().y() - metrics.height() + 1, box.width(), metrics.height())
             : box;
    painter.setPen(ink);
    painter.drawText(first.adjusted(sign, 0, 0, 0), Qt::AlignCenter, number);
    if (both)
        painter.drawText(first.translated(0, metrics.height()), Qt::AlignCenter, value);
    if (sign > 0)
        drawGlyph(
            painter, Glyph::Culprit,
            QRectF(box.left() + (spare - sign) / 2.0 - 1, first.center().y() - sign / 2.0 + 1, sign, sign),
            ink);
}

void RankMap::paintScale(QPainter& painter, int top) const {
    const int middle = top + fontMetrics().height() / 2;
    int left = tileMapMargin;
    const auto say = [&](const QString& text, int after) {
        painter.setPen(theme().quietText);
        painter.drawText(left, top + fontMetrics().ascent(), text);
        left += fontMetrics().horizontalAdvance(text) + after;
    };
    say(m_tiles.scale == HeatGrid::Scale::Signed ? m_tiles.valueText(-m_tiles.high)
                                                 : "≤ " + m_tiles.valueText(m_tiles.low),
        5);
    constexpr int length = 110;
    for (int x = 0; x < length; ++x)
        painter.fillRect(left++, middle - 4, 1, 9, QColor(rampColour(m_tiles.scale, x / (length - 1.0))));
    left += 5;
    say(m_tiles.valueText(m_tiles.high), 16);
    if (std::ranges::any_of(m_tiles.blocks, [](const TileBlock& block) {
            return std::ranges::any_of(block.tiles, &RankTile::culprit);
        })) {
        drawTone(painter, Tone::Culprit, QRectF(left, middle - 7, 14, 14));
        left += 17;
        say(tr("Straggler"), 16);
    }
    if (!m_tiles.missingText.isEmpty()) {
        paintTile(painter, {.missing = true}, QRect(left, middle - 5, 10, 10));
        left += 14;
        say(m_tiles.missingText, 0);
    }
}

void RankMap::paintRanks(QPainter& painter, QSize size) const {
    if (m_tiles.blocks.empty())
        return;
    const Plan plan = planFor(size);
    const int seam = plan.tile.height() >= 20 ? 2 : plan.tile.height() >= 5 ? 1 : 0;
    std::optional<QRect> choice;
    for (std::size_t block = 0; block < m_tiles.blocks.size(); ++block) {
        const TileBlock& own = m_tiles.blocks[block];
        if (plan.titleHeight > 0) {
            const QRectF box(cornerOf(plan, block), QSizeF(plan.block.width() - 3, plan.titleHeight));
            painter.setPen(std::ranges::any_of(own.tiles, &RankTile::culprit) ? theme().error
                                                                              : theme().quietText);
            painter.drawText(box, Qt::AlignVCenter,
                             blockTitleWithin(fontMetrics(), own.title, static_cast<int>(box.width())));
        }
        for (std::size_t tile = 0; tile < own.tiles.size(); ++tile) {
            // Off the half pixel, where two neighbours could round apart.
            const QRectF place = placeIn(plan, block, tile).translated(0.013, 0.013);
            const QRect box(place.topLeft().toPoint(),
                            place.bottomRight().toPoint() - QPoint(1 + seam, 1 + seam));
            paintTile(painter, own.tiles[tile], box);
            choice = own.tiles[tile].rank == chosen() ? box : choice;
        }
    }
    if (choice)
        paintChoice(painter, *choice);
    paintScale(painter, qRound(cornerOf(plan, m_tiles.blocks.size() - 1).y() + plan.block.height()) + 2);
}

} // namespace widgets
