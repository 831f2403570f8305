// Reads the YAML files of msprobe's -am, -cm, -dm and -lm.
#pragma once

#include "model/diagnostic.h"
#include "model/name_mapping.h"

#include <QString>

namespace importers::msprobe {

enum class MappingKind { Api, Cell, Data, Layer };

// Turns that mapping on, with the file's entries if there is a path. False, with an error and with `into`
// unchanged, if the file cannot be used. An entry that cannot be used is left out with a warning.
bool readMapping(MappingKind kind, const QString& pathOrEmpty, model::NameMapping& into,
                 model::Diagnostics& diagnostics);

// A guess from its contents; nothing if it looks like none of them.
std::optional<MappingKind> kindOfMappingFile(const QString& path);

} // namespace importers::msprobe
