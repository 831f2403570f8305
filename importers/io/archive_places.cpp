#include "importers/io/archive_places.h"

#include <QFileInfo>

#include <set>

namespace importers {
namespace {

// The longest key that is the path or one of its folders.
QString enclosingKey(const std::map<QString, QString>& map, QString path) {
    while (!path.isEmpty() && !map.contains(path))
        path.truncate(std::max<qsizetype>(path.lastIndexOf('/'), 0));
    return path;
}

QString withKeyReplaced(const std::map<QString, QString>& map, const QString& path) {
    const QString key = enclosingKey(map, path);
    return key.isEmpty() ? path : map.at(key) + path.mid(key.size());
}

} // namespace

void ArchivePlaces::add(const QString& archive, const QString& unpackedFolder) {
    const QString place = placeOf(archive);
    m_placeByFolder[unpackedFolder] = place;
    m_folderByPlace[place] = unpackedFolder;
}

void ArchivePlaces::merge(const ArchivePlaces& other) {
    for (const auto& [folder, place] : other.m_placeByFolder) {
        m_placeByFolder[folder] = place;
        m_folderByPlace[place] = folder;
    }
}

QString ArchivePlaces::placeOf(const QString& path) const {
    return withKeyReplaced(m_placeByFolder, path);
}

QString ArchivePlaces::pathOf(const QString& place) const {
    return withKeyReplaced(m_folderByPlace, place);
}

QString ArchivePlaces::archiveAround(const QString& place) const {
    return enclosingKey(m_folderByPlace, place);
}

QString ArchivePlaces::fileAround(const QString& place) const {
    QString file;
    for (QString inner = archiveAround(place); !inner.isEmpty();
         inner = archiveAround(QFileInfo(inner).path()))
        file = inner;
    return file;
}

QStringList ArchivePlaces::rootsOf(const std::vector<Source>& sources) const {
    QStringList roots;
    std::map<QString, std::vector<qsizetype>> byArchive;
    for (const Source& source : sources) {
        const QString place = placeOf(source.root);
        const QString archive = archiveAround(place);
        if (!archive.isEmpty())
            byArchive[archive].push_back(roots.size());
        // Even a rank that is the archive's top lies inside it, not beside its neighbours.
        roots.append(place == archive ? place + '/' + QFileInfo(place).fileName() : place);
    }
    std::map<QString, std::vector<qsizetype>> singlesByFolder;
    for (const auto& [archive, members] : byArchive) {
        if (members.size() == 1)
            singlesByFolder[QFileInfo(archive).path()].push_back(members.front());
    }
    for (const auto& [folder, singles] : singlesByFolder) {
        std::set<int> ranks;
        const bool distinct = std::ranges::all_of(singles, [&](qsizetype index) {
            const std::optional<int> rank = sources[static_cast<std::size_t>(index)].rank;
            return rank && ranks.insert(*rank).second;
        });
        if (!distinct)
            continue;
        for (const qsizetype index : singles)
            roots[index] = archiveAround(roots[index]);
    }
    return roots;
}

} // namespace importers
