#include "widgets/theme.h"
#include "widgets/timeline/area_editing.h"
#include "widgets/timeline/paint/painters.h"

#include <QPainter>
#include <QPainterPath>

namespace widgets {
namespace {

class FlowPainter {
public:
    FlowPainter(QPainter& painter, const Scene& scene) : m_painter(painter), m_scene(scene) {}

    void draw(const model::RankOnAxis& on, model::Flow flow, const QColor& colour, bool ofSelection) {
        constexpr std::size_t mostBoldArrows = 24;
        const bool bold = ofSelection && m_scene.chain.size() <= mostBoldArrows;
        const std::optional<QPointF> from = endOf(on, flow.from, ofSelection);
        const std::optional<QPointF> to = from ? endOf(on, flow.to, ofSelection) : std::nullopt;
        if (!to || outOfSight(*from, *to))
            return;
        const double bend = std::clamp(std::abs(to->x() - from->x()) / 2, 14.0, 60.0);
        QPainterPath curve(*from);
        curve.cubicTo(*from + QPointF(bend, 0), *to - QPointF(bend, 0), *to - QPointF(3, 0));
        QPen pen(colour, bold ? 1.5 : 1);
        pen.setCosmetic(!bold); // a hairline takes Qt's fast path
        m_painter.strokePath(curve, pen);
        const QPointF head[] = {*to, *to + QPointF(-6, -3), *to + QPointF(-6, 3)};
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawConvexPolygon(head, 3);
    }

    // Where there are more than `most`, they are thinned evenly over the time in view.
    void drawKind(const model::RankOnAxis& on, const model::FlowSet& set, int most) {
        const model::Slices& slices = on.rank->slices;
        model::TimeRange time = m_scene.axis.visible();
        if (m_scene.areaLocked)
            time = {std::max(time.startNs, m_scene.area->time.startNs),
                    std::min(time.endNs, m_scene.area->time.endNs)};
        time = on.toRaw(time);
        QColor colour = theme().flowColour(set.name);
        colour.setAlpha(170);
        for (const bool bySource : {true, false}) {
            const std::vector<model::Flow>& flows = bySource ? set.bySource : set.byTarget;
            const auto startOf = [&](const model::Flow& flow) {
                return slices.startNs[bySource ? flow.from : flow.to];
            };
            auto at = std::ranges::lower_bound(flows, time.startNs, {}, startOf);
            const auto end = std::ranges::upper_bound(at, flows.end(), time.endNs, {}, startOf);
            const model::Nanos stepNs = end - at > most ? time.durationNs() / most + 1 : 0;
            while (at < end) {
                if ((bySource || !time.contains(slices.startNs[at->from])) && inLockedArea(*on.rank, *at))
                    draw(on, *at, colour, false);
                at = stepNs == 0 ? at + 1
                                 : std::ranges::lower_bound(at + 1, end, (startOf(*at) / stepNs + 1) * stepNs,
                                                            {}, startOf);
            }
        }
    }

private:
    bool inLockedArea(const model::Rank& rank, model::Flow flow) const {
        return !m_scene.areaLocked || areaHoldsSlice(*m_scene.area, &rank, flow.from) ||
               areaHoldsSlice(*m_scene.area, &rank, flow.to);
    }

    std::optional<QPointF> endOf(const model::RankOnAxis& on, model::SliceId id, bool ofSelection) const {
        constexpr double justOutside =
            30; // from far away, a curve would run flat through the labels of its last row
        const SliceSpot spot = locate(m_scene, *on.rank, id);
        if (!spot)
            return std::nullopt;
        const double x = m_scene.axis.xOf(on.rank->slices.startNs[id] - on.shiftNs);
        double y = spot.band.top + spot.band.height / 2.0;
        const Band screen = spot.pane->screen;
        // A row that has scrolled away must not seem to lie in the other pane.
        if (!m_scene.layout.pinned.rows.empty() &&
            (y < screen.top || (spot.pane == &m_scene.layout.pinned && y > screen.bottom()))) {
            if (!ofSelection)
                return std::nullopt;
            y = std::clamp<double>(y, screen.top - 2, screen.bottom() + 2);
        }
        return QPointF(std::clamp(x, m_scene.axis.left() - justOutside, m_scene.axis.right() + justOutside),
                       std::clamp(y, -justOutside, m_scene.size.height() + justOutside));
    }

    bool outOfSight(QPointF a, QPointF b) const {
        return std::max(a.x(), b.x()) < m_scene.axis.left() ||
               std::min(a.x(), b.x()) > m_scene.axis.right() ||
               std::max(a.y(), b.y()) < m_scene.metrics.top() ||
               std::min(a.y(), b.y()) > m_scene.size.height();
    }

    QPainter& m_painter;
    const Scene& m_scene;
};

} // namespace

void paintFlows(QPainter& painter, const Scene& scene) {
    constexpr int arrowsPerFrame = 160;
    FlowPainter flows(painter, scene);
    painter.setRenderHint(QPainter::Antialiasing);

    std::vector<std::pair<model::RankPtr, const model::FlowSet*>> shown;
    std::set<const model::Rank*> seen;
    for (const Pane* pane : {&scene.layout.pinned, &scene.layout.main}) {
        for (const TrackRow& row : pane->visibleRows()) {
            const model::RankPtr& rank = row.node->rank;
            if (!rank || row.node->kind == TrackNode::Kind::Rank || !seen.insert(rank.get()).second)
                continue;
            for (const model::FlowSet& set : rank->flows) {
                if (scene.flowKinds.contains(set.name))
                    shown.emplace_back(rank, &set);
            }
        }
    }
    for (const auto& [rank, set] : shown)
        flows.drawKind(scene.on(rank), *set, std::max(8, arrowsPerFrame / static_cast<int>(shown.size())));
    for (const model::Arrow& arrow : scene.chain)
        flows.draw(scene.on(scene.selected.rank), arrow.flow, theme().flowColour(arrow.kind), true);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace widgets
