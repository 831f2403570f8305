// Reads a folder of migration reports, with the tool's log.
#pragma once

#include "importers/stage_sources.h"
#include "model/migration.h"

namespace importers::migration {

// A report that cannot be read is left out, with a diagnostic.
model::migration::Reports readReports(const StageSource& source, model::Diagnostics& diagnostics,
                                      const std::stop_token& stop = {});

} // namespace importers::migration
