// What a command says of a path that holds something other than it needs.
#pragma once

#include "importers/discovery.h"

namespace app {

// Adds an error that names the commands for what was found, unless nothing was.
void explainOtherData(const importers::Discovery& discovery, const QString& path,
                      model::Diagnostics& diagnostics);

model::Diagnostic severalRuns(const QString& path, std::size_t count, const QString& first,
                              const QString& second);

} // namespace app
