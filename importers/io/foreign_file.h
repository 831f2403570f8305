// Says what a file is when no importer can use it.
#pragma once

#include <QString>

namespace importers {

// A sentence that names the cause, such as "The file is empty."
QString whyUnusable(const QString& path);

} // namespace importers
