// The files beside dump.json. Either may be missing, as the dumper can be told to leave them out.
#pragma once

#include "model/dump.h"

#include <QString>

namespace importers::msprobe {

void readStacks(const QString& path, model::Dump& dump, model::Diagnostics& diagnostics);
void readStructure(const QString& path, model::Dump& dump, model::Diagnostics& diagnostics);

} // namespace importers::msprobe
