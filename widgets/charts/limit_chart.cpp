#include "widgets/charts/limit_chart.h"

#include <QPainter>

#include <cmath>

namespace widgets {

void LimitChart::setRows(std::vector<LimitRow> rows) {
    m_rows = std::move(rows);
    setHint([this](int row) { return m_rows[static_cast<std::size_t>(row)].hint; });
    setChosen({});
    setMinimumHeight((fontMetrics().height() + 1) * (static_cast<int>(m_rows.size()) + 1));
    setMaximumHeight(pictureSize().height());
}

QSize LimitChart::pictureSize() const {
    return {std::max(width(), 720), (fontMetrics().height() + 12) * (static_cast<int>(m_rows.size()) + 1)};
}

int LimitChart::widthOf(QString LimitRow::*text) const {
    int widest = 0;
    for (const LimitRow& row : m_rows)
        widest = std::max(widest, row.value.isEmpty() ? 0 : fontMetrics().horizontalAdvance(row.*text));
    return widest + 10;
}

std::vector<RankChart::Spot> LimitChart::spotsFor(QSize size) const {
    const int line = fontMetrics().height();
    const int count = static_cast<int>(m_rows.size());
    const int height = std::min(line + 12, (size.height() - line - 2) / std::max(count, 1));
    std::vector<Spot> spots;
    for (const LimitRow& row : m_rows) {
        const int number = static_cast<int>(spots.size());
        spots.push_back(
            {number, QRectF(1, 1 + number * height, size.width() - 2, height), !row.value.isEmpty()});
    }
    return spots;
}

void LimitChart::paintRanks(QPainter& painter, QSize size) const {
    constexpr int decades = 2; // on either side of the limit
    const std::vector<Spot> spots = spotsFor(size);
    const int line = fontMetrics().height();
    const int nameLeft = line + 8;
    const int valueLeft = nameLeft + widthOf(&LimitRow::name);
    const int left = valueLeft + widthOf(&LimitRow::value);
    const int limitWidth = widthOf(&LimitRow::limit);
    const int span = std::max(60, size.width() - left - limitWidth - 4);
    const auto xOf = [&](double multiple) {
        return left + std::round(span * std::clamp(0.5 + std::log10(multiple) / (2 * decades), 0.0, 1.0));
    };
    for (const Spot& spot : spots) {
        const LimitRow& row = m_rows[static_cast<std::size_t>(spot.rank)];
        const QRectF place = spot.place;
        const double middle = std::round(place.center().y());
        const auto write = [&](int from, int width, Qt::Alignment side, const QColor& colour,
                               const QString& text) {
            painter.setPen(colour);
            painter.drawText(QRectF(from, place.top(), width, place.height()),
                             static_cast<int>(side | Qt::AlignVCenter),
                             fontMetrics().elidedText(text, Qt::ElideRight, width));
        };
        if (!spot.present) {
            write(0, size.width(), Qt::AlignLeft, theme().quietText, row.name);
            continue;
        }
        const QColor ink = row.tone == Tone::Quiet ? theme().quietText : theme().text;
        drawTone(painter, row.tone == Tone::Quiet ? Tone::Plain : row.tone, QRectF(4, middle - 7, 14, 14));
        write(nameLeft, valueLeft - nameLeft, Qt::AlignLeft, ink, row.name);
        write(valueLeft, left - valueLeft - 8, Qt::AlignRight, ink, row.value);
        write(left + span + 8, limitWidth, Qt::AlignLeft, theme().quietText, row.limit);
        painter.fillRect(QRectF(left, middle - 6, span, 12), theme().grid);
        painter.fillRect(QRectF(QPointF(xOf(1), middle - 6), QPointF(left + span, middle + 6)),
                         toneGround(Tone::Culprit));
        painter.fillRect(QRectF(left, middle - 4, std::max(2.0, xOf(row.multiple) - left), 8),
                         toneColour(row.tone));
        painter.fillRect(QRectF(xOf(1), place.top(), 1, place.height()), theme().text);
        if (spot.rank == chosen())
            paintChoice(painter, place);
    }
    if (std::ranges::none_of(spots, &Spot::present))
        return;
    const QRectF axis(left, spots.back().place.bottom(), span, line);
    painter.setPen(theme().quietText);
    painter.drawText(axis, Qt::AlignHCenter, tr("limit"));
    if (span > line * 8) {
        painter.drawText(axis, Qt::AlignLeft, "÷100");
        painter.drawText(axis, Qt::AlignRight, "×100");
    }
}

} // namespace widgets
