// A JSON file that is small enough to read whole.
#pragma once

#include "model/diagnostic.h"

#include <QString>

namespace importers {

// Its text, of which LenientJson::membersOf gives whatever can be read. Damage becomes a diagnostic.
std::string readJsonObject(const QString& path, model::Diagnostics& diagnostics);

} // namespace importers
