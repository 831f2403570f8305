// Finds a project's sources again.
#pragma once

#include "importers/discovery.h"
#include "importers/project/project_file.h"

namespace importers {

// How to find a job again, given its path, one of its files, and the paths in which it was discovered.
ProjectSource projectSourceOf(model::Stage kind, const QString& path, const QString& file,
                              const QStringList& dropped, const ArchivePlaces& places);

// For each source, its one job, dump or stage, and nothing else that lies there. A source that is not there
// gets none, and `found` becomes false.
std::vector<Discovery> discoverSources(std::vector<ProjectSource>& sources, const std::stop_token& stop,
                                       ArchivePlaces& places);

// Where the user last had it.
QString lastPlaceOf(const ProjectSource& source, const PathMap& lastSeen);
model::Diagnostic missingSource(const ProjectSource& source, const PathMap& lastSeen);

// Adds all that the project file names.
void discoverProject(const QString& path, Discovery& into, const std::stop_token& stop,
                     ArchivePlaces& places);

} // namespace importers
