// See ascend_tasks.h.
#include "tests/simulator/ascend_tasks.h"

#include "tests/simulator/kernel_names.h"

namespace simulator {
namespace {

constexpr std::int64_t noId = 4'294'967'295;

std::string joined(std::string_view prefix, std::string_view text) {
    return std::string(prefix).append(text);
}

} // namespace

AscendTasks::AscendTasks(EventStream& events, const AscendLanes& lanes, int ranks, RankTruth& truth)
    : m_events(events), m_lanes(lanes), m_truth(truth), m_ranks(ranks) {}

void AscendTasks::write(const StepSchedule& step) {
    for (const TimedTask& timed : step.tasks) {
        const Lane& thread = m_lanes.python(step.threadOf(timed.owner));
        if (timed.task->kind != TaskKind::Synchronize)
            nextTaskId(timed.task->stream);
        switch (timed.task->kind) {
        case TaskKind::Kernel: writeKernel(timed, thread); break;
        case TaskKind::AllReduce: writeAllReduce(timed, thread); break;
        case TaskKind::CopyToDevice:
            writeCopy(timed, thread, "acl_memcpy_host_to_device", "host to device");
            break;
        case TaskKind::CopyToHost:
            writeCopy(timed, thread, "acl_memcpy_device_to_host", "device to host");
            break;
        case TaskKind::CopyOnDevice: writeCopy(timed, thread, "aclnnInplaceCopy", "device to device"); break;
        case TaskKind::RecordEvent:
        case TaskKind::WaitEvent: writeEvent(timed, thread); break;
        case TaskKind::Synchronize:
            writeAclCall(m_lanes.cannMain, m_lanes.place.pid, "aclrtSynchronizeStream", timed.call);
            break;
        }
    }
}

void AscendTasks::writeKernel(const TimedTask& timed, const Lane& thread) {
    const AscendKernel kernel = ascendKernel(timed.task->kernel);
    const Lane& stream = m_lanes.stream(timed.task->stream);
    writeLauncher(timed, thread, kernel.api, stream);
    writeAclCall(m_lanes.cannQueue, m_lanes.place.queueTid(), kernel.api, timed.dispatch.part(8, 95));
    const std::int64_t connection = writeNodeLaunch(timed, kernel.name, stream);
    writeDeviceTask(timed.task->stream, kernel.name, kernel.taskType, timed.device, connection,
                    kernel.taskType.starts_with("MIX") ? 0 : noId);
    m_truth.kernels.push_back({std::string(kernel.name), timed.device.startNs, std::string(kernel.api)});
}

void AscendTasks::writeCopy(const TimedTask& timed, const Lane& thread, std::string_view api,
                            std::string_view direction) {
    const Lane& stream = m_lanes.stream(timed.task->stream);
    const Span call = timed.dispatch.part(15, 90);
    writeLauncher(timed, thread, api, stream);
    const std::int64_t connection =
        writeAclCall(m_lanes.cannQueue, m_lanes.place.queueTid(), "aclrtMemcpyAsync", call);
    writeHostToDevice(connection, call.startNs, stream, timed.device.startNs);
    const Argument copy[] = {{"data size(Byte)", timed.task->bytes}, {"memcpy direction", direction}};
    writeDeviceTask(timed.task->stream, "MEMCPY_ASYNC",
                    timed.task->kind == TaskKind::CopyOnDevice ? "SDMA_SQE" : "PCIE_DMA_SQE", timed.device,
                    connection, noId, copy);
}

void AscendTasks::writeEvent(const TimedTask& timed, const Lane& thread) {
    const bool records = timed.task->kind == TaskKind::RecordEvent;
    writeQueue(timed, thread, records ? "record_event" : "wait_event");
    const std::int64_t connection =
        writeAclCall(m_lanes.cannQueue, m_lanes.place.queueTid(),
                     records ? "aclrtRecordEvent" : "aclrtStreamWaitEvent", timed.dispatch.part(20, 80));
    writeDeviceTask(timed.task->stream, records ? "EVENT_RECORD" : "EVENT_WAIT",
                    records ? "EVENT_RECORD_SQE" : "EVENT_WAIT_SQE", timed.device, connection, noId);
}

void AscendTasks::writeAllReduce(const TimedTask& timed, const Lane& thread) {
    constexpr std::string_view api = "HcclAllreduce";
    // The numbers are the group's hash and the operator's place in it: all ranks agree on the name.
    const std::string name = "hcom_allReduce__604_" + std::to_string(m_collectives++) + "_1";
    writeLauncher(timed, thread, api, m_lanes.group);
    const std::int64_t connection = writeNodeLaunch(timed, name, m_lanes.group);
    m_events.slice(m_lanes.group, {}, name, timed.device,
                   {{"connection_id", connection},
                    {"model id", noId},
                    {"data_type", "BFP16"},
                    {"alg_type", m_ranks > devicesPerHost ? "MESH-HD" : "MESH-RING"},
                    {"count", timed.task->gradientElements()}});
    m_subtasks = 0;
    for (int plane = 0; plane < std::ssize(m_lanes.planes); ++plane)
        writePlane(timed, plane, connection);
    m_truth.kernels.push_back({name, timed.device.startNs, std::string(api)});
}

// Plane 0 copies the data into the communication buffer and back. Each other plane waits for one peer, then
// does its share of the reduce-scatter and of the all-gather.
void AscendTasks::writePlane(const TimedTask& timed, int plane, std::int64_t connection) {
    const Span transfer{timed.transferStartNs, timed.device.endNs};
    const std::int64_t startNs = timed.device.startNs, bytes = timed.task->bytes;
    const std::int64_t copyNs = transfer.durationNs() / (m_ranks == 1 ? 2 : 20);
    const int peer = (m_truth.rank + plane) % m_ranks;
    const auto add = [&](const PlaneTask& task) { writePlaneTask(task, plane, peer, connection); };
    if (plane == 0) {
        add({"Memcpy", "SDMA", {startNs, startNs + copyNs}, bytes});
        add({"Memcpy", "SDMA", {transfer.endNs - copyNs, transfer.endNs}, bytes});
        return;
    }
    const std::int64_t share = bytes / m_ranks * (m_ranks - 1) / (std::ssize(m_lanes.planes) - 1);
    const std::int64_t readyNs = startNs + copyNs + std::int64_t{plane} * 100;
    add({"Notify_Record", "Write Value", {readyNs, readyNs + 700}, 0});
    add({"Notify_Wait", "Notify Wait", {readyNs + 720, transfer.at(6 + plane)}, 0});
    add({"Reduce_Inline", "SDMA", transfer.part(6 + plane, 49 + plane), share});
    add({"Notify_Wait", "Notify Wait", transfer.part(49 + plane, 52), 0});
    add({"Memcpy", "SDMA", transfer.part(52, 92 + plane), share});
}

// The planes share one hardware stream, where their tasks overlap without nesting, as in real traces.
void AscendTasks::writePlaneTask(const PlaneTask& task, int plane, int peer, std::int64_t connection) {
    const bool local = peer == m_truth.rank, remote = Placement(peer).host != m_lanes.place.host;
    const std::int64_t subtask = m_subtasks++;
    writeDeviceTask(Stream::Communication, task.hardwareName, task.hardwareName, task.time, connection,
                    subtask);
    m_events.slice(m_lanes.planes[plane], {}, task.name, task.time,
                   {{"notify_id", task.bytes == 0 ? std::to_string(100 + peer) : "0"},
                    {"stream id", AscendLanes::communicationStreamId},
                    {"task id", taskId(Stream::Communication)},
                    {"context id", subtask},
                    {"task type", task.name},
                    {"src rank", m_truth.rank},
                    {"dst rank", peer},
                    {"transport type", task.bytes == 0 ? "LOCAL"
                                       : remote        ? "RDMA"
                                                       : "SDMA"},
                    {"size(Byte)", task.bytes},
                    {"data type", task.name == "Reduce_Inline" ? "BFP16" : "INVALID_TYPE"},
                    {"link type", local    ? "ON_CHIP"
                                  : remote ? "ROCE"
                                           : "HCCS"},
                    {"bandwidth(GB/s)", Thousandths{task.bytes * 1000 / task.time.durationNs()}},
                    {"model id", noId}});
}

void AscendTasks::writeQueue(const TimedTask& timed, const Lane& thread, std::string_view api) {
    const Span enqueue = timed.call.part(55, 90);
    const Flow flow{"async_task_queue", "enqueue_to_dequeue", ++m_correlation};
    const Argument correlation{"correlation_id", m_correlation};
    m_events.slice(thread, "enqueue", "Enqueue", enqueue, {correlation});
    m_events.flowStart(flow, thread, enqueue.startNs);
    m_events.slice(m_lanes.pythonQueue, "dequeue", joined("Dequeue@", api), timed.dispatch, {correlation});
    m_events.flowEnd(flow, m_lanes.pythonQueue, timed.dispatch.startNs);
}

// torch_npu records the vendor's call as an operator of its own, and the arrow to the device starts there.
void AscendTasks::writeLauncher(const TimedTask& timed, const Lane& thread, std::string_view api,
                                const Lane& target) {
    const Flow flow{"async_npu", "torch_to_npu", timed.device.startNs};
    m_events.slice(thread, "cpu_op", api, timed.call, {{"Sequence number", -1}, {"Fwd thread id", 0}});
    writeQueue(timed, thread, api);
    m_events.flowStart(flow, thread, timed.call.startNs);
    m_events.flowEnd(flow, target, timed.device.startNs);
}

void AscendTasks::writeHostToDevice(std::int64_t id, std::int64_t fromNs, const Lane& target,
                                    std::int64_t toNs) {
    const std::string text = std::to_string(id), name = joined("HostToDevice", text);
    const Flow flow{"HostToDevice", name, text};
    m_events.flowStart(flow, m_lanes.cannQueue, fromNs);
    m_events.flowEnd(flow, target, toNs);
}

std::int64_t AscendTasks::writeAclCall(const Lane& lane, std::int64_t tid, std::string_view api, Span time) {
    m_events.slice(lane, {}, joined("AscendCL@", api), time,
                   {{"Thread Id", tid},
                    {"Mode", api.starts_with("aclrt") ? "ACL_RTS" : "ACL_NN"},
                    {"level", "acl"},
                    {"id", api},
                    {"item_id", "0"},
                    {"connection_id", ++m_connection}});
    return m_connection;
}

// A kernel's arrow starts inside the nested runtime call, although it is Node@launch that owns the kernel.
std::int64_t AscendTasks::writeNodeLaunch(const TimedTask& timed, std::string_view name, const Lane& target) {
    const auto call = [&](std::string_view prefix, std::string_view mode, std::string_view level,
                          std::string_view item, Span time) {
        m_events.slice(m_lanes.cannQueue, {}, joined(prefix, mode), time,
                       {{"Thread Id", m_lanes.place.queueTid()},
                        {"Mode", mode},
                        {"level", level},
                        {"id", "0"},
                        {"item_id", item},
                        {"connection_id", ++m_connection}});
        return m_connection;
    };
    const bool collective = timed.task->kind == TaskKind::AllReduce;
    const Span launch = timed.dispatch.part(30, 90);
    const std::int64_t connection = call("Node@", "launch", "node", name, launch);
    call("Runtime@", collective ? "FftsPlusTaskLaunch" : "KernelLaunchWithHandle", "runtime", "0",
         launch.part(25, 90));
    writeHostToDevice(connection << 32 | noId, collective ? launch.startNs : launch.at(50), target,
                      timed.device.startNs);
    return connection;
}

void AscendTasks::writeDeviceTask(Stream stream, std::string_view name, std::string_view type, Span time,
                                  std::int64_t connection, std::int64_t subtask,
                                  std::span<const Argument> more) {
    m_events.slice(m_lanes.stream(stream), {}, name, time,
                   {{"Model Id", noId},
                    {"Task Type", type},
                    {"Physic Stream Id", AscendLanes::streamId(stream)},
                    {"Task Id", taskId(stream)},
                    {"Batch Id", 0},
                    {"Subtask Id", subtask},
                    {"connection_id", connection}},
                   more);
}

void AscendTasks::nextTaskId(Stream stream) {
    taskId(stream) = (taskId(stream) + 1) % 65'536;
}

} // namespace simulator
