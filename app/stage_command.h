// What the commands on the data of a stage share.
#pragma once

#include "app/table_command.h"
#include "importers/job_sources.h"
#include "importers/stage_sources.h"

namespace app {

// The sources of that stage at those paths. If there is none, an error says what is there instead.
std::vector<importers::StageSource> findStageSources(const QStringList& paths, model::Stage stage,
                                                     const Output& output, model::Diagnostics& diagnostics);
// The same, where there must be exactly one.
std::optional<importers::StageSource> findStageSource(const QStringList& paths, model::Stage stage,
                                                      const Output& output, model::Diagnostics& diagnostics);
// The one profiled job at that path, likewise.
std::optional<importers::JobSources> findProfile(const QString& path, const Output& output,
                                                 model::Diagnostics& diagnostics);

} // namespace app
