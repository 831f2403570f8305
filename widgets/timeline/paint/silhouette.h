// The activity of a folded group, as a share from 0 to 1 for each of some equal stretches of the view.
#pragma once

#include "widgets/timeline/paint/raster.h"
#include "widgets/timeline/scene.h"

namespace widgets {

// `budget` bounds the look-ups: with many tracks there are fewer, wider stretches, of the busiest tracks.
// Any activity at all gives a share above 0.
std::vector<double> activityOf(const Scene& scene, const TrackNode& node, const TimeAxis& axis, int budget);

void paintSilhouette(const std::vector<double>& activity, Band band, const Raster& raster, QRgb colour);

} // namespace widgets
