#include "widgets/charts/split_chart.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace widgets {
namespace {

constexpr int splitMargin = 4;

} // namespace

SplitChart::SplitChart(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::TabFocus);
}

void SplitChart::setParts(const QString& title, const QString& note, std::vector<SplitPart> parts) {
    m_title = title;
    m_note = note;
    m_parts = std::move(parts);
    m_wholeNs = 0;
    for (const SplitPart& part : m_parts)
        m_wholeNs += static_cast<double>(part.timeNs);
    m_hovered.reset();
    m_current =
        static_cast<std::size_t>(std::ranges::max_element(m_parts, {}, &SplitPart::timeNs) - m_parts.begin());
    if (!title.isEmpty())
        setAccessibleName(title);
    update();
}

int SplitChart::heightFor(int rows) const {
    return (rows + (m_title.isEmpty() ? 1 : 2)) * lineHeight() + splitMargin + (rows > 0 ? 3 : 0);
}

QRect SplitChart::pieceOf(std::size_t part, QSize size) const {
    double beforeNs = 0;
    for (std::size_t i = 0; i < part; ++i)
        beforeNs += static_cast<double>(m_parts[i].timeNs);
    const int first =
        splitMargin +
        (m_title.isEmpty() && !m_note.isEmpty() ? fontMetrics().horizontalAdvance(m_note) + 8 : 0);
    const auto xOf = [&](double timeNs) {
        return first + qRound(timeNs / std::max(1.0, m_wholeNs) * (size.width() - splitMargin - first));
    };
    const int left = xOf(beforeNs);
    return {left, heightFor(0) - lineHeight() - 2,
            xOf(beforeNs + static_cast<double>(m_parts[part].timeNs)) - left, lineHeight()};
}

QRect SplitChart::rowOf(std::size_t part, QSize size) const {
    const QRect row(0, heightFor(0) + 1 + static_cast<int>(part) * lineHeight(), size.width(), lineHeight());
    return row.bottom() < size.height() ? row : QRect();
}

QRect SplitChart::placeOf(std::size_t part) const {
    return rowOf(part, size()).isValid() ? rowOf(part, size()) : pieceOf(part, size());
}

std::optional<std::size_t> SplitChart::partAt(QPoint point) const {
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        if (pieceOf(part, size()).contains(point) || rowOf(part, size()).contains(point))
            return part;
    }
    return std::nullopt;
}

QString SplitChart::shareText(std::size_t part) const {
    return qt(model::humanText(model::shareOf(static_cast<double>(m_parts[part].timeNs), m_wholeNs),
                               model::Unit::Share));
}

QSize SplitChart::pictureSize() const {
    return {std::max(width(), 480), heightFor(static_cast<int>(m_parts.size()))};
}

void SplitChart::paintRow(QPainter& painter, std::size_t part, const QRect& row) const {
    const QFontMetrics metrics = fontMetrics();
    QRect rest = row.adjusted(splitMargin, 0, -splitMargin, 0);
    painter.fillRect(QRect(rest.left(), row.center().y() - 4, 10, 10), m_parts[part].colour());
    painter.setPen(theme().quietText);
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, shareText(part));
    rest.adjust(16, 0, -metrics.horizontalAdvance(" 100.0%"), 0);
    painter.setPen(m_parts[part].timeNs > 0 ? theme().text : theme().quietText);
    const QString time = durationText(m_parts[part].timeNs);
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, time);
    if (m_title.isEmpty()) { // a chart in its own right, with room for a bar in each row
        QRectF bar(rest.center().x(), row.top() + 3,
                   rest.width() / 2.0 - metrics.horizontalAdvance("  000.0 ms"), row.height() - 6);
        const auto longestNs =
            static_cast<double>(std::ranges::max_element(m_parts, {}, &SplitPart::timeNs)->timeNs);
        bar.setWidth(std::max(1.0, bar.width() * static_cast<double>(m_parts[part].timeNs) /
                                       std::max(1.0, longestNs)));
        painter.fillRect(bar, m_parts[part].colour());
        rest.setRight(rest.center().x() + metrics.horizontalAdvance(time));
    }
    painter.drawText(
        rest, Qt::AlignVCenter,
        elidedName(metrics, m_parts[part].name, rest.width() - metrics.horizontalAdvance(time) - 8));
}

void SplitChart::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    const bool onScreen = &device == this;
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.fillRect(QRect({}, size), theme().panel);
    QFont bold = namedFont();
    bold.setBold(true);
    const QRect titleBox(splitMargin, 0, size.width() - 2 * splitMargin, lineHeight());
    painter.setFont(bold);
    painter.setPen(theme().text);
    painter.drawText(titleBox, Qt::AlignVCenter, m_title);
    painter.setFont(namedFont());
    painter.setPen(theme().quietText);
    painter.drawText(
        titleBox.translated(m_title.isEmpty() ? QPoint(2, 2) : QPoint()),
        (m_title.isEmpty() ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter,
        fontMetrics().elidedText(m_note, Qt::ElideRight,
                                 titleBox.width() - QFontMetrics(bold).horizontalAdvance(m_title) - 10));
    if (m_wholeNs <= 0 && !m_title.isEmpty())
        painter.fillRect(QRect(splitMargin, heightFor(0) - lineHeight() - 2, titleBox.width(), lineHeight()),
                         theme().gutter);

    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        const QRect piece = pieceOf(part, size);
        const QRect row = rowOf(part, size);
        const bool marked = onScreen && (m_hovered == part || (hasFocus() && m_current == part));
        painter.fillRect(piece.adjusted(0, 0, piece.width() > 2 ? -1 : 0, 0), m_parts[part].colour());
        const QRect inside = piece.adjusted(4, 0, -4, 0);
        const QString label = elidedName(fontMetrics(), m_parts[part].name, inside.width());
        painter.setPen(theme().text);
        if (label == m_parts[part].name || (!row.isValid() && label.size() > 9))
            painter.drawText(inside, Qt::AlignCenter, label);
        if (marked && piece.width() > 0)
            painter.drawRect(piece.adjusted(0, 0, -1, -1));
        if (marked)
            painter.fillRect(row, theme().selection);
        if (row.isValid())
            paintRow(painter, part, row);
    }
}

void SplitChart::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

QString SplitChart::hintAt(QPoint point) const {
    const std::optional<std::size_t> part = partAt(point);
    return part ? tr("%1\n%2 (%3)")
                      .arg(m_parts[*part].name, durationText(m_parts[*part].timeNs), shareText(*part))
           : point.y() < lineHeight() ? m_noteHint
                                      : QString();
}

void SplitChart::mouseMoveEvent(QMouseEvent* event) {
    m_hovered = partAt(event->pos());
    setCursor(m_hovered && m_parts[*m_hovered].id >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void SplitChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        choose(partAt(event->pos()));
}

void SplitChart::leaveEvent(QEvent*) {
    m_hovered.reset();
    update();
}

void SplitChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        choose(m_current);
    else if (key == Qt::Key_Up || key == Qt::Key_Left)
        m_current -= m_current > 0 ? 1 : 0;
    else if (key == Qt::Key_Down || key == Qt::Key_Right)
        m_current += m_current + 1 < m_parts.size() ? 1 : 0;
    else
        event->ignore();
    update();
}

void SplitChart::choose(std::optional<std::size_t> part) {
    if (part && *part < m_parts.size() && m_parts[*part].id >= 0)
        Q_EMIT partChosen(m_parts[m_current = *part].id);
}

} // namespace widgets
