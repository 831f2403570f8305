// Puts tracks into an area, and takes them out.
#pragma once

#include "widgets/timeline/scene.h"

namespace widgets {

// Adds the tracks at or under the node that are not hidden or filtered away. Python stacks, markers and
// derived tracks only repeat the time of other tracks and would top every list, so unless `all` is set they
// count only where they are shown.
void addToArea(model::Area& area, const Scene& scene, const TrackNode& node, bool all = false);
void removeFromArea(model::Area& area, const TrackNode& node);

// Whether the area holds any of the tracks at or under the node.
bool areaHolds(const model::Area& area, const TrackNode& node);
bool areaHoldsAll(const model::Area& area, const TrackNode& node);
bool areaHoldsSlice(const model::Area& area, const model::Rank* rank, model::SliceId id);

// What a drag covers between two heights of a pane's content. A folded group counts with all that is in it.
// With `byDepth`, only the rows of slices that were crossed count.
model::Area areaOfBand(const Scene& scene, const Pane& pane, model::TimeRange time, int top, int bottom,
                       bool byDepth);

} // namespace widgets
