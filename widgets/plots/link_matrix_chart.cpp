#include "widgets/plots/link_matrix_chart.h"

#include "widgets/charts/link_painter.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {
namespace {

// QCPColorMap is dense and has one scale, so the cells are an item of their own.
class LinkCellsItem final : public QCPAbstractItem {
public:
    LinkCellsItem(QCustomPlot& plot, std::function<void(QPainter&)> paint)
        : QCPAbstractItem(&plot), m_paint(std::move(paint)) {
        setClipToAxisRect(false);
        setAntialiased(false);
    }
    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

LinkMatrixChart::LinkMatrixChart(QWidget* parent) : Plot(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 120);
    setAccessibleName(tr("Links by source and destination"));
}

void LinkMatrixChart::setMatrix(model::LinkMatrix matrix) {
    const bool same = matrix.ranks == m_matrix.ranks;
    m_matrix = std::move(matrix);
    same ? replot() : showAll();
}

void LinkMatrixChart::setChosen(std::optional<model::LinkEnds> ends) {
    if (std::exchange(m_chosen, ends) == ends)
        return;
    const model::MatrixLink* link = chosenLink();
    const auto reaching = [this](double origin, int place) {
        return place >= origin && place + 1 <= origin + m_span ? origin : place + 0.5 - m_span / 2;
    };
    showPart(link ? QPointF(reaching(m_origin.x(), link->column), reaching(m_origin.y(), link->row))
                  : m_origin,
             m_span);
}

void LinkMatrixChart::fill(QCustomPlot& plot) {
    const int line = fontMetrics().height();
    const auto label = [this](double tick, double) {
        return tick >= 0 && tick < static_cast<double>(m_matrix.ranks.size())
                   ? QString::number(m_matrix.ranks[static_cast<std::size_t>(tick)])
                   : QString();
    };
    const int widest = fontMetrics().horizontalAdvance(label(rankCount() - 1, 1));
    QMargins margins(widest + line + 12,
                     m_matrix.hosts.empty() || m_matrix.hosts[0].name.empty() ? line / 2 + 1 : line + 4,
                     LinkPainter::legendWidth(fontMetrics()), 2 * line + 8);
    // A few ranks do not get cells as large as the page.
    margins.setRight(std::max(margins.right(), width() - margins.left() - qRound(rankCount() * line * 8)));
    margins.setBottom(std::max(margins.bottom(), height() - margins.top() - qRound(rankCount() * line * 5)));
    plot.axisRect()->setAutoMargins(QCP::msNone);
    plot.axisRect()->setMargins(margins);
    const QSize room = size().shrunkBy(margins);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        const bool across = axis == plot.xAxis;
        const double first = (across ? m_origin.x() : m_origin.y()) - 0.5;
        axis->setRange(first, first + m_span);
        axis->setRangeReversed(!across);
        axis->setBasePen(Qt::NoPen);
        axis->grid()->setVisible(false);
        axis->setLabel(across ? tr("To rank") : tr("From rank"));
        axis->setLabelFont(font());
        axis->setLabelColor(theme().quietText);
        axis->setLabelPadding(across ? 0 : 3);
        setTicks(*axis, across ? room.width() / (widest + 8) : room.height() / line, label);
    }
    new LinkCellsItem(plot, [this](QPainter& painter) {
        painter.setFont(font());
        linkPainter().paint(painter, chosenLink(), hasFocus());
    });
}

LinkPainter LinkMatrixChart::linkPainter() const {
    return {m_matrix, plot() ? plot()->axisRect()->rect() : QRect(), m_origin, m_span};
}

void LinkMatrixChart::redraw() {
    if (plot())
        plot()->replot();
}

QRectF LinkMatrixChart::placeOf(model::LinkEnds ends) const {
    return linkPainter().placeOf(m_matrix.placeOf(ends.first), m_matrix.placeOf(ends.second));
}

void LinkMatrixChart::showPart(QPointF origin, double span) {
    m_span = span;
    m_origin = {std::clamp(origin.x(), 0.0, rankCount() - span),
                std::clamp(origin.y(), 0.0, rankCount() - span)};
    replot();
}

void LinkMatrixChart::zoomAbout(QPointF cell, double factor) {
    const double span = std::clamp(m_span / factor, std::min(4.0, rankCount()), rankCount());
    showPart(cell - (cell - m_origin) * span / m_span, span);
}

