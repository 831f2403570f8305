// Adds what only the migration tool's log says.
#pragma once

#include "model/diagnostic.h"
#include "model/migration.h"

#include <QStringList>

#include <stop_token>

namespace importers::migration {

// The files that it skipped, whether it finished, and the files that its list of affinity calls leaves out.
void addMigrationLog(QStringList logs, model::migration::Reports& reports, model::Diagnostics& diagnostics,
                     const std::stop_token& stop);

// Without their line ends, from UTF-8, UTF-16 or GBK. `damage` says why there may be more.
QStringList linesOfScript(const QString& path, QString& damage);

} // namespace importers::migration
