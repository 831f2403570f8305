// Draws the boxes and edges of a graph that are in sight, and its legend.
#pragma once

#include "widgets/graph/graph_scene.h"

class QPainter;

namespace widgets {

// In the painter's font, which is that of zoom 1.
void paintGraphSide(QPainter& painter, const GraphScene& scene, model::Side side);
void paintGraphLegend(QPainter& painter, const GraphScene& scene, const QRectF& strip);

} // namespace widgets
