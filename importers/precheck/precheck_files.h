// Finds the files of acc_check and of api_precision_compare. Those of one time stamp make a source.
#pragma once

#include "importers/stage_sources.h"

namespace importers::precheck {

enum class FileKind { Details, Result, ComparedDetails, ComparedResult };

// By its header, or else by msprobe's name for it.
std::optional<FileKind> kindOf(const QString& path);
// The same for all runs of one command into one folder.
QString withoutTimeStamp(QString path);

// It lists the newest of a folder first, and the NPU's before the GPU's.
StageFinder finder();

} // namespace importers::precheck
