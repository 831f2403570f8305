#include "widgets/charts/heat_map.h"

#include "widgets/tones.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace widgets {
namespace {

using Scale = HeatGrid::Scale;

constexpr QRgb nonFiniteColour = 0xFF8E24AA;

QColor inkOn(QRgb ground) {
    return qGray(ground) > 135 ? QColor(0x1D2229) : QColor(Qt::white);
}

} // namespace

QRgb rampColour(Scale scale, double share) {
    const bool dark = theme().mode == ThemeMode::Dark;
    const QRgb calm = mix(theme().panel.rgb(), theme().silhouette.rgb(), 0.35);
    if (scale == Scale::Magnitude)
        return mix(calm, dark ? 0x7DB3FF : 0x1747B0, share);
    if (scale == Scale::Signed)
        return share < 0.5 ? mix(calm, dark ? 0x5C9DFF : 0x1F5FD0, 1 - 2 * share)
                           : mix(calm, dark ? 0xFFA94D : 0xD9650B, 2 * share - 1);
    const QRgb amber = dark ? 0xB98A2E : 0xF7C35C;
    return share <= 0    ? calm
           : share < 0.5 ? mix(mix(calm, amber, 0.3), amber, share * 2)
                         : mix(amber, dark ? 0xF2544F : 0xC4302B, share * 2 - 1);
}

HeatMap::HeatMap(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 90);
}

void HeatMap::setGrid(HeatGrid grid) {
    m_grid = std::move(grid);
    m_labelWidth = 0;
    for (int row = m_grid.rows - 1; row >= 0; row -= m_grid.rows / 200 + 1)
        m_labelWidth = std::max(m_labelWidth, fontMetrics().horizontalAdvance(m_grid.rowLabel(row)) + 2);
    setChosen({});
}

void HeatMap::setChosen(std::optional<HeatCell> cell) {
    m_chosen = cell;
    update();
}

QRect HeatMap::frameFor(QSize size) const {
    const int line = fontMetrics().height();
    const int left = std::min(m_labelWidth, size.width() * 45 / 100) + 6;
    const int below = line + 3 + (m_grid.scale != Scale::None ? line + 5 : 0);
    return {left, 2, std::max(1, std::min(size.width() - left - 3, m_grid.columns * line * 9)),
            std::max(1, std::min(size.height() - below - 2, m_grid.rows * line * 3))};
}

QRectF HeatMap::placeOf(HeatCell cell, const QRect& frame) const {
    const QSizeF each(1.0 * frame.width() / m_grid.columns, 1.0 * frame.height() / m_grid.rows);
    return {frame.topLeft() + QPointF(cell.column * each.width(), cell.row * each.height()), each};
}

QRgb HeatMap::colourOf(double value) const {
    if (!std::isfinite(value))
        return std::isnan(value) ? theme().panel.rgb() : nonFiniteColour;
    const double share =
        m_grid.scale == Scale::None     ? value
        : m_grid.scale == Scale::Signed ? 0.5 + (m_grid.high > 0 ? value / m_grid.high / 2 : 0)
        : value > m_grid.low
            ? (m_grid.high > m_grid.low ? std::log(value / m_grid.low) / std::log(m_grid.high / m_grid.low)
                                        : 1)
            : 0;
    return rampColour(m_grid.scale, std::clamp(std::isnan(share) ? 1 : share, 0.0, 1.0));
}

