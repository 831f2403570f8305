// Writes an archive's members into a folder, and nowhere else.
#pragma once

#include "model/diagnostic.h"

#include <QString>

#include <map>
#include <stop_token>

namespace importers {

// Not yet in words, so that one kept in the cache is told in the language of the day.
struct ArchiveProblem {
    enum class Kind { Outside, Reserved, Link, Special, Encrypted, Twice, Unwritable, Member, Stretch, File };

    Kind kind = Kind::File;
    QString member;
    QString detail;
    qint64 count = 1;

    model::Diagnostic warning(const QString& archive) const;
};

struct Unpacking {
    std::map<QString, qint64> files; // sizes, by path within the folder
    std::vector<ArchiveProblem> problems;
    QString failure; // why it was given up; the folder is then of no use, as after a stop request
};

// Gives up rather than leave less than `spareBytes` free on the disk.
Unpacking unpackArchive(const QString& archive, const QString& folder, qint64 spareBytes,
                        const std::stop_token& stop);

} // namespace importers
