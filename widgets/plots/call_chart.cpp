#include "widgets/plots/call_chart.h"

#include "widgets/text.h"

#include <qcustomplot.h>

#include <set>

namespace widgets {

CallChart::CallChart(QWidget* parent) : Plot(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 110);
}

void CallChart::setSeries(CallSeries series) {
    constexpr int mostDecades = 12;
    m_series = std::move(series);
    float least = INFINITY;
    float most = 0;
    m_hasNonFinite = false;
    for (const CallPoint& point : m_series.points) {
        m_hasNonFinite = m_hasNonFinite || std::isinf(point.value);
        for (const float value : {point.value, point.allowed}) {
            if (value > 0 && std::isfinite(value))
                std::tie(least, most) = std::pair(std::min(least, value), std::max(most, value));
        }
    }
    m_highest = most > 0 ? static_cast<int>(std::ceil(std::log10(most))) : 0;
    m_lowest = std::clamp(most > 0 ? static_cast<int>(std::floor(std::log10(least))) : -6,
                          m_highest - (m_series.errors ? mostDecades : 80), m_highest - 2);
    m_from = -0.5;
    m_to = std::max(1.0, static_cast<double>(m_series.points.size())) - 0.5;
    m_chosen.reset();
    replot();
}

void CallChart::setChosen(std::optional<std::size_t> call) {
    m_chosen = call < m_series.points.size() ? call : std::nullopt;
    if (const auto place = static_cast<double>(m_chosen.value_or(0));
        m_chosen && (place < m_from || place > m_to)) {
        std::tie(m_from, m_to) = std::pair(place - (m_to - m_from) / 2, place + (m_to - m_from) / 2);
        return zoom(1, place);
    }
    replot();
}

// Zero has a line of its own below the scale, and NaN and Inf one above it.
double CallChart::heightOf(float value) const {
    const double gap = (m_highest - m_lowest) / 7.0;
    return std::isinf(value) ? m_highest + gap
           : value > 0       ? std::max<double>(m_lowest, std::log10(value))
                             : m_lowest - gap;
}

// For each few pixels the worst call, the best, and a culprit.
std::vector<std::size_t> CallChart::visibleCalls() const {
    const std::vector<CallPoint>& points = m_series.points;
    const auto end = std::min(points.size(), static_cast<std::size_t>(m_to + 1));
    const auto each = static_cast<std::size_t>((m_to - m_from) * 2 / std::max(1, width())) + 1;
    std::vector<std::size_t> calls;
    for (auto first = static_cast<std::size_t>(std::max(0.0, m_from)); first < end; first += each) {
        std::optional<std::size_t> worst;
        std::optional<std::size_t> best;
        for (std::size_t call = first; call < std::min(end, first + each); ++call) {
            if (points[call].tone == Tone::Culprit) {
                calls.push_back(call);
            } else if (points[call].value >= 0) {
                worst = !worst || points[call].value > points[*worst].value ? call : worst;
                best = !best || points[call].value < points[*best].value ? call : best;
            }
        }
        for (const std::optional<std::size_t> call : {worst, best != worst ? best : std::nullopt}) {
            if (call)
                calls.push_back(*call);
        }
    }
    std::ranges::sort(calls);
    return calls;
}

void CallChart::addAxes(QCustomPlot& plot) const {
    const double gap = heightOf(INFINITY) - m_highest;
    plot.xAxis->setRange(m_from, m_to);
    plot.yAxis->setRange(
        heightOf(0) - gap / 2,
        heightOf(m_hasNonFinite ? INFINITY : std::pow(10.0F, static_cast<float>(std::min(m_highest, 38)))) +
            gap * 1.5);
    setTicks(*plot.xAxis, width() / 110,
             [](double tick, double) { return tick >= 0 ? countText(std::llround(tick)) : QString(); });
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const int step =
        (m_highest - m_lowest) * (fontMetrics().height() + 6) / std::max(30, (height() - 30) * 2 / 3) + 1;
    for (int power = m_highest; power >= m_lowest; power -= step) {
        const double value = std::pow(10.0, power);
        ticker->addTick(power, m_series.errors && power >= -5 && power <= 2
                                   ? QString::number(value * 100) + '%'
                               : power >= -3 && power <= 4 && !m_series.errors ? QString::number(value)
                                                                               : QString("1e%1").arg(power));
    }
    ticker->addTick(heightOf(0), "0");
    if (m_hasNonFinite)
        ticker->addTick(heightOf(INFINITY), tr("NaN, Inf"));
    plot.yAxis->setTicker(ticker);
    plot.yAxis->setNumberFormat("g");
}

