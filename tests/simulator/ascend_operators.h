// What torch_npu records about a framework operator, in the trace and in the database alike. Steps and
// annotations are operators too.
#pragma once

#include "tests/simulator/step_schedule.h"

#include <string_view>

namespace simulator {

struct AscendOperator {
    // `separator` goes between the inputs.
    AscendOperator(const StepSchedule& step, int index, bool stacks, std::string_view separator);

    std::string name;
    std::int64_t sequence;
    int forwardThread;
    std::string dimensions, types;           // "Input Dims" and "Input type"; no types means no inputs
    std::vector<std::string_view> callStack; // innermost first

    std::string joinedCallStack(std::string_view separator) const;
};

} // namespace simulator
