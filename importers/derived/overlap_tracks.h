// Tracks of computing, communication, their overlap and free time, for a capture that has none of its own.
#pragma once

#include "model/slice_layout.h"

namespace importers {

// Appends to the drafts, a group for each device. Keep the result until they are laid out: they point into
// it.
[[nodiscard]] std::vector<model::SliceKind> addOverlapTracks(model::Rank& rank,
                                                             std::vector<model::TrackDraft>& drafts);

} // namespace importers
