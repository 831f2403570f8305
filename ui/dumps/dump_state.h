// What the views of a dump share: the current job's comparison, and the step, rank and call that are chosen
// in it.
#pragma once

#include "ui/workspace.h"

namespace ui {

// What a pairing by hand would be about. Without a name, there is nothing that could be paired.
struct PairSubject {
    std::string name;
    std::string partner; // or empty
    bool isTarget = true;
    bool hasValues = false;
    bool isModule = false;
    model::Pass pass = model::Pass::Forward;
    bool holdsChoice = false; // without values of its own, it stands for the chosen call
};

class DumpState final : public QObject {
    Q_OBJECT
public:
    explicit DumpState(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    // Null while nothing has been read.
    const std::shared_ptr<const analysis::RunComparison>& run() const { return m_run; }
    // Until one is chosen, the step, the rank and the call are those of the root cause.
    std::size_t unit() const { return m_unit; }
    // Null while it is being read.
    const analysis::ComparisonPtr& comparison() const { return m_comparison; }
    std::uint32_t call() const { return m_call; }
    // The chosen value, or the call's most telling one.
    std::uint32_t row() const { return m_row; }
    bool isRowChosen() const { return m_rowChosen; }
    // Why there is no comparison to show.
    QString whyNothing() const;

    // Each is a step that Back undoes. `row` is one of the comparison's.
    void choose(std::uint32_t call, std::uint32_t row = model::noIndex);
    // `call` is a place among that unit's calls; without one, its first problem is chosen.
    void chooseIn(std::size_t unit, std::uint32_t call = model::noIndex);
    void chooseIn(std::size_t unit, const std::string& targetCall);
    void chooseRootCause();

    // The other ranks of this step that take part in the chosen call.
    std::vector<int> peerRanks() const;
    void choosePeer(int rank);

    void changeNotes(const std::function<void(DumpNotes&)>& change);

    // The chosen call, unless a view has since named something that is no call of the comparison.
    const PairSubject& subject() const { return m_subject; }
    void setSubject(PairSubject subject);
    void setPairs(std::vector<analysis::HandPair> pairs);
    bool canUndoPairing() const { return !m_earlierPairs.empty(); }
    bool canRedoPairing() const { return !m_laterPairs.empty(); }
    void undoPairing() { restorePairs(m_earlierPairs, m_laterPairs); }
    void redoPairing() { restorePairs(m_laterPairs, m_earlierPairs); }

Q_SIGNALS:
    void runChanged();
    // Also after runChanged.
    void comparisonChanged();
    // Also after comparisonChanged.
    void choiceChanged();
    void subjectChanged();
    void refused(const QString& why);

private:
    using PairHistory = std::vector<std::vector<analysis::HandPair>>;

    void restorePairs(PairHistory& from, PairHistory& to);
    std::optional<std::size_t> unitOfRank(int rank) const;
    void follow();
    void ask(DumpChoice choice);
    std::size_t tellingUnit() const;
    void resolveChoice();

    Workspace& m_workspace;
    std::shared_ptr<const analysis::RunComparison> m_run;
    analysis::ComparisonPtr m_comparison;
    DumpChoice m_choice;
    std::size_t m_unit = 0;
    std::uint32_t m_call = model::noIndex;
    std::uint32_t m_row = model::noIndex;
    bool m_rowChosen = false;
    QString m_failure;
    PairSubject m_subject;
    PairHistory m_earlierPairs;
    PairHistory m_laterPairs;
    widgets::LatestTask m_task;
    widgets::LatestTask m_peerTask;
};

} // namespace ui
