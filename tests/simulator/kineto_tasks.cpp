// See kineto_tasks.h.
#include "tests/simulator/kineto_tasks.h"

#include "tests/simulator/kernel_names.h"

#include <map>

namespace simulator {
namespace {

// Kineto keeps the argument short in a large job: the first members, then the last.
std::string shortRankList(const std::vector<int>& ranks) {
    constexpr int longest = 30;
    if (ranks.size() <= longest)
        return rankList(ranks);
    std::string text = rankList({ranks.begin(), ranks.begin() + longest - 1});
    text.pop_back();
    return text + ", ..., " + std::to_string(ranks.back()) + "]";
}

} // namespace

std::string_view groupDescription(const JobSpec& spec, Role role) {
    const bool named = role == Role::World || (spec.cluster && spec.cluster->metadata == Metadata::Full);
    return named ? roleNames(role).kineto : "undefined";
}

KinetoTasks::KinetoTasks(EventStream& events, const KinetoLanes& lanes, const JobSpec& spec,
                         const Topology& topology, RankTruth& truth)
    : m_events(events), m_lanes(lanes), m_truth(truth), m_spec(spec), m_topology(topology) {}

void KinetoTasks::write(const StepSchedule& step) {
    for (const TimedTask& timed : step.tasks) {
        const Range& owner = *step.ranges[timed.owner].range;
        writeTask({timed, m_lanes.of(owner.thread), owner.name, step.firstRangeId + timed.owner});
    }
    writeAnnotations(step);
}

// Calls that put nothing on the timeline still get half a flow, as in real traces.
void KinetoTasks::writeTask(const Call& call) {
    const Span time = call.timed.call;
    switch (call.timed.task->kind) {
    case TaskKind::Kernel: writeKernel(call); break;
    case TaskKind::Exchange: writeExchange(call); break;
    case TaskKind::CopyToDevice: writeCopy(call, "Memcpy HtoD (Pinned -> Device)"); break;
    case TaskKind::CopyToHost: writeCopy(call, "Memcpy DtoH (Device -> Pinned)"); break;
    case TaskKind::CopyOnDevice: writeCopy(call, "Memcpy DtoD (Device -> Device)"); break;
    case TaskKind::RecordEvent:
        m_events.loneFlowEnd(writeRuntimeCall(call, "cudaEventRecord", 135, time), call.thread, time.startNs);
        break;
    case TaskKind::WaitEvent:
        m_events.flowStart(writeRuntimeCall(call, "cudaStreamWaitEvent", 147, time), call.thread,
                           time.startNs);
        break;
    case TaskKind::Synchronize:
        m_events.loneFlowEnd(writeRuntimeCall(call, "cudaStreamSynchronize", 131, time), call.thread,
                             time.startNs);
        break;
    }
}

Flow KinetoTasks::writeRuntimeCall(const Call& call, std::string_view name, int callbackId, Span time) {
    ++m_correlation;
    m_events.slice(call.thread, "cuda_runtime", name, time,
                   {{"External id", call.externalId}, {"cbid", callbackId}, {"correlation", m_correlation}});
    return {"ac2g", "ac2g", m_correlation};
}

void KinetoTasks::writeLaunch(const Call& call, std::string_view name, int callbackId, Span time,
                              const Lane& stream) {
    const Flow flow = writeRuntimeCall(call, name, callbackId, time);
    m_events.flowEnd(flow, stream, call.timed.device.startNs);
    m_events.flowStart(flow, call.thread, time.startNs);
}

void KinetoTasks::writeKernel(const Call& call) {
    const Task& task = *call.timed.task;
    const std::string_view name = cudaKernelName(task.kernel);
    const CudaResources kernel = cudaResources(task.kernel);
    const std::int64_t blocks = 1 + task.bytes / (task.flops > 0 ? 131'072 : 32 * kernel.threadsPerBlock);
    const std::int64_t blocksPerSm = blocks * 1000 / KinetoLanes::multiprocessors;
    const std::string grid = '[' + std::to_string(blocks) + ", 1, 1]";
    const std::string block = '[' + std::to_string(kernel.threadsPerBlock) + ", 1, 1]";
    writeLaunch(call, "cudaLaunchKernel", 211, call.timed.call, m_lanes.compute);
    m_events.slice(m_lanes.compute, "kernel", name, call.timed.device,
                   {{"External id", call.externalId},
                    {"queued", 0},
                    {"device", m_truth.device},
                    {"context", 1},
                    {"stream", KinetoLanes::computeStreamId},
                    {"correlation", m_correlation},
                    {"registers per thread", kernel.registersPerThread},
                    {"shared memory", kernel.sharedMemoryBytes},
                    {"blocks per SM", Thousandths{blocksPerSm}},
                    {"warps per SM", Thousandths{blocksPerSm * kernel.threadsPerBlock / 32}},
                    {"grid", RawJson{grid}},
                    {"block", RawJson{block}},
                    {"est. achieved occupancy %", blocksPerSm < 1000 ? 0 : kernel.occupancyPercent}});
    m_truth.kernels.push_back({std::string(name), call.timed.device.startNs, std::string(call.owner)});
}

void KinetoTasks::writeCopy(const Call& call, std::string_view name) {
    const std::int64_t bytes = call.timed.task->bytes;
    writeLaunch(call, "cudaMemcpyAsync", 41, call.timed.call, m_lanes.compute);
    m_events.slice(m_lanes.compute, "gpu_memcpy", name, call.timed.device,
                   {{"External id", call.externalId},
                    {"device", m_truth.device},
                    {"context", 1},
                    {"stream", KinetoLanes::computeStreamId},
                    {"correlation", m_correlation},
                    {"bytes", bytes},
                    {"memory bandwidth (GB/s)", Thousandths{bytes * 1000 / call.timed.device.durationNs()}}});
}

void KinetoTasks::writeExchange(const Call& call) {
    constexpr std::string_view launcher = "record_param_comms";
    const TimedTask& timed = call.timed;
    const Task& task = *timed.task;
    const ExchangeNames& names = exchangeNames(task.exchange);
    const std::string_view name = names.ncclKernel;
    const Group& group = m_topology.groupOf(m_truth.rank, task.role);
    const std::string groupName = std::to_string(group.number), groupRanks = shortRankList(group.ranks);
    std::vector<Argument> collective{{"Collective name", names.ncclCollective},
                                     {"In msg nelems", task.inputElements(group.size())},
                                     {"Out msg nelems", task.outputElements(group.size())},
                                     {"Group size", group.size()},
                                     {"dtype", "BFloat16"},
                                     {"In split size", "[]"},
                                     {"Out split size", "[]"},
                                     {"Process Group Name", groupName},
                                     {"Process Group Description", groupDescription(m_spec, task.role)},
                                     {"Process Group Ranks", groupRanks}};
    std::string annotation(names.ncclAnnotation);
    if (task.pointToPoint()) {
        const bool sends = task.exchange == Exchange::Send;
        const int own = group.placeOf(m_truth.rank), peer = own + task.peerOffset;
        collective.push_back({sends ? "Dst Rank" : "Src Rank", group.ranks[peer]});
        annotation += ' ' + std::to_string(own) + (sends ? "->" : "<-") + std::to_string(peer);
    }
    m_roles.insert(task.role);
    const Lane stream(m_truth.device, KinetoLanes::streamIdOf(task.role));
    // The two ranges added here take their ids from far above the schedule's own.
    const Call inner{timed, call.thread, launcher, 1'000'000'000 + 2 * call.externalId};
    const Argument annotationId{"External id", inner.externalId + 1};
    m_events.slice(call.thread, "cpu_op", launcher, timed.call, {{"External id", inner.externalId}},
                   collective);
    m_events.slice(call.thread, "user_annotation", annotation, timed.call.part(15, 90), {annotationId});
    writeLaunch(inner, "cudaLaunchKernelExC", 430, timed.call.part(45, 80), stream);
    m_events.slice(stream, "kernel", name, timed.device,
                   {{"External id", inner.externalId},
                    {"queued", 0},
                    {"device", m_truth.device},
                    {"context", 1},
                    {"stream", KinetoLanes::streamIdOf(task.role)},
                    {"correlation", m_correlation},
                    {"registers per thread", 96},
                    {"shared memory", 87'568},
                    {"grid", RawJson{"[16, 1, 1]"}},
                    {"block", RawJson{"[544, 1, 1]"}},
                    {"est. achieved occupancy %", 0}},
                   collective);
    m_events.slice(stream, "gpu_user_annotation", annotation,
                   {timed.device.startNs - 1, timed.device.endNs + 1}, {annotationId});
    m_truth.kernels.push_back({std::string(name), timed.device.startNs, std::string(launcher)});
}

// Each annotation recurs on the stream, around the work for which it is the innermost one.
void KinetoTasks::writeAnnotations(const StepSchedule& step) {
    std::map<int, Span> covered;
    for (const TimedTask& timed : step.tasks) {
        if (timed.task->kind != TaskKind::Kernel)
            continue;
        const int index = step.enclosing(timed.owner, RangeKind::Annotation);
        if (index != noRange)
            covered.try_emplace(index, timed.device).first->second.endNs = timed.device.endNs;
    }
    for (const auto& [index, time] : covered)
        m_events.slice(m_lanes.compute, "gpu_user_annotation", step.ranges[index].range->name,
                       {time.startNs - 1, time.endNs + 1}, {{"External id", step.firstRangeId + index}});
}

} // namespace simulator
