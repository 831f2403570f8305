#include "importers/ascend_db/lane_writer.h"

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

std::string LaneWriter::process(std::string_view name, int sortIndex, std::optional<std::int64_t> device) {
    const std::string label = device ? "NPU " + std::to_string(*device) : "CPU";
    std::string pid = label + ' ' + std::string(name);
    if (m_processes.insert(pid).second) {
        m_data.metadata.push_back({pid, "0", "process_name", std::string(name)});
        m_data.metadata.push_back({pid, "0", "process_labels", label});
        m_data.metadata.push_back({pid, "0", "process_sort_index", std::to_string(sortIndex)});
    }
    return pid;
}

std::uint32_t LaneWriter::lane(Layer layer, std::int64_t thread, std::optional<std::int64_t> device,
                               std::string_view sub, std::string_view threadName) {
    const auto [entry, isNew] = m_lanes.try_emplace({layer, thread, device, sub});
    if (isNew) {
        const std::string pid = process(layerName(layer), static_cast<int>(layer), device);
        const std::string tid = std::to_string(thread);
        entry->second = m_data.keys.lanes.intern({pid, tid, sub});
        m_data.lanes.resize(m_data.keys.lanes.size());
        if (!threadName.empty())
            m_data.metadata.push_back({pid, tid, "thread_name", std::string(threadName)});
    }
    return entry->second;
}

std::optional<Anchor> LaneWriter::add(std::uint32_t lane, const Slice& slice) {
    const model::Nanos startNs = slice.startNs.value_or(-1);
    const model::Nanos endNs = slice.endNs.value_or(-1);
    if (startNs < 0 || startNs > model::maxTimeNs || endNs < startNs ||
        endNs - startNs > model::maxDurationNs) {
        ++m_dropped.try_emplace(slice.table, Dropped{0, slice.rowId}).first->second.count;
        return std::nullopt;
    }
    const trace::Place place = trace::placeOf(static_cast<std::size_t>(slice.table),
                                              trace::offsetOf(static_cast<std::uint64_t>(slice.rowId)));
    m_data.lanes[lane].push_back(
        {startNs, endNs - startNs, place, m_data.keys.labels.intern(slice.label),
         slice.connection ? trace::linkOf(static_cast<std::uint64_t>(*slice.connection)) : 0});
    return Anchor{lane, startNs};
}

void LaneWriter::addFlow(std::string_view kind, Anchor from, Anchor to) {
    const std::uint32_t index = m_data.keys.flowKinds.intern({kind});
    m_data.flowPoints.resize(m_data.keys.flowKinds.size());
    const std::uint64_t id = m_flows++;
    constexpr std::uint64_t matchesNoLink =
        0xFFFF'FFFF; // the low half of an id is compared with correlation ids
    m_data.flowPoints[index].push_back(
        {from.timeNs, id << 32 | matchesNoLink, 0, from.lane, 0, trace::FlowPoint::Start});
    m_data.flowPoints[index].push_back(
        {to.timeNs, id << 32 | matchesNoLink, 0, to.lane, 1, trace::FlowPoint::End});
}

void LaneWriter::addSample(std::string_view processName, std::int64_t device, std::string_view name,
                           std::string_view unit, model::CounterSample sample) {
    constexpr int afterAllLayers = 16;
    const std::uint32_t series =
        m_data.keys.series.intern({process(processName, afterAllLayers, device), name, unit, ""});
    m_data.series.resize(m_data.keys.series.size());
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
