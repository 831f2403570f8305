#include "widgets/charts/waterfall_chart.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace widgets {
namespace {

QString waterfallChangeText(model::Nanos changeNs) {
    return qt(model::signedText(changeNs, model::Unit::Duration));
}

} // namespace

WaterfallChart::WaterfallChart(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("The change in step time, part by part"));
}

void WaterfallChart::setWaterfall(Waterfall waterfall) {
    m_data = std::move(waterfall);
    m_wholesNs = {};
    m_highestNs = static_cast<double>(m_data.noiseNs.value_or(0));
    m_lowestNs = -m_highestNs;
    const auto takeIn = [this](double changeNs) {
        m_lowestNs = std::min(m_lowestNs, changeNs);
        m_highestNs = std::max(m_highestNs, changeNs);
    };
    for (const WaterfallPart& part : m_data.parts) {
        model::addDuration(m_wholesNs[0], part.timesNs[0]);
        model::addDuration(m_wholesNs[1], part.timesNs[1]);
        takeIn(static_cast<double>(m_wholesNs[1] - m_wholesNs[0]));
    }
    // A stray step may widen the axis only so far, and is then drawn at its edge.
    const double reachNs = (m_highestNs - m_lowestNs) / 2;
    const std::pair limitsNs(m_lowestNs - reachNs, m_highestNs + reachNs);
    for (const std::vector<model::Nanos>& samplesNs : m_data.samplesNs) {
        for (const model::Nanos sampleNs : samplesNs)
            takeIn(
                std::clamp(static_cast<double>(sampleNs - m_wholesNs[0]), limitsNs.first, limitsNs.second));
    }
    if (m_highestNs <= m_lowestNs)
        std::tie(m_lowestNs, m_highestNs) = std::pair(-1.0, 1.0);
    m_hovered.reset();
    m_current = static_cast<std::size_t>(std::ranges::max_element(m_data.parts, {},
                                                                  [](const WaterfallPart& part) {
                                                                      return std::abs(part.timesNs[1] -
                                                                                      part.timesNs[0]);
                                                                  }) -
                                         m_data.parts.begin());
    updateGeometry();
    update();
}

QSize WaterfallChart::pictureSize() const {
    return {std::max(width(), 560), static_cast<int>(rowCount()) * (fontMetrics().height() + 8)};
}

QRect WaterfallChart::rowAt(std::size_t row, QSize size) const {
    const int height =
        std::clamp(size.height() / static_cast<int>(rowCount()), 1, 2 * fontMetrics().height());
    return {0, static_cast<int>(row) * height, size.width(), height};
}

QRect WaterfallChart::plotOf(const QRect& row) const {
    int names = fontMetrics().horizontalAdvance(tr("Steps of the baseline"));
    for (const WaterfallPart& part : m_data.parts)
        names = std::max(names, fontMetrics().horizontalAdvance(part.name));
    const int inset = std::max(1, row.height() / 7);
    return row.adjusted(names + 14, inset, -fontMetrics().horizontalAdvance("+000.0 ms") - 16, -inset);
}

double WaterfallChart::xOf(double changeNs, const QRect& plot) const {
    return plot.left() + 3 +
           (plot.width() - 6) * std::clamp((changeNs - m_lowestNs) / (m_highestNs - m_lowestNs), 0.0, 1.0);
}

std::optional<std::size_t> WaterfallChart::partAt(QPoint point) const {
    for (std::size_t part = 0; part < m_data.parts.size(); ++part) {
        if (placeOf(part).contains(point))
            return part;
    }
    return std::nullopt;
}

void WaterfallChart::paintTexts(QPainter& painter, const QRect& row, const QString& name,
                                const QString& value) const {
    const QRect box = row.adjusted(4, 0, -4, 0);
    painter.drawText(box, Qt::AlignVCenter, name);
    if (value.startsWith('+'))
        painter.setPen(theme().error);
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, value);
}

void WaterfallChart::paintWholes(QPainter& painter, QSize size) const {
    const double longestNs = static_cast<double>(std::max<model::Nanos>({m_wholesNs[0], m_wholesNs[1], 1}));
    for (std::size_t side = 0; side < 2; ++side) {
        const QRect plot = plotOf(rowAt(side, size));
        QRectF piece(plot.left(), plot.top(), 0, plot.height());
        for (const WaterfallPart& part : m_data.parts) {
            piece = {piece.right(), piece.top(),
                     plot.width() * static_cast<double>(part.timesNs[side]) / longestNs, piece.height()};
            painter.fillRect(piece, part.colour());
            painter.setPen(theme().text);
            if (const QString time = durationText(part.timesNs[side]);
                m_data.parts.size() > 1 && fontMetrics().horizontalAdvance(time) + 8 < piece.width())
                painter.drawText(piece, Qt::AlignCenter, time);
        }
        paintTexts(painter, rowAt(side, size), m_data.sides[side], durationText(m_wholesNs[side]));
    }
}

