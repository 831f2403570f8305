// Reads a monitor's run, or what has been added to it since it was last read.
#pragma once

#include "importers/stage_sources.h"
#include "model/monitor.h"

namespace importers::monitor {

struct RankFiles;

struct Reading {
    QString path;
    model::monitor::RunPtr run;
    model::Diagnostics diagnostics;
    qint64 lastWrittenMs = 0;                            // since the epoch
    std::int64_t rowsParsed = 0;                         // this time
    std::vector<std::shared_ptr<const RankFiles>> ranks; // how far each file has been read
};

using ReadingPtr = std::shared_ptr<const Reading>;

// Returns `earlier` if nothing has changed since. After a stop request, the result is incomplete.
ReadingPtr readRun(const StageSource& source, const LoadContext& context, const ReadingPtr& earlier = {});

} // namespace importers::monitor
