// One side of a graph from top to bottom in a narrow strip, which is also its scroll bar.
#pragma once

#include "widgets/graph/graph_scene.h"

#include <QImage>

namespace widgets {

class Minimap {
public:
    // After a change of the layout, the colours or the hits.
    void invalidate() { m_image = {}; }
    void paint(QPainter& painter, const GraphScene& scene, model::Side side);

    // Pixels for each unit of the layout's height.
    static double scaleOf(const GraphScene& scene);

private:
    void draw(const GraphScene& scene, model::Side side);

    QImage m_image;
};

} // namespace widgets
