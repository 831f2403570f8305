// Which of Ascend's tables a file is, and which files go with a rank.
#pragma once

#include "importers/importer.h"

namespace importers::ascend_text {

enum class TableKind { Kernels, Steps, MemoryLevels, MemoryBlocks, DriverMemory, Plain };

// One table, which msprof may have cut into several files.
struct TableFiles {
    std::string name;
    TableKind kind = TableKind::Plain;
    QStringList files;
    std::vector<std::string_view> expected; // column names that mark its header
};

// Also what a spreadsheet saves as tab-separated text, under the name of a table that we know.
bool isCsvName(const QString& name);
bool isKnownTableName(const QString& name);
bool isSettingsName(const QString& name);
bool isCommunicationName(const QString& name);
// By its header; nothing if it is none of the tables that we know.
std::optional<TableKind> kindOfCsv(const QString& path);
// Older exports and copies are left out, with a note.
std::vector<TableFiles> sortIntoTables(const QStringList& paths, model::Diagnostics& diagnostics);

// Where the tables of an Ascend export lie. None for any other source.
QStringList tableFolders(const Source& source);
// Whether the profiler made the folder for its exported files.
bool isExportFolder(const QString& folder);
// Whether a trace or a database stands for the rank whose tables are listed.
bool hasTimelineBeside(const Listing& listing);

} // namespace importers::ascend_text
