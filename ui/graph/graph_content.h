// The words that a canvas puts on the boxes of a graph, and in their tooltips.
#pragma once

#include "analysis/graph/pictured_graph.h"
#include "widgets/graph/graph_canvas.h"

namespace ui {

// `canvas` is asked what it colours by, whenever a box is drawn.
widgets::GraphCanvas::Content graphContent(const analysis::PicturedGraph& pictured,
                                           const widgets::GraphCanvas& canvas);

} // namespace ui
