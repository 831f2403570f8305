// The records of all of a rank's trace files, merged from their blocks in file order.
#pragma once

#include "importers/trace/event_batch.h"

namespace importers::trace {

struct TraceData {
    Keys keys;
    std::vector<model::SliceDrafts> lanes;
    std::vector<std::vector<model::CounterSample>> series;
    std::vector<FlowPoints> flowPoints; // by kind
    std::vector<Edge> edges;
    std::vector<MemoryEvent> memoryEvents;
    std::vector<Metadata> metadata;
    std::vector<HeaderField> header; // of the latest file
    Problems problems;
    std::int64_t counterEvents = 0;

    void beginFile();
    void append(const EventBatch& batch);
    // Settles what only a whole file decides: the slices at time zero, and the base time, which may come
    // last.
    void endFile();
    // Turns the edges into slices, after the last file.
    void pairEdges();

    const HeaderField* headerField(std::string_view key) const;
    bool empty() const;
    // The pids that metadata gives this name, if they have any slices or samples.
    std::vector<std::string> processesNamed(std::string_view name) const;
    // For importers that write records themselves. A lane is made on first use.
    void nameProcess(const std::string& pid, std::string_view name, int sortIndex, std::string_view label);
    std::uint32_t lane(const KeyPool<3>::Parts& key);

private:
    void shiftFileBy(model::Nanos baseNs);

    // What the current file has added.
    struct FileStart {
        std::vector<std::size_t> lanes, series, flowPoints;
        std::size_t edges = 0;
        std::size_t memoryEvents = 0;
    } m_fileStart;
    std::vector<Keyed<model::SliceDraft>> m_zeroSlices;
    std::optional<model::TimeRange> m_nonZeroTimes;
};

} // namespace importers::trace
