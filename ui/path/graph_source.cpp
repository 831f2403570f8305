#include "ui/path/graph_source.h"

namespace ui {

GraphSource::GraphSource(ClusterState& cluster) : m_state(cluster) {
    connect(&workspace(), &Workspace::jobChanged, this, [this] { m_required = false; });
    connect(&workspace(), &Workspace::ranksChanged, this, &GraphSource::follow);
    connect(&workspace().project(), &Project::progressed, this, &GraphSource::follow);
    connect(&cluster, &ClusterState::answerChanged, this, &GraphSource::follow);
}

void GraphSource::require() {
    m_required = true;
    m_state.require();
    follow();
}

void GraphSource::follow() {
    const JobPtr& job = workspace().job();
    const std::vector<model::RankPtr> ranks = job ? job->ranks() : std::vector<model::RankPtr>{};
    const analysis::ClusterPtr cluster = m_state.answer() ? m_state.answer()->cluster : nullptr;
    if (ranks != m_ranks || cluster != m_cluster) {
        m_ranks = ranks;
        m_cluster = cluster;
        m_started = false;
        m_task.cancel();
        if (std::exchange(m_graph, nullptr))
            Q_EMIT changed();
    }
    if (!m_required || m_started || ranks.empty() || job->isLoading() ||
        (!cluster && (job->cluster || job->members.size() == 1)))
        return;
    m_started = true;
    m_task.run(
        [ranks, cluster, threads = workspace().project().threads()](const std::stop_token& stop) {
            return std::make_shared<const analysis::path::DependencyGraph>(ranks, cluster.get(), threads,
                                                                           stop);
        },
        [this](analysis::path::GraphPtr graph) {
            m_graph = std::move(graph);
            Q_EMIT changed();
        });
}

} // namespace ui
