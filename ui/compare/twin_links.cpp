#include "ui/compare/twin_links.h"

#include "widgets/change.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

using analysis::compare::bothSides;
using analysis::twin::Side;
using analysis::twin::Sides;
using widgets::theme;

TwinLinks::TwinLinks(Sides<const widgets::Scene*> scenes) : m_scenes(scenes) {
    setObjectName("twinLinks");
    setAccessibleName(tr("Links between paired operators"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(2 * fontMetrics().height() + 12);
}

void TwinLinks::setTwins(std::shared_ptr<const analysis::twin::TwinSteps> twins,
                         analysis::twin::Linked linked, const Sides<QString>& captions) {
    m_twins = std::move(twins);
    m_linked = linked;
    m_captions = captions;
    update();
}

std::span<const TwinLink> TwinLinks::links() const {
    return m_twins ? (*m_twins)[m_linked] : std::span<const TwinLink>();
}

Sides<std::pair<double, double>> TwinLinks::endsOf(const TwinLink& link) const {
    constexpr double far = 1e5; // beyond which painting is slow, and a band as good as level
    Sides<std::pair<double, double>> ends;
    for (const Side side : bothSides) {
        const widgets::Scene& scene = *m_scenes[side];
        const model::TimeRange time = scene.aligned.ranks.front().toAxis(link[side].time);
        const double left = std::clamp(scene.axis.xOf(time.startNs), -far, far);
        ends[side] = {left, std::clamp(scene.axis.xOf(time.endNs), left + 1, far + 1)};
    }
    return ends;
}

QPolygonF TwinLinks::bandOf(const TwinLink& link) const {
    const auto [top, bottom] = endsOf(link);
    return QList<QPointF>{
        {top.first, 0}, {top.second, 0}, QPointF(bottom.second, height()), QPointF(bottom.first, height())};
}

const TwinLink* TwinLinks::linkAt(QPoint point) const {
    const double down = static_cast<double>(point.y()) / height();
    const TwinLink* nearest = nullptr;
    double distance = point.x() >= m_scenes.now->axis.left() ? 3 : -1;
    for (const TwinLink& link : links()) {
        const auto [top, bottom] = endsOf(link);
        const double own = std::max({0.0, std::lerp(top.first, bottom.first, down) - point.x(),
                                     point.x() - std::lerp(top.second, bottom.second, down)});
        if (own <= distance)
            std::tie(nearest, distance) = std::pair(&link, own);
    }
    return nearest;
}

const TwinLink* TwinLinks::selectedLink() const {
    if (!m_twins || !m_scenes.base->selected || !m_scenes.now->selected)
        return nullptr;
    const Sides<model::SliceId> calls{m_twins->callAround(Side::Base, m_scenes.base->selected.id),
                                      m_twins->callAround(Side::Now, m_scenes.now->selected.id)};
    const std::span<const TwinLink> all = links();
    const auto found = std::ranges::find(all, calls, [](const TwinLink& link) {
        return Sides<model::SliceId>{link.base.call, link.now.call};
    });
    return found != all.end() ? &*found : nullptr;
}

// Of thin bands that lie on one another, only the first is drawn.
void TwinLinks::paintBands(QPainter& painter) const {
    constexpr double apart = 3;
    const widgets::TimeAxis& axis = m_scenes.now->axis;
    const auto inView = [&](std::pair<double, double> end) {
        return end.second >= axis.left() && end.first <= axis.right();
    };
    Sides<double> last{-apart, -apart};
    std::vector<std::pair<QRectF, QString>> labels; // drawn last, as bands may overlap
    for (const TwinLink& link : links()) {
        const auto [top, bottom] = endsOf(link);
        if ((!inView(top) && !inView(bottom)) ||
            (std::abs(top.second - last.base) < apart && std::abs(bottom.second - last.now) < apart))
            continue;
        last = {top.second, bottom.second};
        QColor colour(widgets::changeGround(link.base.amountNs, link.now.amountNs));
        const QColor edge(widgets::mix(colour.rgb(), theme().text.rgb(), 0.2));
        const bool isWhole = inView(top) && inView(bottom);
        colour.setAlpha(isWhole ? 220 : 60);
        painter.setBrush(colour);
        painter.setPen(isWhole ? QPen(edge, 0) : Qt::NoPen);
        const QPolygonF band = bandOf(link);
        painter.drawConvexPolygon(band);
        const QRectF middle(QPointF((top.first + bottom.first) / 2, 0),
                            QPointF((top.second + bottom.second) / 2, height()));
        const double room = middle.width() - std::abs(top.first + top.second - bottom.first - bottom.second) /
                                                 6; // less its slant
        if (!isWhole || room < 14 || !widgets::isNotableChange(link.base.amountNs, link.now.amountNs))
            continue;
        const QString change = widgets::durationChangeText(link.now.amountNs - link.base.amountNs);
        const QString text = room > fontMetrics().horizontalAdvance(change) + 8 ? change : change.left(1);
        const double width = fontMetrics().horizontalAdvance(text) + 8;
        const QRectF place(middle.center().x() - width / 2, 0, width, height());
        if (labels.empty() || labels.back().first.right() <= place.left())
            labels.emplace_back(place, text);
    }
    painter.setPen(theme().text);
    for (const auto& [place, text] : labels)
        painter.drawText(place, Qt::AlignCenter, text);
    if (const TwinLink* link = selectedLink()) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawConvexPolygon(bandOf(*link));
    }
}

void TwinLinks::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    const int left = m_scenes.now->headerWidth;
    painter.fillRect(QRect({}, size), theme().panel);
    painter.fillRect(0, 0, left, size.height(), theme().raised);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.drawRect(-1, 0, size.width() + 1, size.height() - 1);
    painter.setPen(theme().text);
    const int line = minimumHeight() / 2;
    for (const Side side : bothSides)
        painter.drawText(QRect(6, side == Side::Base ? 2 : size.height() - line - 2, left - 10, line),
                         Qt::AlignVCenter,
                         fontMetrics().elidedText((side == Side::Base ? "▲ " : "▼ ") + m_captions[side],
                                                  Qt::ElideRight, left - 10));
    painter.setClipRect(left, 1, size.width(), size.height() - 2);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBands(painter);
}

