// An entry is <hash of the path>/, with the unpacked folder and a record of what was unpacked. It is made
// under another name and renamed once whole.
#include "importers/io/archive_cache.h"
#include "importers/io/user_folders.h"

#include "importers/messages.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include <mutex>

namespace importers {
namespace {

constexpr auto cacheRecordName = "/.unpacked";
// Raise this when the record changes, or what is unpacked.
constexpr int cacheRecordVersion = 1;

struct ArchiveCacheState {
    std::mutex mutex;
    ArchiveCacheOptions options;
    std::optional<QTemporaryDir> temporary;
};

ArchiveCacheState& archiveCacheState() {
    static ArchiveCacheState state;
    return state;
}

// With the folder filled in. A server's home folder is often read-only, and an archive must open there too.
ArchiveCacheOptions usableArchiveCache() {
    ArchiveCacheState& state = archiveCacheState();
    const std::scoped_lock lock(state.mutex);
    ArchiveCacheOptions options = state.options;
    if (const QString own = userCacheFolder(); options.folder.isEmpty() && !own.isEmpty())
        options.folder = own + "/archives";
    if (options.keep && !options.folder.isEmpty() && QDir().mkpath(options.folder) &&
        QTemporaryDir(options.folder + "/part-XXXXXX").isValid())
        return options;
    if (!state.temporary || !state.temporary->isValid())
        state.temporary.emplace(QDir::temp().filePath("stepscope-XXXXXX"));
    options.folder = state.temporary->path();
    return options;
}

QString archiveStamp(const QFileInfo& archive) {
    return QString("%1 %2 %3")
        .arg(cacheRecordVersion)
        .arg(archive.size())
        .arg(archive.lastModified().toMSecsSinceEpoch());
}

bool writeCacheRecord(const QString& entry, const QString& stamp, const Unpacking& unpacking) {
    QJsonArray files;
    for (const auto& [path, size] : unpacking.files)
        files.append(QJsonArray{path, size});
    QJsonArray problems;
    for (const ArchiveProblem& problem : unpacking.problems)
        problems.append(
            QJsonArray{static_cast<int>(problem.kind), problem.member, problem.detail, problem.count});
    const QByteArray text =
        QJsonDocument(QJsonObject{{"stamp", stamp}, {"files", files}, {"problems", problems}})
            .toJson(QJsonDocument::Compact);
    QFile file(entry + cacheRecordName);
    return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush();
}

// The files are checked too, as disk cleaners remove them one by one.
std::optional<UnpackedArchive> reuseCacheEntry(const QString& entry, const QString& name,
                                               const QString& stamp) {
    QFile file(entry + cacheRecordName);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return std::nullopt;
    const QJsonDocument record = QJsonDocument::fromJson(file.readAll());
    UnpackedArchive unpacked{entry + '/' + name};
    if (record["stamp"].toString() != stamp || !QFileInfo(unpacked.folder).isDir())
        return std::nullopt;
    for (const QJsonValue listed : record["files"].toArray()) {
        const QFileInfo info(unpacked.folder + '/' + listed[0].toString());
        if (!info.exists() || info.size() != listed[1].toInteger())
            return std::nullopt;
    }
    for (const QJsonValue problem : record["problems"].toArray())
        unpacked.problems.push_back({static_cast<ArchiveProblem::Kind>(problem[0].toInt()),
                                     problem[1].toString(), problem[2].toString(), problem[3].toInteger()});
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime); // the last use
    return unpacked;
}

// Held only while an entry is checked or renamed, so nobody waits for another's unpacking. Where the file
// system has no locks, the renames alone still keep an entry whole.
std::unique_ptr<QLockFile> lockCacheEntry(const QString& entry, const std::stop_token& stop) {
    auto lock = std::make_unique<QLockFile>(entry + ".lock");
    for (int tries = 0; tries < 400 && !stop.stop_requested(); ++tries) {
        if (lock->tryLock(100) || lock->error() != QLockFile::LockFailedError)
            break;
    }
    return lock;
}

// On Windows a virus scanner that is reading a new file keeps its folder from being renamed for a moment.
bool renameCacheEntry(const QString& from, const QString& to) {
    for (int tries = 0; tries < 20; ++tries) {
        if (QDir().rename(from, to))
            return true;
        QThread::msleep(100);
    }
    return false;
}

// Also what a killed process left half done.
void removeOldCacheEntries(const QString& cache) {
    static const QRegularExpression ours("^([0-9a-f]{16}|part-[0-9A-Za-z]{6})$");
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QFileInfo& folder :
         QDir(cache).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const auto isOld = [&] {
            const QFileInfo record(folder.filePath() + cacheRecordName);
            return (record.exists() ? record : folder).lastModified() <
                   now.addDays(folder.fileName().startsWith("part-") ? -1 : -14);
        };
        if (!ours.match(folder.fileName()).hasMatch() || !isOld())
            continue;
        const QTemporaryDir bin(cache + "/part-XXXXXX");
        if (QLockFile lock(folder.filePath() + ".lock"); bin.isValid() && lock.tryLock(0) && isOld())
            QDir().rename(folder.filePath(), bin.filePath("old"));
    }
}

} // namespace

