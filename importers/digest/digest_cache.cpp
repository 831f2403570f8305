// An entry is a digest file, named after a hash of the rank's first file. Its time is that of its last use.
#include "importers/digest/digest_cache.h"

#include "importers/digest/digest_file.h"
#include "importers/name_patterns.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <filesystem>
#include <mutex>

namespace importers {
namespace {

struct DigestCacheState {
    std::mutex mutex;
    DigestCacheOptions options;
};

DigestCacheState& digestCacheState() {
    static DigestCacheState state;
    return state;
}

} // namespace

DigestCacheOptions setDigestCache(const DigestCacheOptions& options) {
    const std::scoped_lock lock(digestCacheState().mutex);
    return std::exchange(digestCacheState().options, options);
}

DigestCache::DigestCache() {
    const std::scoped_lock lock(digestCacheState().mutex);
    m_options = digestCacheState().options;
    if (const QString own = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
        m_options.folder.isEmpty() && !own.isEmpty())
        m_options.folder = own + "/digests";
    m_options.keep = m_options.keep && !m_options.folder.isEmpty();
    const QFileInfo program(QCoreApplication::applicationFilePath());
    m_build = QString(" %1 %2").arg(program.size()).arg(program.lastModified().toSecsSinceEpoch());
}

// Builds between two releases may differ in what they extract, and yet have one version.
// Diagnostics are a digest's only sentences, so one without any serves every language.
DigestOrigin DigestCache::withBuild(DigestOrigin origin, const model::RankDigest& digest) const {
    origin.extraction += m_build;
    if (!digest.diagnostics.empty())
        origin.extraction += ' ' + QCoreApplication::translate("importers", "en", "this language's code");
    return origin;
}

QString DigestCache::entryOf(const DigestOrigin& origin) const {
    const QByteArray hash =
        QCryptographicHash::hash(origin.files.front().path.toUtf8(), QCryptographicHash::Sha1);
    return m_options.folder + '/' + QString::fromLatin1(hash.toHex().left(20));
}

model::DigestPtr DigestCache::find(const DigestOrigin& origin) const {
    const QString entry = entryOf(origin);
    const DigestFile file = isOn() ? readDigestFile(entry) : DigestFile{};
    if (!file.digest || file.head->origin != withBuild(origin, *file.digest))
        return nullptr;
    std::error_code ignored;
    std::filesystem::last_write_time(QFileInfo(entry).filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now(), ignored);
    return file.digest;
}

// Unlike QSaveFile this does not wait for the disk. An entry that a power cut tears fails its checksum.
void DigestCache::keep(const DigestOrigin& origin, const model::RankDigest& digest) {
    if (!isOn() || (!m_grown && !QDir().mkpath(m_options.folder)))
        return;
    m_grown = true;
    const QByteArray bytes =
        encodeDigestFile({digest.number, digest.device, true, {}, {}, withBuild(origin, digest)}, digest);
    const QString entry = entryOf(origin);
    QFile part(entry + QString(".%1").arg(QRandomGenerator::global()->generate64(), 0, 16));
    if (!part.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return;
    const bool written = part.write(bytes) == bytes.size() && part.flush();
    part.close();
    std::error_code error;
    if (written)
        std::filesystem::rename(part.filesystemFileName(), QFileInfo(entry).filesystemFilePath(), error);
    if (!written || error)
        part.remove();
}

void DigestCache::trim() const {
    if (!m_grown)
        return;
    struct Entry {
        QString path;
        qint64 bytes;
        qint64 usedMs;
    };
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_options.folder).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Unsorted)) {
        if (matchName(R"(^[0-9a-f]{20}(\.[0-9a-f]+)?$)", file.fileName()).hasMatch())
            entries.push_back({file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch()});
    }
    std::ranges::sort(entries, std::greater{}, &Entry::usedMs);
    const qint64 oldestMs = QDateTime::currentDateTimeUtc().addDays(-30).toMSecsSinceEpoch();
    qint64 bytes = 0;
    for (const Entry& entry : entries) {
        bytes += entry.bytes;
        if (bytes > m_options.mostBytes || entry.usedMs < oldestMs)
            QFile::remove(entry.path);
    }
}

} // namespace importers
