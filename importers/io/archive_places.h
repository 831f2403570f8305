// Translates between a file's path in the cache and its place as the user knows it, such as job.zip/rank0.
#pragma once

#include "importers/importer.h"

#include <map>

namespace importers {

class ArchivePlaces {
public:
    void add(const QString& archive, const QString& unpackedFolder);
    void merge(const ArchivePlaces& other);

    // Each leaves a path as it is that has nothing to do with an archive.
    QString placeOf(const QString& path) const;
    QString pathOf(const QString& place) const;

    // The place of the innermost archive that holds this place or is it; empty if there is none.
    QString archiveAround(const QString& place) const;
    // The file that the user has: the same, but the outermost.
    QString fileAround(const QString& place) const;

    // For each source, the place by which it is grouped into a job. An archive counts as a folder, but
    // archives side by side that each hold another rank count as those ranks.
    QStringList rootsOf(const std::vector<Source>& sources) const;

private:
    std::map<QString, QString> m_placeByFolder;
    std::map<QString, QString> m_folderByPlace;
};

} // namespace importers