void HeatMap::paintCells(QPainter& painter, const QRect& frame) const {
    QImage image(std::min(m_grid.columns, frame.width()), std::min(m_grid.rows, frame.height()),
                 QImage::Format_RGB32);
    std::vector<double> pooled(
        static_cast<std::size_t>(image.width()) * static_cast<std::size_t>(image.height()), NAN);
    for (int row = 0; row < m_grid.rows; ++row) {
        const std::int64_t first = std::int64_t{row} * image.height() / m_grid.rows * image.width();
        for (int column = 0; column < m_grid.columns; ++column) {
            double& shown = pooled[static_cast<std::size_t>(first + std::int64_t{column} * image.width() /
                                                                        m_grid.columns)];
            if (const double value = m_grid.at({row, column});
                std::isnan(shown) || std::abs(value) > std::abs(shown))
                shown = value;
        }
    }
    std::ranges::transform(pooled, reinterpret_cast<QRgb*>(image.bits()),
                           [this](double value) { return colourOf(value); });
    painter.drawImage(frame, image);
    const QSizeF each = placeOf({}, frame).size();
    for (int row = 1; row < m_grid.rows && each.height() >= 8; ++row)
        painter.fillRect(QRect(frame.left(), qRound(placeOf({row}, frame).top()), frame.width(), 1),
                         theme().panel);
    for (int column = 1; column < m_grid.columns && each.width() >= 8; ++column)
        painter.fillRect(QRect(qRound(placeOf({0, column}, frame).left()), frame.top(), 1, frame.height()),
                         theme().panel);
    const bool roomy = m_grid.cellText && each.height() >= fontMetrics().height() - 2 && each.width() >= 24;
    for (int index = 0; roomy && index < m_grid.rows * m_grid.columns; ++index) {
        const HeatCell cell{index / m_grid.columns, index % m_grid.columns};
        const QString text = m_grid.cellText(cell);
        painter.setPen(inkOn(colourOf(m_grid.at(cell))));
        const double spare = each.width() - fontMetrics().horizontalAdvance(text);
        const int sign = cell == m_grid.culprit && spare < 40 ? 17 : 0;
        if (spare >= sign + 4)
            painter.drawText(placeOf(cell, frame).adjusted(sign, 0, 0, 0), Qt::AlignCenter, text);
    }
}

void HeatMap::paintLabels(QPainter& painter, const QRect& frame) const {
    const int line = fontMetrics().height();
    const QSizeF each = placeOf({}, frame).size();
    const std::optional<HeatCell> kept = m_chosen ? m_chosen : m_grid.culprit;
    const int rowStep = static_cast<int>(std::ceil((line - 2) / each.height()));
    for (int row = kept ? kept->row % rowStep : 0; row < m_grid.rows; row += rowStep) {
        painter.setPen(kept && kept->row == row ? theme().text : theme().quietText);
        const double top = std::max(0.0, placeOf({row}, frame).center().y() - line / 2.0);
        if (top == 0 && rowStep > 1 && !(kept && kept->row == row))
            continue; // pushed down, it would run into the next
        painter.drawText(QRectF(0, top, frame.left() - 5, line), Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(m_grid.rowLabel(row), Qt::ElideMiddle, frame.left() - 5));
    }
    painter.setPen(theme().quietText);
    const int widest = fontMetrics().horizontalAdvance(m_grid.columnLabel(m_grid.columns - 1)) + 8;
    for (int column = 0; column < m_grid.columns;
         column += static_cast<int>(std::ceil(widest / each.width()))) {
        const QRectF box(placeOf({0, column}, frame).center().x() - widest / 2.0, frame.bottom() + 3, widest,
                         line);
        if (box.right() - 6 <= frame.right() || column == 0)
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, m_grid.columnLabel(column));
    }
}

void HeatMap::paintLegend(QPainter& painter, const QRect& box) const {
    int left = box.left();
    const auto say = [&](const QString& text) {
        painter.drawText(QRect(left, box.top(), box.width(), box.height()), Qt::AlignVCenter, text);
        left += fontMetrics().horizontalAdvance(text) + 5;
    };
    painter.setPen(theme().quietText);
    say(m_grid.scale == Scale::Signed ? m_grid.valueText(-m_grid.high) : "≤ " + m_grid.valueText(m_grid.low));
    const int length = std::clamp(box.width() - 230, 30, 110);
    for (int x = 0; x < length; ++x)
        painter.fillRect(left++, box.center().y() - 4, 1, 9, rampColour(m_grid.scale, x / (length - 1.0)));
    left += 5;
    say(m_grid.valueText(m_grid.high));
    if (std::ranges::any_of(m_grid.cells, [](double value) { return std::isinf(value); })) {
        painter.fillRect(left + 4, box.center().y() - 4, 9, 9, nonFiniteColour);
        left += 17;
        say(tr("NaN, Inf"));
    }
}

