// Writes database rows as the records of a trace, on the lanes that the text export would have. Both forms
// then go through the same layout, flow binding and launch tying, and cannot come out differently.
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

// One end of a flow.
struct Anchor {
    std::uint32_t lane = 0;
    model::Nanos timeNs = 0;
};

class LaneWriter {
public:
    LaneWriter(Database& database, trace::TraceData& data) : m_database(database), m_data(data) {}

    // `device` is for the layers that each device has of its own.
    std::uint32_t lane(Layer layer, std::int64_t thread, std::optional<std::int64_t> device = {},
                       std::string_view sub = trace::sublane::main, std::string_view threadName = {});

    struct Slice {
        SliceTable table;
        std::int64_t rowId;
        std::optional<std::int64_t> startNs, endNs;
        trace::KeyPool<3>::Parts label; // name, category, task type
        std::optional<std::int64_t> connection;
    };
    // Gives nothing for a row with no valid times, which is dropped and counted.
    std::optional<Anchor> add(std::uint32_t lane, const Slice& slice);
    void addFlow(std::string_view kind, Anchor from, Anchor to);
    void addSample(std::string_view process, std::int64_t device, std::string_view name,
                   std::string_view unit, model::CounterSample sample);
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
    std::set<std::string> m_processes;
    std::map<std::tuple<Layer, std::int64_t, std::optional<std::int64_t>, std::string_view>, std::uint32_t>
        m_lanes;
    std::map<SliceTable, Dropped> m_dropped;
    std::uint64_t m_flows = 0;
};

} // namespace importers::ascend_db
