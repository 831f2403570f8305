#include "widgets/icons.h"
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/timeline/area_editing.h"
#include "widgets/timeline/paint/painters.h"

#include <QCoreApplication>
#include <QPainter>

namespace widgets {
namespace {

using NodeKind = TrackNode::Kind;

class HeaderPainter {
    Q_DECLARE_TR_FUNCTIONS(widgets::HeaderPainter)
public:
    HeaderPainter(QPainter& painter, const Scene& scene, bool pinnedPane)
        : m_painter(painter), m_scene(scene), m_pinnedPane(pinnedPane) {}

    void paint(const TrackRow& row, int top) {
        const TrackNode& node = *row.node;
        const bool heading =
            row.hiddenCount == 0 && (node.kind == NodeKind::Rank || node.kind == NodeKind::Host);
        const QRect box(0, top, m_scene.headerWidth, row.band.height);
        const bool hovered = m_scene.pointer && box.contains(*m_scene.pointer);
        const bool selected =
            m_scene.selected && &node == nodeOfSlice(m_scene, *m_scene.selected.rank, m_scene.selected.id);
        m_painter.fillRect(box, selected             ? theme().selection
                                : heading || hovered ? theme().raised
                                                     : theme().gutter);
        m_painter.fillRect(box.left(), box.bottom(), box.width(), 1, heading ? theme().border : theme().grid);

        const HeaderGeometry geometry(m_scene, row, top);
        int right = box.right() - 4;
        if (row.hiddenCount == 0) {
            if (node.canFold())
                drawGlyph(m_painter, row.open ? Glyph::Down : Glyph::Right,
                          geometry.chevron.adjusted(1, 1, -1, -1), theme().quietText);
            if (m_scene.area) {
                paintTick(geometry.tick, areaHolds(*m_scene.area, node), areaHoldsAll(*m_scene.area, node));
                right = geometry.tick.left() - 2;
            }
            const bool pinned = node.isLeaf() && m_scene.layout.pinned.rowOf(&node);
            if (pinned || (node.isLeaf() && hovered)) {
                drawGlyph(m_painter, Glyph::Pin, geometry.pin.adjusted(2, 2, -2, -2),
                          pinned ? theme().accent : theme().quietText);
                right = geometry.pin.left() - 2;
            }
        }
        QRect text = geometry.name;
        text.setRight(right);
        paintName(row, text, heading);
        if (row.thinRows > 0 && text.bottom() + m_scene.metrics.row - 4 < box.bottom()) {
            m_painter.setPen(theme().quietText);
            m_painter.drawText(text.translated(0, m_scene.metrics.row - 2), Qt::AlignVCenter,
                               tr("%1 deep, folded").arg(node.rowCount));
        }
    }

private:
    void paintTick(const QRect& box, bool some, bool all) {
        const QRect square(box.center() - QPoint(5, 5), QSize(11, 11));
        m_painter.fillRect(square, some ? theme().accent : theme().quietText);
        if (!all) {
            m_painter.fillRect(square.adjusted(1, 1, -1, -1), theme().panel);
            if (some)
                m_painter.fillRect(square.adjusted(3, 3, -3, -3), theme().accent);
            return;
        }
        const QPoint corner = square.topLeft();
        const QPoint check[] = {corner + QPoint(2, 5), corner + QPoint(4, 7), corner + QPoint(8, 3)};
        m_painter.setPen(theme().panel);
        m_painter.drawPolyline(check, 3);
    }

    // What a rank's row says besides its name.
    QString rankNote(const TrackNode& node) const {
        const model::Nanos offsetNs = m_scene.aligned.offsetNs(m_scene.on(node.rank));
        if (offsetNs != 0)
            return (offsetNs > 0 ? tr("← %1") : tr("→ %1")).arg(durationText(std::abs(offsetNs)));
        return node.rank->device ? tr("device %1").arg(*node.rank->device) : QString();
    }

    // A track that stands apart from its rank or its group names it.
    QString placedName(const TrackNode& node) const {
        if (!node.isLeaf())
            return node.name;
        if (m_pinnedPane && (node.rank->number || m_scene.aligned.ranks.size() > 1))
            return qt(node.rank->label) + " · " + node.name;
        const TrackNode* group = node.parent->kind == NodeKind::Quiet ? node.parent->parent : node.parent;
        return m_pinnedPane || m_scene.layout.main.rowOf(group) ? node.name : group->name + " · " + node.name;
    }

    void paintName(const TrackRow& row, QRect box, bool heading) {
        const TrackNode& node = *row.node;
        QString name = placedName(node);
        if (row.hiddenCount > 0)
            name = tr("%1 hidden, click to show").arg(row.hiddenCount);
        if (const QString note = heading && node.rank ? rankNote(node) : QString(); !note.isEmpty()) {
            m_painter.setPen(theme().quietText);
            m_painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, note);
            box.setRight(box.right() - m_painter.fontMetrics().horizontalAdvance(note) - 6);
        }
        const QFont plain = m_painter.font();
        QFont bold = plain;
        bold.setBold(true);
        if (heading)
            m_painter.setFont(bold);
        m_painter.setPen(row.hiddenCount > 0 || node.kind == NodeKind::Quiet ? theme().quietText
                                                                             : theme().text);
        m_painter.drawText(
            box, Qt::AlignVCenter | Qt::TextSingleLine,
            m_painter.fontMetrics().elidedText(shortened(name, 200), Qt::ElideMiddle, box.width()));
        if (heading)
            m_painter.setFont(plain);
    }

    QPainter& m_painter;
    const Scene& m_scene;
    bool m_pinnedPane;
};

} // namespace

HeaderGeometry::HeaderGeometry(const Scene& scene, const TrackRow& row, int top) {
    constexpr int side = 16;
    constexpr int indentWidth = 11;
    // The name of a tall track stays in view when its top has scrolled away.
    const bool pinned = scene.layout.pinned.rowOf(row.node) == &row;
    const int firstVisible =
        pinned ? scene.layout.pinned.screen.top
               : scene.layout.main.screen.top + (stickyRank(scene) ? scene.metrics.rank() : 0);
    const int height = std::min(row.band.height, scene.metrics.rank());
    if (row.node->isLeaf())
        top = std::clamp(firstVisible, top, top + row.band.height - height);
    const int y = top + (height - side) / 2;
    chevron = {2 + row.indent * indentWidth, y, side, side};
    name = {chevron.right() + 2, top, scene.headerWidth - chevron.right() - 6, height - 1};
    tick = {scene.headerWidth - side - 5, y, side, side};
    pin = scene.area ? tick.translated(-side, 0) : tick;
}

void paintHeaders(QPainter& painter, const Scene& scene, const Pane& pane) {
    painter.fillRect(0, pane.screen.top, scene.headerWidth, pane.screen.height, theme().gutter);
    HeaderPainter headers(painter, scene, &pane == &scene.layout.pinned);
    for (const TrackRow& row : pane.visibleRows())
        headers.paint(row, pane.screenTop(row));
}

void paintStickyRank(QPainter& painter, const Scene& scene) {
    const TrackNode* rank = stickyRank(scene);
    if (!rank)
        return;
    const TrackRow& row = *scene.layout.main.rowOf(rank);
    const int top = scene.layout.main.screen.top;
    painter.fillRect(0, top, scene.size.width(), row.band.height, theme().raised);
    painter.fillRect(0, top + row.band.height - 1, scene.size.width(), 1, theme().border);
    HeaderPainter(painter, scene, false).paint(row, top);
}

} // namespace widgets
