// What the cluster and communication views share: the current job's ranks put together, the verdict on the
// chosen step and group, a baseline, and the way to the timeline.
#pragma once

#include "analysis/cluster/stragglers.h"
#include "ui/workspace.h"

namespace ui {

struct ClusterAnswer {
    analysis::ClusterPtr cluster;
    analysis::ClusterScope scope;
    analysis::ClusterVerdict verdict; // on that step and group, whatever the type
    std::vector<analysis::RankClass> classes;
    analysis::ClusterPtr baseline;        // or null
    analysis::ClusterScope baselineScope; // as scopeInBaseline() gives it
    bool partial = false;                 // some ranks have not been read yet
};

// A stretch of a rank of the cluster, on its own clock. Without a time, the view stays.
struct RankStretch {
    std::uint32_t rank = 0;
    std::optional<model::TimeRange> time;
};

class ClusterState final : public QObject {
    Q_OBJECT
public:
    explicit ClusterState(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    // A view calls this when it is shown. A job of one rank is summarised only then.
    void require();
    // Null while there is none for this job. The earlier one stays while the next is worked out.
    const std::shared_ptr<const ClusterAnswer>& answer() const { return m_answer; }
    QString whyNothing() const;

    // The step is the workspace's. Each change is a step that Back undoes.
    const ClusterQuestion& question() const { return m_workspace.selection().questions.cluster; }
    void ask(const std::function<void(ClusterQuestion&)>& change, const QString& viewId = {});

    // It is stored with the job.
    void setLayout(const std::optional<analysis::TypedLayout>& layout);

    JobPtr baseline() const;

    // Loads their timelines, aligns them by their collectives, pins their busiest tracks and zooms to the
    // stretches. The first is marked. If the job has no timelines, it says so.
    void showInTimeline(const std::vector<RankStretch>& stretches);
    void showInTimeline(const analysis::Straggler& straggler);

Q_SIGNALS:
    void answerChanged();
    // The chosen rank, link or collective. Also after answerChanged.
    void choiceChanged();
    void refused(const QString& why);

private:
    struct Inputs {
        analysis::ClusterPtr cluster;
        model::RankPtr onlyRank;
        std::optional<analysis::TypedLayout> layout;
        analysis::ClusterPtr baseline;
        model::RankPtr onlyBaselineRank;
        std::optional<int> step;
        std::string group;
        std::string type;
        bool partial = false;

        bool operator==(const Inputs&) const = default;
    };

    Inputs inputs() const;
    void follow();

    Workspace& m_workspace;
    Inputs m_asked;
    Inputs m_answered;
    ClusterQuestion m_announced;
    std::shared_ptr<const ClusterAnswer> m_answer;
    bool m_required = false;
    widgets::LatestTask m_task;
};

} // namespace ui
