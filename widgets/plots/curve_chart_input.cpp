// The curve chart's zoom, mouse and keys.
#include "widgets/plots/curve_chart.h"

#include <qcustomplot.h>

namespace widgets {

CurveChart::CurveChart(QWidget* parent) : Plot(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 130);
    addAction(tr("Show All Steps"), this, &CurveChart::showAll);
}

void CurveChart::setSeries(CurveSeries series) {
    const double grown = m_to >= m_series.lastStep ? series.lastStep - m_series.lastStep : 0;
    m_series = std::move(series);
    setView(m_from + grown, m_zoomed ? m_to - m_from : INFINITY);
}

void CurveChart::setStep(std::optional<int> step) {
    if (std::exchange(m_step, step) == step)
        return;
    const bool hidden = step && (*step < m_from || *step > m_to);
    setView(hidden ? *step - (m_to - m_from) / 2 : m_from, m_zoomed ? m_to - m_from : INFINITY);
}

void CurveChart::showAll() {
    setView(0, INFINITY);
}

void CurveChart::setView(double from, double span) {
    constexpr double fewestSteps = 6;
    const double all = 1.0 + m_series.lastStep - m_series.firstStep;
    const std::pair before(m_from, m_to);
    span = std::clamp(span, std::min(fewestSteps, all), all);
    m_zoomed = span < all;
    m_from = std::max(m_series.firstStep - 0.5, std::min(from, m_series.lastStep + 0.5 - span));
    m_to = m_from + span;
    replot();
    if (before != stepsInView())
        Q_EMIT viewChanged();
}

void CurveChart::zoom(double factor, double around) {
    if (factor > 1 || m_to - m_from > 6.001)
        setView(around - (around - m_from) * factor, (m_to - m_from) * factor);
}

QString CurveChart::hintAt(QPoint point) const {
    const auto found = pointAt(point);
    return found && m_series.hint ? m_series.hint(found->first, found->second) : QString();
}

void CurveChart::mousePressEvent(QMouseEvent* event) {
    m_grip = std::pair(event->pos().x(), m_from);
    m_dragged = false;
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip || !plot() || !event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        return;
    const int moved = event->pos().x() - m_grip->first;
    m_dragged = m_dragged || std::abs(moved) >= QApplication::startDragDistance();
    if (m_dragged && m_zoomed)
        setView(m_grip->second - moved * (m_to - m_from) / std::max(1, plot()->axisRect()->width()),
                m_to - m_from);
}

void CurveChart::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked =
        std::exchange(m_grip, std::nullopt) && !m_dragged && event->button() == Qt::LeftButton;
    if (const auto found = pointAt(event->pos()); found && clicked)
        Q_EMIT pointChosen(found->first, found->second);
}

void CurveChart::mouseDoubleClickEvent(QMouseEvent*) {
    showAll();
}

void CurveChart::wheelEvent(QWheelEvent* event) {
    if (plot())
        zoom(std::pow(0.7, event->angleDelta().y() / 120.0),
             std::clamp(plot()->xAxis->pixelToCoord(event->position().x()), m_from, m_to));
}

void CurveChart::keyPressEvent(QKeyEvent* event) {
    if (m_series.lines.empty())
        return event->ignore();
    const model::StepLine& line = *m_series.lines[m_series.chosen].points;
    const int step = m_step.value_or(static_cast<int>((m_from + m_to) / 2));
    const double around = step >= m_from && step <= m_to ? step : (m_from + m_to) / 2;
    const auto choose = [&](std::size_t index, std::size_t point) {
        if (index < m_series.lines.size() && point < line.steps().size())
            Q_EMIT pointChosen(index, line.steps()[point]);
    };
    const std::size_t here = std::min(line.pointFrom(step), line.steps().size() - 1);
    switch (event->key()) {
    case Qt::Key_Left: return choose(m_series.chosen, line.pointFrom(step) - 1);
    case Qt::Key_Right: return choose(m_series.chosen, line.pointFrom(step + 0.5));
    case Qt::Key_Home: return choose(m_series.chosen, 0);
    case Qt::Key_End: return choose(m_series.chosen, line.steps().size() - 1);
    case Qt::Key_Up: return choose(m_series.chosen - 1, here);
    case Qt::Key_Down: return choose(m_series.chosen + 1, here);
    case Qt::Key_W: return zoom(0.5, around);
    case Qt::Key_S: return zoom(2, around);
    case Qt::Key_A: return setView(m_from - (m_to - m_from) / 4, m_to - m_from);
    case Qt::Key_D: return setView(m_from + (m_to - m_from) / 4, m_to - m_from);
    case Qt::Key_0: return showAll();
    default: event->ignore();
    }
}

} // namespace widgets
