#include "widgets/graph/graph_canvas.h"

#include "widgets/graph/graph_painter.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>

namespace widgets {

GraphCanvas::GraphCanvas() {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::DefaultContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 90);
    setAccessibleName(tr("Graph of modules"));
}

void GraphCanvas::setContent(Content content, bool keepView) {
    keepView = keepView && !isEmpty();
    const model::PlacedBox* anchor =
        keepView && m_scene.selected ? m_scene.layout.placeOf(m_scene.selected.box) : nullptr;
    const std::uint64_t key = anchor ? m_scene.diagram().boxes[anchor->box].key : 0;
    const double depth = anchor ? anchor->top - m_scene.origin.y() : 0;
    const bool anchored = anchor != nullptr;
    m_scene.layout = content.diagram
                         ? model::DiagramLayout(content.diagram, keepView ? &m_scene.layout : nullptr)
                         : model::DiagramLayout();
    m_scene.textOf = std::move(content.textOf);
    m_scene.titles = content.titles;
    m_scene.bands = std::move(content.bands);
    m_scene.selected = m_scene.counterpart = {};
    m_scene.hits.reset();
    m_hintOf = std::move(content.hintOf);
    m_counterpartOf = std::move(content.counterpartOf);
    if (!keepView) {
        m_scene.zoom = naturalZoom();
        m_scene.origin = {};
    }
    for (const model::PlacedBox& placed : m_scene.layout.shown()) {
        if (anchored && m_scene.diagram().boxes[placed.box].key == key)
            m_scene.origin.setY(placed.top - depth);
    }
    relooked();
}

void GraphCanvas::setColourBy(ColourBy by) {
    m_scene.colourBy = by;
    relooked();
}

void GraphCanvas::setHits(std::shared_ptr<const std::vector<model::BoxRef>> hits) {
    m_scene.hits = std::move(hits);
    relooked();
}

void GraphCanvas::moved() {
    m_scene.area = rect().adjusted(0, stripHeight(), 0, -stripHeight());
    m_scene.mapWidth = std::round(34 * naturalZoom());
    if (!isEmpty())
        m_scene.clampOrigin();
    update();
}

void GraphCanvas::relooked() {
    for (Minimap& map : m_maps)
        map.invalidate();
    moved();
}

void GraphCanvas::showBox(model::BoxRef ref) {
    m_scene.selected = ref;
    m_scene.counterpart = ref ? m_counterpartOf(ref) : model::BoxRef();
    m_followsSelection = bool(ref);
    const bool hidden = ref && !m_scene.layout.placeOf(ref.box);
    if (hidden) {
        m_scene.layout.reveal(ref.box);
        relooked();
    }
    if (ref) {
        const double top = m_scene.layout.placeOf(ref.box)->top;
        const double height = m_scene.area.height() / m_scene.zoom;
        const double step = model::DiagramLayout::rowHeight + model::DiagramLayout::gap;
        // A neighbour scrolls in. After a jump it is in the middle, with its surroundings.
        const double margin = std::min(step, height / 6);
        const double nearest = std::min(std::max(m_scene.origin.y(), top + step + margin - height),
                                        top - model::DiagramLayout::gap - margin);
        m_scene.origin.setY(std::abs(nearest - m_scene.origin.y()) <= (hidden ? 0 : 2 * step)
                                ? nearest
                                : top + (step - height) / 2);
    }
    moved();
}

// As much of it as fits below its title.
void GraphCanvas::showContents(std::uint32_t box) {
    const model::PlacedBox* placed = m_scene.layout.placeOf(box);
    if (!placed || !m_scene.layout.isOpen(box))
        return;
    constexpr double gap = model::DiagramLayout::gap;
    const double down =
        std::min(placed->bottom + gap - m_scene.bottom(), placed->top - gap - m_scene.origin.y());
    if (down > 0)
        panBy({0, down * m_scene.zoom});
}

void GraphCanvas::choose(model::BoxRef ref) {
    if (!ref)
        return;
    showBox(ref);
    Q_EMIT boxChosen(ref);
}

void GraphCanvas::setOpen(std::uint32_t box, bool open, bool withAllInside) {
    m_scene.layout.setOpen(box, open, withAllInside);
    relooked();
    if (const model::BoxRef selected = m_scene.selected; selected && !m_scene.layout.placeOf(selected.box))
        choose(onEitherSide(m_scene.layout.visibleFor(selected.box)));
    else if (selected && !m_scene.isDrawn(selected))
        choose(onEitherSide(selected.box));
}

model::BoxRef GraphCanvas::onEitherSide(std::uint32_t box) const {
    const model::Side side = m_scene.selected.side;
    return {box, m_scene.isDrawn({box, side}) ? side : 1 - side};
}

