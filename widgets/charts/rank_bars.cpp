#include "widgets/charts/rank_bars.h"

#include "widgets/plots/step_chart.h"
#include "widgets/text.h"
#include "widgets/tones.h"

#include <QPainter>

#include <cmath>

namespace widgets {
namespace {

double ownTimeOfBar(const RankBar& bar) {
    return bar.partsNs[0] + bar.partsNs[1] + bar.partsNs[2] + bar.partsNs[3];
}

} // namespace

void RankBars::setBars(std::vector<RankBar> bars, bool changes) {
    m_bars = std::move(bars);
    m_changes = changes;
    m_fewCulprits = std::ranges::count(m_bars, true, &RankBar::culprit) <= 2;
    m_lowNs = m_meanOwnNs = 0;
    m_highNs = 1;
    for (const RankBar& bar : m_bars) {
        double aboveNs = 0;
        double belowNs = 0;
        for (const double partNs : bar.partsNs)
            (partNs > 0 ? aboveNs : belowNs) += partNs;
        m_highNs = std::max(m_highNs, aboveNs);
        m_lowNs = std::min(m_lowNs, belowNs);
        m_meanOwnNs += ownTimeOfBar(bar) / static_cast<double>(m_bars.size());
    }
    update();
}

Chart::Legend RankBars::parts() {
    const QColor compute = partColour(model::WallPart::Compute);
    const QColor communication = partColour(model::WallPart::Communication);
    return {{compute, tr("Computing")},
            {theme().variant(compute, 2), tr("Overlapped")},
            {theme().quietText, tr("Data loading")},
            {partColour(model::WallPart::Idle), tr("Idle")},
            {communication, tr("Exposed communication")}};
}

QString RankBars::timeText(double timeNs) const {
    const model::Nanos wholeNs = std::llround(std::min(std::abs(timeNs), 4e18));
    return wholeNs == 0 ? "0" : (timeNs < 0 ? "−" : m_changes ? "+" : "") + durationText(wholeNs);
}

QRectF RankBars::frameFor(QSize size) const {
    const int line = fontMetrics().height();
    const int left = fontMetrics().horizontalAdvance("+000.0 ms") + 8;
    return {static_cast<double>(left), line + 2.0,
            std::min(size.width() - left - 8.0, static_cast<double>(m_bars.size()) * 7 * line),
            std::max(1.0, size.height() - 3.0 * line - 12)};
}

std::size_t RankBars::slotsIn(const QRectF& frame) const {
    return std::min(m_bars.size(), static_cast<std::size_t>(std::max(1.0, frame.width() / 4)));
}

QRectF RankBars::slotPlace(const QRectF& frame, std::size_t slot) const {
    const double each = frame.width() / static_cast<double>(slotsIn(frame));
    return {frame.left() + static_cast<double>(slot) * each, frame.top(), each, frame.height()};
}

const RankBar& RankBars::shownIn(const QRectF& frame, std::size_t slot) const {
    const std::size_t count = slotsIn(frame);
    const auto first = [&](std::size_t of) {
        return m_bars.begin() + static_cast<std::ptrdiff_t>((of * m_bars.size() + count - 1) / count);
    };
    return *std::ranges::max_element(first(slot), first(slot + 1), {}, [this](const RankBar& bar) {
        return std::tuple(bar.rank == chosen(), bar.culprit, std::abs(ownTimeOfBar(bar) - m_meanOwnNs));
    });
}

double RankBars::yOf(const QRectF& frame, double timeNs) const {
    return std::round(frame.bottom() - (timeNs - m_lowNs) / (m_highNs - m_lowNs) * frame.height());
}

std::vector<RankChart::Spot> RankBars::spotsFor(QSize size) const {
    const QRectF frame = frameFor(size);
    std::vector<Spot> spots;
    spots.reserve(m_bars.size());
    for (std::size_t bar = 0; bar < m_bars.size(); ++bar)
        spots.push_back({m_bars[bar].rank, slotPlace(frame, bar * slotsIn(frame) / m_bars.size())});
    return spots;
}

std::optional<RankChart::Spot> RankBars::spotAt(QPoint point) const {
    const QRectF frame = frameFor(size());
    const int line = fontMetrics().height();
    for (std::size_t slot = 0; slot < slotsIn(frame); ++slot) {
        if (slotPlace(frame, slot).adjusted(0, -line, 0, line).contains(point + QPointF(0.5, 0)))
            return Spot{shownIn(frame, slot).rank, slotPlace(frame, slot)};
    }
    return std::nullopt;
}

QString RankBars::hintAt(QPoint point) const {
    const std::optional<Spot> spot = spotAt(point);
    if (!spot)
        return {};
    QString hint = RankChart::hintAt(point);
    const RankBar& bar = *std::ranges::find(m_bars, spot->rank, &RankBar::rank);
    const Legend names = parts();
    for (std::size_t part = 0; part < names.size(); ++part)
        hint += '\n' + labelledText(names[part].second, timeText(bar.partsNs[part]));
    return hint;
}

void RankBars::paintBar(QPainter& painter, const QRectF& frame, std::size_t slot,
                        const Legend& colours) const {
    const RankBar& bar = shownIn(frame, slot);
    const QRectF place = slotPlace(frame, slot);
    const double gap = place.width() < 7 ? 0 : std::max(1.0, std::round(place.width() * 0.15));
    const double left = std::round(place.left()) + std::floor(gap / 2);
    const double width = std::round(place.right()) - std::round(place.left()) - gap;
    double aboveNs = 0;
    double belowNs = 0;
    for (std::size_t part = 0; part < bar.partsNs.size(); ++part) {
        double& reachedNs = bar.partsNs[part] > 0 ? aboveNs : belowNs;
        const double from = yOf(frame, reachedNs);
        const double to = yOf(frame, reachedNs += bar.partsNs[part]);
        const QRectF piece(left, std::min(from, to), width, std::abs(to - from));
        if (piece.height() > 0)
            painter.fillRect(piece, colours[part].first);
        if (piece.height() >= fontMetrics().height() &&
            width >= fontMetrics().horizontalAdvance("000.0 ms")) {
            painter.setPen(inkOver(colours[part].first));
            painter.drawText(piece, Qt::AlignCenter | Qt::TextDontClip, timeText(bar.partsNs[part]));
        }
    }
    if (bar.culprit && (place.width() >= 14 || m_fewCulprits))
        drawTone(painter, Tone::Culprit, QRectF(place.center().x() - 7, frame.top() - 17, 14, 14));
    else if (bar.culprit)
        painter.fillRect(QRectF(left, frame.top() - 10, width, 5), theme().error);
}

void RankBars::paintRanks(QPainter& painter, QSize size) const {
    if (m_bars.empty())
        return;
    const QRectF frame = frameFor(size);
    const int line = fontMetrics().height();
    const double stepNs = roundTickStep(m_highNs - m_lowNs, frame.height() / (2 * line));
    for (auto tick = std::llround(std::ceil(m_lowNs / stepNs));
         static_cast<double>(tick) * stepNs <= m_highNs; ++tick) {
        const double y = yOf(frame, static_cast<double>(tick) * stepNs);
        painter.fillRect(QRectF(frame.left(), y, frame.width(), 1),
                         tick == 0 ? theme().quietText : theme().grid);
        painter.setPen(theme().quietText);
        painter.drawText(QRectF(0, y - line / 2.0, frame.left() - 5, line), Qt::AlignRight | Qt::AlignVCenter,
                         timeText(static_cast<double>(tick) * stepNs));
    }
    const Legend colours = parts();
    std::optional<std::size_t> choice;
    for (std::size_t slot = 0; slot < slotsIn(frame); ++slot) {
        paintBar(painter, frame, slot, colours);
        choice = shownIn(frame, slot).rank == chosen() ? slot : choice;
    }
    const int widest =
        fontMetrics().horizontalAdvance(QString::number(std::ranges::max(m_bars, {}, &RankBar::rank).rank)) +
        10;
    const auto every = static_cast<std::size_t>(std::ceil(widest / slotPlace(frame, 0).width()));
    for (std::size_t slot = choice.value_or(0) % every; slot < slotsIn(frame); slot += every) {
        painter.setPen(slot == choice ? theme().text : theme().quietText);
        painter.drawText(
            QRectF(slotPlace(frame, slot).center().x() - widest / 2.0, frame.bottom() + 3, widest, line),
            Qt::AlignCenter, QString::number(shownIn(frame, slot).rank));
    }
    painter.setPen(theme().quietText);
    painter.drawText(QRectF(0, frame.bottom() + 6, frame.left() - 22, line), Qt::AlignRight, tr("Rank"));
    if (choice)
        paintChoice(painter, slotPlace(frame, *choice).adjusted(0, -2, 0, 2));
    paintKey(painter, {4, size.height() - line - 1}, colours);
}

} // namespace widgets
