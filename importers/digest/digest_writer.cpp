#include "importers/digest/digest_writer.h"

#include "importers/digest/digest_file.h"
#include "importers/messages.h"
#include "model/commit_whole.h"
#include "model/parallel.h"

#include <QRegularExpression>
#include <QSaveFile>
#include <QSysInfo>

#include <atomic>
#include <set>

namespace importers {
namespace {

// One that every file system takes, and that is not yet among `taken`.
QString freshDigestName(QString name, std::set<QString>& taken) {
    static const QRegularExpression unfit(R"([<>:"/\\|?*\x00-\x1f]|^\.)");
    name.replace(unfit, "_");
    while (name.toUtf8().size() > 200 || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    QString fresh = name;
    for (int count = 2; !taken.insert(fresh.toLower()).second; ++count)
        fresh = QString("%1 (%2)").arg(name, QString::number(count));
    return fresh;
}

// With links resolved as far as it exists.
QString resolvedFolder(const QString& path) {
    const QFileInfo info(QDir(path).absolutePath());
    if (info.exists() || info.path() == info.filePath())
        return info.canonicalFilePath();
    return QDir::cleanPath(resolvedFolder(info.path()) + '/' + info.fileName());
}

WrittenDigest writeDigest(const DigestTarget& target, const DigestOptions& options, int threads) {
    const DigestOrigin origin = originOf(target.source());
    // What could not be used is tried again: the cause may have been a lack of memory.
    if (const DigestFile there = readDigestFile(target.path);
        there.digest && there.head->usable && there.head->origin == origin)
        return {DigestState::Current, there.head->number, there.digest->diagnostics};

    Digested made = digestCapture(*target.job, target.index, options, {threads});
    made.rank.reset();
    model::RankDigest reasons;
    reasons.number = origin.rank;
    reasons.diagnostics = made.diagnostics;
    const model::RankDigest& digest = made.digest ? *made.digest : reasons;
    const QString place = target.job->archives.isEmpty() ? target.job->path : target.job->archives.front();
    const QByteArray bytes =
        encodeDigestFile({digest.number, digest.device, made.digest != nullptr,
                          QDir::toNativeSeparators(place), QSysInfo::machineHostName(), origin},
                         digest);
    QDir().mkpath(QFileInfo(target.path).path());
    QSaveFile file(target.path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && model::commitWhole(file))
        return {made.digest ? DigestState::Written : DigestState::Unusable, digest.number, made.diagnostics};
    made.diagnostics.push_back(
        diagnostic(model::Severity::Error, target.path,
                   Messages::tr("The digest cannot be written: %1.").arg(file.errorString())));
    return {DigestState::NotWritten, digest.number, made.diagnostics};
}

} // namespace

std::vector<DigestTarget> digestTargets(const std::vector<JobSources>& jobs, const QString& folder,
                                        const QString& node) {
    std::vector<DigestTarget> targets;
    std::set<QString> jobNames;
    for (const JobSources& job : jobs) {
        const QDir own(jobs.size() > 1 ? QDir(folder).filePath(freshDigestName(job.name, jobNames)) : folder);
        std::set<QString> names;
        for (std::size_t index = 0; index < job.sources.size(); ++index) {
            const Source& source = job.sources[index];
            QString name = source.rank      ? QString("rank%1-").arg(*source.rank)
                           : node.isEmpty() ? QString()
                                            : node + '-';
            name += QFileInfo(source.root).fileName();
            if (source.device && !source.rank)
                name += QString("-device%1").arg(*source.device);
            name = freshDigestName(name, names) + ".digest";
            targets.push_back({&job, index, QDir::cleanPath(own.absoluteFilePath(name))});
        }
    }
    return targets;
}

QString inputFolderAround(const std::vector<DigestTarget>& targets, const QStringList& paths) {
    std::set<QString> trees;  // nothing is written anywhere below these
    std::set<QString> beside; // nor right in these
    std::set<QString> outputs;
    for (const QString& path : paths)
        trees.insert(QFileInfo(path).canonicalFilePath());
    for (const DigestTarget& target : targets) {
        trees.insert(QFileInfo(target.source().root).canonicalFilePath());
        beside.insert(QFileInfo(QFileInfo(target.source().files.front()).path()).canonicalFilePath());
        outputs.insert(QFileInfo(target.path).path());
    }
    trees.erase(QString());
    for (const QString& output : outputs) {
        QString folder = resolvedFolder(output);
        if (beside.contains(folder))
            return folder;
        for (QString inner; folder != inner; folder = QFileInfo(inner).path()) {
            inner = folder;
            if (trees.contains(folder))
                return folder;
        }
    }
    return {};
}

std::vector<WrittenDigest> writeDigests(const std::vector<DigestTarget>& targets,
                                        const DigestOptions& options) {
    std::vector<Source> sources;
    std::ranges::transform(targets, std::back_inserter(sources), &DigestTarget::source);
    const int atOnce = ranksAtOnce(sources, options.threads);
    std::vector<WrittenDigest> written(targets.size());
    std::atomic<bool> failed = false;
    model::parallelFor(targets.size(), atOnce, [&](std::size_t index) {
        if (failed)
            return;
        written[index] = writeDigest(targets[index], options, (options.threads + atOnce - 1) / atOnce);
        if (written[index].state == DigestState::NotWritten)
            failed = true;
    });
    return written;
}

} // namespace importers
