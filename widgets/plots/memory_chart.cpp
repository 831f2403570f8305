#include "widgets/plots/memory_chart.h"

#include "widgets/change.h"
#include "widgets/charts/memory_painter.h"

#include <qcustomplot.h>

namespace widgets {
namespace {

class MemoryLayer final : public QCPLayerable {
public:
    MemoryLayer(QCustomPlot& plot, const MemoryScene& scene, TimeAxis& axis)
        : QCPLayerable(&plot, "main"), m_scene(scene), m_axis(axis) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override {
        const QRect area = parentPlot()->axisRect()->rect();
        const QCPRange levels = parentPlot()->yAxis->range();
        m_axis.place(area.left(), area.width());
        painter->setFont(parentPlot()->font());
        if (m_scene.on.rank)
            paintMemory(*painter, m_scene, m_axis, area, {levels.lower, levels.upper});
    }

private:
    const MemoryScene& m_scene;
    TimeAxis& m_axis;
};

std::optional<std::int64_t> memoryLevelAt(const model::Counter* curve, model::Nanos timeNs) {
    const std::size_t count = curve ? curve->countUpTo(timeNs) : 0;
    return count > 0 ? std::optional(std::llround(curve->samples()[count - 1].value)) : std::nullopt;
}

} // namespace

MemoryChart::MemoryChart(QWidget* parent) : Plot(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Memory over time"));
    setCursor(Qt::CrossCursor);
}

void MemoryChart::setScene(MemoryScene scene) {
    const bool sameRank = scene.on == m_scene.on && scene.allocated == m_scene.allocated &&
                          scene.reserved == m_scene.reserved && scene.baseline == m_scene.baseline;
    m_scene = std::move(scene);
    if (!m_scene.on.rank)
        return;
    if (!sameRank) {
        const std::vector<model::CounterSample>& samples = m_scene.curve().samples();
        model::TimeRange whole{samples.front().timeNs, samples.back().timeNs};
        for (const model::Step& step : m_scene.on.rank->steps)
            whole = whole.united(step.time);
        whole = m_scene.baseline.rank ? whole.united(m_scene.baseline.step) : whole;
        m_axis.setLimits(m_whole = m_scene.on.toAxis(whole));
        m_axis.show(m_whole, 0.01);
    }
    replot();
}

void MemoryChart::showRange(std::optional<model::TimeRange> range) {
    moveView([&](TimeAxis& axis) { axis.show(range.value_or(m_whole), 0.01); });
}

void MemoryChart::moveView(const std::function<void(TimeAxis&)>& change) {
    if (!m_scene.on.rank)
        return;
    change(m_axis);
    plot()->xAxis->setRange(static_cast<double>(m_axis.visible().startNs),
                            static_cast<double>(m_axis.visible().endNs));
    plot()->replot();
}

void MemoryChart::fill(QCustomPlot& plot) {
    if (!m_curves)
        m_curves = new MemoryLayer(plot, m_scene, m_axis);
    model::ValueRange levels{0, 1};
    for (const model::Counter* curve :
         {m_scene.allocated, m_scene.reserved, m_scene.partnerOf(m_scene.allocated),
          m_scene.partnerOf(m_scene.reserved)})
        levels = curve ? levels.united(curve->extremes(0, curve->samples().size(), model::CounterMode::Value))
                       : levels;
    const int line = fontMetrics().height();
    plot.yAxis->setRange(levels.low, levels.high + (levels.high - levels.low) * (line + 6) /
                                                       std::max(40, height() - 4 * line));
    plot.xAxis->setRange(static_cast<double>(m_axis.visible().startNs),
                         static_cast<double>(m_axis.visible().endNs));
    plot.axisRect()->setMinimumMargins({4, line + 4, 14, 4});
    const auto unitOf = [](double bytes) {
        return std::pow(1024.0, std::clamp(std::floor(std::log(bytes) / std::log(1024.0)), 0.0, 4.0));
    };
    setTicks(*plot.xAxis, width() / 130, [](double tick, double step) {
        return qt(model::formatTime(std::llround(tick), std::llround(step)));
    });
    setTicks(
        *plot.yAxis, height() / 44,
        [unit = unitOf(plot.yAxis->range().size())](double tick, double) {
            return tick == 0
                       ? QString("0")
                       : QString::number(tick / unit) + ' ' + bytesText(std::llround(unit)).section(' ', 1);
        },
        unitOf);
}

QString MemoryChart::hintAt(QPoint point) const {
    if (!m_scene.on.rank || point.x() < m_axis.left())
        return {};
    QString text = qt(model::formatTime(m_axis.timeAt(point.x()), std::llround(m_axis.nsPerPixel())));
    for (const model::Counter* curve : {m_scene.allocated, m_scene.reserved}) {
        const model::Nanos timeNs = timeAt(point.x());
        const std::optional<std::int64_t> own = memoryLevelAt(curve, timeNs);
        if (!own)
            continue;
        QString level = bytesText(*own);
        if (m_scene.hasBaselineAt(timeNs)) {
            if (const auto base = memoryLevelAt(m_scene.partnerOf(curve), timeNs + m_scene.baseline.aheadNs))
                level = tr("%1, against %2 in the baseline (%3)")
                            .arg(level, bytesText(*base), bytesChangeText(*own - *base));
        }
        text += '\n' + (curve == m_scene.allocated ? tr("Allocated: %1") : tr("Reserved: %1")).arg(level);
    }
    return text;
}

void MemoryChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton)
        return event->ignore();
    m_pressX = event->pos().x();
    m_dragged = false;
}