void WaterfallChart::paintNoise(QPainter& painter, QSize size) const {
    const QRect plot = plotOf(rowAt(firstPartRow, size));
    const int top = rowAt(firstPartRow, size).top();
    const int bottom = rowAt(rowCount() - 1, size).bottom();
    const auto noiseNs = static_cast<double>(m_data.noiseNs.value_or(0));
    QColor band = theme().quietText;
    band.setAlpha(36);
    painter.fillRect(QRectF(QPointF(xOf(-noiseNs, plot), top), QPointF(xOf(noiseNs, plot), bottom)), band);
    painter.fillRect(QRectF(xOf(0, plot) - 0.5, top, 1, bottom - top), theme().quietText);

    painter.setPen(theme().quietText);
    const QString note =
        m_data.noiseNs ? tr("noise ±%1").arg(durationText(*m_data.noiseNs)) : tr("noise unknown");
    QRectF box(0, rowAt(firstPartRow - 1, size).top(), fontMetrics().horizontalAdvance(note) + 2,
               rowAt(0, size).height());
    box.moveLeft(
        std::max<double>(plot.left(), std::min(xOf(0, plot) - box.width() / 2, plot.right() - box.width())));
    painter.drawText(box, Qt::AlignBottom, note);

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t side = 0; side < 2; ++side) {
        const QRect row = rowAt(sumRow() + 1 + side, size);
        painter.setPen(theme().quietText);
        paintTexts(painter, row, side == 0 ? tr("Steps of the baseline") : tr("Steps of the new run"),
                   "× " + countText(std::ssize(m_data.samplesNs[side])));
        std::vector<bool> taken(static_cast<std::size_t>(std::max(1, size.width())));
        painter.setPen(theme().panel);
        painter.setBrush(side == 0 ? theme().quietText : theme().accent);
        for (const model::Nanos sampleNs : m_data.samplesNs[side]) {
            const double x = xOf(static_cast<double>(sampleNs - m_wholesNs[0]), plot);
            if (const auto pixel =
                    static_cast<std::size_t>(std::clamp<double>(x, 0, static_cast<double>(taken.size() - 1)));
                !taken[pixel]) {
                taken[pixel] = true;
                painter.drawEllipse(QPointF(x, row.center().y() + 1), 3.5, 3.5);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void WaterfallChart::paintChanges(QPainter& painter, QSize size) const {
    const auto bar = [&](std::size_t row, double fromNs, double toNs, const QColor& colour) {
        const QRect plot = plotOf(rowAt(row, size));
        const double from = xOf(fromNs, plot);
        const double to = xOf(toNs, plot);
        painter.fillRect(
            QRectF(std::min(from, to), plot.top(), std::max(1.0, std::abs(to - from)), plot.height()),
            colour);
        if (row < sumRow()) // leads on to the next
            painter.fillRect(QRectF(to - 0.5, plot.top(), 1, rowAt(row, size).height()), theme().text);
    };
    double reachedNs = 0;
    for (std::size_t index = 0; index < m_data.parts.size(); ++index) {
        const WaterfallPart& part = m_data.parts[index];
        const model::Nanos changeNs = part.timesNs[1] - part.timesNs[0];
        bar(firstPartRow + index, reachedNs, reachedNs + static_cast<double>(changeNs), part.colour());
        reachedNs += static_cast<double>(changeNs);
        painter.setPen(changeNs != 0 ? theme().text : theme().quietText);
        paintTexts(painter, rowAt(firstPartRow + index, size), part.name, waterfallChangeText(changeNs));
    }
    const model::Nanos changeNs = m_wholesNs[1] - m_wholesNs[0];
    bar(sumRow(), 0, reachedNs,
        std::abs(changeNs) <= m_data.noiseNs.value_or(0) ? theme().quietText
        : changeNs > 0                                   ? theme().error
                                                         : theme().good);
    QFont bold = namedFont();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(theme().text);
    paintTexts(painter, rowAt(sumRow(), size), tr("Change"), waterfallChangeText(changeNs));
}

void WaterfallChart::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.fillRect(QRect({}, size), theme().panel);
    painter.setFont(namedFont());
    if (m_data.parts.empty())
        return;
    for (std::size_t part = 0; &device == this && part < m_data.parts.size(); ++part) {
        if (m_hovered == part || (hasFocus() && m_current == part))
            painter.fillRect(placeOf(part), theme().selection);
    }
    paintWholes(painter, size);
    paintNoise(painter, size);
    paintChanges(painter, size);
}

void WaterfallChart::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

QString WaterfallChart::hintAt(QPoint point) const {
    if (const std::optional<std::size_t> index = partAt(point)) {
        const WaterfallPart& part = m_data.parts[*index];
        return tr("%1\nFrom %2 to %3. Click to see what changed.")
            .arg(part.name, durationText(part.timesNs[0]), durationText(part.timesNs[1]));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        QStringList lines{m_data.sides[side]};
        for (const WaterfallPart& part : m_data.parts)
            lines << tr("%1: %2").arg(part.name, durationText(part.timesNs[side]));
        if (rowAt(side, size()).contains(point))
            return lines.join('\n');
        const std::vector<model::Nanos>& samplesNs = m_data.samplesNs[side];
        if (rowAt(sumRow() + 1 + side, size()).contains(point) && !samplesNs.empty())
            return tr("A dot for each step of each rank, from %1 to %2.")
                .arg(durationText(std::ranges::min(samplesNs)), durationText(std::ranges::max(samplesNs)));
    }
    return tr("The grey band is the noise: by how much a step of one run differs from a step of the other by "
              "chance.");
}

void WaterfallChart::mouseMoveEvent(QMouseEvent* event) {
    m_hovered = partAt(event->pos());
    setCursor(m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void WaterfallChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> part = partAt(event->pos());
        part && event->button() == Qt::LeftButton)
        Q_EMIT partChosen(m_current = *part);
}

void WaterfallChart::leaveEvent(QEvent*) {
    m_hovered.reset();
    update();
}

void WaterfallChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) &&
        m_current < m_data.parts.size())
        Q_EMIT partChosen(m_current);
    else if (key == Qt::Key_Up)
        m_current -= m_current > 0 ? 1 : 0;
    else if (key == Qt::Key_Down)
        m_current += m_current + 1 < m_data.parts.size() ? 1 : 0;
    else
        event->ignore();
    update();
}

} // namespace widgets
