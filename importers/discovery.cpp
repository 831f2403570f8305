#include "importers/discovery.h"

#include "importers/ascend_place.h"
#include "importers/ascend_text/table_files.h"
#include "importers/cluster_output/output_importer.h"
#include "importers/folder_survey.h"
#include "importers/io/archive_cache.h"
#include "importers/io/archive_places.h"
#include "importers/io/archive_reader.h"
#include "importers/io/foreign_file.h"
#include "importers/messages.h"
#include "importers/msprobe/dump_runs.h"
#include "importers/name_patterns.h"
#include "importers/project/project_discovery.h"

#include <map>
#include <set>

namespace importers {
namespace {

// What to say of an Ascend capture's folder if it holds nothing to open. Empty for any other folder.
QString whyCaptureIsEmpty(const Listing& listing, const ArchivePlaces& places) {
    const QString place = places.placeOf(listing.folder);
    const QString archive = places.archiveAround(place);
    // The copy in the cache lacks the raw files, so the command is for the user's own.
    const QString folder = archive.isEmpty() ? place : '.' + place.mid(archive.size());
    const QString name = QDir(listing.folder).dirName();
    const bool raw = !listing.folders.filter("PROF_").isEmpty();
    QString command;
    if (name.startsWith("PROF_") ||
        (!listing.folders.filter("device_").isEmpty() && isMsprofCapture(listing.folder)))
        command = QString(R"(msprof --export=on --output="%1")").arg(QDir::toNativeSeparators(folder));
    else if (name.endsWith("_ascend_ms") && raw)
        command = QString(R"x(python -c "from mindspore import Profiler; Profiler.offline_analyse('%1')")x")
                      .arg(folder);
    else if (listing.folders.contains("FRAMEWORK") || (name.endsWith("_ascend_pt") && raw))
        command = QString(R"x(python -c "from torch_npu.profiler.profiler import analyse; analyse('%1')")x")
                      .arg(folder);
    if (!command.isEmpty() && !archive.isEmpty())
        return Messages::tr(
                   "This capture was collected but not exported. Unpack the archive on a machine with "
                   "CANN, and in that folder run: %1")
            .arg(command);
    if (!command.isEmpty())
        return Messages::tr("This capture was collected but not exported. On a machine with CANN, run: %1")
            .arg(command);
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") || name.endsWith("_ascend_pt") ||
        name.endsWith("_ascend_ms"))
        return Messages::tr("This rank has no trace, database or table in ASCEND_PROFILER_OUTPUT. "
                            "They may not have been copied.");
    return {};
}

// Whoever selects everything in a rank's folder means the rank. Its settings come with its export, and the
// raw folders hold the same events again.
QStringList withoutRankParts(const QStringList& paths) {
    const auto located = [](const QString& path) {
        return QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    };
    std::map<QString, int> exportsPicked; // by the rank's folder
    for (const QString& path : paths) {
        const QFileInfo info = located(path);
        if (const QFileInfo output = info.isDir() ? info : QFileInfo(info.path());
            output.fileName() == "ASCEND_PROFILER_OUTPUT")
            ++exportsPicked[output.path()];
    }
    QStringList kept;
    for (const QString& path : paths) {
        const QFileInfo info = located(path);
        const bool settings = ascend_text::isSettingsName(info.fileName()) && info.isFile();
        const auto around = exportsPicked.find(QFileInfo(info.path()).path());
        if (exportsPicked.contains(info.path()) &&
            (settings || matchName("^(PROF_|FRAMEWORK$|logs$)", info.fileName()).hasMatch()))
            continue;
        if (around != exportsPicked.end() && around->second > 1 &&
            matchName(R"(\.(done|db-wal|db-shm)$)", info.fileName()).hasMatch())
            continue;
        kept.append(settings && info.dir().exists("ASCEND_PROFILER_OUTPUT") ? info.path() : path);
    }
    return kept;
}

class Walk {
public:
    explicit Walk(std::stop_token stop) : m_stop(std::move(stop)) {}

    void openFolder(const QString& path) {
        const std::size_t before = found();
        const bool explained = search(path, 0);
        if (found() == before && !explained && !m_stop.stop_requested())
            fail(path, Messages::tr("No trace was found in this folder or below it. %1").arg(whatOpens()));
        settle(before);
    }

