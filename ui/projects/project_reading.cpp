#include "ui/projects/project_reading.h"

#include "importers/messages.h"
#include "importers/project/project_discovery.h"

#include <QDateTime>
#include <QDir>

namespace ui {
namespace {

// A project that was saved again after the crash is newer than a session that had nothing to add to it.
std::optional<ProjectContents> readProjectOrSession(const QString& path, model::Diagnostics& diagnostics) {
    std::optional<ProjectContents> contents = readProject(path, diagnostics);
    const SessionState session = contents ? contents->session.value_or(SessionState()) : SessionState();
    if (session.modified || !QFileInfo::exists(session.file) ||
        QFileInfo(session.file).lastModified() <= QFileInfo(path).lastModified())
        return contents;
    if (contents = readProject(session.file, diagnostics); contents)
        contents->session = session;
    return contents;
}

// The user may have pointed at the source, at any folder above it, or at one of its files.
QString placeMeantFor(const importers::ProjectSource& source, const QString& chosen) {
    QStringList inside;
    for (int parts = 1; parts <= source.anchor().count('/'); ++parts)
        inside << QDir::cleanPath(chosen + '/' + source.anchor().section('/', -parts));
    for (const QString& place : QStringList(chosen) + inside + QStringList(QFileInfo(chosen).path())) {
        if (QFileInfo(importers::movedAlong(source.file, source.anchor(), place)).isFile())
            return place;
    }
    inside.removeIf([](const QString& place) { return !QFileInfo::exists(place); });
    return inside.value(0, chosen);
}

bool canBeReached(const QString& path) {
    return !importers::reachableFile(path).isEmpty();
}

} // namespace

ProjectReading ProjectReading::ofFile(const QString& path, const QList<int>& onlyRanks,
                                      const std::stop_token& stop) {
    ProjectReading reading;
    if (reading.contents = readProjectOrSession(path, reading.diagnostics); reading.contents)
        reading.discover(stop);
    for (importers::Discovery& own : reading.found) {
        for (importers::JobSources& job : own.jobs)
            importers::keepOnlyRanks(job, onlyRanks);
        std::erase_if(own.jobs, [](const importers::JobSources& job) { return job.sources.empty(); });
    }
    return reading;
}

ProjectReading ProjectReading::ofMoved(const std::vector<ProjectEntry>& missing, std::size_t chosen,
                                       const QString& place, const std::stop_token& stop) {
    ProjectReading reading;
    reading.m_from = missing[chosen].source.anchor();
    reading.m_to =
        placeMeantFor(missing[chosen].source, QDir::cleanPath(QFileInfo(place).absoluteFilePath()));
    reading.contents = {.entries = missing, .shown = static_cast<int>(chosen)};
    std::vector<ProjectEntry>& entries = reading.contents->entries;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        importers::ProjectSource& source = entries[i].source;
        source.path = reading.moved(source.path);
        source.file = reading.moved(source.file);
        for (QString& path : source.opened)
            path = reading.moved(path);
        source.found =
            i == chosen || canBeReached(source.file) ||
            (canBeReached(source.anchor()) && !importers::liesWithin(reading.m_to, source.anchor()));
    }
    reading.discover(stop);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].source.found)
            reading.m_movedSources[missing[i].source.path] = entries[i].source.path;
        else
            entries[i] = missing[i];
    }
    for (ProjectEntry& entry : entries)
        entry.notes = reading.followingMove(entry.notes);
    if (!entries[chosen].source.found)
        reading.diagnostics.push_back(importers::diagnostic(
            model::Severity::Error, place,
            QCoreApplication::translate("ui::ProjectReading", "The missing data is not here.")));
    return reading;
}

void ProjectReading::discover(const std::stop_token& stop) {
    std::vector<importers::ProjectSource> sources;
    for (const ProjectEntry& entry : contents->entries)
        sources.push_back(entry.source);
    found = importers::discoverSources(sources, stop, places);
    for (std::size_t i = 0; i < sources.size(); ++i) {
        contents->entries[i].source = sources[i];
        std::ranges::copy(found[i].diagnostics, std::back_inserter(diagnostics));
        // A golden need not be among the sources, and its archive has to be unpacked all the same.
        const QString& golden = contents->entries[i].notes.dumps.golden;
        for (const QString& place : {golden, moved(golden)}) {
            if (const QString archive = importers::reachableFile(place);
                !archive.isEmpty() && archive != place && places.fileAround(place).isEmpty())
                importers::discoverData({archive}, stop, places);
        }
    }
}

QString ProjectReading::jobPathOf(std::size_t entry) const {
    const importers::Discovery& own = found[entry];
    return !own.jobs.empty()     ? own.jobs.front().path
           : !own.dumps.empty()  ? QString::fromStdString(own.dumps.front().path)
           : !own.stages.empty() ? own.stages.front().path
                                 : QString();
}

JobNotes ProjectReading::followingMove(const JobNotes& notes) const {
    return withPathsChanged(notes, [this](const QString& path) {
        const bool follows = !m_movedSources.isEmpty() && !canBeReached(path) && canBeReached(moved(path));
        return m_movedSources.value(path, follows ? moved(path) : path);
    });
}

JobNotes ProjectReading::inUse(const JobNotes& notes, const importers::ArchivePlaces& allPlaces) const {
    JobNotes used = withPathsChanged(notes, [&](const QString& place) { return allPlaces.pathOf(place); });
    // Only a rank's path has the system's own separators.
    const JobNotes native = withPathsChanged(used, QDir::toNativeSeparators);
    std::tie(used.markers, used.alignment) = std::tie(native.markers, native.alignment);
    for (std::size_t i = 0; i < found.size(); ++i) { // a job may have another path than it had
        const QString& place = contents->entries[i].source.path;
        if (notes.baseline == place && !jobPathOf(i).isEmpty())
            used.baseline = jobPathOf(i);
        if (notes.dumps.golden == place && !found[i].dumps.empty())
            used.dumps.golden = jobPathOf(i);
    }
    return used;
}

} // namespace ui
