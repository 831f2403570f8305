// Tensor files as the values of a dump.
#pragma once

#include "model/dump.h"

#include <QString>

namespace importers::msprobe {

// Has the dump's values look for their files in that folder.
void useTensorFolder(model::Dump& dump, const QString& folder);

// A dump of one call with one output. Null, with an error, if the file cannot be read.
std::shared_ptr<model::Dump> readLoneTensor(const QString& path, model::Diagnostics& diagnostics);

} // namespace importers::msprobe