void CallChart::fill(QCustomPlot& plot) {
    addAxes(plot);
    const std::vector<std::size_t> calls = visibleCalls();
    QCPGraph* allowed = plot.addGraph();
    allowed->setLineStyle(QCPGraph::lsStepCenter);
    allowed->setPen(QPen(theme().good, 1, Qt::DashLine));
    allowed->setAntialiased(false);
    std::map<Tone, QCPGraph*> graphs;
    const double dot = calls.size() * 5 > static_cast<std::size_t>(width()) ? 3.5 : 5.5;
    for (const Tone tone : {Tone::Good, Tone::Plain, Tone::Warning, Tone::Error, Tone::Culprit}) {
        const QColor colour = tone == Tone::Good      ? theme().accent
                              : tone <= Tone::Warning ? QColor(0xE39A2B)
                                                      : toneColour(tone);
        QCPGraph* graph = graphs[tone] = plot.addGraph();
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setAdaptiveSampling(false);
        graph->setScatterStyle(
            tone == Tone::Culprit
                ? QCPScatterStyle(QCPScatterStyle::ssPlusCircle, QPen(colour, 2), QBrush(toneGround(tone)),
                                  13)
                : QCPScatterStyle(tone == Tone::Good ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssDiamond,
                                  QPen(colour, 0.5), QBrush(colour), tone == Tone::Good ? dot - 1 : dot + 1));
    }
    for (const std::size_t call : calls) {
        const CallPoint& point = m_series.points[call];
        graphs[point.tone == Tone::Quiet ? Tone::Good : point.tone]->addData(static_cast<double>(call),
                                                                             heightOf(point.value));
        if (point.allowed > 0)
            allowed->addData(static_cast<double>(call), heightOf(point.allowed));
    }
    addMarks(plot, calls);
}

void CallChart::addMarks(QCustomPlot& plot, const std::vector<std::size_t>& calls) const {
    const double top = plot.yAxis->range().upper;
    const auto addRule = [&](double call, const QPen& pen) {
        auto* rule = new QCPItemStraightLine(&plot);
        rule->setLayer("grid");
        rule->setAntialiased(false);
        rule->setPen(pen);
        rule->point1->setCoords(call, 0);
        rule->point2->setCoords(call, 1);
    };
    if (const double turn = static_cast<double>(m_series.firstBackward) - 0.5;
        turn > m_from && turn < m_to && m_series.firstBackward > 0) {
        addRule(turn, QPen(theme().border));
        addLabel(plot, tr("backward"), {turn, top}, Qt::AlignLeft | Qt::AlignTop, theme().quietText)
            ->setPadding({5, 0, 0, 0});
        if ((turn - m_from) / (m_to - m_from) > 0.15)
            addLabel(plot, tr("forward"), {turn, top}, Qt::AlignRight | Qt::AlignTop, theme().quietText)
                ->setPadding({0, 0, 5, 0});
    }
    if (m_chosen)
        addRule(static_cast<double>(*m_chosen),
                QPen(hasFocus() ? theme().accent : theme().text, hasFocus() ? 2 : 1));
    const auto limit = [this](std::size_t call) { return m_series.points[call].allowed; };
    if (const auto early = std::span(calls).first(calls.size() / 6);
        !early.empty() && limit(std::ranges::max(early, {}, limit)) > 0)
        addLabel(plot, tr("rounding"), {m_from, heightOf(limit(std::ranges::max(early, {}, limit)))},
                 Qt::AlignLeft | Qt::AlignBottom, theme().good)
            ->setPadding({2, 0, 0, 1});
    const auto culprit = std::ranges::find(calls, Tone::Culprit,
                                           [this](std::size_t call) { return m_series.points[call].tone; });
    if (culprit == calls.end())
        return;
    // Before it there is room, as nothing is that high yet.
    const bool before = (static_cast<double>(*culprit) - m_from) / (m_to - m_from) * (width() - 70) >
                        fontMetrics().horizontalAdvance(m_series.culpritName) + 12;
    const bool atTop = std::isinf(m_series.points[*culprit].value);
    double level = heightOf(m_series.points[*culprit].value);
    if (!before && !atTop) { // above the later calls that it would cover
        const double reach =
            (fontMetrics().horizontalAdvance(m_series.culpritName) + 12) * (m_to - m_from) / (width() - 70);
        const double line = (fontMetrics().height() + 6) * plot.yAxis->range().size() / (height() - 30);
        std::set<double> covered;
        for (auto call = culprit; call != calls.end() && static_cast<double>(*call - *culprit) <= reach;
             ++call)
            covered.insert(heightOf(m_series.points[*call].value));
        for (const double other : covered)
            level = other > level && other < level + line && other <= m_highest ? other : level;
    }
    addLabel(plot, m_series.culpritName, {static_cast<double>(*culprit), level},
             before ? Qt::AlignRight | Qt::AlignVCenter
                    : Qt::AlignLeft | (atTop ? Qt::AlignTop : Qt::AlignBottom),
             theme().error)
        ->setPadding({8, before ? 0 : 6, 10, before ? 0 : 4});
}

