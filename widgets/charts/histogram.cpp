#include "widgets/charts/histogram.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {

Histogram::Histogram(QWidget* parent) : QWidget(parent) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    setFixedHeight(fontMetrics().height() * 5);
}

void Histogram::setBins(std::vector<double> counts, model::Nanos lowNs, model::Nanos highNs,
                        model::Nanos markedNs) {
    m_counts = std::move(counts);
    m_lowNs = lowNs;
    m_highNs = highNs;
    m_markedNs = markedNs;
    if (!m_plot) {
        m_plot = new QCustomPlot(this);
        m_plot->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(m_plot);
    }
    plot();
}

void Histogram::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_plot)
        plot();
    QWidget::changeEvent(event);
}

void Histogram::plot() {
    const auto bins = static_cast<double>(m_counts.size());
    const double share =
        static_cast<double>(m_markedNs - m_lowNs) / std::max(1.0, static_cast<double>(m_highNs - m_lowNs));
    const std::size_t marked = std::min(m_counts.size() - 1, static_cast<std::size_t>(share * bins));
    const double tallest = std::ranges::max(m_counts);
    m_plot->clearPlottables();
    for (const bool isMarked : {false, true}) {
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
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
    QCPAxis& x = *m_plot->xAxis;
    x.setTicker(ticker);
    x.setRange(0, bins);
    x.setTickLabelFont(font());
    x.setTickLabelColor(theme().quietText);
    x.setBasePen(QPen(theme().border));
    x.setTickPen(Qt::NoPen);
    x.grid()->setVisible(false);
    m_plot->yAxis->setVisible(false);
    m_plot->yAxis->setRange(0, tallest * 1.05);
    m_plot->axisRect()->setMinimumMargins({36, 6, 36, 4});
    m_plot->setBackground(theme().panel);
    m_plot->replot();
}

} // namespace widgets
