#include "widgets/plots/histogram.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {

Histogram::Histogram(QWidget* parent) : Plot(parent) {
    setFixedHeight(fontMetrics().height() * 5);
}

void Histogram::setBins(std::vector<double> counts, model::Nanos lowNs, model::Nanos highNs,
                        model::Nanos markedNs) {
    m_counts = std::move(counts);
    m_lowNs = lowNs;
    m_highNs = highNs;
    m_markedNs = markedNs;
    replot();
}

void Histogram::fill(QCustomPlot& plot) {
    const auto bins = static_cast<double>(m_counts.size());
    const double share =
        static_cast<double>(m_markedNs - m_lowNs) / std::max(1.0, static_cast<double>(m_highNs - m_lowNs));
    const std::size_t marked = std::min(m_counts.size() - 1, static_cast<std::size_t>(share * bins));
    const double tallest = std::ranges::max(m_counts);

    for (const bool isMarked : {false, true}) {
        auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
        bars->setPen(Qt::NoPen);
        bars->setBrush(isMarked ? theme().accent : theme().silhouette);
        bars->setWidth(0.85);
        for (std::size_t bin = 0; bin < m_counts.size(); ++bin) {
            if (m_counts[bin] > 0 && (bin == marked) == isMarked) // a lone outlier must stay visible
                bars->addData(static_cast<double>(bin) + 0.5, std::max(m_counts[bin], tallest / 12));
        }
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTick(0, durationText(m_lowNs));
    ticker->addTick(bins, durationText(m_highNs));
    QCPAxis& x = *plot.xAxis;
    x.setTicker(ticker);
    x.setRange(0, bins);
    plot.yAxis->setVisible(false);
    plot.yAxis->setRange(0, tallest * 1.05);
    plot.axisRect()->setMinimumMargins({36, 6, 36, 4});
}

} // namespace widgets