void HeatMap::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.setFont(namedFont());
    painter.fillRect(QRect({}, size), theme().panel);
    if (m_grid.cells.empty())
        return;
    const QRect frame = frameFor(size);
    const int line = fontMetrics().height();
    paintCells(painter, frame);
    paintLabels(painter, frame);
    if (m_grid.scale != Scale::None)
        paintLegend(painter, QRect(4, frame.bottom() + line + 7, size.width() - 8, line));
    if (m_chosen) {
        QRectF place = placeOf(*m_chosen, frame);
        place += QMarginsF(1, 0, 1, 0) * std::max(0.0, 3 - place.width() / 2) +
                 QMarginsF(0, 1, 0, 1) * std::max(0.0, 3 - place.height() / 2);
        painter.setPen(
            QPen(hasFocus() ? theme().accent : theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(place.toRect());
    }
    if (m_grid.culprit) {
        const QRectF place = placeOf(*m_grid.culprit, frame);
        const QRectF sign(std::min(place.left() + 3, place.center().x() - 7), place.center().y() - 7, 14, 14);
        const bool fits = place.width() >= 16 && place.height() >= 16;
        if (!fits) { // it would be lost among the neighbours
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().panel);
            painter.drawEllipse(sign.adjusted(-1, -1, 1, 1));
        }
        drawGlyph(painter, Glyph::Culprit, sign,
                  fits ? inkOn(colourOf(m_grid.at(*m_grid.culprit))) : theme().error);
    }
}

void HeatMap::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

// Of the cells under one pixel, the one that shows.
std::optional<HeatCell> HeatMap::cellAt(QPoint point) const {
    const QRect frame = frameFor(size());
    if (m_grid.cells.empty() || !frame.contains(point))
        return std::nullopt;
    const auto under = [&](QPoint at) {
        return HeatCell{
            static_cast<int>(std::int64_t{at.y() - frame.top()} * m_grid.rows / frame.height()),
            static_cast<int>(std::int64_t{at.x() - frame.left()} * m_grid.columns / frame.width())};
    };
    const HeatCell first = under(point);
    const HeatCell end = under(point + QPoint(1, 1));
    HeatCell best = first;
    for (int row = first.row; row < std::max(end.row, first.row + 1); ++row) {
        for (int column = first.column; column < std::max(end.column, first.column + 1); ++column)
            best =
                std::abs(m_grid.at({row, column})) > std::abs(m_grid.at(best)) ? HeatCell{row, column} : best;
    }
    return best;
}

QString HeatMap::hintAt(QPoint point) const {
    const std::optional<HeatCell> cell = cellAt(point);
    return cell && !std::isnan(m_grid.at(*cell)) ? m_grid.hint(*cell) : QString();
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<HeatCell> cell = cellAt(event->pos());
        cell && event->button() == Qt::LeftButton) {
        setChosen(cell);
        Q_EMIT cellChosen(*cell);
    }
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    const int down = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const int right = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if ((down == 0 && right == 0) || m_grid.cells.empty())
        return event->ignore();
    const HeatCell next = m_chosen ? HeatCell{std::clamp(m_chosen->row + down, 0, m_grid.rows - 1),
                                              std::clamp(m_chosen->column + right, 0, m_grid.columns - 1)}
                                   : HeatCell{};
    setChosen(next);
    Q_EMIT cellChosen(next);
}

} // namespace widgets
