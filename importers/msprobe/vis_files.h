// Opens msprobe's graph files: a .vis.db with any number of steps and ranks, or an older .vis with one.
#pragma once

#include "model/dump.h"

#include <QString>

namespace importers::msprobe {

// By their content.
bool isVisDatabase(const QString& path);
bool isVisJson(const QString& path);
// Whether a .vis holds a golden too. True of one without nodes, so that no golden is asked for.
bool isComparedVisJson(const QString& path);

// By step, then rank. A file in which no node is found gives one source, whose loading says why.
std::vector<model::DumpSource> visDatabaseSources(const QString& path);
// The target, with the golden in `recorded` if there is one. Null, with an error, if no node could be read.
std::shared_ptr<model::Dump> readVisJson(const QString& path, std::optional<int> step, int rank,
                                         model::Diagnostics& diagnostics, const std::stop_token& stop = {});

} // namespace importers::msprobe
