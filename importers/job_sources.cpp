#include "importers/job_sources.h"

#include "importers/digest/digest_loader.h"
#include "importers/io/archive_places.h"
#include "importers/natural_order.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace importers {
namespace {

bool ranksAreDistinct(const std::vector<Source>& sources) {
    std::set<int> ranks;
    return std::ranges::all_of(sources,
                               [&](const Source& s) { return s.rank && ranks.insert(*s.rank).second; });
}

JobSources jobOf(std::vector<Source> sources, const ArchivePlaces& places) {
    std::ranges::stable_sort(sources, {}, [](const Source& source) {
        return std::pair(source.rank.value_or(std::numeric_limits<int>::max()), source.device.value_or(0));
    });
    JobSources job{.sources = std::move(sources)};
    QString path = places.placeOf(job.sources.front().root);
    if (job.sources.front().inSharedFolder)
        path = QFileInfo(path).path();
    for (const Source& source : job.sources) {
        const QString root = places.placeOf(source.root);
        while (root != path && !root.startsWith(path + '/') && QFileInfo(path).path() != path)
            path = QFileInfo(path).path();
        if (const QString archive = places.fileAround(root); !archive.isEmpty())
            job.archives.append(archive);
    }
    job.archives.removeDuplicates();
    job.name = QFileInfo(path).fileName().isEmpty() ? path : QFileInfo(path).fileName();
    job.path = places.pathOf(path);
    return job;
}

void nameAfterArchives(std::vector<JobSources>& jobs, const ArchivePlaces& places) {
    for (JobSources& job : jobs) {
        const QString place = places.placeOf(job.path);
        const QString archive = places.fileAround(place);
        const auto isInIt = [&](const JobSources& other) { return other.archives.contains(archive); };
        if (!archive.isEmpty())
            job.name = QFileInfo(archive).fileName() +
                       (std::ranges::count_if(jobs, isInIt) > 1 ? place.mid(archive.size()) : QString());
    }
}

bool isAscendExport(const Source& source) {
    static const QRegularExpression exportName(R"(^(trace_view|msprof_|ascend_)|\.db$)");
    const QFileInfo file(source.files.front());
    // Only the folders of an Ascend capture give a source another root than its file.
    return source.root != source.files.front() || exportName.match(file.fileName()).hasMatch();
}

} // namespace

// In a TensorBoard log the folder names the run, and its workers are called alike in every run.
qint64 likelyTextBytes(const Source& source) {
    constexpr qint64 gzipRatio = 12;
    qint64 bytes = 0;
    for (const QString& file : hasTimeline(source) ? source.files : QStringList())
        bytes += QFileInfo(file).size() * (file.endsWith(".gz") ? gzipRatio : 1);
    return bytes;
}

QString nameAmongOthers(const JobSources& job, const ArchivePlaces& places) {
    return job.name.contains(".pt.trace.json")
               ? QFileInfo(QFileInfo(places.placeOf(job.path)).path()).fileName()
               : job.name;
}

std::vector<JobSources> groupIntoJobs(std::vector<Source> sources, const ArchivePlaces& places) {
    static const QRegularExpression digits(R"(\d+)");
    std::map<QString, std::map<QString, std::vector<Source>>> byPatternAndFolder;
    QStringList roots = places.rootsOf(sources);
    for (Source& source : sources) {
        const QString folder = QFileInfo(roots.takeFirst()).path();
        byPatternAndFolder[QString(folder).replace(digits, "0")][folder].push_back(std::move(source));
    }
    std::vector<JobSources> jobs;
    for (auto& [pattern, folders] : byPatternAndFolder) {
        std::vector<Source> together;
        for (const auto& [folder, members] : folders)
            together.insert(together.end(), members.begin(), members.end());
        if (ranksAreDistinct(together)) {
            jobs.push_back(jobOf(std::move(together), places));
            continue;
        }
        for (auto& [folder, members] : folders)
            jobs.push_back(jobOf(std::move(members), places));
    }
    for (JobSources& job : jobs)
        job.name = jobs.size() > 1 ? nameAmongOthers(job, places) : job.name;
    nameAfterArchives(jobs, places);
    std::ranges::sort(jobs, naturallyBefore,
                      [&](const JobSources& job) { return places.placeOf(job.path).toStdString(); });
    return jobs;
}

void keepOnlyRanks(JobSources& job, const QList<int>& ranks) {
    std::erase_if(job.sources, [&](const Source& source) {
        return !ranks.isEmpty() && source.rank && !ranks.contains(*source.rank);
    });
}

bool isSourceOf(const JobSources& job, const QString& path) {
    const QFileInfo target(path);
    if (!target.exists())
        return false;
    const auto isTarget = [&](const QString& file) { return QFileInfo(file) == target; };
    const QFileInfo real(target.canonicalFilePath());
    const auto isBeside = [&](const QString& file) {
        const QFileInfo folder(QFileInfo(file).path());
        return folder == QFileInfo(target.absolutePath()) || folder == QFileInfo(real.path());
    };
    const bool isData = QStringList{"csv", "json", "db"}.contains(target.suffix(), Qt::CaseInsensitive);
    return std::ranges::any_of(job.archives, isTarget) ||
           std::ranges::any_of(job.sources, [&](const Source& source) {
               return std::ranges::any_of(source.files, isTarget) ||
                      (isData && isAscendExport(source) && std::ranges::any_of(source.files, isBeside));
           });
}

} // namespace importers
