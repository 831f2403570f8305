// Walks whatever was dropped, at whatever folder level, and finds the jobs, the dumps and the other stages'
// data in it.
#pragma once

#include "importers/job_sources.h"
#include "importers/stage_sources.h"
#include "model/dump.h"

namespace importers {

struct Discovery {
    std::vector<JobSources> jobs;
    model::Diagnostics diagnostics;
    std::vector<model::DumpRun> dumps; // result files last
    std::vector<StageSource> stages;
};

// An archive is unpacked into the cache and opens like a folder. A project file stands for its sources.
Discovery discover(const QStringList& paths, const std::stop_token& stop = {});
// Also adds the archives that it has unpacked to `places`.
Discovery discover(const QStringList& paths, const std::stop_token& stop, ArchivePlaces& places);
// Likewise, but it follows no project file.
Discovery discoverData(const QStringList& paths, const std::stop_token& stop, ArchivePlaces& places);

} // namespace importers
