#include "widgets/plots/bandwidth_chart.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace widgets {
namespace {

using Role = model::BandwidthSeries::Role;

constexpr double bytesInAGigabyte = 1e9; // the axis counts bytes, as its ticks are whole numbers

QColor seriesColour(Role role) {
    return role == Role::Peers      ? QColor(mix(theme().silhouette.rgb(), theme().quietText.rgb(), 0.4))
           : role == Role::Baseline ? theme().accent
           : role == Role::Related  ? QColor(theme().sliceColour(model::SliceKind::CommunicationSummary, 0))
                                    : theme().text;
}

} // namespace

BandwidthChart::BandwidthChart(QWidget* parent) : Plot(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(150, 50);
}

void BandwidthChart::setPicture(model::BandwidthPicture picture) {
    m_picture = std::move(picture);
    std::erase_if(m_picture.series,
                  [](const model::BandwidthSeries& series) { return series.points.empty(); });
    if (!m_picture.series.empty() && m_picture.series.back().role != Role::Own)
        m_picture.series.clear();
    m_current = -1;
    replot();
}

double BandwidthChart::keyOf(const model::BandwidthPoint& point) const {
    return m_picture.steps.empty() ? std::log2(point.x) : point.x;
}

void BandwidthChart::addSeries(QCustomPlot& plot, const model::BandwidthSeries& series) const {
    const QColor colour = seriesColour(series.role);
    const bool bySteps = !m_picture.steps.empty();
    QCPGraph* graph = plot.addGraph();
    graph->setAdaptiveSampling(false);
    graph->setLineStyle(bySteps ? QCPGraph::lsLine : QCPGraph::lsNone);
    // Through many points, a hairline takes Qt's fast path.
    graph->setPen(bySteps && series.points.size() > 100
                      ? QPen(colour, 0)
                      : QPen(colour, 1.5, series.role == Role::Own ? Qt::SolidLine : Qt::DashLine));
    // Each has its own shape, and the smaller lie on top.
    if (!bySteps || series.points.size() < 40)
        graph->setScatterStyle(
            series.role == Role::Own       ? QCPScatterStyle(QCPScatterStyle::ssDisc, colour, 5)
            : series.role == Role::Peers   ? QCPScatterStyle(QCPScatterStyle::ssCircle, colour, 8)
            : series.role == Role::Related ? QCPScatterStyle(QCPScatterStyle::ssSquare, colour, colour, 7)
                                           : QCPScatterStyle(QCPScatterStyle::ssTriangle, colour, 9));
    for (const model::BandwidthPoint& point : series.points)
        graph->addData(keyOf(point), point.gigabytesPerSecond * bytesInAGigabyte);
}

void BandwidthChart::addKey(QCustomPlot& plot) const {
    constexpr const char* shapes[] = {"○", "△", "■", "●"};
    int left = 2;
    const auto put = [&](const QString& text, const QColor& colour, int gap) {
        QCPItemText* label = addLabel(plot, text, {}, Qt::AlignLeft | Qt::AlignTop, colour);
        label->position->setType(QCPItemPosition::ptAbsolute);
        label->position->setCoords(left, 0);
        left += fontMetrics().horizontalAdvance(text) + gap;
    };
    put("GB/s", theme().quietText, 10);
    for (std::size_t index = m_picture.series.size(); index-- > 0;) {
        const model::BandwidthSeries& series = m_picture.series[index];
        put(shapes[static_cast<std::size_t>(series.role)], seriesColour(series.role), 2);
        put(qt(series.name), theme().quietText, 8);
    }
}

void BandwidthChart::fill(QCustomPlot& plot) {
    plot.xAxis->setVisible(!m_picture.series.empty());
    plot.yAxis->setVisible(!m_picture.series.empty());
    if (m_picture.series.empty()) {
        QCPItemText* label =
            addLabel(plot, qt(m_picture.whyEmpty).replace(". ", ".\n").replace("。", "。\n").trimmed(), {},
                     Qt::AlignCenter, theme().quietText);
        label->position->setType(QCPItemPosition::ptViewportRatio);
        return label->position->setCoords(0.5, 0.4);
    }
    const double firstKey = keyOf(m_picture.series[0].points[0]);
    QCPRange keys(firstKey, firstKey);
    double highest = 1;
    for (const model::BandwidthSeries& series : m_picture.series) {
        addSeries(plot, series);
        for (const model::BandwidthPoint& point : series.points) {
            keys.expand(keyOf(point));
            highest = std::max(highest, point.gigabytesPerSecond * bytesInAGigabyte);
        }
    }
    addKey(plot);
    plot.axisRect()->setMinimumMargins({4, fontMetrics().height() + 9, 8, 4});
    plot.yAxis->setRange(highest * -0.04, highest * 1.12);
    setTicks(*plot.yAxis, std::max(3, height() / 32),
             [](double tick, double) { return QString::number(tick / bytesInAGigabyte, 'g', 4); });
    if (!m_picture.steps.empty()) {
        plot.xAxis->setRange(-0.5, static_cast<double>(m_picture.steps.size()) - 0.5);
        return setTicks(*plot.xAxis, width() / 44, [this](double tick, double) {
            return tick >= 0 && tick < static_cast<double>(m_picture.steps.size())
                       ? qt(m_picture.steps[static_cast<std::size_t>(tick)])
                       : QString();
        });
    }
    const double margin = std::max(1.3, keys.size() / 10);
    plot.xAxis->setRange(keys.lower - margin, keys.upper + margin);
    setTicks(*plot.xAxis, width() / 56, [](double tick, double) {
        const auto power = static_cast<int>(std::lround(tick));
        return power < 0 || power >= 50 ? QString()
                                        : QString::number(1 << power % 10) +
                                              std::array{" B", " KB", " MB", " GB", " TB"}[power / 10];
    });
}

QPoint BandwidthChart::placeOf(const model::BandwidthPoint& point) const {
    return {qRound(plot()->xAxis->coordToPixel(keyOf(point))),
            qRound(plot()->yAxis->coordToPixel(point.gigabytesPerSecond * bytesInAGigabyte))};
}

// The nearest point of each series.
QString BandwidthChart::hintAt(QPoint at) const {
    QStringList lines;
    for (const model::BandwidthSeries& series : m_picture.series) {
        const auto distance = [&](const model::BandwidthPoint& point) {
            return m_picture.steps.empty() ? (placeOf(point) - at).manhattanLength()
                                           : std::abs(placeOf(point).x() - at.x());
        };
        const model::BandwidthPoint& point = *std::ranges::min_element(series.points, {}, distance);
        if (distance(point) > 14)
            continue;
        const QString where = m_picture.steps.empty()
                                  ? bytesText(std::llround(point.x))
                                  : tr("step %1").arg(qt(m_picture.steps[static_cast<std::size_t>(point.x)]));
        lines.prepend(tr("%1: %2 GB/s at %3")
                          .arg(qt(series.name), qt(model::formatNumber(point.gigabytesPerSecond)), where) +
                      (point.what.empty() ? QString() : " (" + qt(point.what) + ')'));
    }
    return lines.join('\n');
}

void BandwidthChart::keyPressEvent(QKeyEvent* event) {
    const int move = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (move == 0 || m_picture.series.empty())
        return event->ignore();
    const std::vector<model::BandwidthPoint>& points = m_picture.series.back().points;
    m_current = std::clamp<std::ptrdiff_t>(m_current + move, 0, std::ssize(points) - 1);
    const QPoint at = placeOf(points[static_cast<std::size_t>(m_current)]);
    QToolTip::showText(mapToGlobal(at), toolTipText(hintAt(at)), this);
}

} // namespace widgets
