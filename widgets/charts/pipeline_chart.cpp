#include "widgets/charts/pipeline_chart.h"

#include "widgets/plots/step_chart.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <cmath>
#include <span>

namespace widgets {

void PipelineChart::setPipeline(model::Pipeline pipeline) {
    m_pipeline = std::move(pipeline);
    update();
}

QString PipelineChart::laneTitle(const model::PipelineLane& lane) {
    return tr("Stage %1, rank %2").arg(lane.stage).arg(lane.rank);
}

QRectF PipelineChart::frameFor(QSize size) const {
    const double line = fontMetrics().height();
    double left = 0;
    for (const model::PipelineLane& lane : m_pipeline.lanes)
        left = std::max(left, fontMetrics().horizontalAdvance(laneTitle(lane)) + 12.0);
    return {left, line + 2,
            std::max(1.0, size.width() - left - fontMetrics().horizontalAdvance(tr("Bubbles")) - 10),
            std::clamp(size.height() - 3 * line - 10, 1.0,
                       std::max(1.0, static_cast<double>(m_pipeline.lanes.size()) * 5 * line))};
}

QRectF PipelineChart::bandOf(const QRectF& frame, std::size_t lane) const {
    const double each = frame.height() / static_cast<double>(m_pipeline.lanes.size());
    return {frame.left(), frame.top() + (static_cast<double>(lane) + 0.18) * each, frame.width(),
            0.64 * each};
}

double PipelineChart::xOf(const QRectF& frame, model::Nanos timeNs) const {
    return frame.left() + frame.width() * static_cast<double>(timeNs) /
                              std::max(1.0, static_cast<double>(m_pipeline.durationNs));
}

std::vector<RankChart::Spot> PipelineChart::spotsFor(QSize size) const {
    const QRectF frame = frameFor(size);
    std::vector<Spot> spots;
    for (std::size_t lane = 0; lane < m_pipeline.lanes.size(); ++lane) {
        const QRectF band = bandOf(frame, lane);
        spots.push_back(
            {m_pipeline.lanes[lane].rank, {1, band.top() - 2, size.width() - 3.0, band.height() + 4}});
    }
    return spots;
}

QString PipelineChart::hintAt(QPoint point) const {
    const std::optional<Spot> spot = spotAt(point);
    if (!spot)
        return {};
    const model::PipelineLane& lane =
        *std::ranges::find(m_pipeline.lanes, spot->rank, &model::PipelineLane::rank);
    const QRectF frame = frameFor(size());
    QString hint =
        RankChart::hintAt(point) + '\n' +
        tr("Bubbles: %1 of %2").arg(durationText(lane.bubbleNs), durationText(lane.time.durationNs()));
    const auto under = std::ranges::find_if(lane.bubbles, [&](const model::TimeRange& bubble) {
        return xOf(frame, bubble.startNs) <= point.x() + 1 && point.x() <= xOf(frame, bubble.endNs);
    });
    if (under != lane.bubbles.end())
        hint +=
            '\n' +
            tr("This one: %1, from %2").arg(durationText(under->durationNs()), durationText(under->startNs));
    return hint;
}

void PipelineChart::paintLane(QPainter& painter, const QRectF& frame, std::size_t index,
                              const Legend& colours) const {
    const model::PipelineLane& lane = m_pipeline.lanes[index];
    const QRectF band = bandOf(frame, index);
    const auto fill = [&](std::span<const model::TimeRange> times, const QColor& colour, double fromShare) {
        for (const model::TimeRange& time : times) {
            const double left = xOf(frame, time.startNs);
            painter.fillRect(QRectF(left, std::round(band.top() + fromShare * band.height()),
                                    xOf(frame, time.endNs) - left,
                                    std::round((1 - fromShare) * band.height())),
                             colour);
        }
    };
    fill({&lane.time, 1}, colours[0].first, 0);
    fill(lane.collectives, colours[2].first, 0);
    fill(lane.bubbles, colours[1].first, 0);
    fill(lane.transfers, colours[2].first, 0.8);
    const double each = frame.height() / static_cast<double>(m_pipeline.lanes.size());
    if (index % static_cast<std::size_t>(std::ceil((fontMetrics().height() - 3) / each)) != 0)
        return;
    painter.setPen(lane.rank == chosen() ? theme().text : theme().quietText);
    painter.drawText(QRectF(6, band.top(), frame.left(), band.height()), Qt::AlignVCenter | Qt::TextDontClip,
                     laneTitle(lane));
    painter.drawText(
        QRectF(frame.right(), band.top(), fontMetrics().horizontalAdvance(tr("Bubbles")) + 4, band.height()),
        Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
        qt(model::humanText(
            model::shareOf(static_cast<double>(lane.bubbleNs), static_cast<double>(lane.time.durationNs())),
            model::Unit::Share)));
}

void PipelineChart::paintMessages(QPainter& painter, const QRectF& frame) const {
    // More would hide the lanes.
    if (static_cast<double>(m_pipeline.messages.size()) >
        frame.width() / 4 * static_cast<double>(m_pipeline.lanes.size()))
        return;
    painter.setPen(theme().quietText);
    painter.setBrush(theme().quietText);
    for (const model::PipelineMessage& message : m_pipeline.messages) {
        const bool down = message.to > message.from;
        const QRectF from = bandOf(frame, message.from);
        const QRectF to = bandOf(frame, message.to);
        const QPointF end(xOf(frame, message.time.endNs), down ? to.top() : to.bottom());
        painter.drawLine(QPointF(xOf(frame, message.time.startNs), down ? from.bottom() : from.top()), end);
        painter.drawEllipse(end, 1.5, 1.5);
    }
}

void PipelineChart::paintRanks(QPainter& painter, QSize size) const {
    if (m_pipeline.lanes.empty())
        return;
    const QRectF frame = frameFor(size);
    const int line = fontMetrics().height();
    const auto stepNs = static_cast<model::Nanos>(
        roundTickStep(static_cast<double>(m_pipeline.durationNs), frame.width() / (4.5 * line)));
    painter.setPen(theme().quietText);
    for (model::Nanos tick = 0; tick <= m_pipeline.durationNs / stepNs; ++tick) {
        const double x = std::round(xOf(frame, tick * stepNs));
        painter.fillRect(QRectF(x, frame.top(), 1, frame.height()), theme().grid);
        painter.drawText(QRectF(x - 50, frame.bottom() + 2, 100, line), Qt::AlignCenter,
                         tick == 0 ? "0" : qt(model::formatTime(tick * stepNs, stepNs)));
    }
    const QRect titles(6, 2, size.width() - 12, line);
    painter.drawText(titles, Qt::AlignLeft,
                     m_pipeline.step ? tr("Step %1").arg(*m_pipeline.step) : QString());
    painter.drawText(titles, Qt::AlignRight, tr("Bubbles"));
    const Legend colours{{partColour(model::WallPart::Compute), tr("At work")},
                         {partColour(model::WallPart::Idle), tr("Bubble: in a send or receive")},
                         {partColour(model::WallPart::Communication), tr("Collective; if thin, a transfer")}};
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t lane = 0; lane < m_pipeline.lanes.size(); ++lane)
        paintLane(painter, frame, lane, colours);
    paintMessages(painter, frame);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Spot& spot : spotsFor(size)) {
        if (spot.rank == chosen())
            paintChoice(painter, spot.place);
    }
    paintKey(painter, {4, qRound(frame.bottom()) + line + 7}, colours);
}

} // namespace widgets
