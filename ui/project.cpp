#include "ui/project.h"

#include "importers/job_loader.h"
#include "importers/messages.h"
#include "ui/dump_loading.h"
#include "ui/projects/project_document.h"

namespace ui {

Project::Project(Storage& storage, int threads, bool useCache)
    : m_storage(storage), m_threads(threads), m_useCache(useCache), m_timelines(m_jobs, threads) {
    connect(&m_timelines, &TimelineLoading::progressed, this, &Project::progressed);
    connect(&m_timelines, &TimelineLoading::ranksChanged, this, &Project::ranksArrived);
    connect(&widgets::LatestTask::failures(), &widgets::TaskFailures::outOfMemory, this,
            &Project::giveUpForMemory);
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(800);
    connect(&m_saveTimer, &QTimer::timeout, this, &Project::saveNotes);
    followMemoryBudget();
    m_document = std::make_unique<ProjectDocument>(*this);
}

Project::~Project() {
    saveNotes();
}

bool Project::isBusy() const {
    return isSearching() || std::ranges::any_of(m_jobs, &Job::isLoading);
}

JobPtr Project::baselineOf(const JobPtr& job) const {
    const auto found = std::ranges::find_if(m_jobs, [&](const JobPtr& other) {
        return job && other->sources.path == job->notes.baseline && job->canBeComparedWith(*other);
    });
    return found != m_jobs.end() ? *found : nullptr;
}

// A stage's answer includes its baseline, which may have been opened or closed since.
void Project::followBaselines() {
    for (const JobPtr& job : m_jobs) {
        const JobPtr baseline = baselineOf(job);
        if (job->stage && job->started &&
            job->stage->baseline != (baseline ? baseline->sources.path : QString()))
            startLoading(job);
    }
}

void Project::swapWithBaseline(const JobPtr& job) {
    const JobPtr other = baselineOf(job);
    if (!other)
        return;
    job->notes.baseline.clear();
    other->notes.baseline = job->sources.path;
    other->notes.operatorPairs = std::exchange(job->notes.operatorPairs, {});
    for (auto& [base, now] : other->notes.operatorPairs)
        std::swap(base, now);
    followBaselines();
    notesChanged();
    Q_EMIT jobOpened(other);
}

void Project::readQuietly(const JobPtr& job) {
    const auto loading = m_loadings.find(job.get());
    if (loading != m_loadings.end() && !loading->second->isRunning() && job->stage->answer)
        startLoading(job, true);
}

JobPtr Project::addJob(const model::DumpRun& run) {
    return addJob(Job{.sources = {runName(run), QString::fromStdString(run.path)}, .dumps = DumpSlot{run}});
}

JobPtr Project::addJob(const importers::StageSource& source) {
    return addJob(Job{.sources = {source.name, source.path}, .stage = StageSlot{source}});
}

// A job that is open already is read anew, as its files may have changed.
JobPtr Project::addJob(Job unloaded) {
    auto job = std::make_shared<Job>(std::move(unloaded));
    for (std::size_t i = 0; i < job->sources.sources.size(); ++i)
        job->members.push_back({importers::sourceLabel(job->sources, i)});
    if (job->sources.path == samplePath())
        job->sources.name = tr("Sample (simulated)");
    if (job->sources.path.startsWith(sampleStagesPath()))
        job->sources.name = tr("%1 (simulated)").arg(job->sources.name);
    const auto same = std::ranges::find_if(m_jobs, [&](const JobPtr& open) {
        return open->sources.path == job->sources.path && open->kind() == job->kind();
    });
    if (same == m_jobs.end()) {
        job->notes = m_storage.notes(job->sources.path);
        return m_jobs.emplace_back(job);
    }
    job->notes = (*same)->notes;
    job->dropped = (*same)->dropped;
    if (job->givenName = (*same)->givenName; !job->givenName.isEmpty())
        job->sources.name = job->givenName;
    const JobPtr replaced = std::exchange(*same, job);
    m_loadings.erase(replaced.get());
    Q_EMIT jobClosed(replaced);
    return job;
}

void Project::load(const JobPtr& job) {
    if (!job->started)
        startLoading(job);
}

void Project::swapSides(const JobPtr& job) {
    const model::DumpRun golden = *job->dumps->result->question.golden;
    DumpNotes notes = std::exchange(job->notes.dumps, {});
    notes.golden = job->sources.path;
    notes.mappingFiles.clear(); // they translate one way
    std::erase_if(notes.handPairs, [](const analysis::HandPair& pair) { return pair.golden.empty(); });
    for (analysis::HandPair& pair : notes.handPairs)
        std::swap(pair.target, pair.golden);
    saveNotes();
    addJob(job->dumps->run);
    const JobPtr other = addJob(golden);
    other->notes.dumps = std::move(notes);
    startLoading(other); // closing the old jobs may have shown it, and started it without its golden
    notesChanged();
    Q_EMIT jobsChanged();
    Q_EMIT jobOpened(other);
}

void Project::startLoading(const JobPtr& job, bool quietly) {
    JobLoading::Options options{m_threads, m_useCache, m_timelines.budgetBytes, {}, quietly};
    if (const JobPtr baseline = baselineOf(job); baseline && baseline->stage)
        options.baseline = baseline->stage->source;
    const auto& loading = m_loadings[job.get()] = std::make_unique<JobLoading>(job, options);
    connect(loading.get(), &JobLoading::progressed, this, &Project::progressed);
    connect(loading.get(), &JobLoading::ranksArrived, this, [this, job] { Q_EMIT ranksArrived(job); });
    Q_EMIT progressed();
}

void Project::reload(const JobPtr& job) {
    const QString file = importers::reachableFile(job->sources.path);
    const bool inArchive = !file.isEmpty() && file != job->sources.path; // discovery cannot start there
    if ((job->dumps || job->stage) && !inArchive) {                      // more may have been written
        m_shown.reset();
        return open({job->sources.path});
    }
    const JobPtr fresh = job->dumps   ? addJob(job->dumps->run)
                         : job->stage ? addJob(job->stage->source)
                                      : addJob(Job{job->sources});
    Q_EMIT jobsChanged();
    Q_EMIT jobOpened(fresh);
}

void Project::closeAll(const std::vector<JobPtr>& jobs) {
    saveNotes();
    const std::vector<JobPtr> closing = jobs; // NOLINT(performance-unnecessary-copy-initialization): m_jobs
    for (const JobPtr& job : closing) {
        m_loadings.erase(job.get());
        std::erase(m_jobs, job);
    }
    m_importDiagnostics.clear();
    followBaselines();
    for (const JobPtr& job : closing)
        Q_EMIT jobClosed(job);
    Q_EMIT jobsChanged();
    Q_EMIT progressed();
}

void Project::rename(const JobPtr& job, const QString& name) {
    job->sources.name = job->givenName = name;
    Q_EMIT jobsChanged();
    Q_EMIT notesReplaced();
}

void Project::cancel() {
    m_searchTasks.clear();
    m_searches = 0;
    m_timelines.cancel();
    for (const auto& [job, loading] : m_loadings)
        loading->cancel();
    Q_EMIT progressed();
}

void Project::giveUpForMemory() {
    const JobPtr shown = m_shown.lock();
    const model::Diagnostic said = importers::diagnostic(
        model::Severity::Error, shown ? shown->sources.path : QString(),
        tr("There is not enough memory, so a view may be unfinished. Close a job or another program, and "
           "reload."));
    cancel();
    if (std::ranges::count(m_importDiagnostics, said) == 0)
        m_importDiagnostics.push_back(said);
    Q_EMIT jobsChanged();
}

void Project::notesChanged() {
    m_saveTimer.start();
    Q_EMIT edited();
}

// What is done in a project leaves alone the notes that a job has outside it.
QString Project::notesKey(const Job& job) const {
    return m_document->file().isEmpty() ? job.sources.path : m_document->file() + '|' + job.sources.path;
}

std::optional<widgets::TrackChoices> Project::earlierTracks(const Job& job) {
    saveNotes();
    for (const QString& key : m_storage.settings().arrangedJobs) {
        if (key != notesKey(job))
            return m_storage.notes(key).tracks;
    }
    return std::nullopt;
}

void Project::followMemoryBudget() {
    m_timelines.budgetBytes = std::int64_t{m_storage.settings().memoryBudgetMb} * 1'000'000;
}

void Project::saveNotes() {
    m_saveTimer.stop();
    for (const JobPtr& job : m_jobs) {
        if (const QString error = job->started ? m_storage.saveNotes(notesKey(*job), job->notes) : QString();
            !error.isEmpty())
            Q_EMIT savingFailed(error);
    }
}

} // namespace ui