    void openFiles(const QString& folder, const QStringList& names) {
        FolderSurvey survey = surveyFiles(folder, names, m_stop);
        for (const QString& name : std::as_const(survey.archives)) {
            const std::size_t before = found();
            openArchive(QDir(folder).filePath(name), 1);
            settle(before);
        }
        takeSources(survey);
        for (const QString& name : std::as_const(survey.left.files))
            fail(QDir(folder).filePath(name), whyUnusable(QDir(folder).filePath(name)));
    }

    void fail(const QString& path, const QString& cause) {
        diagnostics.push_back(diagnostic(model::Severity::Error, path, cause));
    }

    std::vector<Source> sources;
    std::vector<msprobe::DumpFile> dumps;
    std::vector<StageFile> stages;
    model::Diagnostics diagnostics;
    ArchivePlaces places;

private:
    static QString whatOpens() {
        return Messages::tr("Stepscope opens profiler folders, traces, Ascend's databases and CSV files, "
                            "msprobe's dumps, results, graphs, monitor folders, configuration packs and "
                            "pre-check files, migration reports, and archives of them.");
    }

    // `depth` counts the archives around the folder. Returns whether it met something that says why it is
    // empty.
    bool search(const QString& path, int depth) {
        constexpr int deepest = 2;
        // Configuration packs are zips themselves, so they are no reason to leave other archives closed.
        const auto foundUnpacked = [this] {
            return found() - static_cast<std::size_t>(
                                 std::ranges::count(stages, model::Stage::Config, &StageFile::stage));
        };
        const std::size_t foundBefore = foundUnpacked();
        const std::size_t emptyBefore = m_empty.size();
        const auto dumpsBefore = std::ssize(dumps);
        QStringList archives;
        descend(path, archives);
        leaveGraphsClosed(dumpsBefore);
        if (foundUnpacked() == foundBefore && depth < deepest) {
            for (const QString& archive : std::as_const(archives))
                openArchive(archive, depth + 1);
        } else if (!archives.isEmpty()) {
            diagnostics.push_back(diagnostic(
                model::Severity::Note, places.placeOf(archives.front()),
                depth == 0
                    ? Messages::tr("This archive was left closed, because its folder holds other things "
                                   "to open. To see it, open it by itself.")
                    : Messages::tr("This archive inside an archive was left closed. To see it, unpack the "
                                   "outer one and open it by itself."),
                {}, archives.size()));
        }
        return m_empty.size() > emptyBefore;
    }

    // A graph file beside dumps or results is made from them, and says less.
    void leaveGraphsClosed(std::ptrdiff_t first) {
        const auto graphs =
            std::stable_partition(dumps.begin() + first, dumps.end(),
                                  [](const msprobe::DumpFile& file) { return !file.isGraph(); });
        if (graphs == dumps.begin() + first || graphs == dumps.end())
            return;
        diagnostics.push_back(
            diagnostic(model::Severity::Note, places.placeOf(graphs->path),
                       Messages::tr("This graph file was left closed, because dumps or results lie "
                                    "beside it. To see it, open it by itself."),
                       {}, dumps.end() - graphs));
        dumps.erase(graphs, dumps.end());
    }

    void openArchive(const QString& path, int depth) {
        const QString identity = QFileInfo(path).canonicalFilePath();
        m_repeats += m_opened.contains(identity) ? 1 : 0;
        if (m_opened.contains(identity) || m_stop.stop_requested())
            return;
        const QString place = places.placeOf(path);
        const UnpackedArchive unpacked =
            isArchive(path) ? unpackedArchive(path, m_stop) : UnpackedArchive{.failure = whyUnusable(path)};
        for (const ArchiveProblem& problem : unpacked.problems)
            diagnostics.push_back(problem.warning(place));
        if (!unpacked.failure.isEmpty())
            m_empty.emplace_back(place, unpacked.failure);
        if (unpacked.folder.isEmpty())
            return;
        places.add(path, unpacked.folder);
        const std::size_t before = found();
        const bool explained = search(unpacked.folder, depth);
        if (found() > before)
            m_opened.insert(identity);
        else if (!explained && !m_stop.stop_requested())
            m_empty.emplace_back(place,
                                 Messages::tr("No trace was found in this archive. %1").arg(whatOpens()));
    }

