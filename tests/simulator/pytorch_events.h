// The host events that torch_npu and Kineto write alike: Python frames and forward-to-backward arrows.
#pragma once

#include "tests/simulator/event_stream.h"

namespace simulator {

void writePythonFrame(EventStream& events, const Lane& lane, const StepSchedule& step, int index);

// Writes the end of the arrow that sits on this operator, if it has one.
void writeAutogradLink(EventStream& events, const Lane& lane, const StepSchedule& step, int index);

// The C++ name of an element type, as both profilers give it under "Input type".
std::string_view scalarTypeName(DataType type);

} // namespace simulator
