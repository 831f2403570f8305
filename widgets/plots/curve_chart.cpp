#include "widgets/plots/curve_chart.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {
namespace {

// None is red, which is kept for what is wrong.
QColor curveColour(const CurveSeries& series, std::size_t line) {
    constexpr QRgb hues[] = {0xD98A00, 0x12A07A, 0xB565B0, 0x3FA7C9, 0x8C9A1E,
                             0x8A6FD6, 0xA9744B, 0x6C8794, 0x4CA64C, 0xC9A227};
    return line == series.chosen ? theme().accent
                                 : QColor(mix(hues[line % std::size(hues)], theme().panel.rgb(), 0.15));
}

// Gives `add` the first step and the range of each stretch of about `width` steps.
template <typename Add>
void forEachStretch(const model::StepLine& line, double from, double to, double width, Add add) {
    const std::size_t end = std::min(line.pointFrom(to) + 1, line.steps().size());
    for (std::size_t first = std::max<std::size_t>(line.pointFrom(from), 1) - 1; first < end;) {
        const std::size_t next =
            std::clamp(line.pointFrom((std::floor(line.steps()[first] / width) + 1) * width), first + 1, end);
        add(line.steps()[first], line.rangeOf(first, next));
        first = next;
    }
}

} // namespace

// Zero has a line of its own below a logarithmic scale, and NaN and Inf one above.
double CurveChart::heightOf(float height) const {
    const double gap = (double{m_heights.high} - m_heights.low) / 8;
    return std::isinf(height) ? (height < 0 ? m_heights.low - gap : m_heights.high + gap) : height;
}

void CurveChart::fitHeights() {
    m_heights = {};
    const auto add = [this](const CurveSeries::Line& line) {
        if (line.points)
            m_heights.add(line.points->rangeOf(line.points->pointFrom(m_from), line.points->pointFrom(m_to)));
    };
    std::ranges::for_each(m_series.lines, add);
    std::ranges::for_each(std::array{m_series.baseline, m_series.lowest, m_series.highest}, add);
    if (m_heights.isEmpty())
        m_heights.add(0.0F);
    if (const float least = std::max(std::abs(m_heights.high) * 1e-4F, m_series.logarithmic ? 1e-4F : 0);
        m_heights.high - m_heights.low <= least) {
        m_heights.low -= least > 0 ? least : 0;
        m_heights.high += least > 0 ? least : 1;
    }
}

void CurveChart::addAxes(QCustomPlot& plot) const {
    const double gap = heightOf(INFINITY) - m_heights.high;
    plot.axisRect()->setMinimumMargins({4, 4, legendWidth() + 8, 4});
    plot.xAxis->setRange(m_from, m_to);
    plot.yAxis->setRange(m_heights.low - gap * (m_heights.below ? 1.4 : 0.4),
                         m_heights.high +
                             gap * ((m_heights.above ? 1.4 : 0.4) + (m_series.marks.empty() ? 0 : 1)));
    setTicks(*plot.xAxis, (width() - legendWidth()) / 80,
             [](double tick, double) { return tick >= 0 ? QString::number(std::llround(tick)) : QString(); });
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const int count = std::max(2, (height() - 30) / (fontMetrics().height() * 5 / 2));
    if (const double decades = m_heights.high - m_heights.low; m_series.logarithmic && decades >= 1) {
        const int each = static_cast<int>(decades) / count + 1;
        for (int power = static_cast<int>(std::floor(m_heights.low / static_cast<float>(each))) * each;
             power <= m_heights.high + 1; power += each) {
            for (const int digit : {1, 2, 5}) {
                const double height = power + std::log10(digit);
                if ((digit == 1 || decades < std::max(2.0, count / 3.0)) &&
                    height >= m_heights.low - gap / 3 && height <= m_heights.high + gap / 3)
                    ticker->addTick(height, power >= -3 && power <= 4
                                                ? QString::number(digit * std::pow(10.0, power))
                                                : QString("%1e%2").arg(digit).arg(power));
            }
        }
    } else {
        const auto valueOf = [this](double height) {
            return m_series.logarithmic ? std::pow(10.0, height) : height;
        };
        const double wanted = (valueOf(m_heights.high) - valueOf(m_heights.low)) / count;
        const double power = std::pow(10.0, std::floor(std::log10(wanted)));
        const double each = power * (wanted > 5 * power ? 10 : wanted > 2 * power ? 5 : 2);
        for (auto tick = std::llround(std::ceil(valueOf(m_heights.low) / each));
             static_cast<double>(tick) * each <= valueOf(m_heights.high); ++tick) {
            const double value = static_cast<double>(tick) * each;
            ticker->addTick(m_series.logarithmic ? std::log10(value) : value, QString::number(value));
        }
    }
    if (m_heights.below)
        ticker->addTick(heightOf(-INFINITY), "0");
    if (m_heights.above)
        ticker->addTick(heightOf(INFINITY), tr("NaN, Inf"));
    plot.yAxis->setTicker(ticker);
}

