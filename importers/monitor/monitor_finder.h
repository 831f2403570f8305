// Finds the CSV files of msprobe's two training monitors, and tells their runs apart.
#pragma once

#include "importers/stage_sources.h"

namespace importers::monitor {

StageFinder finder();

// The source's files as they are now, with any that have been written since it was found.
QStringList currentFiles(const StageSource& source);
// The folders of the source's ranks that hold no file.
QStringList emptyRankFolders(const StageSource& source);

struct FileName {
    QString kind; // such as "weight_grad" or "actv"
    qint64 firstStep = 0;
};

FileName parseFileName(const QString& path);
// A folder that names no rank is rank 0.
int rankOfFolder(const QString& folder);

} // namespace importers::monitor
