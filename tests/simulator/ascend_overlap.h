// The Overlap Analysis lanes, which split the device's time into computing, exposed communication and free.
#pragma once

#include "tests/simulator/ascend_lanes.h"

namespace simulator {

class AscendOverlap {
public:
    AscendOverlap(EventStream& events, const AscendLanes& lanes) : m_events(events), m_lanes(lanes) {}

    void write(const StepSchedule& step);

private:
    EventStream& m_events;
    const AscendLanes& m_lanes;
    std::int64_t m_coveredUntilNs = 0;
};

} // namespace simulator
