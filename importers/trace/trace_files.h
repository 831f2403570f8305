// Finds the traces in a folder, and works out which rank each belongs to from names and neighbouring files.
#pragma once

#include "importers/importer.h"

namespace importers::trace {

Claim claimTraces(const Listing& listing);

// Whether the file is one of the pieces into which msprof cuts a large export.
bool isMsprofSlice(const QString& path);

} // namespace importers::trace
