#include "widgets/theme.h"
#include "widgets/timeline/paint/painters.h"

#include <QPainter>

namespace widgets {
namespace {

// Follows the path in strides of a few pixels, so a frame costs the same however many pieces are in view.
class PathTracer {
public:
    explicit PathTracer(const Scene& scene) : m_scene(scene) {}

    void trace(const PathOverlay::Visit& visit) {
        constexpr double stridePixels = 3;
        using Stretch = PathOverlay::Stretch;
        const model::RankOnAxis on = m_scene.on(visit.rank);
        const model::TimeRange view = on.toRaw(m_scene.axis.visible());
        const auto strideNs = static_cast<model::Nanos>(stridePixels * m_scene.axis.nsPerPixel());
        const auto endNs = [](const Stretch& stretch) { return stretch.time.endNs; };
        const auto last = std::prev(visit.stretches.end());
        m_changesRank = true;
        for (auto at = visit.stretches.begin();;) {
            add(on, *at);
            if (at == last)
                return;
            // Of what is out of view, only the stretches next to it and those at the visit's ends matter.
            if (at->time.startNs > view.endNs)
                at = last;
            else if (endNs(at[1]) < view.startNs)
                at = std::max(at + 1, std::ranges::lower_bound(at, last, view.startNs, {}, endNs) - 1);
            else
                at = std::ranges::lower_bound(at + 1, last, endNs(*at) + strideNs, {}, endNs);
        }
    }

    QList<QLineF> along, hops, rankHops;

private:
    // The path runs along the top of a track, whatever the depth of the slice.
    std::optional<double> heightOf(const model::Rank& rank, model::SliceId id) {
        const model::Track& track = rank.trackOf(id);
        const auto [entry, isNew] = m_heights.try_emplace(&track);
        if (const SliceSpot spot = isNew ? locate(m_scene, rank, track.all().begin) : SliceSpot{}) {
            const Band screen = spot.pane->screen;
            const double y = spot.band.top + (spot.onOwnRow ? 0.0 : spot.band.height / 2.0);
            const bool pinned = spot.pane == &m_scene.layout.pinned;
            // A row that has scrolled away must not seem to lie in the other pane.
            if (m_scene.layout.pinned.rows.empty() || (y >= screen.top && (!pinned || y <= screen.bottom())))
                entry->second = std::clamp(y, -reach, m_scene.size.height() + reach);
        }
        return entry->second;
    }

    void add(const model::RankOnAxis& on, const PathOverlay::Stretch& stretch) {
        const std::optional<double> y = heightOf(*on.rank, stretch.slice);
        const auto pointAt = [&](model::Nanos timeNs) {
            return QPointF(std::clamp(m_scene.axis.xOf(timeNs - on.shiftNs), m_scene.axis.left() - reach,
                                      m_scene.axis.right() + reach),
                           *y);
        };
        const bool changesRank = std::exchange(m_changesRank, false);
        if (!y)
            return m_reached.reset();
        const QLineF line(pointAt(stretch.time.startNs), pointAt(stretch.time.endNs));
        if (m_reached && m_reached->y() == *y && !along.empty()) {
            along.back().setP2(line.p2());
        } else {
            const bool inSight = m_reached && std::max(m_reached->x(), line.x1()) >= m_scene.axis.left() &&
                                 std::min(m_reached->x(), line.x1()) <= m_scene.axis.right();
            if (inSight)
                (changesRank ? rankHops : hops).append({*m_reached, line.p1()});
            along.append(line);
        }
        m_reached = line.p2();
    }

    static constexpr double reach = 2000; // beyond the edges, in pixels
    const Scene& m_scene;
    std::unordered_map<const model::Track*, std::optional<double>> m_heights;
    std::optional<QPointF> m_reached;
    bool m_changesRank = false;
};

} // namespace

void paintPath(QPainter& painter, const Scene& scene) {
    constexpr qsizetype mostBoldHops = 60;
    if (!scene.path)
        return;
    PathTracer tracer(scene);
    for (const PathOverlay::Visit& visit : scene.path->visits) {
        if (scene.shiftsNs.contains(visit.rank.get()))
            tracer.trace(visit);
    }
    const QColor colour = theme().text;
    for (const QLineF& line : std::as_const(tracer.along))
        painter.fillRect(QRectF(line.x1(), line.y1() - 1, std::max(1.0, line.dx()), 2), colour);
    // Many hops are hairlines, which take Qt's fast path and hide less.
    const bool few = tracer.hops.size() + tracer.rankHops.size() <= mostBoldHops;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(few ? QPen(colour, 1.2) : QPen(theme().quietText, 0));
    painter.drawLines(tracer.hops);
    painter.setPen(QPen(theme().accent, tracer.rankHops.size() <= mostBoldHops ? 2 : 0));
    painter.drawLines(tracer.rankHops);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QLineF& hop : few ? tracer.hops + tracer.rankHops : QList<QLineF>())
        painter.drawEllipse(hop.p2(), 2.5, 2.5);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace widgets