void CurveChart::addLine(QCustomPlot& plot, const model::StepLine& line, QPen pen) const {
    const int pixels = std::max(1, width() - legendWidth());
    const auto points = static_cast<qsizetype>(line.pointFrom(m_to) - line.pointFrom(m_from));
    QVector<QCPGraphData> data;
    QVector<QCPGraphData> beyond;
    forEachStretch(
        line, m_from, m_to, (m_to - m_from) * 2 / pixels, [&](double step, const model::HeightRange& range) {
            if (range.isEmpty() && (range.above || range.below))
                data.append({step, heightOf(range.above ? INFINITY : -INFINITY)});
            if (!range.isEmpty()) {
                const bool falling = !data.isEmpty() && data.back().value > (range.low + range.high) / 2;
                data.append({step, falling ? range.high : range.low});
                if (range.high > range.low)
                    data.append({step, falling ? range.low : range.high});
            }
            if ((range.above || range.below) &&
                (beyond.isEmpty() || step - beyond.back().key > (m_to - m_from) * 6 / pixels))
                beyond.append({step, heightOf(range.above ? INFINITY : -INFINITY)});
        });
    // Wide and smooth strokes cost far too much where they are dense.
    const bool sparse = points * 5 < pixels && points < 160;
    pen.setWidthF(sparse ? pen.widthF() : 1);
    QCPGraph* graph = plot.addGraph();
    graph->setPen(pen);
    graph->setAntialiased(sparse);
    graph->setAdaptiveSampling(false);
    graph->data()->set(data, true);
    if (beyond.isEmpty() && data.size() != 1)
        return;
    QCPGraph* dots = plot.addGraph();
    dots->setLineStyle(QCPGraph::lsNone);
    dots->setAntialiasedScatters(false);
    dots->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssSquare, QPen(pen.color()), pen.color(), 3));
    dots->data()->set(beyond.isEmpty() ? data : beyond, true);
}

void CurveChart::addBand(QCustomPlot& plot) const {
    std::array<QCPGraph*, 2> edges{};
    for (const bool upper : {false, true}) {
        QVector<QCPGraphData> data;
        forEachStretch(*(upper ? m_series.highest : m_series.lowest).points, m_from, m_to,
                       (m_to - m_from) * 4 / std::max(1, width() - legendWidth()),
                       [&](double step, const model::HeightRange& range) {
                           if (!range.isEmpty())
                               data.append({step, upper ? range.high : range.low});
                       });
        QCPGraph* edge = edges[upper ? 1 : 0] = plot.addGraph();
        edge->setLayer("background");
        edge->setPen(Qt::NoPen);
        edge->setAntialiasedFill(false);
        edge->data()->set(data, true);
    }
    edges[1]->setBrush(QColor(mix(theme().panel.rgb(), theme().silhouette.rgb(), 0.4)));
    edges[1]->setChannelFillGraph(edges[0]);
}

void CurveChart::addMarks(QCustomPlot& plot) const {
    const auto addRule = [&](int step, const QPen& pen) {
        auto* rule = new QCPItemStraightLine(&plot);
        rule->setLayer("grid");
        rule->setAntialiased(false);
        rule->setPen(pen);
        rule->point1->setCoords(step, m_heights.low);
        rule->point2->setCoords(step, m_heights.high);
    };
    if (m_step)
        addRule(*m_step, QPen(theme().quietText));
    const double stepsPerPixel = (m_to - m_from) / std::max(1, width() - legendWidth() - 60);
    double taken = m_from; // by the labels so far
    for (const CurveSeries::Mark& mark : m_series.marks) {
        if (mark.step < m_from || mark.step > m_to)
            continue;
        const QColor colour = mark.grave ? theme().error : theme().warning;
        addRule(mark.step, QPen(colour, 1, Qt::DashLine));
        const double room = (fontMetrics().horizontalAdvance(mark.text) + 10) * stepsPerPixel;
        const bool before = mark.step - room >= taken;
        if (!before && (mark.step < taken || mark.step + room > m_to + legendWidth() * stepsPerPixel / 8))
            continue;
        addLabel(plot, mark.text, {1.0 * mark.step, plot.yAxis->range().upper},
                 Qt::AlignTop | (before ? Qt::AlignRight : Qt::AlignLeft), colour)
            ->setPadding({4, 0, 4, 0});
        taken = mark.step + (before ? 0 : room);
    }
}

