// Where archives are unpacked, and kept for the next time.
#pragma once

#include "importers/io/archive_unpacking.h"

namespace importers {

struct ArchiveCacheOptions {
    bool keep = true; // false for a temporary folder that is removed at exit
    QString folder;   // by default, "archives" in the user's cache folder
    qint64 spareBytes = qint64{512} << 20;
};

// For the whole process.
void setArchiveCache(const ArchiveCacheOptions& options);

struct UnpackedArchive {
    QString folder; // named as the archive; empty after a failure or a stop request
    std::vector<ArchiveProblem> problems;
    QString failure;
};

// Unpacks the archive, unless the cache holds it as it is now. Safe from several threads and processes.
UnpackedArchive unpackedArchive(const QString& path, const std::stop_token& stop);

} // namespace importers
