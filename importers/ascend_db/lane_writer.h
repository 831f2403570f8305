// Writes database rows as the records of a trace, on the lanes that the text export would have. Both forms
// then go through the same layout, flow binding and launch tying, and cannot come out differently.
//
// What a trace of the same rank has given already, a layer or a kind of flow or counter, is not written
// again.
#pragma once

#include "importers/ascend_db/database.h"
#include "importers/trace/trace_data.h"

#include <set>

namespace importers::ascend_db {

// Their values are the text export's sort indexes.
enum class Layer : std::uint8_t {
    Python = 0,
    GarbageCollection = 1,
    Markers = 2,
    Cann = 7,
    Hardware = 13,
    Collectives = 15
};

enum class FlowKind : std::uint8_t { HostToDevice, Launch, Queue, ForwardToBackward };

// One end of a flow.
struct Anchor {
    std::uint32_t lane = 0;
    model::Nanos timeNs = 0;
};

class LaneWriter {
public:
    LaneWriter(Database& database, trace::TraceData& data);

    bool isInTrace(Layer layer) const { return m_tracePids.contains(layer); }
    // `device` is for the layers that each device has of its own. `number` fills the %1 of the thread's name.
    std::uint32_t lane(Layer layer, std::int64_t thread, std::optional<std::int64_t> device = {},
                       std::string_view sub = trace::sublane::main, const char* threadName = nullptr,
                       std::int64_t number = 0);
    model::LabelId label(const trace::KeyPool<4>::Parts& parts) { return m_data.keys.labels.intern(parts); }

    struct Slice {
        std::int64_t rowId;
        std::optional<model::TimeRange> time;
        model::LabelId label;
        std::uint32_t link;
        SliceTable table;
    };
    // Gives nothing for a row with no valid times, which is dropped and counted.
    std::optional<Anchor> add(std::uint32_t lane, const Slice& slice);
    void addFlow(FlowKind kind, Anchor from, Anchor to);
    std::uint32_t series(std::string_view process, std::optional<std::int64_t> device, std::string_view name,
                         std::string_view unit);
    void addSample(std::uint32_t series, model::CounterSample sample);
    bool hasCountersOf(std::string_view process) const { return m_traceCounters.contains(process); }
    // Reports the dropped rows.
    void finish();

private:
    std::string process(std::string_view name, int sortIndex, std::optional<std::int64_t> device);

    struct Dropped {
        std::int64_t count = 0;
        std::int64_t firstRowId = 0;
    };

    Database& m_database;
    trace::TraceData& m_data;
    std::map<Layer, std::string> m_tracePids;
    std::set<std::string, std::less<>> m_traceCounters;
    std::vector<bool> m_ownLanes; // by lane
    std::array<std::optional<std::uint32_t>, 4> m_flowKinds;
    std::set<std::string> m_processes;
    IdCache<4> m_lanes;
    std::map<SliceTable, Dropped> m_dropped;
    std::uint64_t m_flows = 0;
};

} // namespace importers::ascend_db
