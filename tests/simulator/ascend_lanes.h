// The processes and threads of one rank's trace_view.json.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/event_stream.h"

namespace simulator {

struct AscendLanes {
    AscendLanes(const JobSpec& spec, int rank);

    const Lane& python(Thread thread) const { return thread == Thread::Main ? pythonMain : pythonBackward; }
    // These exist from their first use.
    const Lane& stream(const AscendTask& task);
    const Lane& group(const AscendTask& task);
    const Lane& plane(const AscendTask& task, int plane);

    void describePython(EventStream& events) const;
    void describeMsprof(EventStream& events) const;

    Placement place;
    Lane pythonMain, pythonBackward, pythonQueue;
    Lane cannMain, cannQueue;
    Lane collector;                               // Python's, of garbage
    Lane computing, communicating, exposed, idle; // Overlap Analysis
    Lane frequency, bandwidth, memory;            // counters

private:
    struct Named {
        Lane lane;
        std::string name;
    };

    bool m_cluster;
    std::map<int, Named> m_streams, m_hccl; // by tid
};

} // namespace simulator
