#include "widgets/timeline/input/mouse_input.h"

#include "widgets/timeline/area_editing.h"
#include "widgets/timeline/paint/painters.h"

#include <QMouseEvent>

namespace widgets {
namespace {

constexpr int grabPixels = 3;

} // namespace

std::optional<model::Nanos> MouseInput::farEdgeAt(QPoint point) const {
    if (!scene().area || scene().areaLocked || point.x() < scene().headerWidth)
        return std::nullopt;
    const model::TimeRange time = scene().area->time;
    if (std::abs(scene().axis.xOf(time.endNs) - point.x()) <= grabPixels)
        return time.startNs;
    return std::abs(scene().axis.xOf(time.startNs) - point.x()) <= grabPixels ? std::optional(time.endNs)
                                                                              : std::nullopt;
}

MouseInput::Drag MouseInput::dragFor(const QMouseEvent& event) const {
    const QPoint point = event.position().toPoint();
    if (event.button() == Qt::MiddleButton)
        return Drag::Pan;
    if (event.button() != Qt::LeftButton)
        return Drag::None;
    if (point.x() < scene().headerWidth)
        return point.x() >= scene().headerWidth - grabPixels - 1 ? Drag::HeaderWidth : Drag::Reorder;
    if (event.modifiers().testFlag(Qt::AltModifier))
        return Drag::Zoom;
    if (dragPans || event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        return Drag::Pan;
    if (farEdgeAt(point))
        return Drag::AreaEdge;
    if (point.y() >= scene().metrics.ruler() && point.y() < scene().metrics.top())
        return Drag::MarkRange;
    return scene().areaLocked ? Drag::Pan : Drag::Area;
}

void MouseInput::press(const QMouseEvent& event) {
    m_drag = dragFor(event);
    m_moved = false;
    m_pressPoint = m_lastPoint = event.position().toPoint();
    const Pane& pane = scene().layout.paneAt(m_pressPoint.y());
    m_anchorY = pane.contentY(m_pressPoint.y());
    m_anchorNs = m_drag == Drag::AreaEdge ? farEdgeAt(m_pressPoint).value_or(0)
                 : m_drag == Drag::Zoom   ? scene().axis.timeAt(m_pressPoint.x())
                                          : snappedTime(scene(), m_pressPoint);
    const TrackRow* row = pane.rowAt(m_pressPoint.y());
    m_pressedKey = row && row->hiddenCount == 0 ? row->node->key : QString();
}

void MouseInput::move(const QMouseEvent& event) {
    const QPoint point = event.position().toPoint();
    m_moved = m_moved || (m_drag != Drag::None && (point - m_pressPoint).manhattanLength() > grabPixels);
    m_timeline.decorate([&](Scene& scene) {
        scene.pointer = point;
        scene.hovered = m_moved ? model::SliceRef{} : sliceAt(scene, point);
    });
    if (m_moved) {
        drag(event);
        m_lastPoint = point;
    }
}

model::TimeRange MouseInput::draggedTime(const QMouseEvent& event) const {
    const QPoint point = event.position().toPoint();
    const model::Nanos timeNs =
        event.modifiers().testFlag(Qt::AltModifier)
            ? scene().axis.timeAt(std::clamp<double>(point.x(), scene().axis.left(), scene().axis.right()))
            : snappedTime(scene(), point);
    return {std::min(m_anchorNs, timeNs), std::max(m_anchorNs, timeNs)};
}

void MouseInput::drag(const QMouseEvent& event) {
    const QPoint point = event.position().toPoint();
    switch (m_drag) {
    case Drag::Pan:
        m_timeline.moveView(Timeline::Move::Gesture,
                            [&](TimeAxis& axis) { axis.pan(m_lastPoint.x() - point.x()); });
        m_timeline.scrollBy(m_lastPoint.y() - point.y(), m_pressPoint.y());
        break;
    case Drag::Area:
    case Drag::AreaEdge: dragArea(event); break;
    case Drag::Zoom:
    case Drag::MarkRange:
        m_timeline.decorate([&](Scene& scene) { scene.zoomBand = draggedTime(event); });
        break;
    case Drag::Reorder: {
        const std::optional<Drop> drop = dropAt(point.y());
        m_timeline.decorate(
            [&](Scene& scene) { scene.dropLineY = drop ? std::optional(drop->y) : std::nullopt; });
        break;
    }
    case Drag::HeaderWidth:
        m_timeline.resize(scene().size,
                          std::clamp(point.x(), 120, std::max(120, scene().size.width() * 2 / 3)),
                          scene().metrics.row);
        break;
    case Drag::None: break;
    }
}

void MouseInput::dragArea(const QMouseEvent& event) {
    model::Area area{draggedTime(event)};
    const Pane& pane = scene().layout.paneAt(m_pressPoint.y());
    if (m_drag == Drag::AreaEdge) {
        area.parts = scene().area.value_or(area).parts;
    } else if (m_pressPoint.y() < scene().metrics.top()) { // on the ruler
        addToArea(area, scene(), scene().tree.root());
    } else {
        const int screenY = event.position().toPoint().y();
        const int inside =
            std::clamp(screenY, pane.screen.top, std::max(pane.screen.top, pane.screen.bottom() - 1));
        m_timeline.scrollBy((screenY - inside) / 2, m_pressPoint.y());
        const int y = pane.contentY(inside);
        area = areaOfBand(scene(), pane, area.time, std::min(y, m_anchorY), std::max(y, m_anchorY),
                          selectByDepth);
    }
    m_timeline.selectArea(std::move(area), true);
}

std::optional<MouseInput::Drop> MouseInput::dropAt(int y) const {
    const Pane& pane = scene().layout.paneAt(m_pressPoint.y());
    const TrackNode* dragged = scene().tree.find(m_pressedKey);
    if (!dragged)
        return std::nullopt;
    const bool pinned = &pane == &scene().layout.pinned;
    const auto inside = [&](const TrackNode* node) {
        while (node && node != dragged->parent)
            node = node->parent;
        return node != nullptr;
    };
    Drop drop;
    for (const TrackRow& row : pane.rows) {
        const bool sibling = pinned || (row.node->parent == dragged->parent && row.hiddenCount == 0);
        if (sibling && y < pane.screenTop(row) + row.band.height / 2)
            return Drop{row.node, pane.screenTop(row)};
        if (pinned || inside(row.node))
            drop.y = pane.screenTop(row) + row.band.height;
    }
    return drop;
}

void MouseInput::release(const QMouseEvent& event) {
    if (m_moved)
        finishDrag(event);
    else if (m_drag != Drag::None && event.button() == Qt::LeftButton)
        click(m_pressPoint);
    m_drag = Drag::None;
    m_moved = false;
    m_timeline.decorate([](Scene& scene) {
        scene.zoomBand.reset();
        scene.dropLineY.reset();
    });
}

void MouseInput::finishDrag(const QMouseEvent& event) {
    const std::optional<Drop> drop =
        m_drag == Drag::Reorder ? dropAt(event.position().toPoint().y()) : std::nullopt;
    if ((m_drag == Drag::Area || m_drag == Drag::AreaEdge) && scene().area) {
        m_timeline.selectArea(*scene().area);
    } else if (m_drag == Drag::Zoom && draggedTime(event).durationNs() > 0) {
        m_timeline.showRange(draggedTime(event));
    } else if (m_drag == Drag::MarkRange) {
        m_timeline.addMarker(draggedTime(event));
    } else if (drop && (!drop->before || drop->before->key != m_pressedKey)) {
        m_timeline.changeTracks([&](TrackTree& tree) {
            QStringList& pinned = tree.choices.pinned;
            if (!scene().layout.pinned.screen.contains(m_pressPoint.y()))
                return tree.moveBefore(*tree.find(m_pressedKey), drop->before);
            pinned.removeAll(m_pressedKey);
            pinned.insert(drop->before ? pinned.indexOf(drop->before->key) : pinned.size(), m_pressedKey);
        });
    }
}

void MouseInput::click(QPoint point) {
    const TrackRow* row = scene().layout.paneAt(point.y()).rowAt(point.y());
    if (point.y() < scene().metrics.top()) {
        if (point.x() < scene().headerWidth || point.y() < scene().metrics.ruler())
            return;
        const model::Nanos timeNs = scene().axis.timeAt(point.x());
        if (!markerAt(scene(), point.x()))
            m_timeline.addMarker({timeNs, timeNs});
    } else if (scene().layout.main.rows.empty()) {
        m_timeline.changeTracks([](TrackTree& tree) {
            tree.filter.clear();
            tree.spotlight.clear();
        });
    } else if (point.x() < scene().headerWidth || (row && !row->open && !row->node->isLeaf())) {
        clickHeader(point);
    } else {
        const model::SliceRef slice = sliceAt(scene(), point);
        const bool thin = slice && widgets::rowInNode(*row->node, slice.id) >= row->fullRows;
        m_timeline.select(slice);
        if (thin)
            m_timeline.reveal(slice, false);
    }
}

void MouseInput::clickHeader(QPoint point) {
    const HeaderSpot spot = headerAt(scene(), point.y());
    if (!spot.row)
        return;
    const TrackRow row = *spot.row; // a change lays the rows out anew
    const TrackNode& node = *row.node;
    const HeaderGeometry geometry(scene(), row, spot.top);
    if (row.hiddenCount == 0 && scene().area && geometry.tick.contains(point)) {
        model::Area area = *scene().area;
        if (areaHolds(area, node))
            removeFromArea(area, node);
        else
            addToArea(area, scene(), node, true);
        return m_timeline.selectArea(std::move(area));
    }
    m_timeline.changeTracks([&](TrackTree& tree) {
        if (row.hiddenCount > 0) {
            for (const std::shared_ptr<TrackNode>& child : node.children)
                tree.choices.hidden.erase(child->key);
        } else if (node.isLeaf() && geometry.pin.contains(point)) {
            tree.togglePin(node);
        } else if (node.canFold()) {
            tree.choices.open[node.key] = !row.open;
        }
    });
    if (spot.sticky)
        m_timeline.scrollTo(node);
}

void MouseInput::doubleClick(const QMouseEvent& event) {
    const QPoint point = event.position().toPoint();
    const model::SliceRef slice = sliceAt(scene(), point);
    if (!slice || event.button() != Qt::LeftButton)
        return press(event);
    m_timeline.select(slice);
    m_timeline.frame(scene().timeOf(slice));
    m_timeline.changeTracks([&](TrackTree& tree) { // to see what is inside it
        if (const TrackNode& node = *nodeOfSlice(scene(), *slice.rank, slice.id); !tree.isOpen(node))
            tree.choices.open[node.key] = true;
    });
}

void MouseInput::wheel(const QWheelEvent& event) {
    constexpr double notch = 120;
    constexpr double pixelsPerNotch = 60;
    const QPointF notches = QPointF(event.angleDelta()) / notch;
    const QPointF pixels =
        event.pixelDelta().isNull() ? notches * pixelsPerNotch : QPointF(event.pixelDelta());
    const bool sideways =
        event.modifiers().testFlag(Qt::ShiftModifier) || std::abs(pixels.x()) > std::abs(pixels.y());
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_timeline.moveView(Timeline::Move::Gesture, [&](TimeAxis& axis) {
            axis.zoom(std::pow(1.35, notches.y()), std::max(axis.left(), event.position().x()));
        });
    } else if (sideways) {
        m_timeline.moveView(Timeline::Move::Gesture,
                            [&](TimeAxis& axis) { axis.pan(-pixels.x() - pixels.y()); });
    } else {
        m_timeline.scrollBy(static_cast<int>(-pixels.y()), event.position().toPoint().y());
    }
    m_timeline.decorate([&](Scene& scene) { scene.hovered = sliceAt(scene, event.position().toPoint()); });
}

void MouseInput::leave() {
    m_timeline.decorate([](Scene& scene) {
        scene.pointer.reset();
        scene.hovered = {};
    });
}

Qt::CursorShape MouseInput::cursor() const {
    if (m_moved)
        return m_drag == Drag::Pan || m_drag == Drag::Reorder ? Qt::ClosedHandCursor : Qt::SizeHorCursor;
    const QPoint point = scene().pointer.value_or(QPoint());
    if (point.x() < scene().headerWidth)
        return point.x() >= scene().headerWidth - grabPixels - 1 ? Qt::SplitHCursor : Qt::ArrowCursor;
    return dragPans ? Qt::OpenHandCursor : farEdgeAt(point) ? Qt::SizeHorCursor : Qt::ArrowCursor;
}

} // namespace widgets
