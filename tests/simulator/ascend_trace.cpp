// See ascend_trace.h.
#include "tests/simulator/ascend_trace.h"

#include "tests/simulator/ascend_lanes.h"
#include "tests/simulator/ascend_operators.h"
#include "tests/simulator/pytorch_events.h"

namespace simulator {
namespace {

std::string joined(std::string_view prefix, std::string_view text) {
    return std::string(prefix).append(text);
}

class AscendTrace final : public AscendOutput {
public:
    AscendTrace(const JobSpec& spec, RankTruth& truth)
        : m_spec(spec), m_lanes(spec, truth.rank), m_file(truth.trace),
          m_events(m_file, {.quotedTimes = true, .baseTimeNs = 0, .separator = ", "}, truth) {
        m_file << "[";
    }

    void write(const AscendStep& step) override {
        if (m_spec.host)
            writeRanges(step.schedule);
        for (const AscendTask& task : step.tasks)
            writeTask(task);
        writeSpans(m_lanes.computing, "Computing", step.overlap.computing);
        writeSpans(m_lanes.communicating, "Communication", step.overlap.communicating);
        writeSpans(m_lanes.exposed, "Communication(Not Overlapped)", step.overlap.exposed);
        writeSpans(m_lanes.idle, "Free", step.overlap.idle);
        for (const CounterSample& sample : step.samples)
            writeSample(sample);
    }

    void close() override {
        if (m_spec.host)
            m_lanes.describePython(m_events);
        m_lanes.describeMsprof(m_events);
        m_file << "]";
        m_file.close();
    }

private:
    void writeRanges(const StepSchedule& step) {
        for (int index = 0; index < std::ssize(step.ranges); ++index) {
            const Range& range = *step.ranges[index].range;
            if (range.kind == RangeKind::GarbageCollection)
                m_events.slice(m_lanes.collector, "GC", "GC", step.ranges[index].time);
            else if (range.kind != RangeKind::PythonFrame)
                writeOperator(m_lanes.python(range.thread), step, index);
            else if (m_spec.stacks)
                writePythonFrame(m_events, m_lanes.python(range.thread), step, index);
        }
    }

    void writeOperator(const Lane& lane, const StepSchedule& step, int index) {
        constexpr std::string_view separator = R"(;\r\n)";
        const AscendOperator op(step, index, m_spec.stacks, separator);
        const std::string stack = op.joinedCallStack(separator);
        std::array<Argument, 3> details;
        std::size_t count = 0;
        if (!op.types.empty()) {
            details[count++] = {"Input Dims", op.dimensions};
            details[count++] = {"Input type", op.types};
        }
        if (!stack.empty())
            details[count++] = {"Call stack", stack};
        m_events.slice(lane, "cpu_op", op.name, step.ranges[index].time,
                       {{"Sequence number", op.sequence}, {"Fwd thread id", op.forwardThread}},
                       std::span(details).first(count));
        writeAutogradLink(m_events, lane, step, index);
    }

    void writeTask(const AscendTask& task) {
        const TimedTask& timed = *task.timed;
        const bool collective = task.kind() == TaskKind::Exchange;
        const Lane& target = collective ? m_lanes.group(task) : m_lanes.stream(task);
        if (m_spec.host && task.launched())
            writeLauncher(task, target);
        else if (m_spec.host && task.queued())
            writeQueue(task);
        for (const CannCall& call : task.calls)
            writeCall(task, call);
        if (task.launched())
            writeHostToDevice(task, target);
        if (collective) {
            writeExchange(task);
        } else if (task.queued()) {
            const Argument copy[] = {{"data size(Byte)", timed.task->bytes},
                                     {"memcpy direction", task.direction}};
            writeDeviceTask(task, task.name, task.type, timed.device, task.contextId,
                            std::span(copy).first(task.direction.empty() ? 0 : 2));
        }
    }

    // torch_npu records the vendor's call as an operator of its own, and the arrow to the device starts
    // there.
    void writeLauncher(const AscendTask& task, const Lane& target) {
        const TimedTask& timed = *task.timed;
        const Lane& thread = m_lanes.python(task.thread);
        const Flow flow{"async_npu", "torch_to_npu", timed.device.startNs};
        m_events.slice(thread, "cpu_op", task.api, timed.call,
                       {{"Sequence number", -1}, {"Fwd thread id", 0}});
        writeQueue(task);
        m_events.flowStart(flow, thread, timed.call.startNs);
        m_events.flowEnd(flow, target, timed.device.startNs);
    }

    void writeQueue(const AscendTask& task) {
        const Lane& thread = m_lanes.python(task.thread);
        const Span dequeue = task.timed->dispatch;
        const Flow flow{"async_task_queue", "enqueue_to_dequeue", task.correlation};
        const Argument correlation{"correlation_id", task.correlation};
        m_events.slice(thread, "enqueue", "Enqueue", task.enqueue(), {correlation});
        m_events.flowStart(flow, thread, task.enqueue().startNs);
        m_events.slice(m_lanes.pythonQueue, "dequeue", joined("Dequeue@", task.api), dequeue, {correlation});
        m_events.flowEnd(flow, m_lanes.pythonQueue, dequeue.startNs);
    }

