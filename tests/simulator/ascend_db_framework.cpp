// See ascend_db_framework.h.
#include "tests/simulator/ascend_db_framework.h"

#include "tests/simulator/truth_counts.h"

namespace simulator {
namespace {

// Launches, queue hops and autograd links share one column, so each kind gets its own range of numbers.
constexpr std::int64_t firstQueueConnection = 1'000'000'000, firstAutogradConnection = 2'000'000'000;

} // namespace

FrameworkTables::FrameworkTables(AscendDbFile& file)
    : m_file(file),
      m_apis(file.createTable("PYTORCH_API",
                              "startNs TEXT,endNs TEXT,globalTid INTEGER,connectionId INTEGER,"
                              "name INTEGER,sequenceNumber INTEGER,fwdThreadId INTEGER,"
                              "inputDtypes INTEGER,inputShapes INTEGER,callchainId INTEGER,type INTEGER")),
      m_connections(file.createTable("CONNECTION_IDS", "id INTEGER,connectionId INTEGER")),
      m_callChains(file.createTable("PYTORCH_CALLCHAINS", "id INTEGER,stack INTEGER,stackDepth INTEGER")),
      m_steps(file.createTable("STEP_TIME", "id INTEGER,startNs INTEGER,endNs INTEGER")) {
    if (file.spec.cluster)
        m_collections = file.createTable("GC_RECORD", "startNs INTEGER,endNs INTEGER,globalTid INTEGER");
}

void FrameworkTables::write(const AscendStep& step) {
    const StepSchedule& schedule = step.schedule;
    m_steps.add({schedule.number, schedule.hostTime().startNs, schedule.hostTime().endNs});
    for (int index = 0; index < std::ssize(schedule.ranges); ++index) {
        const TimedRange& timed = schedule.ranges[index];
        if (timed.range->kind == RangeKind::GarbageCollection)
            writeCollection(timed.time);
        else if (timed.range->kind != RangeKind::PythonFrame)
            writeOperator(schedule, index);
        else if (m_file.spec.stacks)
            writeApi(ApiType::PythonFrame, tidOf(timed.range->thread), timed.range->name, timed.time, {}, {});
    }
    for (const AscendTask& task : step.tasks)
        if (task.queued())
            writeTask(task);
}

void FrameworkTables::writeCollection(Span time) {
    if (m_collections)
        m_collections->add({time.startNs, time.endNs, m_file.globalTid(m_file.place.pid)});
    countSlice(m_file.truth, time);
}

void FrameworkTables::writeOperator(const StepSchedule& step, int index) {
    const Range& range = *step.ranges[index].range;
    const AscendOperator op(step, index, m_file.spec.stacks, ";\r\n");
    OperatorColumns columns{
        .sequence = op.sequence, .forwardThread = op.forwardThread, .callChain = callChainOf(op)};
    if (!op.types.empty()) {
        columns.dimensions = m_file.text(op.dimensions);
        columns.types = m_file.text(op.types);
    }
    SqlInteger connection;
    if (range.link != AutogradLink::None)
        connection = connect(firstAutogradConnection + op.sequence);
    if (range.link == AutogradLink::Backward)
        ++m_file.truth.flows;
    writeApi(ApiType::Operator, tidOf(range.thread), op.name, step.ranges[index].time, connection, columns);
}

// A real database does not connect a copy to its operator. This one does, to have the trace's arrows.
void FrameworkTables::writeTask(const AscendTask& task) {
    if (task.launched()) {
        writeApi(ApiType::Operator, tidOf(task.thread), task.api, task.timed->call, connect(task.connection),
                 {.sequence = -1, .forwardThread = 0});
        ++m_file.truth.flows;
    }
    const std::int64_t hop = firstQueueConnection + task.correlation;
    writeApi(ApiType::Queue, tidOf(task.thread), "Enqueue", task.enqueue(), connect(hop), {});
    writeApi(ApiType::Queue, m_file.place.queueTid(), std::string("Dequeue@").append(task.api),
             task.timed->dispatch, connect(hop), {});
    ++m_file.truth.flows;
}

// As in real databases, the times become text, and inputDtypes and inputShapes hold each other's content.
void FrameworkTables::writeApi(ApiType type, std::int64_t tid, std::string_view name, Span time,
                               SqlInteger connection, const OperatorColumns& columns) {
    m_apis.add({time.startNs, time.endNs, m_file.globalTid(tid), connection, m_file.text(name),
                columns.sequence, columns.forwardThread, columns.dimensions, columns.types, columns.callChain,
                static_cast<int>(type)});
    countSlice(m_file.truth, time);
}

SqlInteger FrameworkTables::callChainOf(const AscendOperator& op) {
    if (op.callStack.empty())
        return {};
    const auto [chain, isNew] = m_callChainIds.try_emplace(op.callStack, std::ssize(m_callChainIds));
    for (int depth = 0; isNew && depth < std::ssize(op.callStack); ++depth)
        m_callChains.add({chain->second, m_file.text(op.callStack[depth]), depth});
    return chain->second;
}

std::int64_t FrameworkTables::connect(std::int64_t connection) {
    m_connections.add({m_connectionRows, connection});
    return m_connectionRows++;
}

std::int64_t FrameworkTables::tidOf(Thread thread) const {
    return thread == Thread::Main ? m_file.place.pid : m_file.place.backwardTid();
}

} // namespace simulator
