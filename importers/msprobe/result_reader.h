// Rebuilds both sides of a comparison from one of msprobe's compare_result files, CSV or xlsx.
#pragma once

#include "model/dump.h"

#include <QString>

namespace importers::msprobe {

// By its column titles.
bool isResultFile(const QString& path);

// The target, with the rest in `recorded`. The step and the rank are those in the file's name, if any. Null,
// with an error, if not one row could be read.
std::shared_ptr<model::Dump> readResult(const QString& path, model::Diagnostics& diagnostics,
                                        const std::stop_token& stop = {});

} // namespace importers::msprobe
