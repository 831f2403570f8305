#include "widgets/plots/plot.h"

#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {
namespace {

class LabelledTicker final : public QCPAxisTicker {
public:
    LabelledTicker(std::function<QString(double, double)> label, std::function<double(double)> unit)
        : m_label(std::move(label)), m_unit(std::move(unit)) {}

protected:
    double getTickStep(const QCPRange& range) override {
        const double unit = m_unit ? m_unit(range.size()) : 1;
        const double wanted = std::max(1 / unit, range.size() / unit / tickCount());
        const double power = std::pow(10.0, std::floor(std::log10(wanted)));
        const double factor = wanted / power;
        return m_step = unit * power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return m_label(tick, m_step); }

private:
    std::function<QString(double, double)> m_label;
    std::function<double(double)> m_unit;
    double m_step = 1;
};

} // namespace

void Plot::replot() {
    if (!m_plot) {
        m_plot = new QCustomPlot(this);
        m_plot->setFocusPolicy(Qt::NoFocus);
        m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
        // Each of these spares a frame a pass over all its pixels.
        m_plot->setAttribute(Qt::WA_OpaquePaintEvent);
        m_plot->layer("overlay")->setMode(QCPLayer::lmLogical);
        m_plot->setGeometry(rect());
        m_plot->setViewport(rect());
        m_plot->show();
    }
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(theme().panel);
    m_plot->setFont(namedFont());
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTickLabelFont(m_plot->font());
        axis->setTickLabelColor(theme().quietText);
        axis->setBasePen(axis == m_plot->xAxis ? QPen(theme().border) : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setPadding(2);
        axis->setTickLabelPadding(3);
        axis->grid()->setPen(axis == m_plot->yAxis ? QPen(theme().grid) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_plot->axisRect()->setMinimumMargins({4, 8, 8, 4});
    fill(*m_plot);
    m_plot->replot();
}

void Plot::setTicks(QCPAxis& axis, int count, std::function<QString(double, double)> label,
                    std::function<double(double)> unit) {
    const auto ticker = QSharedPointer<LabelledTicker>::create(std::move(label), std::move(unit));
    ticker->setTickCount(std::max(1, count));
    axis.setTicker(ticker);
}

QCPItemText* Plot::addLabel(QCustomPlot& plot, const QString& text, QPointF at, Qt::Alignment anchor,
                            const QColor& colour) {
    auto* item = new QCPItemText(&plot);
    item->setText(text);
    item->setFont(plot.font());
    item->setColor(colour);
    item->setClipToAxisRect(false);
    item->setPositionAlignment(anchor);
    item->position->setCoords(at);
    return item;
}

void Plot::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QCPPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.setMode(QCPPainter::pmVectorized);
    painter.fillRect(QRect({}, size), theme().panel);
    if (m_plot)
        m_plot->toPainter(&painter, size.width(), size.height());
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_plot)
        replot();
    Chart::changeEvent(event);
}

void Plot::resizeEvent(QResizeEvent*) {
    if (!m_plot)
        return;
    m_plot->setGeometry(rect());
    replot(); // how many ticks and labels fit has changed
}

} // namespace widgets
