// The colours of a graph's boxes, and their legend.
#pragma once

#include "widgets/graph/graph_scene.h"
#include "widgets/tones.h"

namespace widgets {

struct BoxColours {
    QColor fill;
    QColor outline;
    Tone sign = Tone::Plain;
    double weight = 0; // where boxes share a pixel of the minimap, the heaviest is shown
};

// An open box is coloured by itself alone, and a closed one by the worst that it holds.
BoxColours boxColours(const GraphScene& scene, model::BoxRef ref);
// Black or white.
QColor inkFor(const QColor& ground);

struct LegendEntry {
    BoxColours colours;
    QString text;
};
std::vector<LegendEntry> graphLegend(const GraphScene& scene);

} // namespace widgets