void LinkMatrixChart::zoom(double factor) {
    const QRectF part(m_origin, QSizeF(m_span, m_span));
    const model::MatrixLink* link = chosenLink();
    const QPointF cell = link ? QPointF(link->column + 0.5, link->row + 0.5) : part.center();
    zoomAbout(part.contains(cell) ? cell : part.center(), factor);
}

// Near enough for numbers; or if it is that already, back to the whole.
void LinkMatrixChart::frameChosen() {
    constexpr int around = 4;
    const model::MatrixLink* link = chosenLink();
    if (!link || m_span <= 2 * around)
        return showAll();
    showPart(QPointF(link->column - around, link->row - around), 2 * around);
}

QString LinkMatrixChart::hintAt(QPoint point) const {
    const model::MatrixLink* link = linkPainter().linkAt(point);
    return link ? LinkPainter::hintOf(m_matrix, *link) : QString();
}

void LinkMatrixChart::choose(const model::MatrixLink* link) {
    if (!link)
        return;
    const model::LinkEnds ends = m_matrix.endsOf(*link);
    setChosen(ends);
    Q_EMIT linkChosen(ends.first, ends.second);
}

// Blank cells are skipped: to the next link in the row, or the nearest in the next row that has any.
void LinkMatrixChart::moveChoice(int down, int right) {
    const model::MatrixLink* from = chosenLink();
    if (!from)
        return choose(m_matrix.links.empty() ? nullptr : m_matrix.links.data());
    const auto ranks = static_cast<int>(rankCount());
    auto links =
        m_matrix.between({from->row, right > 0 ? from->column + 1 : 0}, {from->row, right > 0   ? ranks
                                                                                    : right < 0 ? from->column
                                                                                                : 0});
    for (int row = from->row + down; down != 0 && links.empty() && row >= 0 && row < ranks; row += down)
        links = m_matrix.between({row, 0}, {row, ranks});
    if (!links.empty())
        choose(&*std::ranges::min_element(links, {}, [from](const model::MatrixLink& link) {
            return std::abs(link.column - from->column);
        }));
}

void LinkMatrixChart::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->pos();
    m_pressedOrigin = m_origin;
    m_dragged = false;
}

void LinkMatrixChart::mouseMoveEvent(QMouseEvent* event) {
    const QPoint moved = event->pos() - m_pressed;
    const QRect frame = linkPainter().frame;
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton)) || frame.isEmpty())
        return;
    m_dragged = m_dragged || moved.manhattanLength() > 4;
    if (m_dragged)
        showPart(m_pressedOrigin -
                     QPointF(moved.x() * m_span / frame.width(), moved.y() * m_span / frame.height()),
                 m_span);
}

void LinkMatrixChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_dragged)
        choose(linkPainter().linkAt(event->pos()));
}

void LinkMatrixChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        frameChosen();
    mousePressEvent(event);
    m_dragged = true; // another cell is under the pointer now
}

void LinkMatrixChart::wheelEvent(QWheelEvent* event) {
    const QRect frame = linkPainter().frame;
    const QPointF at = event->position() - frame.topLeft();
    if (!frame.isEmpty())
        zoomAbout(m_origin + QPointF(at.x() / frame.width(), at.y() / frame.height()) * m_span,
                  std::pow(1.4, event->angleDelta().y() / 120.0));
}

void LinkMatrixChart::keyPressEvent(QKeyEvent* event) {
    const auto go = [&](int down, int right) {
        event->modifiers().testFlag(Qt::ShiftModifier)
            ? showPart(m_origin + QPointF(right, down) * m_span / 4, m_span)
            : moveChoice(down, right);
    };
    switch (event->key()) {
    case Qt::Key_Left: return go(0, -1);
    case Qt::Key_Right: return go(0, 1);
    case Qt::Key_Up: return go(-1, 0);
    case Qt::Key_Down: return go(1, 0);
    case Qt::Key_W:
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(2);
    case Qt::Key_S:
    case Qt::Key_Minus: return zoom(0.5);
    case Qt::Key_F: return frameChosen();
    case Qt::Key_Home: return showAll();
    default: event->ignore();
    }
}

} // namespace widgets
