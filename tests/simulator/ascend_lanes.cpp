// See ascend_lanes.h.
#include "tests/simulator/ascend_lanes.h"

namespace simulator {
namespace {

constexpr int tidsPerGroup = 1024;

// The values are msprof's sort indexes.
enum class Process {
    Collector = 1,
    Cann = 7,
    Hardware = 13,
    Frequency = 14,
    Hccl = 15,
    Hbm = 17,
    Memory = 19,
    Overlap = 23
};

Lane packedLane(const Placement& place, Process process, std::int64_t tid = 0) {
    return {place.pid << 10 | static_cast<int>(process) << 5 | place.device, tid};
}

void describeNumbered(EventStream& events, const Lane& lane, std::string prefix, std::int64_t id) {
    events.describeThread(lane, prefix.append(std::to_string(id)), id);
}

} // namespace

AscendLanes::AscendLanes(const JobSpec& spec, int rank)
    : place(spec, rank), pythonMain(place.pid, place.pid), pythonBackward(place.pid, place.backwardTid()),
      pythonQueue(place.pid, place.queueTid()), cannMain(packedLane(place, Process::Cann, place.pid)),
      cannQueue(packedLane(place, Process::Cann, place.queueTid())),
      collector(packedLane(place, Process::Collector, place.pid)),
      computing(packedLane(place, Process::Overlap, 0)),
      communicating(packedLane(place, Process::Overlap, 1)), exposed(packedLane(place, Process::Overlap, 2)),
      idle(packedLane(place, Process::Overlap, 3)), frequency(packedLane(place, Process::Frequency)),
      bandwidth(packedLane(place, Process::Hbm)), memory(packedLane(place, Process::Memory)),
      m_cluster(spec.cluster) {}

const Lane& AscendLanes::stream(const AscendTask& task) {
    const int tid = task.streamId();
    if (!m_streams.contains(tid))
        m_streams.emplace(tid,
                          Named{packedLane(place, Process::Hardware, tid), "Stream " + std::to_string(tid)});
    return m_streams.at(tid).lane;
}

// Older releases number the groups, and newer ones give their ids.
const Lane& AscendLanes::group(const AscendTask& task) {
    const int tid = static_cast<int>(task.group->role) * tidsPerGroup;
    if (!m_hccl.contains(tid))
        m_hccl.emplace(tid, Named{packedLane(place, Process::Hccl, tid),
                                  "Group " + (m_cluster ? task.group->id : "0") + " Communication"});
    return m_hccl.at(tid).lane;
}

const Lane& AscendLanes::plane(const AscendTask& task, int plane) {
    const int tid = static_cast<int>(task.group->role) * tidsPerGroup + plane + 1;
    if (!m_hccl.contains(tid))
        m_hccl.emplace(tid, Named{packedLane(place, Process::Hccl, tid), "Plane " + std::to_string(plane)});
    return m_hccl.at(tid).lane;
}

void AscendLanes::describePython(EventStream& events) const {
    events.describeProcess({place.pid, 0}, "Python", "CPU", 0);
    describeNumbered(events, pythonMain, "Thread ", place.pid);
    describeNumbered(events, pythonQueue, "Thread ", place.queueTid());
    describeNumbered(events, pythonBackward, "Thread ", place.backwardTid());
    if (!m_cluster)
        return;
    events.describeProcess(packedLane(place, Process::Collector), "Python GC", "CPU",
                           static_cast<int>(Process::Collector));
    describeNumbered(events, collector, "Thread ", place.pid);
}

void AscendLanes::describeMsprof(EventStream& events) const {
    const auto process = [&](Process id, std::string_view name) {
        events.describeProcess(packedLane(place, id), name, id == Process::Cann ? "CPU" : "NPU",
                               static_cast<int>(id));
    };
    process(Process::Cann, "CANN");
    describeNumbered(events, cannMain, "Thread ", place.pid);
    describeNumbered(events, cannQueue, "Thread ", place.queueTid());
    process(Process::Hardware, "Ascend Hardware");
    for (const auto& [tid, stream] : m_streams)
        events.describeThread(stream.lane, stream.name, tid);
    process(Process::Hccl, "HCCL");
    for (const auto& [tid, thread] : m_hccl)
        events.describeThread(thread.lane, thread.name, tid);
    process(Process::Overlap, "Overlap Analysis");
    events.describeThread(computing, "Computing", 0);
    events.describeThread(communicating, "Communication", 1);
    events.describeThread(exposed, "Communication(Not Overlapped)", 2);
    events.describeThread(idle, "Free", 3);
    process(Process::Frequency, "AI Core Freq");
    process(Process::Hbm, "HBM");
    process(Process::Memory, "NPU MEM");
}

} // namespace simulator
