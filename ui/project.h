// The jobs that are open, with their loading and their stored notes.
#pragma once

#include "ui/job_loading.h"
#include "ui/project_queries.h"
#include "ui/storage.h"
#include "ui/timeline_loading.h"

#include <list>

namespace ui {

class ProjectDocument;

class Project final : public QObject {
    Q_OBJECT
public:
    Project(Storage& storage, int threads, bool useCache = false);
    ~Project() override;
    Q_DISABLE_COPY_MOVE(Project)

    Storage& storage() const { return m_storage; }
    int threads() const { return m_threads; }
    const std::vector<JobPtr>& jobs() const { return m_jobs; }
    TimelineLoading& timelines() { return m_timelines; }
    ProjectQueries& queries() { return m_queries; }
    // The project as a file.
    ProjectDocument& document() const { return *m_document; }
    // What was wrong with the paths of the latest import.
    const model::Diagnostics& importDiagnostics() const { return m_importDiagnostics; }
    bool isSearching() const { return m_searches > 0; }
    bool isBusy() const;

    // Finds the jobs. The first of each stage starts loading; the others wait until they are looked at.
    // Two dumps, packs or runs are compared, also if the second comes while the first is shown alone. For
    // what is no dump, `golden` is the baseline. A project file by itself replaces what is open.
    void open(const QStringList& paths, const QList<int>& onlyRanks = {}, const QString& golden = {});
    void load(const JobPtr& job);
    void reload(const JobPtr& job);
    // Also if it has been loaded: dumps are then compared as their notes now ask.
    void startLoading(const JobPtr& job) { startLoading(job, false); }
    // Shows the job's golden as the target.
    void swapSides(const JobPtr& job);
    void swapWithBaseline(const JobPtr& job);
    JobPtr baselineOf(const JobPtr& job) const;
    // Reads a stage's files again with no progress shown, unless they are being read.
    void readQuietly(const JobPtr& job);
    // Replaces every job, so that its findings and diagnostics are in the language of now. Returns the
    // successor of `wanted`.
    JobPtr readAgain(const JobPtr& wanted);
    void noteShown(const JobPtr& job) { m_shown = job; }
    void close(const JobPtr& job) { closeAll({job}); }
    void closeAll(const std::vector<JobPtr>& jobs);
    void rename(const JobPtr& job, const QString& name);
    // The pins and order of the last other job that had any.
    std::optional<widgets::TrackChoices> earlierTracks(const Job& job);
    // It holds from the next timeline or comparison that is read.
    void followMemoryBudget();
    void cancel();
    // Saves them after a moment's quiet.
    void notesChanged();

Q_SIGNALS:
    void jobsChanged();
    void jobOpened(const ui::JobPtr& job);
    // After jobOpened, if the paths held data of more than one stage.
    void stagesOpened();
    void jobClosed(const ui::JobPtr& job);
    void ranksArrived(const ui::JobPtr& job);
    void progressed();
    // Some job's notes have been changed.
    void edited();
    // Likewise, and by no view, so all must read them again.
    void notesReplaced();
    void savingFailed(const QString& why);

private:
    friend class ProjectDocument;

    // Counts as a search, which `done` has to end.
    widgets::LatestTask& startSearch();
    void addJobs(const QStringList& paths, importers::Discovery discovery, const QString& golden);
    void noteRecent(const QString& path);
    QString notesKey(const Job& job) const;
    JobPtr pairProfiles(JobPtr first, JobPtr second);
    JobPtr addDumps(const std::vector<model::DumpRun>& runs, const QString& golden);
    JobPtr addStage(const std::vector<importers::StageSource>& sources, model::Stage stage,
                    bool lastIsBaseline);
    JobPtr addJob(Job unloaded);
    JobPtr addJob(const model::DumpRun& run);
    JobPtr addJob(const importers::StageSource& source);
    void startLoading(const JobPtr& job, bool quietly);
    void followBaselines();
    void saveNotes();
    void giveUpForMemory();

    Storage& m_storage;
    int m_threads;
    bool m_useCache;
    std::vector<JobPtr> m_jobs;
    TimelineLoading m_timelines;
    std::map<const Job*, std::unique_ptr<JobLoading>> m_loadings;
    std::weak_ptr<Job> m_shown;
    std::list<widgets::LatestTask> m_searchTasks;
    int m_searches = 0;
    model::Diagnostics m_importDiagnostics;
    QTimer m_saveTimer;
    ProjectQueries m_queries;
    std::unique_ptr<ProjectDocument> m_document;
};

} // namespace ui
