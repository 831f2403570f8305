// A task's whole way through an Ascend trace: the launching operator and Enqueue, Dequeue and the CANN calls
// on the queue thread, the device, and the arrows that join them.
#pragma once

#include "tests/simulator/ascend_lanes.h"

#include <array>

namespace simulator {

class AscendTasks {
public:
    AscendTasks(EventStream& events, const AscendLanes& lanes, int ranks, RankTruth& truth);

    void write(const StepSchedule& step);

private:
    struct PlaneTask {
        std::string_view name, hardwareName;
        Span time;
        std::int64_t bytes;
    };

    void writeKernel(const TimedTask& timed, const Lane& thread);
    void writeCopy(const TimedTask& timed, const Lane& thread, std::string_view api,
                   std::string_view direction);
    void writeEvent(const TimedTask& timed, const Lane& thread);
    void writeAllReduce(const TimedTask& timed, const Lane& thread);
    void writePlane(const TimedTask& timed, int plane, std::int64_t connection);
    void writePlaneTask(const PlaneTask& task, int plane, int peer, std::int64_t connection);

    void writeQueue(const TimedTask& timed, const Lane& thread, std::string_view api);
    void writeLauncher(const TimedTask& timed, const Lane& thread, std::string_view api, const Lane& target);
    void writeHostToDevice(std::int64_t id, std::int64_t fromNs, const Lane& target, std::int64_t toNs);
    // These return the call's connection id.
    std::int64_t writeAclCall(const Lane& lane, std::int64_t tid, std::string_view api, Span time);
    std::int64_t writeNodeLaunch(const TimedTask& timed, std::string_view name, const Lane& target);
    void writeDeviceTask(Stream stream, std::string_view name, std::string_view type, Span time,
                         std::int64_t connection, std::int64_t subtask, std::span<const Argument> more = {});
    void nextTaskId(Stream stream);
    std::int64_t& taskId(Stream stream) { return m_taskIds[static_cast<std::size_t>(stream)]; }

    EventStream& m_events;
    const AscendLanes& m_lanes;
    RankTruth& m_truth;
    int m_ranks;
    std::int64_t m_correlation = 8000;
    std::int64_t m_connection = 900;
    std::int64_t m_collectives = 0;
    std::int64_t m_subtasks = 0; // of the current collective
    std::array<std::int64_t, 2> m_taskIds{11'000, 800};
};

} // namespace simulator
