// The second layer of a job: timelines that load on demand, and make way for others under a memory budget.
#pragma once

#include "ui/job.h"
#include "widgets/latest_task.h"

namespace ui {

// Roughly what it takes in memory.
std::int64_t bytesOf(const model::Rank& rank);

class TimelineLoading final : public QObject {
    Q_OBJECT
public:
    TimelineLoading(const std::vector<JobPtr>& jobs, int threads) : m_jobs(jobs), m_threads(threads) {}

    std::int64_t budgetBytes = 2'000'000'000;

    // `done` runs once each of these members has its timeline or has failed: at once, if none has to be read.
    void load(const JobPtr& job, const std::vector<std::size_t>& members, const std::function<void()>& done);
    void cancel();

Q_SIGNALS:
    void progressed();
    void ranksChanged(const ui::JobPtr& job);

private:
    void keepToBudget();

    const std::vector<JobPtr>& m_jobs;
    int m_threads;
    std::uint64_t m_requests = 0;
    widgets::LatestTask m_task;
};

} // namespace ui
