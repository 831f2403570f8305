// The processes and threads of one rank's trace_view.json.
#pragma once

#include "tests/simulator/event_stream.h"
#include "tests/simulator/platform.h"

namespace simulator {

struct AscendLanes {
    AscendLanes(const Placement& place, int ranks);

    const Lane& python(Thread thread) const { return thread == Thread::Main ? pythonMain : pythonBackward; }
    const Lane& stream(Stream id) const {
        return id == Stream::Compute ? computeStream : communicationStream;
    }

    void describePython(EventStream& events) const;
    void describeMsprof(EventStream& events) const;

    Placement place;
    Lane pythonMain, pythonBackward, pythonQueue;
    Lane cannMain, cannQueue;
    Lane computeStream, communicationStream;
    Lane group;
    std::vector<Lane> planes;
    Lane computing, communicating, exposed, idle; // Overlap Analysis
    Lane frequency, bandwidth, memory;            // counters
};

} // namespace simulator