QPoint CallChart::placeOf(std::size_t call) const {
    return QPointF(plot()->xAxis->coordToPixel(static_cast<double>(call)),
                   plot()->yAxis->coordToPixel(heightOf(m_series.points[call].value)))
        .toPoint();
}

std::optional<std::size_t> CallChart::callAt(QPoint point) const {
    const std::vector<std::size_t> calls = plot() ? visibleCalls() : std::vector<std::size_t>();
    const auto nearest = std::ranges::min_element(calls, {}, [&](std::size_t call) {
        const QPoint offset = placeOf(call) - point;
        return std::abs(offset.x()) * 3 + std::abs(offset.y()) -
               (m_series.points[call].tone == Tone::Culprit ? 12 : 0);
    });
    return nearest != calls.end() ? std::optional(*nearest) : std::nullopt;
}

QString CallChart::hintAt(QPoint point) const {
    const std::optional<std::size_t> call = callAt(point);
    return call ? m_series.hint(*call) : QString();
}

void CallChart::zoom(double factor, double around) {
    constexpr double fewestCalls = 12;
    const auto count = std::max(1.0, static_cast<double>(m_series.points.size()));
    const double span = std::clamp((m_to - m_from) * factor, std::min(fewestCalls, count), count);
    m_from = std::clamp(around - (around - m_from) * span / (m_to - m_from), -0.5, count - 0.5 - span);
    m_to = m_from + span;
    replot();
}

void CallChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> call = callAt(event->pos());
        call && event->button() == Qt::LeftButton)
        Q_EMIT callChosen(*call);
}

void CallChart::wheelEvent(QWheelEvent* event) {
    if (plot())
        zoom(std::pow(0.7, event->angleDelta().y() / 120.0),
             plot()->xAxis->pixelToCoord(event->position().x()));
}

void CallChart::keyPressEvent(QKeyEvent* event) {
    const std::size_t call = m_chosen.value_or(0);
    const auto choose = [this](std::size_t next) {
        if (next < m_series.points.size())
            Q_EMIT callChosen(next);
    };
    switch (event->key()) {
    case Qt::Key_Left: return choose(call - 1);
    case Qt::Key_Right: return choose(m_chosen ? call + 1 : 0);
    case Qt::Key_Home: return choose(0);
    case Qt::Key_End: return choose(m_series.points.size() - 1);
    case Qt::Key_W: return zoom(0.5, static_cast<double>(call));
    case Qt::Key_S: return zoom(2, static_cast<double>(call));
    default: event->ignore();
    }
}

} // namespace widgets
