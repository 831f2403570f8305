#include "importers/ascend_db/lane_writer.h"

#include "importers/joined_arguments.h"
#include "importers/messages.h"

namespace importers::ascend_db {
namespace {

std::string_view layerName(Layer layer) {
    switch (layer) {
    case Layer::Python: return "Python";
    case Layer::GarbageCollection: return "Python GC";
    case Layer::Markers: return "MsprofTx";
    case Layer::Cann: return "CANN";
    case Layer::Hardware: return "Ascend Hardware";
    case Layer::Collectives: return "HCCL";
    }
    return {};
}

} // namespace

LaneWriter::LaneWriter(Database& database, trace::TraceData& data) : m_database(database), m_data(data) {
    for (const Layer layer : {Layer::Python, Layer::GarbageCollection, Layer::Markers, Layer::Cann,
                              Layer::Hardware, Layer::Collectives}) {
        std::vector<std::string> pids = data.processesNamed(layerName(layer));
        if (pids.empty() && layer == Layer::Collectives)
            pids = data.processesNamed("Communication");
        if (!pids.empty())
            m_tracePids[layer] = pids.front();
    }
    for (const trace::Metadata& entry : data.metadata) {
        if (entry.name == "process_name" && !data.processesNamed(entry.value).empty())
            m_traceCounters.insert(entry.value);
    }
    constexpr std::string_view categories[] = {"HostToDevice", "async_npu", "async_task_queue", "fwdbwd"};
    const std::uint32_t kindsInTrace = data.keys.flowKinds.size();
    for (std::size_t kind = 0; kind < m_flowKinds.size(); ++kind) {
        if (const std::uint32_t index = data.keys.flowKinds.intern({categories[kind]}); index >= kindsInTrace)
            m_flowKinds[kind] = index;
    }
    data.flowPoints.resize(data.keys.flowKinds.size());
}

std::string LaneWriter::process(std::string_view name, int sortIndex, std::optional<std::int64_t> device) {
    const std::string label = device ? "NPU " + std::to_string(*device) : "CPU";
    std::string pid = label + ' ' + std::string(name);
    if (m_processes.insert(pid).second)
        m_data.nameProcess(pid, name, sortIndex, label);
    return pid;
}

std::uint32_t LaneWriter::lane(Layer layer, std::int64_t thread, std::optional<std::int64_t> device,
                               std::string_view sub, const char* threadName, std::int64_t number) {
    return m_lanes.of({static_cast<std::int64_t>(layer), thread, device.value_or(-1), sub.front()}, [&] {
        // Flows from the database's layers can then end on the trace's.
        const std::string pid = isInTrace(layer) ? m_tracePids[layer]
                                                 : process(layerName(layer), static_cast<int>(layer), device);
        const std::string tid = std::to_string(thread);
        const std::uint32_t id = m_data.lane({pid, tid, sub});
        m_ownLanes.resize(m_data.lanes.size());
        m_ownLanes[id] = !isInTrace(layer);
        if (threadName && m_ownLanes[id])
            m_data.metadata.push_back(
                {pid, tid, "thread_name", QString(threadName).arg(number).toStdString()});
        return id;
    });
}

std::optional<Anchor> LaneWriter::add(std::uint32_t lane, const Slice& slice) {
    if (!slice.time) {
        ++m_dropped.try_emplace(slice.table, Dropped{0, slice.rowId}).first->second.count;
        return std::nullopt;
    }
    const trace::Place place = trace::placeOf(static_cast<std::size_t>(slice.table),
                                              trace::offsetOf(static_cast<std::uint64_t>(slice.rowId)));
    if (m_ownLanes[lane])
        m_data.lanes[lane].add({slice.time->startNs, slice.time->durationNs(),
                                JoinedArguments::mark(JoinedArguments::Database) | place, slice.label,
                                slice.link});
    return Anchor{lane, slice.time->startNs};
}

void LaneWriter::addFlow(FlowKind kind, Anchor from, Anchor to) {
    const std::optional<std::uint32_t> index = m_flowKinds[static_cast<std::size_t>(kind)];
    if (!index)
        return;
    constexpr std::uint64_t matchesNoLink =
        0xFFFF'FFFF; // the low half of an id is compared with correlation ids
    const std::uint64_t id = m_flows++ << 32 | matchesNoLink;
    m_data.flowPoints[*index].add({from.timeNs, id, 0, from.lane, 0, trace::FlowPoint::Start});
    m_data.flowPoints[*index].add({to.timeNs, id, 0, to.lane, 1, trace::FlowPoint::End});
}

std::uint32_t LaneWriter::series(std::string_view processName, std::optional<std::int64_t> device,
                                 std::string_view name, std::string_view unit) {
    constexpr int afterAllLayers = 16;
    const std::uint32_t id =
        m_data.keys.series.intern({process(processName, afterAllLayers, device), name, unit, ""});
    m_data.series.resize(m_data.keys.series.size());
    return id;
}

void LaneWriter::addSample(std::uint32_t series, model::CounterSample sample) {
    m_data.series[series].push_back(sample);
    ++m_data.counterEvents;
}

void LaneWriter::finish() {
    for (const auto& [table, dropped] : m_dropped) {
        m_database.warn(
            Messages::tr("A row of table %1 was dropped because its start or end is missing or not valid, "
                         "first row %2.")
                .arg(sliceTableNames[static_cast<std::size_t>(table)], QString::number(dropped.firstRowId)),
            dropped.count);
    }
}

} // namespace importers::ascend_db
