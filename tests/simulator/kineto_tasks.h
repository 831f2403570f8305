// The CUDA side of a Kineto trace: runtime calls, what they put on the streams, and the arrows between.
#pragma once

#include "tests/simulator/event_stream.h"
#include "tests/simulator/topology.h"

#include <set>

namespace simulator {

struct KinetoLanes {
    static constexpr int computeStreamId = 7;
    static constexpr int multiprocessors = 108;

    explicit KinetoLanes(const Placement& place)
        : main(place.pid, place.pid), backward(place.pid, place.backwardTid()),
          compute(place.device, computeStreamId) {}

    static int streamIdOf(Role role) { return 20 + 4 * static_cast<int>(role); }

    const Lane& of(Thread thread) const { return thread == Thread::Main ? main : backward; }

    Lane main, backward, compute;
};

class KinetoTasks {
public:
    KinetoTasks(EventStream& events, const KinetoLanes& lanes, const JobSpec& spec, const Topology& topology,
                RankTruth& truth);

    void write(const StepSchedule& step);
    // Those whose streams have been used.
    const std::set<Role>& roles() const { return m_roles; }

private:
    struct Call {
        const TimedTask& timed;
        const Lane& thread;
        std::string_view owner;
        std::int64_t externalId;
    };

    void writeTask(const Call& call);
    Flow writeRuntimeCall(const Call& call, std::string_view name, int callbackId, Span time);
    void writeLaunch(const Call& call, std::string_view name, int callbackId, Span time, const Lane& stream);
    void writeKernel(const Call& call);
    void writeCopy(const Call& call, std::string_view name);
    void writeExchange(const Call& call);
    void writeAnnotations(const StepSchedule& step);

    EventStream& m_events;
    const KinetoLanes& m_lanes;
    RankTruth& m_truth;
    const JobSpec& m_spec;
    const Topology& m_topology;
    std::set<Role> m_roles;
    std::int64_t m_correlation = 1000;
};

// PyTorch's "pg_desc".
std::string_view groupDescription(const JobSpec& spec, Role role);

} // namespace simulator
