// See ascend_tasks.h.
#include "tests/simulator/ascend_tasks.h"

#include "tests/simulator/kernel_names.h"

namespace simulator {

// The random streams up to spec.ranks belong to the schedule.
AscendTasks::AscendTasks(const JobSpec& spec, RankTruth& truth)
    : m_spec(spec), m_truth(truth), m_random(spec.seed, spec.ranks + 1 + truth.rank) {}

void AscendTasks::addTo(AscendStep& step) {
    step.tasks.reserve(step.schedule.tasks.size());
    for (const TimedTask& timed : step.schedule.tasks) {
        const Range& owner = *step.schedule.ranges[timed.owner].range;
        AscendTask& task = step.tasks.emplace_back(AscendTask{&timed, owner.thread});
        if (task.queued()) {
            std::int64_t& lastId = m_taskIds[static_cast<std::size_t>(timed.task->stream)];
            task.taskId = lastId = (lastId + 1) % 65'536;
            task.correlation = ++m_correlation;
        }
        describe(task, owner);
        if (task.listed())
            m_truth.kernels.push_back(
                {task.name, timed.device.startNs, std::string(m_spec.host ? task.api : "")});
    }
}

void AscendTasks::describe(AscendTask& task, const Range& owner) {
    switch (task.kind()) {
    case TaskKind::Kernel: describeKernelTask(task, owner); break;
    case TaskKind::AllReduce: describeAllReduce(task); break;
    case TaskKind::CopyToDevice: describeCopy(task, "acl_memcpy_host_to_device", "host to device"); break;
    case TaskKind::CopyToHost: describeCopy(task, "acl_memcpy_device_to_host", "device to host"); break;
    case TaskKind::CopyOnDevice: describeCopy(task, "aclnnInplaceCopy", "device to device"); break;
    case TaskKind::RecordEvent:
    case TaskKind::WaitEvent: describeEvent(task); break;
    case TaskKind::Synchronize:
        addCannCall(task, CannLevel::Acl, "aclrtSynchronizeStream", task.timed->call);
        break;
    }
}

void AscendTasks::describeKernelTask(AscendTask& task, const Range& owner) {
    const TimedTask& timed = *task.timed;
    const AscendKernel kernel = ascendKernel(timed.task->kernel);
    task.api = kernel.api;
    task.name = kernel.name;
    task.type = kernel.taskType;
    task.contextId = kernel.taskType.starts_with("MIX") ? 0 : noId;
    addCannCall(task, CannLevel::Acl, kernel.api, timed.dispatch.part(8, 95));
    addNodeLaunch(task);
    if (m_spec.form == Form::Trace)
        return;
    const auto [known, isNew] = m_kernels.try_emplace(timed.task);
    if (isNew)
        known->second = describeKernel(*timed.task, owner.inputs);
    task.kernel = &known->second;
    if (m_spec.counters)
        task.counters = measurePipes(timed, *task.kernel, m_random);
}

void AscendTasks::describeCopy(AscendTask& task, std::string_view api, std::string_view direction) {
    const Span call = task.timed->dispatch.part(15, 90);
    task.api = api;
    task.name = "MEMCPY_ASYNC";
    task.type = task.kind() == TaskKind::CopyOnDevice ? "SDMA_SQE" : "PCIE_DMA_SQE";
    task.direction = direction;
    task.connection = addCannCall(task, CannLevel::Acl, "aclrtMemcpyAsync", call);
    task.launchNs = call.startNs;
}

void AscendTasks::describeEvent(AscendTask& task) {
    const bool records = task.kind() == TaskKind::RecordEvent;
    task.api = records ? "record_event" : "wait_event";
    task.name = records ? "EVENT_RECORD" : "EVENT_WAIT";
    task.type = records ? "EVENT_RECORD_SQE" : "EVENT_WAIT_SQE";
    task.connection = addCannCall(task, CannLevel::Acl, records ? "aclrtRecordEvent" : "aclrtStreamWaitEvent",
                                  task.timed->dispatch.part(20, 80));
}

void AscendTasks::describeAllReduce(AscendTask& task) {
    task.api = "HcclAllreduce";
    // The numbers are the group's hash and the operator's place in it: all ranks agree on the name.
    task.name = std::string(collectiveType) + "_604_" + std::to_string(m_collectives++) + "_1";
    task.algorithm = m_spec.ranks > devicesPerHost ? "MESH-HD" : "MESH-RING";
    addNodeLaunch(task);
    for (int plane = 0; plane < planeCount(m_spec.ranks); ++plane)
        addPlane(task, plane);
}

// Plane 0 copies the data into the communication buffer and back. Each other plane waits for one peer, then
// does its share of the reduce-scatter and of the all-gather.
void AscendTasks::addPlane(AscendTask& task, int plane) const {
    const TimedTask& timed = *task.timed;
    const int ranks = m_spec.ranks, peer = (m_truth.rank + plane) % ranks;
    const bool local = peer == m_truth.rank, remote = Placement(peer).host != Placement(m_truth.rank).host;
    const auto add = [&](std::string_view name, std::string_view hardwareName, Span time, std::int64_t size) {
        const std::string_view transport = size == 0 ? "LOCAL" : remote ? "RDMA" : "SDMA";
        const std::string_view link = local ? "ON_CHIP" : remote ? "ROCE" : "HCCS";
        task.planeTasks.push_back({name, hardwareName, time, size, plane, peer, size == 0 ? 100 + peer : 0,
                                   transport, name == "Reduce_Inline" ? collectiveDataType : "INVALID_TYPE",
                                   link});
    };
    const Span transfer{timed.transferStartNs, timed.device.endNs};
    const std::int64_t startNs = timed.device.startNs, bytes = timed.task->bytes;
    const std::int64_t copyNs = transfer.durationNs() / (ranks == 1 ? 2 : 20);
    if (plane == 0) {
        add("Memcpy", "SDMA", {startNs, startNs + copyNs}, bytes);
        add("Memcpy", "SDMA", {transfer.endNs - copyNs, transfer.endNs}, bytes);
        return;
    }
    const std::int64_t share = bytes / ranks * (ranks - 1) / (planeCount(ranks) - 1);
    const std::int64_t readyNs = startNs + copyNs + std::int64_t{plane} * 100;
    add("Notify_Record", "Write Value", {readyNs, readyNs + 700}, 0);
    add("Notify_Wait", "Notify Wait", {readyNs + 720, transfer.at(6 + plane)}, 0);
    add("Reduce_Inline", "SDMA", transfer.part(6 + plane, 49 + plane), share);
    add("Notify_Wait", "Notify Wait", transfer.part(49 + plane, 52), 0);
    add("Memcpy", "SDMA", transfer.part(52, 92 + plane), share);
}

// A kernel's arrow starts inside the nested runtime call, although it is Node@launch that owns the kernel.
void AscendTasks::addNodeLaunch(AscendTask& task) {
    const bool collective = task.kind() == TaskKind::AllReduce;
    const Span launch = task.timed->dispatch.part(30, 90);
    task.connection = addCannCall(task, CannLevel::Node, "launch", launch);
    addCannCall(task, CannLevel::Runtime, collective ? "FftsPlusTaskLaunch" : "KernelLaunchWithHandle",
                launch.part(25, 90));
    task.launchNs = collective ? launch.startNs : launch.at(50);
}

std::int64_t AscendTasks::addCannCall(AscendTask& task, CannLevel level, std::string_view name, Span time) {
    task.calls.push_back({level, name, time, ++m_connection});
    return m_connection;
}

} // namespace simulator
