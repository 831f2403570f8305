#include "widgets/plots/tensor_plots.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {
namespace {

constexpr QRgb goldenColour = 0xE39A2B;

// Values can be of any size, so the axis counts in shares of their range.
void useValueTicks(QCPAxis& axis, double low, double high, int count) {
    const double half = high / 2 - low / 2;
    const double power = std::pow(10.0, std::floor(std::log10(half / std::max(1, count) * 2)));
    const double factor = half / std::max(1, count) * 2 / power;
    const double step = power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int tick = 0; tick <= count; ++tick) {
        if (const double value = (std::ceil(low / step) + tick) * step; value <= high)
            ticker->addTick((value / 2 - low / 2) / half, QString::number(value + 0.0, 'g', 5));
    }
    axis.setTicker(ticker);
    axis.setRange(-0.03, 1.03);
}

} // namespace

void ValueHistogram::setBins(std::vector<std::int64_t> target, std::vector<std::int64_t> golden, double low,
                             double high) {
    m_counts = {std::move(target), std::move(golden)};
    std::tie(m_low, m_high) = std::pair(low, high);
    replot();
}

// The heights are square roots, so that a few stray elements show beside a spike of zeros.
void ValueHistogram::fill(QCustomPlot& plot) {
    double tallest = 1;
    for (const std::size_t side : {1, 0}) {
        const std::vector<std::int64_t>& counts = m_counts[side];
        QColor colour = side == 0 ? theme().accent : QColor(goldenColour);
        QCPGraph* graph = plot.addGraph();
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setAntialiased(false);
        graph->setPen(side == 0 ? QPen(colour, 1) : QPen(Qt::NoPen));
        colour.setAlpha(side == 1 ? 150 : m_counts[1].empty() ? 90 : 35);
        graph->setBrush(colour);
        for (std::size_t bin = 0; bin <= counts.size() && !counts.empty(); ++bin) {
            const double height = bin < counts.size() ? std::sqrt(static_cast<double>(counts[bin])) : 0;
            graph->addData(static_cast<double>(bin) / static_cast<double>(counts.size()), height);
            tallest = std::max(tallest, height);
        }
    }
    useValueTicks(*plot.xAxis, m_low, m_high, width() / 48);
    plot.yAxis->setVisible(false);
    plot.yAxis->setRange(0, tallest * 1.04);
    plot.axisRect()->setMinimumMargins({12, 4, 12, 4});
    if (m_counts[1].empty())
        return;
    addLabel(plot, tr("□ target"), {1.03, tallest * 1.04}, Qt::AlignRight | Qt::AlignTop, theme().accent);
    addLabel(plot, '\n' + tr("■ golden"), {1.03, tallest * 1.04}, Qt::AlignRight | Qt::AlignTop,
             theme().warning);
}

QString ValueHistogram::hintAt(QPoint point) const {
    const auto bins = static_cast<double>(m_counts[0].size());
    const double bin = plot() ? std::floor(plot()->xAxis->pixelToCoord(point.x()) * bins) : -1;
    if (bin < 0 || bin >= bins)
        return {};
    const auto edge = [&](double place) {
        return qt(model::formatNumber(std::lerp(m_low, m_high, place / bins)));
    };
    const auto count = [&](std::size_t side) {
        return countText(m_counts[side][static_cast<std::size_t>(bin)]);
    };
    return m_counts[1].empty() ? tr("%1 to %2: %3 elements").arg(edge(bin), edge(bin + 1), count(0))
                               : tr("%1 to %2: %3 in the target, %4 in the golden")
                                     .arg(edge(bin), edge(bin + 1), count(0), count(1));
}

void ValueScatter::setPoints(std::vector<QPointF> points, double low, double high) {
    m_points = std::move(points);
    std::tie(m_low, m_high) = std::pair(low, high);
    replot();
}

void ValueScatter::fill(QCustomPlot& plot) {
    auto* equal = new QCPItemStraightLine(&plot);
    equal->setLayer("grid");
    equal->setPen(QPen(theme().quietText, 1, Qt::DashLine));
    equal->point1->setCoords(0, 0);
    equal->point2->setCoords(1, 1);
    QColor colour = theme().accent;
    colour.setAlpha(m_points.size() > 500 ? 110 : 200);
    QCPGraph* graph = plot.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setAdaptiveSampling(false);
    graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(Qt::transparent), QBrush(colour),
                                           m_points.size() > 500 ? 3 : 4.5));
    const auto share = [this](double value) { return (value / 2 - m_low / 2) / (m_high / 2 - m_low / 2); };
    for (const QPointF& point : m_points)
        graph->addData(share(point.x()), share(point.y()));
    useValueTicks(*plot.xAxis, m_low, m_high, width() / 56);
    useValueTicks(*plot.yAxis, m_low, m_high, height() / 36);
    addLabel(plot, tr("↑ target"), {-0.02, 1.03}, Qt::AlignLeft | Qt::AlignTop, theme().quietText);
    addLabel(plot, tr("golden →"), {1.03, -0.03}, Qt::AlignRight | Qt::AlignBottom, theme().quietText);
}

} // namespace widgets
