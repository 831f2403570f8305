// What the files of one rank have given so far. Each importer adds what is still missing, so a rank that has
// both text and a database gets all that they hold, and nothing twice.
#pragma once

#include "importers/importer.h"
#include "importers/joined_arguments.h"
#include "importers/memory/memory_records.h"
#include "importers/messages.h"
#include "importers/trace/trace_data.h"

namespace importers {

class TimelineCache;

struct Capture {
    const Source& source;
    const LoadContext& context;
    TimelineCache& cache;

    trace::TraceData records;
    bool flowIdsSpanFiles = true;  // otherwise each trace file numbers its flows anew
    bool kernelsDescribed = false; // their types, cores and shapes are taken care of
    MemoryRecords memory;
    std::vector<model::RecordedStep> steps;
    std::vector<model::RecordedTable> tables;
    model::Arguments settings; // of the profiler and the job
    std::shared_ptr<JoinedArguments> arguments = std::make_shared<JoinedArguments>();
    // Run in order, once the records have become the rank's tracks.
    std::vector<std::function<void(model::Rank&)>> afterLayout;
    model::Diagnostics diagnostics;
    model::Diagnostics unusable;
    std::array<QString, model::topicCount> damagedFiles; // by topic

    void report(model::Severity severity, const QString& file, const QString& message,
                std::int64_t count = 1) {
        diagnostics.push_back(diagnostic(severity, file, message, {}, count));
    }
    void report(const model::Diagnostics& more) {
        diagnostics.insert(diagnostics.end(), more.begin(), more.end());
    }
    // An error if the rank has nothing else, and otherwise a warning.
    void reportUnusable(const QString& file, const QString& cause) {
        unusable.push_back(diagnostic(model::Severity::Error, file, cause));
    }
    // The first table of a name stays.
    void addTable(model::RecordedTable table) {
        if (std::ranges::find(tables, table.name, &model::RecordedTable::name) == tables.end())
            tables.push_back(std::move(table));
    }
};

} // namespace importers
