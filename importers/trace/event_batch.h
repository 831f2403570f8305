// The records of one block of a trace, with ids of its own, so that blocks can be decoded at the same time.
#pragma once

#include "importers/trace/records.h"
#include "importers/trace/trace_event.h"

namespace importers::trace {

class EventBatch {
public:
    void add(const TraceEvent& event, Place place);
    void clear();

    Keys keys;
    std::vector<Keyed<model::SliceDraft>> slices; // by lane
    std::vector<Keyed<model::SliceDraft>>
        zeroSlices; // time and duration 0: the whole file decides about them
    std::vector<Keyed<model::CounterSample>> samples; // by series
    std::vector<Keyed<FlowPoint>> flowPoints;         // by kind
    std::vector<Edge> edges;
    std::vector<MemoryEvent> memoryEvents;
    std::vector<Metadata> metadata;
    std::vector<HeaderField> header;
    Problems problems;
    std::int64_t counterEvents = 0;
    std::optional<model::TimeRange> nonZeroTimes;

private:
    void addTimed(char phase, const TraceEvent& event, model::Nanos timeNs, Place place);
    void addSlice(const TraceEvent& event, model::Nanos timeNs, Place place);
    void addEdge(char phase, const TraceEvent& event, model::Nanos timeNs, Place place);
    void addCounter(const TraceEvent& event, model::Nanos timeNs, Place place);
    void addFlowPoint(char phase, const TraceEvent& event, model::Nanos timeNs, Place place);
    void addMetadata(const TraceEvent& event);
    void addMemoryEvent(const TraceEvent& event, model::Nanos timeNs, std::uint32_t lane);

    std::uint32_t laneOf(const TraceEvent& event, std::string_view sub);
    // Sets the label and the link.
    void describe(const TraceEvent& event, model::SliceDraft& slice);
    // The scope and the text of an async or flow id.
    std::array<std::string_view, 2> scopedId(const TraceEvent& event);
    std::string_view pidOf(const TraceEvent& event);
    std::string_view tidOf(const TraceEvent& event);

    struct Scratch {
        std::string name, cat, pid, tid, id, key, value, details;
    } m_scratch;
};

} // namespace importers::trace
