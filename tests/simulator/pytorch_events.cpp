// See pytorch_events.h.
#include "tests/simulator/pytorch_events.h"

namespace simulator {

void writePythonFrame(EventStream& events, const Lane& lane, const StepSchedule& step, int index) {
    const TimedRange& frame = step.ranges[index];
    const int caller = step.enclosing(index, RangeKind::PythonFrame);
    const JsonValue callerId = caller == noRange ? JsonValue(RawJson{"null"}) : step.firstRangeId + caller;
    const Argument moduleId{"Python module id", frame.range->moduleId};
    events.slice(lane, "python_function", frame.range->name, frame.time,
                 {{"Python id", step.firstRangeId + index}, {"Python parent id", callerId}},
                 {&moduleId, frame.range->moduleId < 0 ? 0U : 1U});
}

void writeAutogradLink(EventStream& events, const Lane& lane, const StepSchedule& step, int index) {
    const TimedRange& timed = step.ranges[index];
    const Flow flow{"fwdbwd", "fwdbwd", step.sequenceOf(*timed.range)};
    if (timed.range->link == AutogradLink::Forward)
        events.flowStart(flow, lane, timed.time.startNs);
    else if (timed.range->link == AutogradLink::Backward)
        events.flowEnd(flow, lane, timed.time.startNs);
}

std::string_view scalarTypeName(DataType type) {
    return type == DataType::BFloat16 ? "c10::BFloat16" : type == DataType::Float ? "float" : "long int";
}

} // namespace simulator
