#include "widgets/plots/step_chart.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {
QColor partColour(model::WallPart part) {
    using enum model::SliceKind;
    constexpr model::SliceKind kinds[] = {ComputeSummary, CommunicationSummary, Copy};
    return part == model::WallPart::Idle
               ? theme().silhouette
               : QColor(theme().sliceColour(kinds[static_cast<std::size_t>(part)], 0));
}

StepChart::StepChart(QWidget* parent) : Plot(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Wall time of each step"));
}

void StepChart::setSteps(std::vector<model::StepWall> steps, model::Nanos medianNs, std::size_t chosen,
                         QStringList partNames, bool showIdle) {
    m_showIdle = showIdle;
    m_steps = std::move(steps);
    m_medianNs = medianNs;
    m_chosen = chosen;
    m_partNames = std::move(partNames);
    replot();
}

void StepChart::fill(QCustomPlot& plot) {
    constexpr double fewestPlaces = 4; // so that a lone bar is no wall
    const auto count = static_cast<double>(m_steps.size());
    const double places = std::max(count, fewestPlaces);
    const double pixelsPerStep = (width() - 130) / places;
    double tallestNs = 1;
    QCPBars* below = nullptr;
    for (std::size_t part = 0; part < model::wallPartCount; ++part) {
        auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
        bars->setPen(Qt::NoPen);
        bars->setAntialiased(false);
        bars->setBrush(partColour(static_cast<model::WallPart>(part)));
        bars->setWidth(pixelsPerStep > 4 ? 0.7 : 1);
        bars->setStackingGap(0);
        for (std::size_t step = 0; step < m_steps.size(); ++step) {
            bars->addData(static_cast<double>(step), static_cast<double>(m_steps[step].partsNs[part]));
            tallestNs = std::max(tallestNs, static_cast<double>(m_steps[step].time.durationNs()));
        }
        bars->moveAbove(std::exchange(below, bars));
    }
    plot.xAxis->setRange((count - 1 - places) / 2, (count - 1 + places) / 2);
    plot.yAxis->setRange(0, tallestNs * (1 + 1.4 * fontMetrics().height() / std::max(40, height() - 65)));
    setTicks(*plot.xAxis, std::max(4, (width() - 130) / fontMetrics().horizontalAdvance("00000")),
             [this, roomy = pixelsPerStep >
                            fontMetrics().horizontalAdvance(tr("%1% idle").arg(100))](double tick, double) {
                 if (tick < 0 || tick >= static_cast<double>(m_steps.size()))
                     return QString();
                 const model::StepWall& step = m_steps[static_cast<std::size_t>(tick)];
                 const int idle = qRound(100.0 * static_cast<double>(step[model::WallPart::Idle]) /
                                         std::max<double>(1, static_cast<double>(step.time.durationNs())));
                 return (!step.number ? tr("Whole capture")
                         : roomy      ? tr("Step %1").arg(*step.number)
                                      : QString::number(*step.number)) +
                        (m_showIdle ? '\n' + (roomy || tick == 0 ? tr("%1% idle") : tr("%1%")).arg(idle)
                                    : QString());
             });
    setTicks(*plot.yAxis, height() / 34, [](double tick, double step) {
        return qt(model::formatTime(std::llround(tick), std::llround(step)));
    });
    if (!m_steps.empty())
        addMarks(plot, pixelsPerStep);
}

void StepChart::addMarks(QCustomPlot& plot, double pixelsPerStep) const {
    auto* chosen = new QCPItemRect(&plot);
    chosen->setLayer("background");
    chosen->setPen(Qt::NoPen);
    chosen->setBrush(theme().selection);
    const double reach = std::max(0.5, 3 / pixelsPerStep);
    chosen->topLeft->setCoords(static_cast<double>(m_chosen) - reach, plot.yAxis->range().upper);
    chosen->bottomRight->setCoords(static_cast<double>(m_chosen) + reach, 0);
    chosen->setVisible(m_steps.size() > 1);
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        const model::StepWall& step = m_steps[index];
        const bool slow = step.time.durationNs() > m_medianNs;
        const QString mark = pixelsPerStep < 44 ? (slow ? "▲" : "▼") : slow ? tr("▲ slow") : tr("▼ fast");
        if (step.outlier)
            addLabel(
                plot, mark,
                {static_cast<double>(index), static_cast<double>(slow ? step.time.durationNs() : m_medianNs)},
                Qt::AlignHCenter | Qt::AlignBottom, slow ? theme().error : theme().quietText)
                ->setPadding({0, 0, 0, 2});
    }
    if (m_steps.size() < 2)
        return;
    auto* median = new QCPItemStraightLine(&plot);
    median->setPen(QPen(theme().text, 1, Qt::DashLine));
    median->setAntialiased(false);
    median->point1->setCoords(0, static_cast<double>(m_medianNs));
    median->point2->setCoords(1, static_cast<double>(m_medianNs));
    const QString label = tr("median\n%1").arg(durationText(m_medianNs));
    addLabel(plot, label, {plot.xAxis->range().upper, static_cast<double>(m_medianNs)},
             Qt::AlignLeft | Qt::AlignVCenter, theme().text)
        ->setPadding({4, 0, 0, 0});
    plot.axisRect()->setMinimumMargins({4, 8, fontMetrics().size(0, label).width() + 8, 4});
}

Chart::Legend StepChart::legend() const {
    Legend keys;
    for (qsizetype part = 0; part < m_partNames.size(); ++part)
        keys.emplace_back(partColour(static_cast<model::WallPart>(part)), m_partNames[part]);
    return keys;
}

QPoint StepChart::placeOf(std::size_t step) const {
    return {qRound(plot()->xAxis->coordToPixel(static_cast<double>(step))), plot()->axisRect()->bottom() - 2};
}

std::optional<std::size_t> StepChart::stepAt(QPoint point) const {
    const double place = plot() ? std::round(plot()->xAxis->pixelToCoord(point.x())) : -1;
    return place >= 0 && place < static_cast<double>(m_steps.size())
               ? std::optional(static_cast<std::size_t>(place))
               : std::nullopt;
}

QString StepChart::hintAt(QPoint point) const {
    const std::optional<std::size_t> index = stepAt(point);
    if (!index)
        return {};
    const model::StepWall& step = m_steps[*index];
    QString text = (step.number ? tr("Step %1").arg(*step.number) : tr("Whole capture")) + ": " +
                   durationText(step.time.durationNs());
    text += step.outlier ? ' ' + tr("(outlier)") : "";
    for (std::size_t part = 0; part < model::wallPartCount; ++part) {
        const model::Cell share = model::shareOf(static_cast<double>(step.partsNs[part]),
                                                 static_cast<double>(step.time.durationNs()));
        text +=
            '\n' + tr("%1: %2 (%3)")
                       .arg(m_partNames.value(static_cast<qsizetype>(part)), durationText(step.partsNs[part]),
                            qt(model::humanText(share, model::Unit::Share)));
    }
    return text;
}

void StepChart::choose(std::optional<std::size_t> step) {
    if (step && *step < m_steps.size() && m_steps[*step].number)
        Q_EMIT stepChosen(*m_steps[m_chosen = *step].number);
}

void StepChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        choose(stepAt(event->pos()));
}

void StepChart::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return choose(m_chosen - 1);
    case Qt::Key_Right: return choose(m_chosen + 1);
    case Qt::Key_Home: return choose(0);
    case Qt::Key_End: return choose(m_steps.size() - 1);
    default: event->ignore();
    }
}

} // namespace widgets
