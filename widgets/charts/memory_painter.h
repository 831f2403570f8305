// Draws what lies inside the axes of the memory chart.
#pragma once

#include "widgets/plots/memory_chart.h"

namespace widgets {

// From the bottom of `area` to its top, the levels run from levels.low to levels.high. Names go above it.
void paintMemory(QPainter& painter, const MemoryScene& scene, const TimeAxis& axis, const QRect& area,
                 model::ValueRange levels);

} // namespace widgets
