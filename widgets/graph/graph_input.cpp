// The mouse and the keys of GraphCanvas.
#include "widgets/graph/graph_canvas.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace widgets {

void GraphCanvas::scrollByMap(double y) {
    m_scene.origin.setY((y - m_scene.area.top()) / Minimap::scaleOf(m_scene));
    panBy({0, -m_scene.area.height() / 2});
}

bool GraphCanvas::isOnChevron(model::BoxRef ref, QPointF point) const {
    const double side = model::DiagramLayout::rowHeight * m_scene.zoom;
    return ref && m_scene.diagram().hasChildren(ref.box) &&
           QRectF(m_scene.rectOf(*m_scene.layout.placeOf(ref.box), ref.side).topLeft(), QSizeF(side, side))
               .contains(point);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (isEmpty() || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return Chart::mousePressEvent(event);
    m_pointer = event->position();
    m_drag = m_scene.mapOf(m_scene.sideAt(m_pointer.x())).contains(m_pointer) ? Drag::Minimap
             : event->button() == Qt::LeftButton                              ? Drag::Pressed
                                                                              : Drag::Panning;
    if (m_drag == Drag::Minimap)
        scrollByMap(m_pointer.y());
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (isEmpty())
        return;
    if (m_drag == Drag::Pressed &&
        (event->position() - m_pointer).manhattanLength() >= QApplication::startDragDistance())
        m_drag = Drag::Panning;
    if (m_drag == Drag::Minimap)
        scrollByMap(event->position().y());
    if (m_drag == Drag::Panning) {
        setCursor(Qt::ClosedHandCursor);
        panBy(std::exchange(m_pointer, event->position()) - event->position());
    }
}

// A click does not scroll, so that the second click of a double one finds the same box.
void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    const model::BoxRef ref = std::exchange(m_drag, Drag::None) == Drag::Pressed && !isEmpty()
                                  ? m_scene.boxAt(event->position())
                                  : model::BoxRef();
    if (!ref)
        return;
    const bool toggles = isOnChevron(ref, event->position());
    const QPointF origin = m_scene.origin;
    choose(ref);
    m_scene.origin = origin;
    toggles ? setOpen(ref.box, !m_scene.layout.isOpen(ref.box)) : moved();
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const model::BoxRef ref =
        isEmpty() || event->button() != Qt::LeftButton ? model::BoxRef() : m_scene.boxAt(event->position());
    if (!ref)
        return mousePressEvent(event);
    if (isOnChevron(ref, event->position()))
        return;
    setOpen(ref.box, !m_scene.layout.isOpen(ref.box));
    showBox(onEitherSide(ref.box));
    showContents(ref.box);
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    if (isEmpty())
        return;
    const QPointF pixels =
        !event->pixelDelta().isNull() ? QPointF(event->pixelDelta()) : QPointF(event->angleDelta()) * 0.75;
    if (event->modifiers() & Qt::ControlModifier)
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        panBy(event->modifiers() & Qt::ShiftModifier ? -pixels.transposed() : -pixels);
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (isEmpty())
        return;
    const model::PlacedBox* placed = m_scene.layout.placeOf(m_scene.selected.box);
    if (event->reason() == QContextMenuEvent::Mouse || !placed) {
        Q_EMIT menuWanted(m_scene.boxAt(event->pos()), event->globalPos());
        return;
    }
    showBox(m_scene.selected);
    const QRect rect = m_scene.rectOf(*placed, m_scene.selected.side).toRect();
    Q_EMIT menuWanted(m_scene.selected, mapToGlobal(QPoint(rect.center().x(), rect.top() + stripHeight())));
}

void GraphCanvas::stepThroughBoxes(std::ptrdiff_t steps) {
    const std::vector<model::PlacedBox>& shown = m_scene.layout.shown();
    const model::PlacedBox* now = m_scene.layout.placeOf(m_scene.selected.box);
    if (const std::ptrdiff_t last = std::ssize(shown) - 1; last > 0)
        choose(onEitherSide(shown[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
                                      now ? now - shown.data() + steps : steps, 1, last))]
                                .box));
}

// As in any tree: Right opens and then enters, Left closes and then leaves.
bool GraphCanvas::walkByKey(const QKeyEvent& event) {
    const std::uint32_t box = m_scene.selected.box;
    if (!m_scene.selected)
        return false;
    const bool open = m_scene.layout.isOpen(box);
    const bool all = event.modifiers() & Qt::ShiftModifier;
    const std::uint32_t parent = m_scene.diagram().boxes[box].parent;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: setOpen(box, !open, all); break;
    case Qt::Key_Asterisk: setOpen(box, true, true); break;
    case Qt::Key_Right: open && !all ? stepThroughBoxes(1) : setOpen(box, true, all); break;
    case Qt::Key_Left:
        open ? setOpen(box, false, all) : choose(parent > 0 ? onEitherSide(parent) : model::BoxRef());
        break;
    case Qt::Key_O:
        if (const model::BoxRef beside{box, 1 - m_scene.selected.side};
            m_scene.counterpart || m_scene.isDrawn(beside))
            choose(m_scene.counterpart ? m_scene.counterpart : beside);
        break;
    default: return false;
    }
    showBox(m_scene.selected);
    if (!open || all)
        showContents(box);
    return true;
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    if (isEmpty() || event->modifiers() & Qt::AltModifier)
        return Chart::keyPressEvent(event);
    if (walkByKey(*event))
        return;
    const auto page = static_cast<std::ptrdiff_t>(
        m_scene.area.height() / m_scene.zoom / (model::DiagramLayout::rowHeight + model::DiagramLayout::gap));
    switch (event->key()) {
    case Qt::Key_Up: return stepThroughBoxes(-1);
    case Qt::Key_Down: return stepThroughBoxes(1);
    case Qt::Key_PageUp: return stepThroughBoxes(-page);
    case Qt::Key_PageDown: return stepThroughBoxes(page);
    case Qt::Key_Home: return stepThroughBoxes(-std::ssize(m_scene.layout.shown()));
    case Qt::Key_End: return stepThroughBoxes(std::ssize(m_scene.layout.shown()));
    case Qt::Key_W:
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(1.2);
    case Qt::Key_S:
    case Qt::Key_Minus: return zoomBy(1 / 1.2);
    case Qt::Key_0: return zoomBy(naturalZoom() / m_scene.zoom);
    case Qt::Key_F: return fit();
    case Qt::Key_A: return panBy({-40, 0});
    case Qt::Key_D: return panBy({40, 0});
    default: Chart::keyPressEvent(event);
    }
}

} // namespace widgets
