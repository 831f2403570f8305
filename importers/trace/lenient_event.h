// Reads one event with the lenient scanner, and finds the next one after damage.
#pragma once

#include "importers/io/lenient_json.h"
#include "importers/trace/trace_event.h"

namespace importers::trace {

// The scanner stands at the opening brace. False when the text is beyond repair.
bool readEvent(LenientJson& json, TraceEvent& event);

// Where the first whole event at or after `from` starts.
std::optional<std::size_t> findNextEvent(LenientJson& json, std::size_t from);

} // namespace importers::trace
