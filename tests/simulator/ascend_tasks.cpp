// See ascend_tasks.h.
#include "tests/simulator/ascend_tasks.h"

#include "tests/simulator/ascend_planes.h"

namespace simulator {

// The random streams up to spec.ranks belong to the schedule.
AscendTasks::AscendTasks(const JobSpec& spec, const Topology& topology, RankTruth& truth)
    : m_spec(spec), m_topology(topology), m_truth(truth), m_random(spec.seed, spec.ranks + 1 + truth.rank) {}

void AscendTasks::addTo(AscendStep& step) {
    m_megahertz = megahertzOf(step.schedule);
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
    case TaskKind::Exchange: describeExchange(task); break;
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
        task.counters = measurePipes(timed, *task.kernel, m_megahertz, m_random);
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

void AscendTasks::describeExchange(AscendTask& task) {
    const Group& group = m_topology.groupOf(m_truth.rank, task.timed->task->role);
    task.group = &group;
    task.place = group.placeOf(m_truth.rank);
    task.api = task.names().hcclApi;
    // The numbers are the end of the group's hash and the rank's count of its exchanges in the group. So all
    // ranks agree on a collective's name, but not on that of a send and its receive.
    const std::string hashEnd = m_spec.cluster ? group.hash.substr(group.hash.size() - 3) : "604";
    const std::int64_t index = m_exchanges[static_cast<std::size_t>(group.role)]++;
    task.name = std::string(task.names().hcclType) + '_' + hashEnd + '_' + std::to_string(index) + "_1";
    task.algorithm = group.hostStarts.size() > 2 ? "MESH-HD" : "MESH-RING";
    if (m_spec.cluster)
        task.algorithm = task.timed->task->pointToPoint() ? "NONE" : "MESH-RING";
    addNodeLaunch(task);
    task.planeTasks = planeTasksOf(task, m_spec);
}

// A kernel's arrow starts inside the nested runtime call, although it is Node@launch that owns the kernel.
void AscendTasks::addNodeLaunch(AscendTask& task) {
    const bool collective = task.kind() == TaskKind::Exchange;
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
