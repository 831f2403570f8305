#include "widgets/graph/minimap.h"

#include "widgets/graph/graph_colours.h"

#include <QPainter>

namespace widgets {

double Minimap::scaleOf(const GraphScene& scene) {
    return std::min(0.3, scene.area.height() / scene.layout.shown().front().bottom);
}

void Minimap::draw(const GraphScene& scene, model::Side side) {
    m_image.fill(theme().gutter);
    QPainter painter(&m_image);
    const double down = scaleOf(scene) * m_image.devicePixelRatio();
    const double across = (m_image.width() - 4) / static_cast<double>(scene.layout.shown().front().width);
    painter.scale(1 / m_image.devicePixelRatio(), 1 / m_image.devicePixelRatio());
    std::vector<std::pair<QRect, BoxColours>> bars; // at most one for each row of pixels
    for (const model::PlacedBox& placed : scene.layout.shown()) {
        const model::BoxRef ref{placed.box, side};
        if (!scene.isDrawn(ref))
            continue;
        const int width = qRound(placed.width * across / 2) * 2;
        const QRect rect((m_image.width() - width) / 2, static_cast<int>(placed.top * down), width,
                         std::max(1, static_cast<int>((placed.bottom - placed.top) * down)));
        if (scene.layout.isOpen(ref.box)) {
            if (rect.height() >= 6)
                painter.fillRect(rect, QColor(128, 136, 148, 26));
            continue;
        }
        BoxColours colours =
            scene.isDimmed(ref) ? BoxColours{{}, theme().border, {}, -1} : boxColours(scene, ref);
        if (scene.hits && colours.weight == 0)
            colours.outline = theme().accent;
        if (bars.empty() || bars.back().first.top() != rect.top())
            bars.emplace_back(rect, colours);
        else if (colours.weight > bars.back().second.weight)
            bars.back() = {rect, colours};
    }
    for (const auto& [rect, colours] : bars)
        painter.fillRect(rect, colours.outline);
}

void Minimap::paint(QPainter& painter, const GraphScene& scene, model::Side side) {
    const QRect map = scene.mapOf(side).toRect();
    const double ratio = painter.device()->devicePixelRatioF();
    if (map.isEmpty())
        return;
    if (m_image.size() != map.size() * ratio) {
        m_image = QImage(map.size() * ratio, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(ratio);
        draw(scene, side);
    }
    painter.drawImage(map.topLeft(), m_image);
    const double scale = scaleOf(scene);
    const double bottom = std::min(scene.bottom(), scene.layout.shown().front().bottom);
    const int height = std::max(6, qRound((bottom - scene.origin.y()) * scale));
    const int top = std::min(qRound(scene.origin.y() * scale), map.height() - height);
    QColor veil = theme().accent;
    veil.setAlpha(22);
    painter.setPen(theme().accent);
    painter.setBrush(veil);
    painter.drawRect(QRect(map.left(), map.top() + top, map.width() - 1, height - 1));
}

} // namespace widgets
