#include "importers/discovery.h"

#include "importers/io/foreign_file.h"
#include "importers/messages.h"
#include "importers/natural_order.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <set>

namespace importers {
namespace {

QStringList naturallySorted(const QStringList& names) {
    std::vector<std::string> keys;
    for (const QString& name : names)
        keys.push_back(name.toStdString());
    std::ranges::sort(keys, naturallyBefore);
    QStringList sorted;
    for (const std::string& key : keys)
        sorted.append(QString::fromStdString(key));
    return sorted;
}

// What to say of an Ascend capture's folder if it holds nothing to open. Empty for any other folder.
QString whyCaptureIsEmpty(const Listing& listing) {
    const QString name = QDir(listing.folder).dirName();
    const bool raw = !listing.folders.filter("PROF_").isEmpty();
    QString command;
    if (name.startsWith("PROF_"))
        command =
            QString(R"(msprof --export=on --output="%1")").arg(QDir::toNativeSeparators(listing.folder));
    else if (name.endsWith("_ascend_ms") && raw)
        command = QString(R"x(python -c "from mindspore import Profiler; Profiler.offline_analyse('%1')")x")
                      .arg(listing.folder);
    else if (listing.folders.contains("FRAMEWORK") || (name.endsWith("_ascend_pt") && raw))
        command = QString(R"x(python -c "from torch_npu.profiler.profiler import analyse; analyse('%1')")x")
                      .arg(listing.folder);
    if (!command.isEmpty())
        return Messages::tr("This capture was collected but not exported. On a machine with CANN, run: %1")
            .arg(command);
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") || name.endsWith("_ascend_pt") ||
        name.endsWith("_ascend_ms"))
        return Messages::tr("This rank has neither trace_view.json nor a database in ASCEND_PROFILER_OUTPUT. "
                            "They may not have been copied.");
    return {};
}

class Walk {
public:
    explicit Walk(std::stop_token stop) : m_stop(std::move(stop)) {}

    void openFolder(const QString& path) {
        const std::size_t before = found();
        m_emptyCaptures.clear();
        descend(path);
        const bool nothing = found() == before;
        for (const auto& [folder, cause] : m_emptyCaptures)
            diagnostics.push_back(
                diagnostic(nothing ? model::Severity::Error : model::Severity::Warning, folder, cause));
        if (nothing && m_emptyCaptures.empty() && !m_stop.stop_requested())
            fail(path, Messages::tr(
                           "No trace was found in this folder or below it. Stepscope opens trace_view.json, "
                           "msprof_*.json, *.pt.trace.json and Ascend's profiler databases."));
    }

    void openFiles(const QString& folder, const QStringList& names) {
        Listing listing{folder, naturallySorted(names), {}, true, m_stop};
        offer(listing);
        for (const QString& name : listing.files)
            fail(QDir(folder).filePath(name), whyUnusable(QDir(folder).filePath(name)));
    }

    void fail(const QString& path, const QString& cause) {
        diagnostics.push_back(diagnostic(model::Severity::Error, path, cause));
    }

    std::vector<Source> sources;
    model::Diagnostics diagnostics;

private:
    void descend(const QString& path) {
        const QDir folder(path);
        const bool seen = !m_visited.insert(folder.canonicalPath()).second; // a link may lead back
        m_repeats += seen ? 1 : 0;
        if (seen || m_stop.stop_requested())
            return;
        if (!folder.isReadable()) {
            diagnostics.push_back(
                diagnostic(model::Severity::Warning, path, Messages::tr("The folder cannot be read.")));
            return;
        }
        Listing listing{path, naturallySorted(folder.entryList(QDir::Files, QDir::Unsorted)),
                        naturallySorted(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)),
                        false, m_stop};
        const QString cause = whyCaptureIsEmpty(listing);
        const std::size_t foundBefore = found();
        const std::size_t emptyBefore = m_emptyCaptures.size();
        offer(listing);
        for (const QString& name : listing.folders)
            descend(folder.filePath(name));
        if (cause.isEmpty())
            return;
        m_emptyCaptures.resize(emptyBefore); // those inside it are its own raw parts
        if (found() == foundBefore && !m_stop.stop_requested())
            m_emptyCaptures.emplace_back(path, cause);
    }

