// The sampled counters of an Ascend trace. They follow the schedule: bandwidth comes from the bytes that
// kernels move, and memory from what the allocator has reserved.
#pragma once

#include "tests/simulator/ascend_lanes.h"

namespace simulator {

class AscendCounters {
public:
    AscendCounters(EventStream& events, const AscendLanes& lanes, std::int64_t startNs,
                   std::int64_t reservedBytes);

    void write(const StepSchedule& step);

private:
    void writeSample();

    EventStream& m_events;
    const AscendLanes& m_lanes;
    std::int64_t m_nextSampleNs;
    std::int64_t m_reservedBytes;
    std::int64_t m_movedBytes = 0; // since the last sample
};

} // namespace simulator
