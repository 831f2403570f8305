// See ascend_operators.h.
#include "tests/simulator/ascend_operators.h"

#include "tests/simulator/pytorch_events.h"

namespace simulator {

AscendOperator::AscendOperator(const StepSchedule& step, int index, bool stacks, std::string_view separator) {
    const Range& range = *step.ranges[index].range;
    name = range.kind == RangeKind::Step ? step.stepName() : range.name;
    sequence = step.sequenceOf(range);
    forwardThread = range.thread == Thread::Backward && range.sequence >= 0 ? 1 : 0;
    for (const Tensor& tensor : range.inputs) {
        const std::string_view before = &tensor == range.inputs.data() ? "" : separator;
        dimensions.append(before).append(tensor.extents(","));
        types.append(before).append(scalarTypeName(tensor.type));
    }
    // nn.Module frames are the profiler's invention, and no part of a call stack.
    while (stacks && (index = step.enclosing(index, RangeKind::PythonFrame)) != noRange) {
        const Range& frame = *step.ranges[index].range;
        if (frame.moduleId < 0)
            callStack.emplace_back(frame.name);
    }
}

std::string AscendOperator::joinedCallStack(std::string_view separator) const {
    std::string text;
    for (const std::string_view frame : callStack)
        text.append(text.empty() ? "" : separator).append(frame);
    return text;
}

} // namespace simulator
