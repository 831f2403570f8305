#include "importers/trace/trace_data.h"

#include "model/units.h"

#include <set>
#include <tuple>

namespace importers::trace {
namespace {

template <typename Record>
std::vector<std::size_t> sizesOf(const std::vector<std::vector<Record>>& lists) {
    std::vector<std::size_t> sizes;
    sizes.reserve(lists.size());
    for (const std::vector<Record>& list : lists)
        sizes.push_back(list.size());
    return sizes;
}

template <typename Codec>
std::vector<std::size_t> marksOf(std::vector<model::PackedRecords<Codec>>& lists) {
    std::vector<std::size_t> marks;
    marks.reserve(lists.size());
    for (model::PackedRecords<Codec>& list : lists)
        marks.push_back(list.seal());
    return marks;
}

std::size_t startOfList(const std::vector<std::size_t>& starts, std::size_t list) {
    return list < starts.size() ? starts[list] : 0;
}

} // namespace

void TraceData::beginFile() {
    m_fileStart = {marksOf(lanes), sizesOf(series), marksOf(flowPoints), edges.size(), memoryEvents.size()};
    m_nonZeroTimes.reset();
    header.clear();
}

void TraceData::append(const EventBatch& batch) {
    const std::vector<std::uint32_t> labelIds = keys.labels.absorb(batch.keys.labels);
    const std::vector<std::uint32_t> laneIds = keys.lanes.absorb(batch.keys.lanes);
    const std::vector<std::uint32_t> seriesIds = keys.series.absorb(batch.keys.series);
    const std::vector<std::uint32_t> pairIds = keys.pairs.absorb(batch.keys.pairs);
    const std::vector<std::uint32_t> kindIds = keys.flowKinds.absorb(batch.keys.flowKinds);
    const std::vector<std::uint32_t> flowIds = keys.flowIds.absorb(batch.keys.flowIds);
    lanes.resize(keys.lanes.size());
    series.resize(keys.series.size());
    flowPoints.resize(keys.flowKinds.size());

    for (auto [lane, slice] : batch.slices) {
        slice.label = labelIds[slice.label];
        lanes[laneIds[lane]].add(slice);
    }
    for (const auto& [lane, slice] : batch.zeroSlices) {
        m_zeroSlices.push_back({laneIds[lane], slice});
        m_zeroSlices.back().record.label = labelIds[slice.label];
    }
    for (const auto& [key, sample] : batch.samples)
        series[seriesIds[key]].push_back(sample);
    for (auto [kind, point] : batch.flowPoints) {
        point.lane = laneIds[point.lane];
        if (point.idHigh == FlowPoint::pooledId)
            point.idLow = flowIds[point.idLow];
        flowPoints[kindIds[kind]].add(point);
    }
    for (Edge edge : batch.edges) {
        edge.pair = pairIds[edge.pair];
        edge.lane = laneIds[edge.lane];
        edge.label = edge.begins ? labelIds[edge.label] : 0;
        edges.push_back(edge);
    }
    for (const MemoryEvent& event : batch.memoryEvents)
        memoryEvents.emplace_back(event).lane = laneIds[event.lane];
    metadata.insert(metadata.end(), batch.metadata.begin(), batch.metadata.end());
    header.insert(header.end(), batch.header.begin(), batch.header.end());
    problems.add(batch.problems);
    counterEvents += batch.counterEvents;
    if (batch.nonZeroTimes)
        m_nonZeroTimes = m_nonZeroTimes.value_or(*batch.nonZeroTimes).united(*batch.nonZeroTimes);
}

void TraceData::endFile() {
    constexpr model::Nanos hourNs = 3'600'000'000'000;
    const bool neverTimed = m_nonZeroTimes && m_nonZeroTimes->startNs > hourNs;
    for (const auto& [lane, slice] : m_zeroSlices) {
        if (neverTimed)
            problems.add(Problem::NeverTimed, slice.source);
        else
            lanes[lane].add(slice);
    }
    m_zeroSlices.clear();

    const HeaderField* base = headerField("baseTimeNanoseconds");
    if (!base || base->json.empty())
        return;
    const std::optional<model::Nanos> baseNs = model::parseScaledDecimal(base->json, 0);
    const model::TimeRange times = m_nonZeroTimes.value_or(model::TimeRange{}).shifted(baseNs.value_or(0));
    if (baseNs && times.startNs >= -model::maxTimeNs && times.endNs <= model::maxTimeNs)
        shiftFileBy(*baseNs);
    else
        problems.add(Problem::BadBaseTime, base->place);
}

void TraceData::shiftFileBy(model::Nanos baseNs) {
    for (std::size_t list = 0; list < lanes.size(); ++list)
        lanes[list].shiftSince(startOfList(m_fileStart.lanes, list), baseNs);
    for (std::size_t list = 0; list < flowPoints.size(); ++list)
        flowPoints[list].shiftSince(startOfList(m_fileStart.flowPoints, list), baseNs);
    for (std::size_t list = 0; list < series.size(); ++list) {
        for (std::size_t i = startOfList(m_fileStart.series, list); i < series[list].size(); ++i)
            series[list][i].timeNs += baseNs;
    }
    for (std::size_t i = m_fileStart.edges; i < edges.size(); ++i)
        edges[i].timeNs += baseNs;
    for (std::size_t i = m_fileStart.memoryEvents; i < memoryEvents.size(); ++i)
        memoryEvents[i].timeNs += baseNs;
}

void TraceData::pairEdges() {
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) {
        return std::tie(a.pair, a.timeNs, a.place) < std::tie(b.pair, b.timeNs, b.place);
    });
    std::vector<const Edge*> open;
    const auto dropOpen = [&] {
        for (const Edge* begin : open)
            problems.add(Problem::BeginWithoutEnd, begin->place);
        open.clear();
    };
    for (const Edge& edge : edges) {
        if (!open.empty() && open.back()->pair != edge.pair)
            dropOpen();
        if (edge.begins) {
            open.push_back(&edge);
        } else if (open.empty()) {
            problems.add(Problem::EndWithoutBegin, edge.place);
        } else {
            const Edge& begin = *open.back();
            lanes[begin.lane].add(
                {begin.timeNs, edge.timeNs - begin.timeNs, begin.place, begin.label, begin.link});
            open.pop_back();
        }
    }
    dropOpen();
    edges = std::vector<Edge>();
}

