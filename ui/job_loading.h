// Loads a job's ranks in the background, and hands each one over as soon as it is ready.
#pragma once

#include "ui/job.h"
#include "widgets/latest_task.h"

#include <QTimer>

namespace ui {

struct RankMailbox;

class JobLoading final : public QObject {
    Q_OBJECT
public:
    struct Options {
        int threads = 1;
        bool useCache = false;
        std::int64_t budgetBytes = 0; // for the timelines, or the compared dumps
        std::optional<importers::StageSource> baseline;
        bool quietly = false; // a stage is read again with no progress shown
    };

    JobLoading(JobPtr job, const Options& options);

    // The ranks that are ready stay.
    void cancel();
    bool isRunning() const { return m_poll.isActive(); }

Q_SIGNALS:
    void progressed();
    void ranksArrived();

private:
    void compareRuns(const Options& options);
    void readStage(const Options& options);
    std::function<void(double)> progressReporter();
    void loadRanks(const Options& options);
    void collect();
    void finish();

    JobPtr m_job;
    std::shared_ptr<RankMailbox> m_mailbox;
    QTimer m_poll; // so that a thousand small ranks do not mean a thousand updates
    widgets::LatestTask m_task;
};

} // namespace ui
