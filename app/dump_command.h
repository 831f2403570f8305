// What the commands on msprobe's dumps share.
#pragma once

#include "app/table_command.h"
#include "exporters/msprobe_files.h"
#include "model/dump.h"

namespace app {

// The one run at those paths, with only the wanted steps and ranks. Nothing, with an error, if there is none
// or more than one.
std::optional<model::DumpRun> findRun(const QStringList& paths, const Narrowing& narrowing,
                                      const Output& output, model::Diagnostics& diagnostics);

// Says where they went, or why they did not. Returns whether they did.
bool reportFiles(const exporters::WrittenFiles& files, model::Diagnostics& diagnostics);

} // namespace app
