// Turns the records of a trace into a rank: tracks, flows, launches and steps.
#pragma once

#include "importers/importer.h"
#include "importers/trace/trace_data.h"

namespace importers::trace {

// Takes the records out of `data`. Null after a stop request. Unless `flowIdsSpanFiles`, each of the rank's
// files numbers its flows anew.
std::shared_ptr<model::Rank> assembleRank(TraceData& data, bool flowIdsSpanFiles, const LoadContext& context);

} // namespace importers::trace
