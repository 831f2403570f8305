// See ascend_lanes.h.
#include "tests/simulator/ascend_lanes.h"

#include "tests/simulator/ascend_tasks.h"

namespace simulator {
namespace {

constexpr int computeStreamId = ascendStreamId(Stream::Compute);
constexpr int communicationStreamId = ascendStreamId(Stream::Communication);

// The values are msprof's sort indexes.
enum class Process {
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

AscendLanes::AscendLanes(const Placement& place, int ranks)
    : place(place), pythonMain(place.pid, place.pid), pythonBackward(place.pid, place.backwardTid()),
      pythonQueue(place.pid, place.queueTid()), cannMain(packedLane(place, Process::Cann, place.pid)),
      cannQueue(packedLane(place, Process::Cann, place.queueTid())),
      computeStream(packedLane(place, Process::Hardware, computeStreamId)),
      communicationStream(packedLane(place, Process::Hardware, communicationStreamId)),
      group(packedLane(place, Process::Hccl)), computing(packedLane(place, Process::Overlap, 0)),
      communicating(packedLane(place, Process::Overlap, 1)), exposed(packedLane(place, Process::Overlap, 2)),
      idle(packedLane(place, Process::Overlap, 3)), frequency(packedLane(place, Process::Frequency)),
      bandwidth(packedLane(place, Process::Hbm)), memory(packedLane(place, Process::Memory)) {
    for (int plane = 0; plane < planeCount(ranks); ++plane)
        planes.push_back(packedLane(place, Process::Hccl, plane + 1));
}

void AscendLanes::describePython(EventStream& events) const {
    events.describeProcess({place.pid, 0}, "Python", "CPU", 0);
    describeNumbered(events, pythonMain, "Thread ", place.pid);
    describeNumbered(events, pythonQueue, "Thread ", place.queueTid());
    describeNumbered(events, pythonBackward, "Thread ", place.backwardTid());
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
    describeNumbered(events, computeStream, "Stream ", computeStreamId);
    describeNumbered(events, communicationStream, "Stream ", communicationStreamId);
    process(Process::Hccl, "HCCL");
    events.describeThread(group, "Group 0 Communication", 0);
    for (int plane = 0; plane < std::ssize(planes); ++plane)
        events.describeThread(planes[plane], "Plane " + std::to_string(plane), plane + 1);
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
