#include "importers/cache/cache_entries.h"

#include "importers/io/user_folders.h"
#include "importers/name_patterns.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

#include <filesystem>

namespace importers {

CacheEntries::CacheEntries(const QString& folder, const QString& name) : m_folder(folder) {
    if (const QString own = folder.isEmpty() ? userCacheFolder() : QString(); !own.isEmpty())
        m_folder = own + '/' + name;
}

QString CacheEntries::entryOf(const QString& file) const {
    const QByteArray hash = QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1);
    return m_folder + '/' + QString::fromLatin1(hash.toHex().left(20));
}

// Unlike QSaveFile this does not wait for the disk. An entry that a power cut tears fails its checksum.
bool CacheEntries::replace(const QString& entry, const std::function<bool(QFile&)>& write) const {
    QFile part(entry + QString(".%1").arg(QRandomGenerator::global()->generate64(), 0, 16));
    const auto open = [&] { return part.open(QIODevice::WriteOnly | QIODevice::NewOnly); };
    if (!open() && !(QDir().mkpath(m_folder) && open()))
        return false;
    const bool written = write(part) && part.flush();
    part.close();
    std::error_code error;
    if (written)
        std::filesystem::rename(part.filesystemFileName(), QFileInfo(entry).filesystemFilePath(), error);
    if (!written || error)
        part.remove();
    return written && !error;
}

void CacheEntries::trim(qint64 mostBytes) const {
    struct Entry {
        QString path;
        qint64 bytes;
        qint64 usedMs;
    };
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Unsorted)) {
        if (matchName(R"(^[0-9a-f]{20}(\.[0-9a-f]+)?$)", file.fileName()).hasMatch())
            entries.push_back({file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch()});
    }
    std::ranges::sort(entries, std::greater{}, &Entry::usedMs);
    const qint64 oldestMs = QDateTime::currentDateTimeUtc().addDays(-30).toMSecsSinceEpoch();
    qint64 bytes = 0;
    for (const Entry& entry : entries) {
        bytes += entry.bytes;
        if (bytes > mostBytes || entry.usedMs < oldestMs)
            QFile::remove(entry.path);
    }
}

void CacheEntries::markUsed(const QString& entry) {
    std::error_code ignored;
    std::filesystem::last_write_time(QFileInfo(entry).filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now(), ignored);
}

QString CacheEntries::buildStamp() {
    const QFileInfo program(QCoreApplication::applicationFilePath());
    return QString(" %1 %2").arg(program.size()).arg(program.lastModified().toSecsSinceEpoch());
}

} // namespace importers
