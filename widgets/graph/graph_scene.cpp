#include "widgets/graph/graph_scene.h"

namespace widgets {

bool GraphScene::isDrawn(model::BoxRef ref) const {
    return ref.box > 0 && faceOf(ref).count > 0 &&
           (faceOf(ref).node != model::noIndex || diagram().boxes[ref.box].isFold() ||
            !layout.isOpen(ref.box));
}

bool GraphScene::isDimmed(model::BoxRef ref) const {
    if (!hits)
        return false;
    const auto next = std::ranges::lower_bound(*hits, ref.box, {}, &model::BoxRef::box);
    return next == hits->end() || !diagram().holds(ref.box, next->box);
}

QRectF GraphScene::paneOf(model::Side side) const {
    const double width = area.width() / static_cast<double>(diagram().sides);
    return {area.left() + width * static_cast<double>(side), area.top(), width - mapWidth, area.height()};
}

QRectF GraphScene::mapOf(model::Side side) const {
    return {paneOf(side).topRight(), QSizeF(mapWidth, area.height())};
}

QRectF GraphScene::rectOf(const model::PlacedBox& placed, model::Side side) const {
    const double width = placed.width + std::clamp(paneOf(side).width() / zoom - layout.shown().front().width,
                                                   0.0, mostWidening);
    return {paneOf(side).center().x() - (width / 2 + origin.x()) * zoom,
            area.top() + (placed.top - origin.y()) * zoom, width * zoom, (placed.bottom - placed.top) * zoom};
}

model::BoxRef GraphScene::boxAt(QPointF point) const {
    const model::Side side = sideAt(point.x());
    const double y = origin.y() + (point.y() - area.top()) / zoom;
    model::BoxRef found;
    for (const model::PlacedBox* placed : layout.within(y, y)) {
        if (paneOf(side).contains(point) && isDrawn({placed->box, side}) &&
            rectOf(*placed, side).contains(point))
            found = {placed->box, side};
    }
    return found;
}

void GraphScene::clampOrigin() {
    const model::PlacedBox& whole = layout.shown().front();
    const double spare = std::max(0.0, (whole.width - paneOf(0).width() / zoom) / 2);
    origin = {std::clamp(origin.x(), -spare, spare),
              std::clamp(origin.y(), 0.0, std::max(0.0, whole.bottom - area.height() / zoom))};
}

} // namespace widgets
