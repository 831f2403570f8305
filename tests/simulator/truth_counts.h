// Keeps a RankTruth's counts, in the same way for every writer.
#pragma once

#include "tests/simulator/simulator.h"
#include "tests/simulator/step_schedule.h"

#include <algorithm>

namespace simulator {

inline void countSlice(RankTruth& truth, Span time) {
    truth.startNs = truth.slices == 0 ? time.startNs : std::min(truth.startNs, time.startNs);
    truth.endNs = std::max(truth.endNs, time.endNs);
    truth.totalDurationNs += time.durationNs();
    ++truth.slices;
}

// Those of PyTorch's allocator.
inline void countAllocations(RankTruth& truth, const StepSchedule& step) {
    for (const TimedMemoryChange& timed : step.memory) {
        truth.peakAllocatedBytes = std::max(truth.peakAllocatedBytes, timed.change.allocatedBytes);
        if (timed.change.bytes > 0)
            ++truth.allocations;
        if (timed.change.leaks)
            truth.leakOperator = step.ranges[timed.owner].range->name;
    }
}

} // namespace simulator
