// The advice on the current job, rank and step, which the Advice view and the Overview share.
#pragma once

#include "analysis/advice/advice.h"
#include "ui/path/graph_source.h"

namespace ui {

class AdviceState final : public QObject {
    Q_OBJECT
public:
    AdviceState(ClusterState& cluster, GraphSource& graph);

    Workspace& workspace() const { return m_cluster.workspace(); }
    // A view calls this when it is shown, and after changed(). Nothing is worked out before.
    void require();
    // Has a large job load the timelines of its stragglers and of typical ranks, once.
    void inspectSuspects();
    // Null while there is none for these ranks. That of another rank or step stays until the next is ready.
    const analysis::advice::AdvicePtr& advice() const { return m_advice; }
    QString whyNothing() const;

    // The place of the chosen finding, or else 0. Choosing is a step that Back undoes.
    std::size_t chosen() const;
    void choose(std::size_t finding, const QString& viewId = {});
    // Brings up the view that tells more of a finding.
    void followLead(const analysis::advice::Finding& finding);

Q_SIGNALS:
    void changed();

private:
    struct Inputs {
        analysis::path::GraphPtr graph;
        analysis::ClusterPtr cluster;
        std::vector<model::RankPtr> baselines;
        model::RankPtr rank;
        std::optional<int> step;

        bool operator==(const Inputs&) const = default;
    };

    Inputs inputs() const;
    void follow();

    ClusterState& m_cluster;
    GraphSource& m_graph;
    Inputs m_inputs;
    bool m_started = false;
    bool m_inspected = false;
    analysis::advice::AdvicePtr m_advice;
    widgets::LatestTask m_task;
};

// Shows the operators, the idle time or the step that a lead points at.
void followLead(Workspace& workspace, const analysis::advice::Lead& lead, const model::RankPtr& rank,
                std::optional<int> step, bool onHost);

} // namespace ui
