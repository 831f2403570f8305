// What the commands on msprobe's dumps share.
#pragma once

#include "app/table_command.h"
#include "exporters/msprobe_files.h"
#include "model/dump.h"

namespace app {

// The one run at those paths, with only the wanted steps and ranks. Nothing, with an error, if there is none
// or more than one.
std::optional<model::DumpRun> findRun(const QStringList& paths, const Narrowing& narrowing,
                                      const Output& output, model::Diagnostics& diagnostics);

// What -o names, or else "output".
QString resultFolderOption(const QCommandLineParser& parser);
// Throws a UsageError if result files in that folder would lie among the run's, or in a folder of `paths`.
void refuseInputFolder(const QString& folder, const model::DumpRun& run, const QStringList& paths);
void refuseFolderWithin(const QString& folder, const QStringList& inputs);
// msprobe takes one step at a time, so several get a folder each.
QString folderOfStep(const QString& folder, const model::DumpRun& run, std::optional<int> step);

// The level that --fail-on names, if it is given.
std::optional<model::Severity> gateOption(const QCommandLineParser& parser);
// What was not read was not checked, so it must not pass a gate.
bool saysAtLeast(const model::Diagnostics& diagnostics, model::Severity severity);

// Says where they went, or why they did not. Returns whether they did.
bool reportFiles(const exporters::WrittenFiles& files, model::Diagnostics& diagnostics);

} // namespace app