    // An empty part of a dropped path is an error only if all of it is.
    void settle(std::size_t foundBefore) {
        const model::Severity severity =
            found() == foundBefore ? model::Severity::Error : model::Severity::Warning;
        for (const auto& [place, cause] : std::exchange(m_empty, {}))
            diagnostics.push_back(diagnostic(severity, place, cause));
    }

    void descend(const QString& path, QStringList& archives) {
        const QDir folder(path);
        const bool seen = !m_visited.insert(folder.canonicalPath()).second; // a link may lead back
        m_repeats += seen ? 1 : 0;
        if (seen || m_stop.stop_requested())
            return;
        FolderSurvey survey = m_surveys.take(path);
        if (!survey.readable) {
            diagnostics.push_back(
                diagnostic(model::Severity::Warning, path, Messages::tr("The folder cannot be read.")));
            return;
        }
        const QString cause = whyCaptureIsEmpty(survey.whole, places);
        const std::size_t foundBefore = found();
        const std::size_t emptyBefore = m_empty.size();
        takeSources(survey);
        for (const QString& name : std::as_const(survey.archives))
            archives.append(folder.filePath(name));
        m_surveys.prepare(survey.left);
        for (const QString& name : std::as_const(survey.left.folders))
            descend(folder.filePath(name), archives);
        if (cause.isEmpty())
            return;
        m_empty.resize(emptyBefore); // those inside it are its own raw parts
        if (found() == foundBefore && !m_stop.stop_requested())
            m_empty.emplace_back(places.placeOf(path), cause);
    }

    std::size_t found() const { return sources.size() + dumps.size() + stages.size() + m_repeats; }

    void takeSources(FolderSurvey& survey) {
        std::ranges::copy(survey.stages, std::back_inserter(stages));
        std::ranges::copy(survey.dumps, std::back_inserter(dumps));
        for (Source& source : survey.sources) {
            if (m_taken.emplace(QFileInfo(source.files.front()).canonicalFilePath(), source.rank).second)
                sources.push_back(std::move(source));
            else
                ++m_repeats;
        }
        std::ranges::copy(survey.diagnostics, std::back_inserter(diagnostics));
    }

    std::stop_token m_stop;
    FolderSurveys m_surveys{m_stop};
    std::set<QString> m_visited;
    std::set<std::pair<QString, std::optional<int>>> m_taken; // one file may hold several ranks
    std::set<QString> m_opened;                               // archives
    std::size_t m_repeats = 0;
    std::vector<std::pair<QString, QString>> m_empty; // captures and archives, and the cause
};

} // namespace

Discovery discover(const QStringList& paths, const std::stop_token& stop) {
    ArchivePlaces places;
    return discover(paths, stop, places);
}

Discovery discover(const QStringList& paths, const std::stop_token& stop, ArchivePlaces& places) {
    QStringList data;
    QStringList projects;
    for (const QString& path : paths)
        (isProjectPath(path) ? projects : data).append(path);
    Discovery discovery = discoverData(data, stop, places);
    for (const QString& project : std::as_const(projects))
        discoverProject(project, discovery, stop, places);
    return discovery;
}

Discovery discoverData(const QStringList& paths, const std::stop_token& stop, ArchivePlaces& places) {
    Walk walk(stop);
    std::map<QString, QStringList> chosenFiles;
    for (const QString& path : withoutRankParts(paths)) {
        const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (path.isEmpty() || !info.exists())
            walk.fail(path, Messages::tr("There is no such file or folder."));
        else if (info.isDir())
            walk.openFolder(info.filePath());
        else if (!info.isFile())
            walk.fail(path, Messages::tr("This is a pipe or a device. Save the trace as a file first."));
        else if (QStringList& names = chosenFiles[info.path()]; !names.contains(info.fileName()))
            names.append(info.fileName());
    }
    for (const auto& [folder, names] : chosenFiles)
        walk.openFiles(folder, names);
    places.merge(walk.places);
    cluster_output::dropOutputsOfRanks(walk.sources);
    std::vector<model::DumpRun> runs = msprobe::groupIntoRuns(walk.dumps, walk.places, walk.diagnostics);
    std::vector<StageSource> stages = groupIntoStages(walk.stages, walk.places, walk.diagnostics);
    return {groupIntoJobs(std::move(walk.sources), walk.places), std::move(walk.diagnostics), std::move(runs),
            std::move(stages)};
}

} // namespace importers
