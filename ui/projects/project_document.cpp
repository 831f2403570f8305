#include "ui/projects/project_document.h"

#include "importers/messages.h"
#include "importers/project/project_discovery.h"
#include "ui/projects/project_reading.h"
#include "ui/projects/session.h"
#include "ui/stages/stage_guide.h"

namespace ui {
namespace {

QString firstFileOf(const Job& job) {
    return job.stage   ? job.stage->source.files.value(0)
           : job.dumps ? QString::fromStdString(job.dumps->run.sources.front().path)
                       : job.sources.sources.front().files.front();
}

} // namespace

ProjectDocument::ProjectDocument(Project& project) : m_project(project) {
    takeLooseQueries();
    connect(&project, &Project::jobsChanged, this, &ProjectDocument::changed);
    connect(&project, &Project::edited, this, &ProjectDocument::changed);
    connect(&project.queries(), &ProjectQueries::changed, this, [this] {
        const QueryNotes& now = m_project.queries().notes();
        const QString error = m_file.isEmpty()
                                  ? m_project.storage().changeQueries(std::exchange(m_looseQueries, now), now)
                                  : QString();
        if (!error.isEmpty())
            Q_EMIT m_project.savingFailed(error);
        Q_EMIT changed();
    });
    m_session = new Session(project, *this);
}

void ProjectDocument::takeLooseQueries() {
    m_looseQueries = m_project.storage().queries();
    m_project.queries().setNotes(m_looseQueries);
}

JobNotes ProjectDocument::storedNotesOf(const Job& job) const {
    return withPathsChanged(job.notes, [this](const QString& path) {
        return m_places.placeOf(QDir::fromNativeSeparators(path));
    });
}

std::vector<ProjectEntry> ProjectDocument::entries() const {
    std::vector<ProjectEntry> all;
    for (const JobPtr& job : m_project.jobs()) {
        all.push_back({importers::projectSourceOf(job->kind(), job->sources.path, firstFileOf(*job),
                                                  job->dropped, m_places),
                       storedNotesOf(*job)});
        all.back().source.name = job->givenName;
    }
    all.insert(all.end(), m_missing.begin(), m_missing.end());
    return all;
}

ProjectContents ProjectDocument::contents() {
    Q_EMIT layoutWanted();
    const std::vector<JobPtr>& jobs = m_project.jobs();
    const auto shown = std::ranges::find(jobs, m_project.m_shown.lock());
    return {entries(), m_project.queries().notes(), layout,
            shown != jobs.end() ? static_cast<int>(shown - jobs.begin()) : 0, m_lastSeen};
}

// Without a file, notes and queries are stored as they change, and only a name has nowhere to go.
bool ProjectDocument::isModified() const {
    if (m_file.isEmpty())
        return std::ranges::any_of(m_project.jobs(),
                                   [](const JobPtr& job) { return !job->givenName.isEmpty(); });
    return !m_saved || m_saved->queries.saved != m_project.queries().notes().saved ||
           m_saved->entries != entries();
}

bool ProjectDocument::mayLeave() {
    bool allowed = true;
    if (isModified())
        Q_EMIT aboutToDiscard(allowed);
    return allowed;
}

void ProjectDocument::noteSaved() {
    m_saved = {entries(), m_project.queries().notes()};
}

void ProjectDocument::startAnew() {
    if (!mayLeave())
        return;
    m_project.cancel();
    m_missing.clear();
    m_lastSeen.clear();
    m_project.closeAll(m_project.jobs());
    m_file.clear();
    takeLooseQueries();
    Q_EMIT changed();
}

QString ProjectDocument::saveAs(const QString& path) {
    const QString file = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (QString error = writeProject(file, contents()); !error.isEmpty())
        return error;
    m_project.saveNotes();
    m_file = file;
    noteSaved();
    m_project.noteRecent(file);
    Q_EMIT m_project.jobsChanged();
    return {};
}

void ProjectDocument::open(const QString& path, const QList<int>& onlyRanks) {
    if (!mayLeave())
        return;
    const QString file = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    m_project.startSearch().run(
        [file, onlyRanks](const std::stop_token& stop) {
            return ProjectReading::ofFile(file, onlyRanks, stop);
        },
        [this, file](const ProjectReading& reading) {
            reading.contents ? adopt(file, reading) : reportMissing(reading.diagnostics);
            --m_project.m_searches;
            Q_EMIT m_project.progressed();
        });
}

void ProjectDocument::adopt(const QString& path, const ProjectReading& reading) {
    const ProjectContents& contents = *reading.contents;
    const SessionState state = contents.session.value_or(SessionState{path});
    m_missing.clear();
    m_project.closeAll(m_project.jobs());
    m_file = state.file;
    m_lastSeen = contents.lastSeen;
    m_file.isEmpty() ? takeLooseQueries() : m_project.queries().setNotes(contents.queries);
    layout = contents.layout;
    Q_EMIT layoutReplaced();
    const JobPtr shown = addEntries(reading);
    state.modified ? m_saved.reset() : noteSaved();
    if (!m_file.isEmpty())
        m_project.noteRecent(m_file);
    reportMissing(reading.diagnostics);
    if (shown)
        Q_EMIT m_project.jobOpened(shown);
    Q_EMIT opened(path);
}

// Returns the one to show.
JobPtr ProjectDocument::addEntries(const ProjectReading& reading) {
    addPlaces(reading.places);
    JobPtr shown;
    for (std::size_t i = 0; i < reading.found.size(); ++i) {
        const ProjectEntry& entry = reading.contents->entries[i];
        const importers::Discovery& own = reading.found[i];
        if (!entry.source.found)
            m_missing.push_back(entry);
        if (reading.jobPathOf(i).isEmpty())
            continue;
        const JobPtr job = !own.jobs.empty()    ? m_project.addJob(Job{own.jobs.front()})
                           : !own.dumps.empty() ? m_project.addJob(own.dumps.front())
                                                : m_project.addJob(own.stages.front());
        job->notes = reading.inUse(entry.notes, m_places);
        job->dropped = entry.source.opened;
        if (job->givenName = entry.source.name; !job->givenName.isEmpty())
            job->sources.name = job->givenName;
        if (!shown || std::cmp_equal(i, reading.contents->shown) ||
            std::ranges::count(m_project.jobs(), shown) == 0)
            shown = job;
    }
    for (const model::Stage stage : allStages) {
        const std::vector<JobPtr> leading = leadingJobs(m_project, stage);
        if (!leading.empty() && (!shown || shown->kind() != stage))
            m_project.load(leading.front());
    }
    m_project.followBaselines();
    m_project.notesChanged();
    return shown;
}

void ProjectDocument::reportMissing(model::Diagnostics diagnostics) {
    for (const ProjectEntry& entry : m_missing)
        diagnostics.push_back(importers::missingSource(entry.source, m_lastSeen));
    m_project.m_importDiagnostics = std::move(diagnostics);
    Q_EMIT m_project.jobsChanged();
}

QString ProjectDocument::lastPlaceOf(std::size_t missing) const {
    return importers::lastPlaceOf(m_missing[missing].source, m_lastSeen);
}

bool ProjectDocument::isAboutMissing(const model::Diagnostic& diagnostic) const {
    return std::ranges::any_of(m_missing, [&](const ProjectEntry& entry) {
        return importers::missingSource(entry.source, m_lastSeen) == diagnostic;
    });
}

void ProjectDocument::relocate(std::size_t missing, const QString& place) {
    m_project.startSearch().run(
        [entries = m_missing, missing, place](const std::stop_token& stop) {
            return ProjectReading::ofMoved(entries, missing, place, stop);
        },
        [this, entries = m_missing](const ProjectReading& reading) {
            --m_project.m_searches;
            if (entries == m_missing) // or the project has changed meanwhile
                adoptMoved(reading);
            Q_EMIT m_project.progressed();
        });
}

void ProjectDocument::adoptMoved(const ProjectReading& reading) {
    addPlaces(reading.places);
    for (const JobPtr& job : m_project.jobs()) {
        const JobNotes before = storedNotesOf(*job);
        const JobNotes after = reading.followingMove(before);
        if (after == before)
            continue;
        job->notes = reading.inUse(after, m_places);
        if (job->started && after.dumps != before.dumps)
            m_project.startLoading(job);
    }
    m_missing.clear();
    const JobPtr found = addEntries(reading);
    reportMissing(reading.diagnostics);
    Q_EMIT m_project.notesReplaced();
    if (found && m_project.m_shown.expired())
        Q_EMIT m_project.jobOpened(found);
}

void ProjectDocument::forgetMissing(const std::set<std::size_t>& missing) {
    for (auto index = missing.rbegin(); index != missing.rend(); ++index) // NOLINT(*-loop-convert)
        m_missing.erase(m_missing.begin() + static_cast<std::ptrdiff_t>(*index));
    reportMissing({});
}

QString ProjectDocument::usersFileOf(const QString& path) const {
    const QString archive = m_places.fileAround(m_places.placeOf(path));
    return archive.isEmpty() ? path : archive;
}

} // namespace ui
