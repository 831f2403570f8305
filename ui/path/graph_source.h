// The dependency graph of the current job's loaded ranks, which the path and the advice share.
#pragma once

#include "analysis/path/dependency_graph.h"
#include "ui/cluster/cluster_state.h"

namespace ui {

class GraphSource final : public QObject {
    Q_OBJECT
public:
    explicit GraphSource(ClusterState& cluster);

    Workspace& workspace() const { return m_state.workspace(); }
    // A job gets its graph only once a view has called this, and all that is loading has arrived.
    void require();
    // Null until then, and again from when the job or its ranks change.
    const analysis::path::GraphPtr& graph() const { return m_graph; }
    // What the graph was made with; it may be null.
    const analysis::ClusterPtr& cluster() const { return m_cluster; }

Q_SIGNALS:
    void changed();

private:
    void follow();

    ClusterState& m_state;
    bool m_required = false;
    bool m_started = false;
    std::vector<model::RankPtr> m_ranks;
    analysis::ClusterPtr m_cluster;
    analysis::path::GraphPtr m_graph;
    widgets::LatestTask m_task;
};

} // namespace ui
