// The healthy files that fuzzing starts from. All are simulated or our own fixtures, and small.
#pragma once

#include <QString>

#include <string>

namespace fuzz {

std::string contentOf(const QString& path);
void writeFile(const QString& path, std::string_view content);

// Each fills an empty folder.
void writeTraces(const QString& folder);
void writeAscendTables(const QString& folder);
void writeDump(const QString& folder);
void writeNpyFiles(const QString& folder);
void writePtFiles(const QString& folder);
void writeProject(const QString& folder);
void writeCacheEntry(const QString& folder);
// Without its checksums and compression, which no mutation would get past.
void writeOpenDigest(const QString& folder);
QByteArray sealedDigest(std::string_view open);

// Beside the entry that writeCacheEntry() makes.
QString cachedTraceIn(const QString& folder);

} // namespace fuzz
