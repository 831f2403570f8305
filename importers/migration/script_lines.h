// Finds the project that migration reports are about, and reads the lines that they name. It only reads.
#pragma once

#include "importers/stage_sources.h"
#include "model/migration.h"

namespace importers::migration {

// From `chosenFolder` if it has any of the files; else from the original project near the reports; else from
// the rewritten one. No path in a report, and no link, leads outside that folder.
void addExcerpts(model::migration::Reports& reports, const StageSource& source, const QString& chosenFolder,
                 model::Diagnostics& diagnostics, const std::stop_token& stop = {});

} // namespace importers::migration
