// How a project file names files, so that it still finds them after a move, or on another system.
// Every path here has forward slashes, and one such as job.zip/rank0 leads into an archive.
#pragma once

#include <QMap>
#include <QString>

namespace importers {

// Also if it is that folder.
bool liesWithin(const QString& path, const QString& folder);
// The path itself if it exists; otherwise the file, an archive, that it leads through; otherwise empty.
QString reachableFile(const QString& path);
// Where the path is now, if it has moved along with something that went from `from` to `to`.
QString movedAlong(const QString& path, QString from, QString to);

using PathMap = QMap<QString, QString>;

class ProjectPaths {
public:
    ProjectPaths() = default;
    // The folder is the project file's.
    explicit ProjectPaths(QString folder) : m_folder(std::move(folder)) {}

    // Returns the path as it is to be stored: relative, unless it is on another drive.
    QString store(const QString& path);
    // The relative path if that is there, otherwise the absolute one if that is, otherwise the relative one.
    QString resolve(const QString& stored);
    // Resolves a source's paths alike, by where one of its files is. Returns whether it is anywhere.
    bool resolveTogether(const QStringList& stored, const QString& storedFile);

    PathMap absolute; // by the stored path
    PathMap lastSeen; // the absolute path of what is in neither place, by the resolved one

private:
    QString nearby(const QString& stored) const;
    QString faraway(const QString& stored) const { return absolute.value(stored, nearby(stored)); }
    void noteLost(const QString& stored);

    QString m_folder;
    PathMap m_resolved;
};

} // namespace importers
