// Works out whose an Ascend export is from the folders and files around it.
#pragma once

#include "importers/importer.h"

namespace importers {

// Sets the root of a source that lies in `folder`, and its rank, device and host as far as they can be told.
void identifyByPlace(const QString& folder, Source& source);

} // namespace importers
