#include "widgets/charts/savings_chart.h"

#include <QKeyEvent>
#include <QPainter>

namespace widgets {
namespace {

constexpr int savingsMargin = 6;
constexpr int savingsBarHeight = 7;

} // namespace

SavingsChart::SavingsChart(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::StrongFocus);
}

void SavingsChart::setRows(const QString& title, std::vector<SavingRow> rows) {
    m_title = title;
    m_rows = std::move(rows);
    m_current = 0;
    setAccessibleName(title);
    setMinimumHeight(pictureSize().height());
    update();
}

void SavingsChart::setCurrent(std::size_t row) {
    m_current = row;
    update();
}

QRect SavingsChart::boxOf(std::size_t row, int wholeWidth) const {
    const int line = fontMetrics().height();
    const int height = line + savingsBarHeight + 9;
    return {0, line + 8 + static_cast<int>(row) * height, wholeWidth, height};
}

std::optional<std::size_t> SavingsChart::rowAt(QPoint point) const {
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (placeOf(row).contains(point))
            return row;
    }
    return std::nullopt;
}

QSize SavingsChart::pictureSize() const {
    return {std::max(width(), 560), placeOf(m_rows.size()).top() + 2};
}

void SavingsChart::paintRow(QPainter& painter, const SavingRow& row, const QRect& box) const {
    const QFontMetrics metrics = fontMetrics();
    const int line = metrics.height();
    drawTone(painter, row.tone, QRectF(savingsMargin - 2, box.top() + 2, line, line));
    const QRect text(savingsMargin + line + 2, box.top() + 2, box.width() - 2 * savingsMargin - line - 2,
                     line);
    painter.setPen(row.share > 0 ? theme().text : theme().quietText);
    painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, row.amount);
    painter.setPen(theme().text);
    painter.drawText(text, Qt::AlignVCenter,
                     metrics.elidedText(row.title, Qt::ElideRight,
                                        text.width() - metrics.horizontalAdvance(row.amount) - 10));
    QRectF bar(text.left(), text.bottom() + 3, text.width(), savingsBarHeight);
    painter.fillRect(bar, theme().grid);
    bar.setWidth(std::clamp(bar.width() * row.share, 2.0, std::max(2.0, bar.width())));
    if (row.share > 0)
        painter.fillRect(bar, row.colour());
}

void SavingsChart::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.fillRect(QRect({}, size), theme().panel);
    QFont bold = namedFont();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(theme().text);
    const QRect titleBox(savingsMargin, 0, size.width() - 2 * savingsMargin, boxOf(0, 0).top() - 2);
    painter.drawText(titleBox, Qt::AlignVCenter,
                     QFontMetrics(bold).elidedText(m_title, Qt::ElideRight, titleBox.width()));
    painter.setFont(namedFont());
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const QRect box = boxOf(row, size.width());
        if (&device == this && row == m_current) {
            painter.fillRect(box, theme().selection);
            painter.setPen(hasFocus() ? theme().accent : theme().selection);
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        }
        paintRow(painter, m_rows[row], box);
    }
}

void SavingsChart::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

QString SavingsChart::hintAt(QPoint point) const {
    const std::optional<std::size_t> row = rowAt(point);
    return row ? m_rows[*row].title + '\n' + m_rows[*row].hint : QString();
}

void SavingsChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> row = rowAt(event->pos()); row && event->button() == Qt::LeftButton)
        Q_EMIT rowChosen(*row);
}

void SavingsChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> row = rowAt(event->pos()))
        Q_EMIT rowActivated(*row);
}

void SavingsChart::keyPressEvent(QKeyEvent* event) {
    const int key = m_rows.empty() ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        Q_EMIT rowActivated(m_current);
    else if (key == Qt::Key_Up || key == Qt::Key_Home)
        Q_EMIT rowChosen(key == Qt::Key_Up && m_current > 0 ? m_current - 1 : 0);
    else if (key == Qt::Key_Down || key == Qt::Key_End)
        Q_EMIT rowChosen(std::min(key == Qt::Key_Down ? m_current + 1 : m_rows.size(), m_rows.size() - 1));
    else
        event->ignore();
}

} // namespace widgets
