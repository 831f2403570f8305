#include "ui/project.h"

#include "importers/job_loader.h"
#include "importers/side_names.h"
#include "ui/dump_loading.h"

#include <QFileInfo>

namespace ui {
namespace {

// Leaves one job or source, and its baseline after it. A dump's golden is found when it is read.
void addBaselineTo(importers::Discovery& discovery, const QString& path, const std::stop_token& stop) {
    if (discovery.jobs.empty() && (!discovery.dumps.empty() || discovery.stages.empty()))
        return;
    const importers::Discovery baseline = importers::discover({path}, stop);
    std::ranges::copy(baseline.diagnostics, std::back_inserter(discovery.diagnostics));
    if (!discovery.jobs.empty()) {
        discovery.jobs.resize(1);
        std::copy_n(baseline.jobs.begin(), baseline.jobs.empty() ? 0 : 1, std::back_inserter(discovery.jobs));
        return;
    }
    discovery.stages.resize(1);
    const auto same =
        std::ranges::find(baseline.stages, discovery.stages.front().stage, &importers::StageSource::stage);
    if (same != baseline.stages.end())
        discovery.stages.push_back(*same);
}

bool looksLikeBaselineOf(const Job& job, const Job& other) {
    return importers::looksLikeBaseline(job.sources.path.toStdString(), other.sources.path.toStdString());
}

// Such a path leads through a file, so discovery cannot start at it.
bool liesInArchive(const QString& path) {
    QFileInfo around(path);
    while (!around.exists() && around.path() != around.filePath())
        around = QFileInfo(around.path());
    return around.isFile() && around.filePath() != path;
}

// Two files that lie side by side pass for one job, but two of the same rank are two runs.
void partTwoRuns(importers::Discovery& discovery, const QStringList& paths, const std::stop_token& stop) {
    if (paths.size() != 2 || discovery.jobs.size() != 1 || discovery.jobs.front().sources.size() != 2)
        return;
    const std::vector<importers::Source>& two = discovery.jobs.front().sources;
    const auto looksOlder = [&](int path) {
        return importers::looksLikeBaseline(paths[path].toStdString(), paths[1 - path].toStdString());
    };
    if (two[0].rank && two[1].rank ? two[0].rank != two[1].rank : !looksOlder(0) && !looksOlder(1))
        return;
    std::vector<importers::JobSources> apart;
    for (const QString& path : paths)
        std::ranges::move(importers::discover({path}, stop).jobs, std::back_inserter(apart));
    if (apart.size() == 2 && apart[0].path != apart[1].path)
        discovery.jobs = std::move(apart);
}

} // namespace

Project::Project(Storage& storage, int threads, bool useCache)
    : m_storage(storage), m_threads(threads), m_useCache(useCache), m_timelines(m_jobs, threads) {
    connect(&m_timelines, &TimelineLoading::progressed, this, &Project::progressed);
    connect(&m_timelines, &TimelineLoading::ranksChanged, this, &Project::ranksArrived);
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

void Project::open(const QStringList& paths, const QList<int>& onlyRanks, const QString& golden) {
    if (m_searches++ == 0)
        m_searchTasks.clear();
    m_searchTasks.emplace_back().run(
        [paths, onlyRanks, golden](const std::stop_token& stop) {
            importers::Discovery discovery = importers::discover(paths, stop);
            partTwoRuns(discovery, paths, stop);
            for (importers::JobSources& job : discovery.jobs)
                importers::keepOnlyRanks(job, onlyRanks);
            std::erase_if(discovery.jobs,
                          [](const importers::JobSources& job) { return job.sources.empty(); });
            if (!golden.isEmpty())
                addBaselineTo(discovery, golden, stop);
            return discovery;
        },
        [this, paths, golden](importers::Discovery discovery) {
            addJobs(paths, std::move(discovery), golden);
        });
    Q_EMIT progressed();
}

void Project::addJobs(const QStringList& paths, importers::Discovery discovery, const QString& golden) {
    constexpr qsizetype mostRecent = 10;
    --m_searches;
    m_importDiagnostics = std::move(discovery.diagnostics);
    JobPtr first;
    for (importers::JobSources& sources : discovery.jobs) {
        const JobPtr job = addJob(Job{std::move(sources)});
        if (first && !golden.isEmpty())
            first->notes.baseline = job->sources.path;
        else if (first && discovery.jobs.size() == 2)
            first = pairProfiles(first, job);
        first = first ? first : job;
    }
    std::vector<JobPtr> leaders{first, addDumps(discovery.dumps, golden)};
    for (const model::Stage stage :
         {model::Stage::Migration, model::Stage::Config, model::Stage::Monitor, model::Stage::Precheck})
        leaders.push_back(addStage(discovery.stages, stage, !golden.isEmpty() && !first));
    std::erase(leaders, nullptr);
    first = leaders.empty() ? nullptr : leaders.front();
    if (first && !paths.front().startsWith(":/")) {
        const QString path =
            paths.size() == 1 ? QFileInfo(paths.front()).absoluteFilePath() : first->sources.path;
        m_storage.changeSettings([&](Settings& settings) {
            settings.recentPaths.removeAll(path);
            settings.recentPaths = QStringList{path} + settings.recentPaths.mid(0, mostRecent - 1);
        });
    }
    for (const JobPtr& job : leaders)
        load(job);
    followBaselines();
    Q_EMIT jobsChanged();
    if (first)
        Q_EMIT jobOpened(first);
    if (leaders.size() > 1)
        Q_EMIT stagesOpened();
    Q_EMIT progressed();
}

// Returns the one to show. Unless the user has chosen before, or the names tell, the first is the baseline.
JobPtr Project::pairProfiles(JobPtr first, JobPtr second) {
    const auto looksOlder = [](const JobPtr& job, const JobPtr& other) {
        return importers::looksLikeBaseline(job->sources.sources.front().files.front().toStdString(),
                                            other->sources.sources.front().files.front().toStdString());
    };
    if (baselineOf(second) != first && (baselineOf(first) == second || looksOlder(second, first)))
        std::swap(first, second);
    second->notes.baseline = first->sources.path;
    return second;
}

// Returns the one to show.
JobPtr Project::addDumps(const std::vector<model::DumpRun>& runs, const QString& golden) {
    const JobPtr shown = m_shown.lock();
    const auto isRun = [](const JobPtr& job) {
        return job && job->dumps && !job->dumps->run.sources.front().isResult;
    };
    std::vector<JobPtr> added;
    added.reserve(runs.size());
    for (const model::DumpRun& run : runs)
        added.push_back(addJob(run));
    if (added.empty() || !golden.isEmpty()) {
        if (!added.empty())
            added.front()->notes.dumps.golden = golden;
        return added.empty() ? nullptr : added.front();
    }
    std::vector<JobPtr> sides;
    std::ranges::copy_if(added, std::back_inserter(sides), isRun);
    if (sides.size() == 1 && isRun(shown) && shown->notes.dumps.golden.isEmpty() &&
        shown->sources.path != sides.front()->sources.path)
        sides.insert(sides.begin(), shown);
    if (sides.size() != 2)
        return added.front();
    // What the user has chosen before counts for more than the names.
    const auto hasGolden = [&](std::size_t side) {
        return sides[side]->notes.dumps.golden == sides[1 - side]->sources.path;
    };
    if (!hasGolden(0) && (hasGolden(1) || looksLikeBaselineOf(*sides[0], *sides[1])))
        std::swap(sides[0], sides[1]);
    sides[0]->notes.dumps.golden = sides[1]->sources.path;
    startLoading(sides[0]);
    return sides[0];
}

// Returns the one to show.
JobPtr Project::addStage(const std::vector<importers::StageSource>& sources, model::Stage stage,
                         bool lastIsBaseline) {
    const JobPtr shown = m_shown.lock();
    JobPtr first;
    std::vector<JobPtr> sides;
    for (const importers::StageSource& source : sources) {
        if (source.stage != stage)
            continue;
        const JobPtr job = addJob(source);
        first = first ? first : job;
        if (source.takesBaseline)
            sides.push_back(job);
    }
    if (sides.size() == 1 && shown && shown->sources.path != sides.front()->sources.path &&
        shown->canBeComparedWith(*sides.front()) &&
        (!baselineOf(shown) || baselineOf(shown) == sides.front()))
        sides.insert(sides.begin(), shown);
    if (sides.size() >
        2) { // several runs of each side: the first, and the first that looks like its baseline
        const auto other = std::ranges::find_if(
            sides, [&](const JobPtr& side) { return looksLikeBaselineOf(*side, *sides[0]); });
        sides = other != sides.end() ? std::vector{sides[0], *other} : std::vector<JobPtr>();
    }
    if (sides.size() != 2)
        return first;
    // What the user has chosen before counts for more than the names.
    if (!lastIsBaseline && baselineOf(sides[0]) != sides[1] &&
        (baselineOf(sides[1]) == sides[0] || looksLikeBaselineOf(*sides[0], *sides[1])))
        std::swap(sides[0], sides[1]);
    sides[0]->notes.baseline = sides[1]->sources.path;
    return sides[0];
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
    if ((job->dumps || job->stage) && !liesInArchive(job->sources.path)) { // more may have been written
        m_shown.reset();
        return open({job->sources.path});
    }
    const JobPtr fresh = job->dumps   ? addJob(job->dumps->run)
                         : job->stage ? addJob(job->stage->source)
                                      : addJob(Job{job->sources});
    Q_EMIT jobsChanged();
    Q_EMIT jobOpened(fresh);
}

void Project::close(const JobPtr& job) {
    saveNotes();
    const JobPtr closing = job; // NOLINT(performance-unnecessary-copy-initialization): `job` may be in m_jobs
    m_loadings.erase(closing.get());
    std::erase(m_jobs, closing);
    m_importDiagnostics.clear();
    followBaselines();
    Q_EMIT jobClosed(closing);
    Q_EMIT jobsChanged();
    Q_EMIT progressed();
}

void Project::cancel() {
    m_searchTasks.clear();
    m_searches = 0;
    m_timelines.cancel();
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
