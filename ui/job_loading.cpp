#include "ui/job_loading.h"

#include "importers/job_loader.h"
#include "ui/dump_loading.h"
#include "ui/rank_reading.h"

namespace ui {

JobLoading::JobLoading(JobPtr job, const Options& options)
    : m_job(std::move(job)), m_mailbox(std::make_shared<RankMailbox>()) {
    m_job->started = true;
    for (RankSlot& slot : m_job->members)
        slot.state = RankSlot::State::Loading;
    m_mailbox->progress.resize(m_job->members.size());
    connect(&m_poll, &QTimer::timeout, this, &JobLoading::collect);
    m_poll.start(100);
    m_job->stage ? readStage(options) : m_job->dumps ? compareRuns(options) : loadRanks(options);
}

void JobLoading::loadRanks(const Options& options) {
    m_job->clustering = needsCluster(m_job->sources);
    m_task.run(
        [sources = m_job->sources, mailbox = m_mailbox, options](const std::stop_token& stop) {
            readRanks(sources, options, *mailbox, stop);
            return true;
        },
        [this](bool) {
            m_job->clustering = false;
            finish();
        });
}

std::function<void(double)> JobLoading::progressReporter() {
    m_mailbox->progress = {0};
    return [mailbox = m_mailbox](double share) {
        const std::lock_guard lock(mailbox->mutex);
        mailbox->progress = {share};
    };
}

void JobLoading::readStage(const Options& options) {
    StageSlot& slot = *m_job->stage;
    slot.progress = options.quietly ? std::nullopt : std::optional(0.0);
    slot.baseline = options.baseline ? options.baseline->path : QString();
    const StageReading reading{
        slot.source, options.baseline, slot.answer, {options.threads, {}, progressReporter()}};
    m_task.run(
        [reading](const std::stop_token& stop) {
            StageReading own = reading;
            own.context.stop = stop;
            return partsOf(own.source.stage).read(own);
        },
        [this](const StageAnswerPtr& answer) {
            m_job->stage->progress.reset();
            if (std::exchange(m_job->stage->answer, answer) != answer) {
                m_job->diagnostics = answer->diagnostics;
                Q_EMIT ranksArrived();
            }
            finish();
        });
}

void JobLoading::compareRuns(const Options& options) {
    m_job->dumps->progress = 0;
    m_task.run(
        [dumps = *m_job->dumps, notes = m_job->notes.dumps, progress = progressReporter(),
         options](const std::stop_token& stop) {
            return compareDumps(dumps.run, notes, dumps.result, options.threads, options.budgetBytes,
                                progress, stop);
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
    std::vector<std::pair<std::size_t, importers::Digested>> finished;
    analysis::ClusterPtr cluster;
    {
        const std::lock_guard lock(m_mailbox->mutex);
        finished.swap(m_mailbox->finished);
        cluster.swap(m_mailbox->cluster);
        if (m_job->progress() && *m_job->progress())
            *m_job->progress() = m_mailbox->progress.front();
        for (std::size_t i = 0; i < m_job->members.size(); ++i)
            m_job->members[i].progress = m_mailbox->progress[i];
    }
    for (const auto& [index, loaded] : finished) {
        RankSlot& slot = m_job->members[index];
        slot.rank = loaded.rank ? loaded.rank : slot.rank;
        slot.digest = loaded.digest;
        slot.state = loaded.rank || loaded.digest ? RankSlot::State::Ready : RankSlot::State::Failed;
        slot.label = loaded.rank ? QString::fromStdString(loaded.rank->label) : slot.label;
        slot.damaged = std::ranges::any_of(loaded.diagnostics, [](const model::Diagnostic& d) {
            return d.severity != model::Severity::Note;
        });
        m_job->diagnostics.insert(m_job->diagnostics.end(), loaded.diagnostics.begin(),
                                  loaded.diagnostics.end());
    }
    if (cluster) {
        m_job->cluster = cluster;
        m_job->clocks = measuredClocksOf(*cluster);
    }
    const bool ends = !m_poll.isActive() && !m_job->progress() && !m_job->isPartial();
    if (ends)
        m_job->addDiagnostics(m_job->cluster ? m_job->cluster->diagnostics
                                             : importers::checkRanks(m_job->sources, m_job->ranks()));
    const auto isNews = [](const std::pair<std::size_t, importers::Digested>& own) {
        return own.second.rank || !own.second.digest;
    };
    if (cluster || ends || std::ranges::any_of(finished, isNews))
        Q_EMIT ranksArrived();
    Q_EMIT progressed();
}

void JobLoading::finish() {
    m_poll.stop();
    collect();
}

void JobLoading::cancel() {
    m_task.cancel();
    if (!m_poll.isActive())
        return;
    finish();
    m_job->clustering = false;
    if (m_job->progress())
        m_job->progress()->reset();
    for (RankSlot& slot : m_job->members)
        slot.state = slot.state == RankSlot::State::Loading ? RankSlot::State::NotLoaded : slot.state;
    Q_EMIT ranksArrived();
    Q_EMIT progressed();
}

} // namespace ui
