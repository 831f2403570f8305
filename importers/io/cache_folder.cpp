#include "importers/io/cache_folder.h"

#include <QDateTime>
#include <QDirIterator>

namespace importers {
namespace {

constexpr QDir::Filters ownCacheFiles = QDir::Files | QDir::Hidden | QDir::NoSymLinks;

QStringList partsOfCache(const QString& folder) {
    return folder.isEmpty() ? QStringList()
                            : QStringList{folder + "/digests", folder + "/timelines", folder + "/archives"};
}

} // namespace

qint64 cacheBytes(const QString& folder, const std::stop_token& stop) {
    qint64 bytes = 0;
    for (const QString& part : partsOfCache(folder)) {
        for (QDirIterator files(part, ownCacheFiles, QDirIterator::Subdirectories);
             files.hasNext() && !stop.stop_requested();)
            bytes += files.nextFileInfo().size();
    }
    return bytes;
}

void clearCache(const QString& folder, const QStringList& inUse) {
    const QDateTime anHourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QString& part : partsOfCache(folder)) {
        for (const QFileInfo& entry :
             QDir(part).entryInfoList(ownCacheFiles | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
            const auto liesInIt = [&](const QString& path) {
                return path.startsWith(entry.filePath() + '/');
            };
            const bool busy = (entry.fileName().startsWith("part-") || entry.suffix() == "lock") &&
                              entry.lastModified() > anHourAgo;
            if (!busy && std::ranges::none_of(inUse, liesInIt))
                entry.isDir() ? QDir(entry.filePath()).removeRecursively() : QFile::remove(entry.filePath());
        }
    }
}

} // namespace importers
