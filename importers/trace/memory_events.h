// Kineto's [memory] events, as curves and blocks.
#pragma once

#include "importers/memory/memory_records.h"
#include "importers/trace/trace_data.h"

namespace importers::trace {

// Takes the events out of `data`.
void readMemoryEvents(TraceData& data, MemoryRecords& memory);

} // namespace importers::trace