int CurveChart::legendWidth() const {
    int widest = 0;
    for (const CurveSeries::Line& line : m_series.lines)
        widest = std::max(widest, fontMetrics().horizontalAdvance(line.name));
    for (const QString& name : {m_series.baseline.name, m_series.lowest.name})
        widest = std::max(widest, fontMetrics().horizontalAdvance(name));
    return std::min(widest + 24, width() * 36 / 100);
}

int CurveChart::legendRowHeight() const {
    return std::clamp((height() - 6) / static_cast<int>(m_series.lines.size() + 2),
                      fontMetrics().height() - 3, fontMetrics().height() + 3);
}

void CurveChart::addLegend(QCustomPlot& plot) const {
    const int room = legendWidth();
    QCPItemText* corner = addLabel(plot, {}, {m_to, plot.yAxis->range().upper}, Qt::AlignLeft, theme().text);
    int row = 0;
    const auto add = [&](const QString& sign, const QColor& colour, const QString& name, bool chosen) {
        const auto put = [&](const QString& text, int left, const QColor& ink) {
            QCPItemText* label = addLabel(plot, text, {}, Qt::AlignLeft | Qt::AlignTop, ink);
            // From the plot's corner, as a saved picture may be wider than the chart.
            label->position->setParentAnchor(corner->position);
            label->position->setCoords(8 + left, row * legendRowHeight() - 2);
        };
        put(sign, 2, colour);
        put(fontMetrics().elidedText(name, Qt::ElideMiddle, room - 22), 20,
            chosen ? theme().accent : theme().quietText);
        ++row;
    };
    for (std::size_t line = 0; line < m_series.lines.size(); ++line)
        add(line == m_series.chosen ? "►" : "▬", curveColour(m_series, line), m_series.lines[line].name,
            line == m_series.chosen);
    if (m_series.baseline.points)
        add("--", theme().text, m_series.baseline.name, false);
    if (m_series.lowest.points)
        add("■", theme().silhouette, m_series.lowest.name, false);
}

void CurveChart::fill(QCustomPlot& plot) {
    fitHeights();
    addAxes(plot);
    plot.yAxis->setVisible(!m_series.lines.empty());
    if (m_series.lines.empty()) {
        addLabel(plot, m_series.emptyText, {(m_from + m_to) / 2, plot.yAxis->range().center()},
                 Qt::AlignCenter, theme().quietText);
        return;
    }
    if (m_series.lowest.points)
        addBand(plot);
    for (std::size_t line = 0; line < m_series.lines.size(); ++line) {
        if (line != m_series.chosen)
            addLine(plot, *m_series.lines[line].points, QPen(curveColour(m_series, line)));
    }
    addLine(plot, *m_series.lines[m_series.chosen].points, QPen(theme().accent, 2.2));
    if (m_series.baseline.points)
        addLine(plot, *m_series.baseline.points, QPen(theme().text, 1.2, Qt::DashLine));
    addMarks(plot);
    addLegend(plot);
}

QPoint CurveChart::placeOf(std::size_t line, int step) const {
    const model::StepLine& points = *m_series.lines[line].points;
    const float height = points.heights()[std::min(points.pointFrom(step), points.steps().size() - 1)];
    return QPointF(plot()->xAxis->coordToPixel(step),
                   std::isnan(height) ? -1e4
                                      : std::clamp(plot()->yAxis->coordToPixel(heightOf(height)), -1e4, 1e4))
        .toPoint();
}

// In the legend, that line at the chosen step; elsewhere the nearest point.
std::optional<std::pair<std::size_t, int>> CurveChart::pointAt(QPoint point) const {
    if (!plot() || point.x() >= width() - legendWidth()) {
        const auto row = static_cast<std::size_t>(std::max(0, point.y() - 2) / legendRowHeight());
        return row < m_series.lines.size() ? std::optional(std::pair(row, m_step.value_or(m_series.lastStep)))
                                           : std::nullopt;
    }
    std::optional<std::pair<std::size_t, int>> best;
    double nearest = INFINITY;
    for (std::size_t line = 0; line < m_series.lines.size(); ++line) {
        const model::StepLine& points = *m_series.lines[line].points;
        const std::size_t end =
            std::min(points.pointFrom(plot()->xAxis->pixelToCoord(point.x() + 3)) + 1, points.steps().size());
        for (std::size_t i =
                 std::max<std::size_t>(points.pointFrom(plot()->xAxis->pixelToCoord(point.x() - 3)), 1) - 1;
             i < end; ++i) {
            const double distance =
                std::abs(plot()->xAxis->coordToPixel(points.steps()[i]) - point.x()) +
                std::abs(plot()->yAxis->coordToPixel(heightOf(points.heights()[i])) - point.y()) -
                (line == m_series.chosen ? 1 : 0);
            if (distance < nearest)
                std::tie(nearest, best) = std::pair(distance, std::pair(line, points.steps()[i]));
        }
    }
    return best;
}

} // namespace widgets
