// The part of Project that turns dropped paths into jobs, and pairs their sides.
#include "importers/job_loader.h"
#include "importers/side_names.h"
#include "ui/projects/project_document.h"

#include <QDir>

namespace ui {
namespace {

// Leaves one job or source, and its baseline after it. A dump's golden is found when it is read.
void addBaselineTo(importers::Discovery& discovery, const QString& path, const std::stop_token& stop,
                   importers::ArchivePlaces& places) {
    if (discovery.jobs.empty() && (!discovery.dumps.empty() || discovery.stages.empty()))
        return;
    const importers::Discovery baseline = importers::discover({path}, stop, places);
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

widgets::LatestTask& Project::startSearch() {
    if (m_searches++ == 0)
        m_searchTasks.clear();
    Q_EMIT progressed();
    return m_searchTasks.emplace_back();
}

void Project::noteRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    m_storage.changeSettings([&](Settings& settings) {
        settings.recentPaths.removeAll(path);
        settings.recentPaths = QStringList{path} + settings.recentPaths.mid(0, mostRecent - 1);
    });
}

void Project::open(const QStringList& paths, const QList<int>& onlyRanks, const QString& golden) {
    if (paths.size() == 1 && golden.isEmpty() && importers::isProjectPath(paths.front()))
        return m_document->open(paths.front(), onlyRanks);
    const auto places = std::make_shared<importers::ArchivePlaces>();
    startSearch().run(
        [paths, onlyRanks, golden, places](const std::stop_token& stop) {
            importers::Discovery discovery = importers::discover(paths, stop, *places);
            partTwoRuns(discovery, paths, stop);
            for (importers::JobSources& job : discovery.jobs)
                importers::keepOnlyRanks(job, onlyRanks);
            std::erase_if(discovery.jobs,
                          [](const importers::JobSources& job) { return job.sources.empty(); });
            if (!golden.isEmpty())
                addBaselineTo(discovery, golden, stop, *places);
            return discovery;
        },
        [this, paths, golden, places](importers::Discovery discovery) {
            m_document->addPlaces(*places);
            addJobs(paths, std::move(discovery), golden);
        });
}

void Project::addJobs(const QStringList& paths, importers::Discovery discovery, const QString& golden) {
    --m_searches;
    const std::vector<JobPtr> earlier = m_jobs;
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
    QStringList dropped;
    for (const QString& path : paths)
        dropped.append(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    for (const JobPtr& job : m_jobs)
        job->dropped = std::ranges::count(earlier, job) == 0 ? dropped : job->dropped;
    if (first && !paths.front().startsWith(":/"))
        noteRecent(paths.size() == 1 ? dropped.front() : first->sources.path);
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

} // namespace ui
