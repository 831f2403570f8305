// Finds configuration packs and msprobe's results of comparing them.
#pragma once

#include "importers/stage_sources.h"

namespace importers::config {

// A result is the source that takes no baseline. Of two packs, an NPU's comes before a GPU's.
StageFinder packFinder();

} // namespace importers::config
