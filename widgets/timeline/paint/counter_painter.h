// Draws a counter as a step plot. Every pixel column shows the extremes of its samples, so spikes survive.
#pragma once

#include "widgets/timeline/paint/raster.h"
#include "widgets/timeline/scene.h"

class QPainter;

namespace widgets {

class CounterPainter {
public:
    void paint(const Scene& scene, const TrackRow& row, int top, const Raster& raster);
    void drawScale(QPainter& painter, const Scene& scene, const TrackRow& row, int top);

private:
    // From zero, and the same for this counter in every rank.
    model::ValueRange scaleOf(const Scene& scene, const TrackNode& node);

    std::map<std::pair<QString, model::CounterMode>, model::ValueRange> m_scales;
};

// "1,800 MHz", or "12 KB/s" for a rate.
QString counterText(const model::Counter& counter, model::CounterMode mode, double value);

} // namespace widgets
