#include "ui/project.h"

#include "importers/job_loader.h"

#include <QFileInfo>

namespace ui {

Project::Project(Storage& storage, int threads) : m_storage(storage), m_threads(threads) {
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(800);
    connect(&m_saveTimer, &QTimer::timeout, this, &Project::saveNotes);
}

Project::~Project() {
    saveNotes();
}

bool Project::isBusy() const {
    return isSearching() || std::ranges::any_of(m_jobs, &Job::isLoading);
}

void Project::open(const QStringList& paths, const QList<int>& onlyRanks) {
    if (m_searches++ == 0)
        m_searchTasks.clear();
    m_searchTasks.emplace_back().run(
        [paths, onlyRanks](const std::stop_token& stop) {
            importers::Discovery discovery = importers::discover(paths, stop);
            for (importers::JobSources& job : discovery.jobs)
                importers::keepOnlyRanks(job, onlyRanks);
            std::erase_if(discovery.jobs,
                          [](const importers::JobSources& job) { return job.sources.empty(); });
            return discovery;
        },
        [this, paths](importers::Discovery discovery) { addJobs(paths, std::move(discovery)); });
    Q_EMIT progressed();
}

void Project::addJobs(const QStringList& paths, importers::Discovery discovery) {
    constexpr qsizetype mostRecent = 10;
    --m_searches;
    m_importDiagnostics = std::move(discovery.diagnostics);
    JobPtr first;
    for (importers::JobSources& sources : discovery.jobs) {
        const JobPtr job = addJob(std::move(sources));
        first = first ? first : job;
    }
    if (first && paths.front() != samplePath()) {
        const QString path =
            paths.size() == 1 ? QFileInfo(paths.front()).absoluteFilePath() : first->sources.path;
        m_storage.changeSettings([&](Settings& settings) {
            settings.recentPaths.removeAll(path);
            settings.recentPaths = QStringList{path} + settings.recentPaths.mid(0, mostRecent - 1);
        });
    }
    if (first)
        load(first);
    Q_EMIT jobsChanged();
    if (first)
        Q_EMIT jobOpened(first);
    Q_EMIT progressed();
}

// A job that is open already is read anew, as its files may have changed.
JobPtr Project::addJob(importers::JobSources sources) {
    auto job = std::make_shared<Job>(Job{std::move(sources)});
    for (std::size_t i = 0; i < job->sources.sources.size(); ++i)
        job->members.push_back({importers::sourceLabel(job->sources, i)});
    if (job->sources.path == samplePath())
        job->sources.name = tr("Sample (simulated)");
    const auto same =
        std::ranges::find(m_jobs, job->sources.path, [](const JobPtr& open) { return open->sources.path; });
    if (same == m_jobs.end()) {
        job->notes = m_storage.notes(job->sources.path);
        return m_jobs.emplace_back(job);
    }
    job->notes = (*same)->notes;
    const JobPtr replaced = std::exchange(*same, job);
    m_loadings.erase(replaced.get());
    Q_EMIT jobClosed(replaced);
    return job;
}

void Project::load(const JobPtr& job) {
    if (job->started)
        return;
    const auto& loading = m_loadings[job.get()] = std::make_unique<JobLoading>(job, m_threads);
    connect(loading.get(), &JobLoading::progressed, this, &Project::progressed);
    connect(loading.get(), &JobLoading::ranksArrived, this, [this, job] { Q_EMIT ranksArrived(job); });
    Q_EMIT progressed();
}

void Project::reload(const JobPtr& job) {
    const JobPtr fresh = addJob(job->sources);
    Q_EMIT jobsChanged();
    Q_EMIT jobOpened(fresh);
}

void Project::close(const JobPtr& job) {
    saveNotes();
    const JobPtr closing = job; // NOLINT(performance-unnecessary-copy-initialization): `job` may be in m_jobs
    m_loadings.erase(closing.get());
    std::erase(m_jobs, closing);
    m_importDiagnostics.clear();
    Q_EMIT jobClosed(closing);
    Q_EMIT jobsChanged();
    Q_EMIT progressed();
}

void Project::cancel() {
    m_searchTasks.clear();
    m_searches = 0;
    for (const auto& [job, loading] : m_loadings)
        loading->cancel();
    Q_EMIT progressed();
}

void Project::notesChanged() {
    m_saveTimer.start();
}

void Project::saveNotes() {
    m_saveTimer.stop();
    for (const JobPtr& job : m_jobs) {
        if (const QString error =
                job->started ? m_storage.saveNotes(job->sources.path, job->notes) : QString();
            !error.isEmpty())
            Q_EMIT savingFailed(error);
    }
}

} // namespace ui
