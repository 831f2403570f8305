// Which tracks, and which time, explain a slice.
#pragma once

#include "ui/questions.h"
#include "widgets/timeline/track_tree.h"

namespace ui {

struct SpotlightPlan {
    std::set<QString> keys;              // of the tracks
    model::TimeRange time;               // on the rank's own clock
    std::optional<model::TimeRange> gap; // in which the device ran nothing before the slice
};

SpotlightPlan planSpotlight(const widgets::TrackTree& tree, const model::SliceRef& slice,
                            Spotlight spotlight);

// The keys of each rank's busiest host thread, stream of kernels and track of collectives in its stretch.
// Like tracks are next to each other.
QStringList tracksThatTell(const widgets::TrackTree& tree, const std::vector<Stretch>& stretches);

} // namespace ui
