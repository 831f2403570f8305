#include "ui/job_loading.h"

#include "importers/job_loader.h"
#include "ui/dump_loading.h"

#include <mutex>

namespace ui {

struct JobLoading::Mailbox {
    std::mutex mutex;
    std::vector<double> progress;
    std::vector<std::pair<std::size_t, importers::Loaded>> finished;
};

JobLoading::JobLoading(JobPtr job, int threads)
    : m_job(std::move(job)), m_mailbox(std::make_shared<Mailbox>()) {
    m_job->started = true;
    for (RankSlot& slot : m_job->members)
        slot.state = RankSlot::State::Loading;
    m_mailbox->progress.resize(m_job->members.size());
    connect(&m_poll, &QTimer::timeout, this, &JobLoading::collect);
    m_poll.start(100);
    if (m_job->dumps) {
        compareRuns(threads);
        return;
    }
    m_task.run(
        [sources = m_job->sources, mailbox = m_mailbox, threads](const std::stop_token& stop) {
            const auto progress = [&](std::size_t index, double share) {
                const std::lock_guard lock(mailbox->mutex);
                mailbox->progress[index] = share;
            };
            const auto finished = [&](std::size_t index, importers::Loaded loaded) {
                const std::lock_guard lock(mailbox->mutex);
                mailbox->finished.emplace_back(index, std::move(loaded));
            };
            importers::loadJob(sources, threads, stop, {progress, finished});
            return true;
        },
        [this](bool) { finish(); });
}

void JobLoading::compareRuns(int threads) {
    m_job->dumps->progress = 0;
    m_mailbox->progress = {0};
    m_task.run(
        [dumps = *m_job->dumps, notes = m_job->notes.dumps, mailbox = m_mailbox,
         threads](const std::stop_token& stop) {
            const auto progress = [&](double share) {
                const std::lock_guard lock(mailbox->mutex);
                mailbox->progress = {share};
            };
            return compareDumps(dumps.run, notes, dumps.result, threads, progress, stop);
        },
        [this](const std::shared_ptr<const analysis::RunComparison>& result) {
            m_job->dumps->result = result;
            m_job->dumps->progress.reset();
            m_job->diagnostics = result->diagnostics;
            Q_EMIT ranksArrived();
            finish();
        });
}

void JobLoading::collect() {
    std::vector<std::pair<std::size_t, importers::Loaded>> finished;
    {
        const std::lock_guard lock(m_mailbox->mutex);
        finished.swap(m_mailbox->finished);
        if (m_job->dumps && m_job->dumps->progress)
            m_job->dumps->progress = m_mailbox->progress.front();
        for (std::size_t i = 0; i < m_job->members.size(); ++i)
            m_job->members[i].progress = m_mailbox->progress[i];
    }
    for (const auto& [index, loaded] : finished) {
        RankSlot& slot = m_job->members[index];
        slot.rank = loaded.rank;
        slot.state = loaded.rank ? RankSlot::State::Ready : RankSlot::State::Failed;
        slot.label = loaded.rank ? QString::fromStdString(loaded.rank->label) : slot.label;
        slot.damaged = std::ranges::any_of(loaded.diagnostics, [](const model::Diagnostic& d) {
            return d.severity != model::Severity::Note;
        });
        m_job->diagnostics.insert(m_job->diagnostics.end(), loaded.diagnostics.begin(),
                                  loaded.diagnostics.end());
    }
    if (!finished.empty() && !m_job->isLoading())
        std::ranges::copy(importers::checkRanks(m_job->sources, m_job->ranks()),
                          std::back_inserter(m_job->diagnostics));
    if (!finished.empty())
        Q_EMIT ranksArrived();
    Q_EMIT progressed();
}

void JobLoading::finish() {
    m_poll.stop();
    collect();
}

void JobLoading::cancel() {
    m_task.cancel();
    finish();
    if (!m_job->isLoading())
        return;
    if (m_job->dumps)
        m_job->dumps->progress.reset();
    for (RankSlot& slot : m_job->members)
        slot.state = slot.state == RankSlot::State::Loading ? RankSlot::State::NotLoaded : slot.state;
    Q_EMIT ranksArrived();
    Q_EMIT progressed();
}

} // namespace ui