void MemoryChart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressX ||
        (!m_dragged && std::abs(event->pos().x() - *m_pressX) < QApplication::startDragDistance()))
        return;
    m_dragged = true;
    const bool pans = !m_scene.band &&
                      (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers() != Qt::NoModifier);
    moveView([&](TimeAxis& axis) {
        if (pans)
            axis.pan(*std::exchange(m_pressX, event->pos().x()) - event->pos().x());
        else
            m_scene.band = {std::min(*m_pressX, event->pos().x()), std::max(*m_pressX, event->pos().x())};
    });
}

// A click means the highest point in its column of pixels, so that a spike can be hit.
void MemoryChart::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double peakReach = 5;
    if (const std::optional<std::pair<int, int>> band = std::exchange(m_scene.band, std::nullopt))
        showRange(model::TimeRange{m_axis.timeAt(band->first), m_axis.timeAt(band->second)});
    if (!std::exchange(m_pressX, std::nullopt) || m_dragged || !m_scene.on.rank)
        return;
    const double x = std::clamp<double>(event->pos().x(), m_axis.left(), m_axis.right());
    if (std::abs(m_axis.xOf(m_scene.peak.timeNs - m_scene.on.shiftNs) - x) <= peakReach) {
        Q_EMIT momentChosen(std::nullopt);
        return;
    }
    const model::Counter& curve = m_scene.curve();
    const std::size_t first = curve.countUpTo(timeAt(x - 1));
    const std::size_t end = curve.countUpTo(timeAt(x + 1), first);
    const std::size_t highest = first < end ? curve.firstHighest(first, end) : 0;
    Q_EMIT momentChosen(
        first < end && (first == 0 || curve.samples()[highest].value > curve.samples()[first - 1].value)
            ? curve.samples()[highest].timeNs
            : timeAt(x - 1));
}

void MemoryChart::mouseDoubleClickEvent(QMouseEvent*) {
    showRange({});
}

void MemoryChart::wheelEvent(QWheelEvent* event) {
    moveView([&](TimeAxis& axis) {
        axis.pan(-event->angleDelta().x() / 2.0);
        axis.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position().x());
    });
}

void MemoryChart::stepCursor(int records) {
    const std::vector<model::CounterSample>& samples = m_scene.curve().samples();
    const model::Nanos fromNs = m_scene.cursorNs.value_or(m_scene.peak.timeNs);
    const auto passed =
        static_cast<std::ptrdiff_t>(m_scene.curve().countUpTo(records > 0 ? fromNs : fromNs - 1));
    const model::Nanos timeNs =
        samples[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
                    passed + (records > 0 ? records - 1 : records), 0, std::ssize(samples) - 1))]
            .timeNs;
    if (const model::Nanos axisNs = timeNs - m_scene.on.shiftNs; !m_axis.visible().contains(axisNs))
        moveView([&](TimeAxis& axis) { axis.centre({axisNs, axisNs}); });
    Q_EMIT momentChosen(timeNs);
}

void MemoryChart::keyPressEvent(QKeyEvent* event) {
    if (!m_scene.on.rank)
        return event->ignore();
    const double anchor =
        std::clamp(m_axis.xOf(m_scene.cursorNs.value_or(m_scene.peak.timeNs) - m_scene.on.shiftNs),
                   m_axis.left(), m_axis.right());
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 1;
    switch (event->key()) {
    case Qt::Key_W: return moveView([&](TimeAxis& axis) { axis.zoom(1.25, anchor); });
    case Qt::Key_S: return moveView([&](TimeAxis& axis) { axis.zoom(0.8, anchor); });
    case Qt::Key_A: return moveView([](TimeAxis& axis) { axis.pan(-axis.width() / 10); });
    case Qt::Key_D: return moveView([](TimeAxis& axis) { axis.pan(axis.width() / 10); });
    case Qt::Key_Home: return showRange({});
    case Qt::Key_Left: return stepCursor(-stride);
    case Qt::Key_Right: return stepCursor(stride);
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT activated(); return;
    case Qt::Key_P: Q_EMIT momentChosen(std::nullopt); return;
    default: event->ignore();
    }
}

} // namespace widgets
