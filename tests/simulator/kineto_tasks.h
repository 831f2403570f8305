// The CUDA side of a Kineto trace: runtime calls, what they put on the streams, and the arrows between.
#pragma once

#include "tests/simulator/event_stream.h"
#include "tests/simulator/platform.h"

namespace simulator {

struct KinetoLanes {
    static constexpr int computeStreamId = 7, communicationStreamId = 20;
    static constexpr int multiprocessors = 108;

    explicit KinetoLanes(const Placement& place)
        : main(place.pid, place.pid), backward(place.pid, place.backwardTid()),
          compute(place.device, computeStreamId), communication(place.device, communicationStreamId) {}

    const Lane& of(Thread thread) const { return thread == Thread::Main ? main : backward; }

    Lane main, backward, compute, communication;
};

class KinetoTasks {
public:
    KinetoTasks(EventStream& events, const KinetoLanes& lanes, int ranks, RankTruth& truth);

    void write(const StepSchedule& step);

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
    void writeAllReduce(const Call& call);
    void writeAnnotations(const StepSchedule& step);

    EventStream& m_events;
    const KinetoLanes& m_lanes;
    RankTruth& m_truth;
    int m_ranks;
    std::string m_groupRanks;
    std::int64_t m_correlation = 1000;
};

// "[0, 1, 2]", the members of the default process group.
std::string rankList(int ranks);

} // namespace simulator
