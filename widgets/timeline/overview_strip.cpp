#include "widgets/timeline/overview_strip.h"

#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/timeline/paint/silhouette.h"

#include <QMouseEvent>
#include <QPainter>

namespace widgets {

OverviewStrip::OverviewStrip(Timeline& timeline, QWidget* parent) : QWidget(parent), m_timeline(timeline) {
    setAccessibleName(tr("Overview of the whole trace"));
    setToolTip(tr("Click a step to see it. Drag to choose what is in view.\n"
                  "The spread is what the alignment leaves between the ranks' step starts."));
    setFixedHeight(2 * stepRowHeight() + 2);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&timeline, &Timeline::changed, this, qOverload<>(&QWidget::update));
    connect(&timeline, &Timeline::ranksChanged, this, [this] { m_backdrop = {}; });
}

TimeAxis OverviewStrip::wholeAxis() const {
    TimeAxis axis = m_timeline.scene().axis;
    axis.show(m_timeline.scene().aligned.extent(), 0.01);
    return axis;
}

void OverviewStrip::paintEvent(QPaintEvent*) {
    const Scene& scene = m_timeline.scene();
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (scene.aligned.ranks.empty())
        return;
    paintSummary(painter);
    const TimeAxis axis = wholeAxis();
    painter.setClipRect(scene.headerWidth, 0, scene.size.width() - scene.headerWidth, height() - 1);
    painter.drawPixmap(0, 0, backdrop(axis));
    for (const model::Marker& marker : scene.markers) {
        const double x = axis.nearXOf(marker.time.startNs);
        painter.fillRect(QRectF(x, stepRowHeight(), std::max(3.0, axis.nearXOf(marker.time.endNs) - x), 3),
                         QColor(marker.rgb));
    }
    paintView(painter, axis);
}

const QPixmap& OverviewStrip::backdrop(const TimeAxis& axis) {
    const std::shared_ptr<const model::SearchResult>& search = m_timeline.scene().search;
    const std::tuple look(axis.left(), axis.width(), devicePixelRatioF(), theme().panel.rgb(),
                          search != nullptr);
    if (std::exchange(m_backdropLook, look) == look && m_backdropSearch.lock() == search &&
        !m_backdrop.isNull())
        return m_backdrop;
    m_backdropSearch = search;
    m_backdrop = QPixmap(size() * devicePixelRatioF());
    m_backdrop.setDevicePixelRatio(devicePixelRatioF());
    m_backdrop.fill(theme().panel);
    QPainter painter(&m_backdrop);
    painter.setFont(font());
    paintActivity(painter, axis);
    paintSteps(painter, axis);
    paintHits(painter, axis);
    return m_backdrop;
}

void OverviewStrip::paintSummary(QPainter& painter) const {
    const Scene& scene = m_timeline.scene();
    painter.fillRect(0, 0, scene.headerWidth, height(), theme().gutter);
    painter.fillRect(scene.headerWidth - 1, 0, 1, height(), theme().border);
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
    QString clocks = m_timeline.alignment().by == model::AlignBy::Clock ? tr("Raw clock")
                     : scene.aligned.step ? tr("By step %1").arg(*scene.aligned.step)
                                          : tr("By start");
    if (std::ranges::any_of(m_timeline.alignment().offsetsNs,
                            [](const auto& offset) { return offset.second != 0; }))
        clocks = tr("Typed offsets");
    if (m_timeline.alignment().by == model::AlignBy::Collectives)
        clocks = scene.aligned.clockErrorNs
                     ? tr("Collectives · error %1").arg(durationText(*scene.aligned.clockErrorNs))
                     : tr("Collectives · not for all ranks");
    else if (scene.aligned.stepSpreadNs)
        clocks = tr("%1 · spread %2").arg(clocks, durationText(*scene.aligned.stepSpreadNs));
    const QString span = tr("%1 of %2 in view")
                             .arg(durationText(std::min(scene.axis.visible().durationNs(),
                                                        scene.aligned.extent().durationNs())),
                                  durationText(scene.aligned.extent().durationNs()));
    const QRect line(8, 1, scene.headerWidth - 12, stepRowHeight());
    painter.setPen(theme().text);
    painter.drawText(line, Qt::AlignVCenter, fontMetrics().elidedText(span, Qt::ElideRight, line.width()));
    painter.setPen(theme().quietText);
    painter.drawText(line.translated(0, line.height() - 1), Qt::AlignVCenter,
                     fontMetrics().elidedText(clocks, Qt::ElideRight, line.width()));
}

void OverviewStrip::paintActivity(QPainter& painter, const TimeAxis& axis) const {
    constexpr int lookUps = 12'000;
    const std::vector<double> activity =
        activityOf(m_timeline.scene(), m_timeline.scene().tree.root(), axis, lookUps);
    const auto xOf = [&](std::size_t i) {
        return static_cast<int>(axis.left() +
                                axis.width() * static_cast<double>(i) / static_cast<double>(activity.size()));
    };
    for (std::size_t i = 0; i < activity.size(); ++i) {
        const int tall = activity[i] > 0
                             ? std::max(1, static_cast<int>(activity[i] * (height() - stepRowHeight() - 3)))
                             : 0;
        painter.fillRect(xOf(i), height() - 1 - tall, xOf(i + 1) - xOf(i), tall, theme().silhouette);
    }
}

