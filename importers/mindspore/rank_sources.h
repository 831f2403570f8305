// Picks one source for each rank of a profiler/ folder: *_ascend_ms, else the timeline, else PROF_*.
#pragma once

#include "importers/importer.h"

namespace importers::mindspore {

Claim claimRanks(const Listing& listing);
// The flat folder's tables for a rank that one of its subfolders stands for.
QStringList tablesBeside(const Source& source);

} // namespace importers::mindspore
