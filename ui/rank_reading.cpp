#include "ui/rank_reading.h"

#include "analysis/cluster/rank_summary.h"
#include "importers/job_loader.h"
#include "ui/timeline_loading.h"

#include <QElapsedTimer>

namespace ui {
namespace {

// Posts the cluster of the ranks so far, now and then: at most a twentieth of one thread's time goes to that.
class GrowingCluster {
public:
    GrowingCluster(const importers::JobSources& job, RankMailbox& mailbox, std::stop_token stop)
        : m_path(job.path.toStdString()), m_mailbox(mailbox), m_stop(std::move(stop)),
          m_digests(job.sources.size()) {
        m_clock.start();
    }

    void add(std::size_t index, model::DigestPtr digest) {
        {
            const std::lock_guard lock(m_mailbox.mutex);
            m_digests[index] = std::move(digest);
            if (m_clock.elapsed() < m_dueMs)
                return;
            m_dueMs = std::numeric_limits<qint64>::max();
        }
        const qint64 startMs = m_clock.elapsed();
        post(1);
        const std::lock_guard lock(m_mailbox.mutex);
        m_dueMs = m_clock.elapsed() + std::max(shortestPauseMs, 20 * (m_clock.elapsed() - startMs));
    }

    void post(int threads) {
        std::vector<model::DigestPtr> digests;
        {
            const std::lock_guard lock(m_mailbox.mutex);
            digests = m_digests;
        }
        std::erase(digests, nullptr);
        if (digests.empty())
            return;
        auto cluster = std::make_shared<const analysis::Cluster>(
            analysis::clusterOf(std::move(digests), m_path, {}, threads, m_stop));
        const std::lock_guard lock(m_mailbox.mutex);
        if (!m_stop.stop_requested())
            m_mailbox.cluster = std::move(cluster);
    }

private:
    static constexpr qint64 shortestPauseMs = 1000;

    std::string m_path;
    RankMailbox& m_mailbox;
    std::stop_token m_stop;
    std::vector<model::DigestPtr> m_digests;
    QElapsedTimer m_clock;
    qint64 m_dueMs = 200;
};

} // namespace

bool needsCluster(const importers::JobSources& job) {
    return job.sources.size() > 1 || !importers::hasTimeline(job.sources.front());
}

void readRanks(const importers::JobSources& job, const JobLoading::Options& options, RankMailbox& mailbox,
               const std::stop_token& stop) {
    std::atomic<std::int64_t> heldBytes = 0;
    const auto progress = [&](std::size_t index, double share) {
        const std::lock_guard lock(mailbox.mutex);
        mailbox.progress[index] = share;
    };
    const auto post = [&](std::size_t index, importers::Digested digested) {
        heldBytes += digested.rank ? bytesOf(*digested.rank) : 0;
        const std::lock_guard lock(mailbox.mutex);
        mailbox.finished.emplace_back(index, std::move(digested));
    };
    if (!needsCluster(job))
        return importers::loadJob(job, options.threads, stop,
                                  {progress, [&](std::size_t index, importers::Loaded loaded) {
                                       post(index, {nullptr, loaded.rank, std::move(loaded.diagnostics)});
                                   }});
    GrowingCluster cluster(job, mailbox, stop);
    const auto wantsTimeline = [&](std::size_t index) {
        return index == 0 || (job.sources.size() <= Job::mostLoadedRanks && heldBytes < options.budgetBytes);
    };
    importers::digestJob(job, {analysis::summariseRank, wantsTimeline, options.threads, options.useCache},
                         stop, {progress, [&](std::size_t index, importers::Digested digested) {
                                    const model::DigestPtr digest = digested.digest;
                                    post(index, std::move(digested));
                                    cluster.add(index, digest);
                                }});
    if (!stop.stop_requested())
        cluster.post(options.threads);
}

std::shared_ptr<const model::MeasuredClocks> measuredClocksOf(const analysis::Cluster& cluster) {
    auto clocks = std::make_shared<model::MeasuredClocks>();
    for (const analysis::ClusterRank& rank : cluster.ranks) {
        if (rank.clockErrorNs)
            (*clocks)[rank.digest->path] = {rank.clockNs, *rank.clockErrorNs};
    }
    return clocks->size() > 1 ? clocks : nullptr;
}

} // namespace ui