void OverviewStrip::paintSteps(QPainter& painter, const TimeAxis& axis) const {
    const model::RankOnAxis& on = m_timeline.scene().aligned.ranks.front();
    painter.setPen(theme().text);
    int reached = 0;
    double labelledTo = 0;
    std::vector<std::pair<int, QString>> labels;
    for (const model::Step& step : on.rank->steps) {
        const model::TimeRange time = on.toAxis(step.time);
        const auto left = static_cast<int>(axis.nearXOf(time.startNs));
        const int wide = std::max(2, static_cast<int>(axis.nearXOf(time.endNs)) - left - 1);
        if (left < reached)
            continue;
        reached = left + wide;
        painter.fillRect(left, 1, wide, stepRowHeight() - 1,
                         QColor(theme().sliceColour(model::SliceKind::Step, 0)));
        if (left < labelledTo)
            continue;
        QString text = tr("Step %1 · %2").arg(step.number).arg(durationText(time.durationNs()));
        if (fontMetrics().horizontalAdvance(text) + 6 > wide)
            text = QString::number(step.number);
        const int textWidth = fontMetrics().horizontalAdvance(text);
        labelledTo =
            left + textWidth + (textWidth + 6 > wide ? 50 : 0); // narrow steps are numbered now and then
        labels.emplace_back(left + 3, text);
    }
    for (const auto& [x, text] : labels)
        painter.drawText(QRect(x, 0, width(), stepRowHeight()), Qt::AlignVCenter, text);
}

void OverviewStrip::paintHits(QPainter& painter, const TimeAxis& axis) const {
    const std::shared_ptr<const model::SearchResult>& search = m_timeline.scene().search;
    if (!search)
        return;
    const std::vector<model::Hit>& hits = search->list.hits;
    const auto startOf = [&](model::Hit hit) { return search->list.axisStartNs(hit); };
    for (auto at = hits.begin(); at != hits.end();) {
        const double x = std::floor(axis.xOf(startOf(*at)));
        painter.fillRect(QRectF(x, height() - 8, 1, 7), theme().accent);
        at = std::ranges::lower_bound(at + 1, hits.end(), axis.timeAt(x + 2), {}, startOf);
    }
}

void OverviewStrip::paintView(QPainter& painter, const TimeAxis& axis) const {
    const model::TimeRange view = m_timeline.scene().axis.visible();
    const double left = std::max(axis.left(), axis.nearXOf(view.startNs));
    const QRectF box(std::floor(left), 0,
                     std::max(2.0, std::min(axis.right() - 1, axis.nearXOf(view.endNs)) - left),
                     height() - 2);
    if (box.width() >= axis.width() - 2)
        return;
    QColor tint = theme().accent;
    tint.setAlpha(45);
    painter.setPen(theme().accent);
    painter.setBrush(tint);
    painter.drawRect(box);
}

void OverviewStrip::mousePressEvent(QMouseEvent* event) {
    constexpr double grab = 4;
    const TimeAxis axis = wholeAxis();
    m_pressX = event->position().x();
    m_viewAtPress = m_timeline.scene().axis.visible();
    m_dragged = false;
    const double left = axis.xOf(m_viewAtPress.startNs);
    const double right = axis.xOf(m_viewAtPress.endNs);
    const bool onView =
        m_pressX >= left - grab && m_pressX <= right + grab && right - left < axis.width() - 2;
    const bool wide = right - left > 4 * grab;
    m_anchorNs = !onView                            ? std::optional(axis.timeAt(m_pressX))
                 : wide && m_pressX <= left + grab  ? std::optional(m_viewAtPress.endNs)
                 : wide && m_pressX >= right - grab ? std::optional(m_viewAtPress.startNs)
                                                    : std::nullopt;
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    const TimeAxis axis = wholeAxis();
    m_dragged = m_dragged || std::abs(event->position().x() - m_pressX) > 3;
    if (!m_dragged || m_pressX < axis.left())
        return;
    const model::Nanos timeNs = axis.timeAt(std::clamp(event->position().x(), axis.left(), axis.right()));
    const model::TimeRange range =
        m_anchorNs ? model::TimeRange{std::min(*m_anchorNs, timeNs), std::max(*m_anchorNs, timeNs)}
                   : m_viewAtPress.shifted(timeNs - axis.timeAt(m_pressX));
    m_timeline.moveView(Timeline::Move::Gesture, [&](TimeAxis& view) { view.show(range); });
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent* event) {
    const Scene& scene = m_timeline.scene();
    if (m_dragged || scene.aligned.ranks.empty() || m_pressX < scene.headerWidth)
        return;
    const model::Nanos timeNs = wholeAxis().timeAt(m_pressX);
    const model::RankOnAxis& on = scene.aligned.ranks.front();
    if (const model::Step* step =
            event->position().y() < stepRowHeight() ? on.rank->stepAt(timeNs + on.shiftNs) : nullptr)
        m_timeline.showRange(on.toAxis(step->time), 0.02);
    else
        m_timeline.centre({timeNs, timeNs});
}

} // namespace widgets
