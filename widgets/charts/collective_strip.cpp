#include "widgets/charts/collective_strip.h"

#include "widgets/text.h"
#include "widgets/tones.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace widgets {
namespace {

QColor stripTransferColour() {
    return theme().sliceColour(model::SliceKind::CommunicationSummary, 0);
}

} // namespace

CollectiveStrip::CollectiveStrip(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 90);
    setAccessibleName(tr("Waiting and transfer on each rank"));
}

void CollectiveStrip::setRows(model::CollectiveRows rows) {
    m_strip = std::move(rows);
    m_current = m_strip.last.value_or(0);
    m_longestNs = 1;
    for (const model::StripRow& row : m_strip.rows)
        m_longestNs = std::max(m_longestNs, static_cast<double>(row.waitNs + row.transferNs));
    update();
}

QRect CollectiveStrip::frameFor(QSize size) const {
    const int line = fontMetrics().height();
    const int left = fontMetrics().horizontalAdvance(
                         tr("Rank %1").arg(m_strip.rows.empty() ? 0 : m_strip.rows.back().rank)) +
                     10;
    const int right = fontMetrics().horizontalAdvance(tr("last")) + line + 10;
    return {left, 4, std::max(1, size.width() - left - right),
            static_cast<int>(std::clamp<std::int64_t>(std::ssize(m_strip.rows) * line * 3, 1,
                                                      std::max(1, size.height() - 2 * line - 14)))};
}

QRectF CollectiveStrip::placeOf(std::size_t row, const QRect& frame) const {
    const double each = frame.height() / static_cast<double>(m_strip.rows.size());
    return {1.0 * frame.left(), frame.top() + static_cast<double>(row) * each, 1.0 * frame.width(), each};
}

std::size_t CollectiveStrip::shownOf(std::size_t first, std::size_t end) const {
    std::size_t shown = first;
    for (std::size_t row = first; row < end && shown != m_strip.last; ++row)
        shown = row == m_strip.last || m_strip.rows[row].waitNs < m_strip.rows[shown].waitNs ? row : shown;
    return shown;
}

void CollectiveStrip::paintBar(QPainter& painter, std::size_t row, const QRect& box) const {
    int right = box.right() + 1;
    const auto piece = [&](model::Nanos timeNs, const QColor& colour) {
        const int width =
            std::max(timeNs > 0 ? 1 : 0, qRound(static_cast<double>(timeNs) / m_longestNs * box.width()));
        const QRect part(right -= width, box.top(), width, box.height());
        painter.fillRect(part, colour);
        painter.setPen(qGray(colour.rgb()) > 118 ? QColor(0x14181D) : QColor(Qt::white));
        if (box.height() >= fontMetrics().height() - 2 &&
            fontMetrics().horizontalAdvance(durationText(timeNs)) + 6 <= width)
            painter.drawText(part, Qt::AlignCenter, durationText(timeNs));
    };
    piece(m_strip.rows[row].transferNs, stripTransferColour());
    piece(m_strip.rows[row].waitNs, theme().silhouette);
}

void CollectiveStrip::paintLabels(QPainter& painter, const QRect& frame) const {
    const int line = fontMetrics().height();
    std::vector<double> taken;
    const auto label = [&](std::size_t row, const QColor& colour) {
        const double middle = std::max(line / 2.0, placeOf(row, frame).center().y());
        if (std::ranges::any_of(taken, [&](double other) { return std::abs(other - middle) < line - 2; }))
            return;
        taken.push_back(middle);
        painter.setPen(colour);
        painter.drawText(QRectF(0, middle - line / 2.0, frame.left() - 6, line),
                         Qt::AlignRight | Qt::AlignVCenter, tr("Rank %1").arg(m_strip.rows[row].rank));
    };
    label(m_current, m_current == m_strip.last ? theme().error : theme().text);
    if (m_strip.last) {
        label(*m_strip.last, theme().error);
        const double top = std::max(0.0, placeOf(*m_strip.last, frame).center().y() - line / 2.0);
        drawTone(painter, Tone::Culprit, QRectF(frame.right() + 5, top, line, line));
        painter.setPen(theme().error);
        painter.drawText(QRectF(frame.right() + line + 7, top, frame.width(), line), Qt::AlignVCenter,
                         tr("last"));
    }
    const auto stride = static_cast<std::size_t>(std::ceil(line / placeOf(0, frame).height()));
    for (std::size_t row = 0; row < m_strip.rows.size(); row += stride)
        label(row, theme().quietText);
}

