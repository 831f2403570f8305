// Finds the data of the stages that are neither profiles nor dumps.
#pragma once

#include "importers/importer.h"
#include "model/stage.h"

namespace importers {

class ArchivePlaces;

// One run, pack, set of results or folder of reports.
struct StageSource {
    model::Stage stage = model::Stage::Migration;
    QString name;
    QString path; // the file or folder that stands for it; discovering it finds the same source again
    QStringList files;
    bool takesBaseline = true; // false for what is no side of a comparison, such as a comparison's result
};

struct StageFinder {
    model::Stage stage = model::Stage::Migration;
    // Removes its files from the listing, and the folders that discovery is not to enter. Returns the paths
    // that `group` needs. It reads no more than first bytes, and may run on several threads at once.
    QStringList (*take)(Listing&) = nullptr;
    // Gets all that `take` has returned, in the order of the walk. The paths may lie in an unpacked archive.
    std::vector<StageSource> (*group)(const QStringList&, const ArchivePlaces&,
                                      model::Diagnostics&) = nullptr;
};

struct StageFile {
    model::Stage stage = model::Stage::Migration;
    QString path;
};

std::vector<StageFile> takeStageFiles(Listing& listing);
// In the order of the stages.
std::vector<StageSource> groupIntoStages(const std::vector<StageFile>& files, const ArchivePlaces& places,
                                         model::Diagnostics& diagnostics);

// Whether writing to that path would overwrite one of its files.
bool isSourceOf(const StageSource& source, const QString& path);

} // namespace importers
