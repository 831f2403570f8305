// Keeps the timeline of a large trace in the user's cache folder, so that it is not parsed or laid out again.
//
// An entry stands in for those two stages only. The rank's other files are read as ever, and see records that
// have the trace's names and lanes, with one placeholder in each.
#pragma once

#include "importers/cache/cache_entries.h"
#include "importers/importer.h"
#include "importers/io/text_file.h"
#include "importers/trace/trace_data.h"

namespace importers {

struct TimelineCacheOptions {
    bool keep = true; // false to neither read nor write
    QString folder;   // by default, "timelines" in the user's cache folder
    qint64 mostBytes = qint64{4} << 30;
    qint64 leastTextBytes = qint64{100} << 20; // a smaller trace is read in a moment
};

// For the whole process. Returns the options so far.
TimelineCacheOptions setTimelineCache(const TimelineCacheOptions& options);

// For one loading of one rank.
class TimelineCache {
public:
    // Looks at the files, so that a change while they are read makes the entry stale.
    TimelineCache(const Source& source, bool mayWrite);

    // In place of reading the traces. Changes nothing and returns false, unless there is a whole entry that
    // was made from the rank's files as they are now.
    bool restoreReading(trace::TraceData& records, std::vector<TextFile>& files);
    // In place of assembling the rank. Null unless the reading was restored.
    std::shared_ptr<model::Rank> restoreRank(trace::TraceData& records);

    void noteReading(const trace::TraceData& records, const std::vector<TextFile>& files);
    // If a reading was noted. Changes neither.
    void keep(model::Rank& rank, trace::TraceData& records);

private:
    // What later stages need of the records, besides the rank.
    struct Outline {
        trace::TraceData records;
        std::vector<char> usedLanes;
        std::vector<TextFile> files;

        void archive(auto& stream);
    };

    TimelineCacheOptions m_options;
    CacheEntries m_entries;
    QString m_entry; // empty if the cache is not to be used
    std::string m_origin;
    bool m_mayWrite;

    std::optional<Outline> m_noted;
    std::shared_ptr<model::Rank> m_rank;
    trace::TraceData m_assembled;
};

} // namespace importers
