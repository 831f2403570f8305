// Reads a configuration pack, zipped or unpacked. A zip is read in memory, so its secrets reach no cache.
#pragma once

#include "importers/stage_sources.h"
#include "model/config_check.h"

namespace importers::config {

// What cannot be read is left out, with a diagnostic.
model::config::Pack readPack(const StageSource& source, model::Diagnostics& diagnostics,
                             const std::stop_token& stop = {});
// Reads no further than the environment.
bool isNpuPack(const StageSource& source);

} // namespace importers::config
