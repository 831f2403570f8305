// Matches flow points by category and id, and binds them to slices.
#pragma once

#include "importers/trace/track_builder.h"

namespace importers::trace {

// Fills rank.flows and rank.recordedFlows, and takes the points out of `data`. Unless `idsSpanFiles`, each of
// the rank's files numbers its flows anew.
void bindFlows(TraceData& data, const BuiltTracks& tracks, bool idsSpanFiles, model::Rank& rank, int threads);

} // namespace importers::trace