void setArchiveCache(const ArchiveCacheOptions& options) {
    const std::scoped_lock lock(archiveCacheState().mutex);
    archiveCacheState().options = options;
}

UnpackedArchive unpackedArchive(const QString& path, const std::stop_token& stop) {
    const ArchiveCacheOptions cache = usableArchiveCache();
    const auto unwritable = [&] {
        return UnpackedArchive{
            .failure =
                Messages::tr("The archive cannot be unpacked, because %1 cannot be written.")
                    .arg(QDir::toNativeSeparators(cache.folder.isEmpty() ? QDir::tempPath() : cache.folder))};
    };
    if (cache.folder.isEmpty())
        return unwritable();
    const QFileInfo archive(path);
    const QString name = archive.fileName();
    const QString stamp = archiveStamp(archive);
    // Short, since Windows limits the length of a path for many programs.
    const QByteArray hash =
        QCryptographicHash::hash(archive.absoluteFilePath().toUtf8(), QCryptographicHash::Sha1)
            .toHex()
            .left(16);
    const QString entry = cache.folder + '/' + QString::fromLatin1(hash);

    std::unique_ptr<QLockFile> firstLook = lockCacheEntry(entry, stop);
    const std::optional<UnpackedArchive> kept = reuseCacheEntry(entry, name, stamp);
    firstLook.reset();
    removeOldCacheEntries(cache.folder);
    if (kept)
        return *kept;

    QTemporaryDir part(cache.folder + "/part-XXXXXX");
    if (!part.isValid() || !QDir().mkdir(part.filePath(name)))
        return unwritable();
    Unpacking unpacking = unpackArchive(path, part.filePath(name), cache.spareBytes, stop);
    if (stop.stop_requested())
        return {};
    if (!unpacking.failure.isEmpty())
        return {.failure = unpacking.failure};
    if (!writeCacheRecord(part.path(), stamp, unpacking))
        return unwritable();

    const QTemporaryDir bin(cache.folder + "/part-XXXXXX"); // emptied after the lock is released
    const std::unique_ptr<QLockFile> lock = lockCacheEntry(entry, stop);
    if (const std::optional<UnpackedArchive> theirs = reuseCacheEntry(entry, name, stamp))
        return *theirs;
    if (!bin.isValid() || (QFileInfo::exists(entry) && !renameCacheEntry(entry, bin.filePath("old"))) ||
        !renameCacheEntry(part.path(), entry))
        return unwritable();
    part.setAutoRemove(false);
    return {entry + '/' + name, std::move(unpacking.problems)};
}

} // namespace importers
