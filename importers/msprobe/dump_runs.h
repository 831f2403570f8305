// Finds msprobe's dumps, <run>/step<S>/<rank<N>, proc<PID> or rank>/dump.json, its result files, graph
// files and lone tensors, and says which of them make up a run.
#pragma once

#include "importers/importer.h"
#include "model/dump.h"

namespace importers {
class ArchivePlaces;
}

namespace importers::msprobe {

struct DumpFile {
    enum class Kind { Dump, Result, Tensor, GraphDatabase, GraphJson };
    Kind kind = Kind::Dump;
    QString path;

    bool isGraph() const { return kind == Kind::GraphDatabase || kind == Kind::GraphJson; }
};

// Removes them from the listing. A tensor counts only if the user named it, as folders also hold checkpoints.
std::vector<DumpFile> takeDumpFiles(Listing& listing);

std::vector<model::DumpRun> groupIntoRuns(const std::vector<DumpFile>& files, const ArchivePlaces& places,
                                          model::Diagnostics& diagnostics);

// Keeps all where no step, or no ranks, are given.
void keepOnly(model::DumpRun& run, std::optional<int> step, const QList<int>& ranks);
// Whether writing to that path would overwrite one of the run's files.
bool isSourceOf(const model::DumpRun& run, const QString& path);

} // namespace importers::msprobe