void GraphCanvas::panBy(QPointF pixels) {
    m_followsSelection = false;
    m_scene.origin += pixels / m_scene.zoom;
    moved();
}

void GraphCanvas::zoomAt(QPointF point, double factor) {
    const QPointF offset =
        point - QPointF(m_scene.paneOf(m_scene.sideAt(point.x())).center().x(), m_scene.area.top());
    m_scene.origin += offset / m_scene.zoom;
    m_scene.zoom = std::clamp(m_scene.zoom * factor, 0.12 * naturalZoom(), 3 * naturalZoom());
    panBy(-offset);
}

// About the selection, if that is in sight.
void GraphCanvas::zoomBy(double factor) {
    if (isEmpty())
        return;
    QPointF point = m_scene.paneOf(0).center();
    if (const model::PlacedBox* placed = m_scene.layout.placeOf(m_scene.selected.box);
        placed && placed->top >= m_scene.origin.y() && placed->top < m_scene.bottom())
        point.setY(m_scene.rectOf(*placed, 0).top());
    zoomAt(point, factor);
}

// Never larger than life. If it already fits as well as it can, this goes back to life size.
void GraphCanvas::fit() {
    if (isEmpty())
        return;
    const model::PlacedBox& whole = m_scene.layout.shown().front();
    const double before = m_scene.zoom;
    zoomBy(std::min({naturalZoom(), m_scene.area.height() / whole.bottom,
                     m_scene.paneOf(0).width() / whole.width}) /
           before);
    if (std::abs(m_scene.zoom - before) < 1e-6)
        zoomBy(naturalZoom() / before);
}

void GraphCanvas::paintScene(QPainter& painter, const GraphScene& scene) const {
    const QRectF above(0, 0, scene.area.width(), scene.area.top());
    const QRectF below(scene.area.bottomLeft(), above.size());
    painter.fillRect(above.united(below), theme().panel);
    for (model::Side side = 0; side < scene.diagram().sides; ++side) {
        paintGraphSide(painter, scene, side);
        const QRectF title(scene.paneOf(side).left(), 0, scene.paneOf(side).width(), above.height());
        painter.setPen(hasFocus() && scene.selected.side == side ? theme().text : theme().quietText);
        painter.drawText(
            title, Qt::AlignCenter,
            fontMetrics().elidedText(scene.titles[side], Qt::ElideMiddle, qRound(title.width()) - 8));
    }
    for (const double y : {above.bottom() - 1, below.top()})
        painter.fillRect(QRectF(0, y, above.width(), 1), theme().border);
    paintGraphLegend(painter, scene, below);
}

void GraphCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (isEmpty())
        return painter.fillRect(rect(), theme().panel);
    paintScene(painter, m_scene);
    for (model::Side side = 0; side < m_scene.diagram().sides; ++side)
        m_maps[side].paint(painter, m_scene, side);
}

// All that is open, at life size. Of a graph that is too tall for a picture, the part around the view.
QSize GraphCanvas::pictureSize() const {
    constexpr double tallest = 10'000;
    if (isEmpty())
        return size();
    const model::PlacedBox& whole = m_scene.layout.shown().front();
    return {qRound(naturalZoom() * std::max(760.0, (whole.width + GraphScene::mostWidening) *
                                                       static_cast<double>(m_scene.diagram().sides))),
            qRound(std::min(whole.bottom * naturalZoom(), tallest)) + 2 * stripHeight()};
}

void GraphCanvas::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    if (isEmpty())
        return;
    GraphScene scene = m_scene;
    scene.area = QRect({}, size).adjusted(0, stripHeight(), 0, -stripHeight());
    scene.zoom = naturalZoom();
    scene.mapWidth = 0;
    scene.selected = scene.counterpart = {};
    scene.origin = {0, (m_scene.origin.y() + m_scene.bottom() - scene.area.height() / scene.zoom) / 2};
    scene.clampOrigin();
    if (scene.bottom() - scene.origin.y() + 1 < scene.layout.shown().front().bottom)
        scene.titles[0] = tr("%1 (a part)").arg(scene.titles[0]);
    painter.setFont(namedFont());
    paintScene(painter, scene);
}

QString GraphCanvas::hintAt(QPoint point) const {
    const model::BoxRef ref = isEmpty() ? model::BoxRef() : m_scene.boxAt(point);
    return ref && m_hintOf ? m_hintOf(ref) : QString();
}

void GraphCanvas::resizeEvent(QResizeEvent*) {
    moved();
    if (m_followsSelection && m_scene.selected)
        showBox(m_scene.selected);
}

void GraphCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        relooked();
    Chart::changeEvent(event);
}

} // namespace widgets
