// The comparison of the current job with its baseline, which the views of run against run share.
#pragma once

#include "analysis/compare/run_diff.h"
#include "pipelines/run_reading.h"
#include "ui/workspace.h"

namespace ui {

// The rank of the baseline that stands against this one of the current job, if its timeline is open. Null
// stands for the first rank that has a partner. Both are null while there is no baseline or it is loading.
analysis::compare::Sides<model::RankPtr> pairedRanks(const Workspace& workspace, const model::RankPtr& rank);

// For CompareQuestion::row.
inline std::string rowKeyOf(const analysis::compare::Change& row) {
    return row.name + '\n' + row.module + '\n' + row.shapes;
}

class CompareState final : public QObject {
    Q_OBJECT
public:
    CompareState(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    // A view calls this when it is shown. Nothing is compared before.
    void require();
    // Null while there is none for these jobs. The earlier one stays while the next is worked out.
    const analysis::compare::RunDiffPtr& diff() const { return m_diff; }
    QString whyNothing() const;

    // Of a large job, only the ranks whose timelines are open are compared unless all are asked for.
    std::size_t pairsLeftOut() const;
    void compareAllRanks();
    bool isWorking() const { return m_working; }

    void showList(analysis::compare::List list);
    // Chooses a row of the list. The two timelines frame a call of each side, of the row or of one of its
    // parts; they are loaded if need be.
    void showInTimelines(analysis::compare::List list, const analysis::compare::Change& row,
                         bool bringToFront, const analysis::compare::Change* part = nullptr);

Q_SIGNALS:
    // Also when there is another reason why there is none.
    void diffChanged();

private:
    struct Inputs {
        const Job* job = nullptr;
        const Job* baseline = nullptr;
        std::vector<analysis::compare::Sides<std::size_t>> pairs;
        std::optional<int> step;

        bool operator==(const Inputs&) const = default;
    };

    Inputs inputs() const;
    void follow();
    void reset();
    void fetchPartner();

    Workspace& m_workspace;
    Inputs m_asked;
    Inputs m_answered;
    analysis::compare::OperatorPairs m_byHand;
    pipelines::RunsRead m_read;
    analysis::compare::RunDiffPtr m_diff;
    std::pair<const Job*, std::size_t> m_fetched;
    bool m_required = false;
    bool m_allRanks = false;
    bool m_working = false;
    widgets::LatestTask m_task;
};

} // namespace ui