void TwinLinks::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

QString TwinLinks::hintAt(QPoint point) const {
    const TwinLink* link = linkAt(point);
    if (!link)
        return point.x() < m_scenes.now->axis.left() ? m_captions.base + '\n' + m_captions.now : QString();
    return tr("Baseline: %1, %2\nNew: %3, %4 (%5)")
        .arg(widgets::qt(m_twins->ranks.base->name(link->base.call)),
             widgets::durationText(link->base.amountNs),
             widgets::qt(m_twins->ranks.now->name(link->now.call)), widgets::durationText(link->now.amountNs),
             widgets::durationChangeText(link->now.amountNs - link->base.amountNs));
}

void TwinLinks::mousePressEvent(QMouseEvent* event) {
    if (const TwinLink* link = event->button() == Qt::LeftButton ? linkAt(event->pos()) : nullptr)
        Q_EMIT chosen(*link, event->type() == QEvent::MouseButtonDblClick);
    else
        event->ignore();
}

void TwinLinks::keyPressEvent(QKeyEvent* event) {
    const std::span<const TwinLink> all = links();
    if (all.empty())
        return event->ignore();
    const TwinLink* link = selectedLink();
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Left)
        link = link && link != all.data() ? link - 1 : link;
    else if (event->key() == Qt::Key_Right)
        link = link && link != &all.back() ? link + 1 : link;
    else if (!enters)
        return event->ignore();
    Q_EMIT chosen(link ? *link : all.front(), enters);
}

} // namespace ui