    void writeCall(const AscendTask& task, const CannCall& call) {
        const bool acl = call.level == CannLevel::Acl, node = call.level == CannLevel::Node;
        const std::string_view prefix = acl ? "AscendCL@" : node ? "Node@" : "Runtime@";
        const std::string_view level = acl ? "acl" : node ? "node" : "runtime";
        const std::string_view mode = !acl                             ? call.name
                                      : call.name.starts_with("aclrt") ? "ACL_RTS"
                                                                       : "ACL_NN";
        m_events.slice(task.queued() ? m_lanes.cannQueue : m_lanes.cannMain, {}, joined(prefix, call.name),
                       call.time,
                       {{"Thread Id", task.queued() ? m_lanes.place.queueTid() : m_lanes.place.pid},
                        {"Mode", mode},
                        {"level", level},
                        {"id", acl ? call.name : "0"},
                        {"item_id", node ? std::string_view(task.name) : "0"},
                        {"connection_id", call.connection}});
    }

    void writeHostToDevice(const AscendTask& task, const Lane& target) {
        const std::string id = std::to_string(task.listed() ? task.connection << 32 | noId : task.connection);
        const std::string name = joined("HostToDevice", id);
        const Flow flow{"HostToDevice", name, id};
        m_events.flowStart(flow, m_lanes.cannQueue, task.launchNs);
        m_events.flowEnd(flow, target, task.timed->device.startNs);
    }

    // The planes share one hardware stream, where their tasks overlap without nesting, as in real traces.
    void writeExchange(const AscendTask& task) {
        m_events.slice(m_lanes.group(task), {}, task.name, task.timed->device,
                       {{"connection_id", task.connection},
                        {"model id", noId},
                        {"data_type", collectiveDataType},
                        {"alg_type", task.algorithm},
                        {"count", task.count()}});
        for (std::int64_t context = 0; context < std::ssize(task.planeTasks); ++context) {
            const PlaneTask& part = task.planeTasks[context];
            writeDeviceTask(task, part.hardwareName, part.hardwareName, part.time, context);
            m_events.slice(m_lanes.plane(task, part.plane), {}, part.name, part.time,
                           {{"notify_id", std::to_string(part.notifyId)},
                            {"stream id", task.streamId()},
                            {"task id", task.taskId},
                            {"context id", context},
                            {"task type", part.name},
                            {"src rank", task.place},
                            {"dst rank", part.peer},
                            {"transport type", part.transport},
                            {"size(Byte)", part.bytes},
                            {"data type", part.dataType},
                            {"link type", part.link},
                            {"bandwidth(GB/s)", Thousandths{part.bytes * 1000 / part.time.durationNs()}},
                            {"model id", noId}});
        }
    }

    void writeDeviceTask(const AscendTask& task, std::string_view name, std::string_view type, Span time,
                         std::int64_t context, std::span<const Argument> more = {}) {
        m_events.slice(m_lanes.stream(task), {}, name, time,
                       {{"Model Id", noId},
                        {"Task Type", type},
                        {"Physic Stream Id", task.streamId()},
                        {"Task Id", task.taskId},
                        {"Batch Id", 0},
                        {"Subtask Id", context},
                        {"connection_id", task.connection}},
                       more);
    }

    void writeSpans(const Lane& lane, std::string_view name, const std::vector<Span>& spans) {
        for (const Span& span : spans)
            m_events.slice(lane, {}, name, span);
    }

    void writeSample(const CounterSample& sample) {
        const std::int64_t timeNs = sample.timeNs;
        const auto memory = [&](std::string_view name, std::int64_t kilobytes) {
            m_events.counter(m_lanes.memory, name, timeNs, {"KB", Thousandths{kilobytes * 1000}});
        };
        m_events.counter(m_lanes.frequency, "AI Core Freq", timeNs, {"MHz", sample.megahertz});
        m_events.counter(m_lanes.bandwidth, "HBM 0/Read", timeNs,
                         {"Read(MB/s)", Thousandths{sample.readRate}});
        m_events.counter(m_lanes.bandwidth, "HBM 0/Write", timeNs,
                         {"Write(MB/s)", Thousandths{sample.writeRate}});
        memory("APP/HBM", sample.processKb);
        memory("Device/HBM", sample.deviceKb);
        if (m_spec.form != Form::Trace) { // a row of NPU_MEM always has a ddr
            memory("APP/DDR", 0);
            memory("Device/DDR", 0);
        }
    }

    const JobSpec& m_spec;
    AscendLanes m_lanes;
    OutputFile m_file;
    EventStream m_events;
};

} // namespace

std::unique_ptr<AscendOutput> openAscendTrace(const JobSpec& spec, RankTruth& truth) {
    return std::make_unique<AscendTrace>(spec, truth);
}

} // namespace simulator
