// Reads dump.json a call at a time, so that its size does not matter and a cut file keeps its whole calls.
#pragma once

#include "model/dump.h"

#include <QString>

namespace importers::msprobe {

// With stack.json and construct.json beside it. Null, with an error, if not one call could be read.
std::shared_ptr<model::Dump> readDump(const QString& path, model::Diagnostics& diagnostics,
                                      const std::stop_token& stop = {});

// The call's entry as it stands in dump.json; empty if the file has changed.
std::string entryText(const model::Dump& dump, const model::DumpCall& call);

} // namespace importers::msprobe