const HeaderField* TraceData::headerField(std::string_view key) const {
    const auto found = std::ranges::find(header, key, &HeaderField::key);
    return found != header.end() ? &*found : nullptr;
}

bool TraceData::empty() const {
    return series.empty() && std::ranges::all_of(lanes, [](const auto& lane) { return lane.empty(); });
}

std::vector<std::string> TraceData::processesNamed(std::string_view name) const {
    std::set<std::string_view> used;
    for (std::uint32_t id = 0; id < lanes.size(); ++id) {
        if (!lanes[id].empty())
            used.insert(keys.lanes[id][0]);
    }
    for (std::uint32_t id = 0; id < series.size(); ++id)
        used.insert(keys.series[id][0]);
    std::vector<std::string> pids;
    for (const Metadata& entry : metadata) {
        if (entry.name == "process_name" && entry.value == name && used.erase(entry.pid) > 0)
            pids.push_back(entry.pid);
    }
    return pids;
}

void TraceData::nameProcess(const std::string& pid, std::string_view name, int sortIndex,
                            std::string_view label) {
    metadata.push_back({pid, "0", "process_name", std::string(name)});
    metadata.push_back({pid, "0", "process_labels", std::string(label)});
    metadata.push_back({pid, "0", "process_sort_index", std::to_string(sortIndex)});
}

std::uint32_t TraceData::lane(const KeyPool<3>::Parts& key) {
    const std::uint32_t id = keys.lanes.intern(key);
    lanes.resize(keys.lanes.size());
    return id;
}

} // namespace importers::trace
