// Loads a job's ranks in the background, and hands each one over as soon as it is ready.
#pragma once

#include "ui/job.h"
#include "widgets/latest_task.h"

#include <QTimer>

namespace ui {

class JobLoading final : public QObject {
    Q_OBJECT
public:
    JobLoading(JobPtr job, int threads);

    // The ranks that are ready stay.
    void cancel();

Q_SIGNALS:
    void progressed();
    void ranksArrived();

private:
    struct Mailbox;
    void compareRuns(int threads);
    void collect();
    void finish();

    JobPtr m_job;
    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_poll; // so that a thousand small ranks do not mean a thousand updates
    widgets::LatestTask m_task;
};

} // namespace ui
