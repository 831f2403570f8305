// Finds the folders into which the migration tool has written reports.
#pragma once

#include "importers/stage_sources.h"

namespace importers::migration {

// One report stands for its whole folder, unless it has been renamed.
StageFinder reportFinder();

} // namespace importers::migration