    std::size_t found() const { return sources.size() + m_repeats; }

    void offer(Listing& listing) {
        for (const Importer* importer : registry()) {
            Claim claim = importer->claim(listing);
            for (Source& source : claim.sources) {
                source.importer = importer;
                if (m_taken.insert(QFileInfo(source.files.front()).canonicalFilePath()).second)
                    sources.push_back(std::move(source));
                else
                    ++m_repeats;
            }
            diagnostics.insert(diagnostics.end(), claim.diagnostics.begin(), claim.diagnostics.end());
            const QSet<QString> files(claim.files.begin(), claim.files.end());
            listing.files.removeIf([&](const QString& name) { return files.contains(name); });
            listing.folders.removeIf([&](const QString& name) { return claim.folders.contains(name); });
        }
    }

    std::stop_token m_stop;
    std::set<QString> m_visited;
    std::set<QString> m_taken;
    std::size_t m_repeats = 0;
    std::vector<std::pair<QString, QString>> m_emptyCaptures; // folder and cause
};

bool ranksAreDistinct(const std::vector<Source>& sources) {
    std::set<int> ranks;
    return std::ranges::all_of(sources,
                               [&](const Source& s) { return s.rank && ranks.insert(*s.rank).second; });
}

JobSources jobOf(std::vector<Source> sources) {
    std::ranges::stable_sort(sources, {}, [](const Source& source) {
        return std::pair(source.rank.value_or(std::numeric_limits<int>::max()), source.device.value_or(0));
    });
    QString path = sources.front().root;
    for (const Source& source : sources) {
        while (source.root != path && !source.root.startsWith(path + '/') && QFileInfo(path).path() != path)
            path = QFileInfo(path).path();
    }
    const QString name = QFileInfo(path).fileName();
    return {name.isEmpty() ? path : name, path, std::move(sources)};
}

std::vector<JobSources> groupIntoJobs(std::vector<Source> sources) {
    static const QRegularExpression digits(R"(\d+)");
    std::map<QString, std::map<QString, std::vector<Source>>> byPatternAndFolder;
    for (Source& source : sources) {
        const QString folder = QFileInfo(source.root).path();
        byPatternAndFolder[QString(folder).replace(digits, "0")][folder].push_back(std::move(source));
    }
    std::vector<JobSources> jobs;
    for (auto& [pattern, folders] : byPatternAndFolder) {
        std::vector<Source> together;
        for (const auto& [folder, members] : folders)
            together.insert(together.end(), members.begin(), members.end());
        if (ranksAreDistinct(together)) {
            jobs.push_back(jobOf(std::move(together)));
            continue;
        }
        for (auto& [folder, members] : folders)
            jobs.push_back(jobOf(std::move(members)));
    }
    std::ranges::sort(jobs, naturallyBefore, [](const JobSources& job) { return job.path.toStdString(); });
    return jobs;
}

} // namespace

Discovery discover(const QStringList& paths, const std::stop_token& stop) {
    Walk walk(stop);
    std::map<QString, QStringList> chosenFiles;
    for (const QString& path : paths) {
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
    return {groupIntoJobs(std::move(walk.sources)), std::move(walk.diagnostics)};
}

void keepOnlyRanks(JobSources& job, const QList<int>& ranks) {
    std::erase_if(job.sources, [&](const Source& source) {
        return !ranks.isEmpty() && source.rank && !ranks.contains(*source.rank);
    });
}

bool isSourceOf(const JobSources& job, const QString& path) {
    const QFileInfo target(path);
    return target.exists() && std::ranges::any_of(job.sources, [&](const Source& source) {
               return std::ranges::any_of(source.files,
                                          [&](const QString& file) { return QFileInfo(file) == target; });
           });
}

} // namespace importers