void CollectiveStrip::paintAxis(QPainter& painter, const QRect& frame) const {
    const int line = fontMetrics().height();
    const double wanted = std::max(1.0, m_longestNs * line * 5 / frame.width());
    const double power = std::pow(10.0, std::floor(std::log10(wanted)));
    const double step = power * (wanted <= 2 * power ? 2 : wanted <= 5 * power ? 5 : 10);
    painter.setPen(theme().quietText);
    for (int tick = 0; tick * step <= m_longestNs; ++tick) {
        const int x = frame.right() + 1 - qRound(tick * step / m_longestNs * frame.width());
        painter.fillRect(x, frame.top(), 1, frame.height() + 3, tick == 0 ? theme().border : theme().grid);
        painter.drawText(QRect(x - 60, frame.bottom() + 4, 120, line), Qt::AlignCenter,
                         tick == 0
                             ? tr("end")
                             : "−" + qt(model::formatTime(std::llround(tick * step), std::llround(step))));
    }
    QRect box(frame.left(), frame.bottom() + line + 8, frame.width(), line);
    for (const auto& [colour, name] :
         {std::pair(theme().silhouette, tr("Waiting")), std::pair(stripTransferColour(), tr("Transfer"))}) {
        painter.fillRect(box.left(), box.center().y() - 4, 10, 10, colour);
        painter.drawText(box.adjusted(14, 0, 0, 0), Qt::AlignVCenter, name);
        box.setLeft(box.left() + fontMetrics().horizontalAdvance(name) + 28);
    }
}

void CollectiveStrip::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.setFont(font());
    painter.fillRect(QRect({}, size), theme().panel);
    if (m_strip.rows.empty())
        return;
    const QRect frame = frameFor(size);
    if (const QRectF place = placeOf(m_current, frame); hasFocus())
        painter.fillRect(QRectF(0, place.top(), size.width(), std::max(2.0, place.height())),
                         theme().selection);
    paintAxis(painter, frame);
    const std::size_t count = m_strip.rows.size();
    const std::size_t bars = std::clamp<std::size_t>(frame.height() / 2, 1, count);
    const int gap = std::min(5, static_cast<int>(frame.height() / bars / 8));
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const auto top = static_cast<int>(bar * frame.height() / bars);
        const auto end = static_cast<int>((bar + 1) * frame.height() / bars);
        paintBar(painter, shownOf(bar * count / bars, (bar + 1) * count / bars),
                 QRect(frame.left(), frame.top() + top + gap, frame.width(), end - top - 2 * gap));
    }
    paintLabels(painter, frame);
}

void CollectiveStrip::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

std::optional<std::size_t> CollectiveStrip::rowAt(QPoint point) const {
    const QRect frame = frameFor(size());
    if (m_strip.rows.empty() || point.y() < frame.top() || point.y() > frame.bottom())
        return std::nullopt;
    const std::size_t count = m_strip.rows.size();
    const std::size_t bars = std::clamp<std::size_t>(frame.height() / 2, 1, count);
    const std::size_t bar = ((point.y() - frame.top() + 1) * bars - 1) / frame.height();
    return shownOf(bar * count / bars, (bar + 1) * count / bars);
}

QString CollectiveStrip::hintAt(QPoint point) const {
    const std::optional<std::size_t> row = rowAt(point);
    if (!row)
        return {};
    const model::StripRow& own = m_strip.rows[*row];
    return tr("Rank %1").arg(own.rank) + (own.host.empty() ? QString() : " (" + qt(own.host) + ')') +
           (row == m_strip.last ? tr(", the last to arrive") : QString()) + '\n' +
           tr("Waiting %1, transfer %2").arg(durationText(own.waitNs), durationText(own.transferNs)) + '\n' +
           tr("Double-click to see it in the timeline");
}

void CollectiveStrip::mousePressEvent(QMouseEvent* event) {
    m_current = rowAt(event->pos()).value_or(m_current);
    update();
}

void CollectiveStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> row = rowAt(event->pos()); row && event->button() == Qt::LeftButton)
        Q_EMIT rowActivated(*row);
}

void CollectiveStrip::keyPressEvent(QKeyEvent* event) {
    if (m_strip.rows.empty())
        return event->ignore();
    const std::size_t page = m_strip.rows.size() / 16 + 1;
    const auto down = [this](std::size_t rows) {
        return std::min(m_current + rows, m_strip.rows.size() - 1);
    };
    switch (event->key()) {
    case Qt::Key_Up: m_current -= std::min<std::size_t>(m_current, 1); break;
    case Qt::Key_Down: m_current = down(1); break;
    case Qt::Key_PageUp: m_current -= std::min(m_current, page); break;
    case Qt::Key_PageDown: m_current = down(page); break;
    case Qt::Key_Left:
    case Qt::Key_Right: Q_EMIT neighbourWanted(event->key() == Qt::Key_Right); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT rowActivated(m_current); break;
    default: return event->ignore();
    }
    update();
}

} // namespace widgets
