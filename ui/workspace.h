// What all views share: the current job, the selection and its history. Views never call each other; one sets
// something here, and the others follow.
#pragma once

#include "ui/project.h"
#include "ui/questions.h"

namespace ui {

struct Selection {
    JobPtr job;
    model::RankPtr rank; // narrows the tables; null for all
    std::optional<int> step;
    model::SliceRef slice;
    std::optional<model::Area> area;
    std::optional<model::TimeRange> view; // on the axis; none while the whole trace is in view
    Questions questions;
    std::set<QString> inFront; // the ids of the views that could be seen
};

class Workspace final : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Project& project);

    Project& project() const { return m_project; }
    const Selection& selection() const { return m_now; }
    const JobPtr& job() const { return m_now.job; }
    // The open job that the current one is compared with, or null. It may not have loaded yet.
    JobPtr baseline() const { return m_project.baselineOf(m_now.job); }
    // The current job's ranks that have loaded.
    const model::AlignedRanks& aligned() const { return m_aligned; }
    model::RankPtr firstRank() const {
        return m_aligned.ranks.empty() ? nullptr : m_aligned.ranks.front().rank;
    }
    // Those of the latest import's paths, then the current job's.
    model::Diagnostics diagnostics() const;

    // Each of these is a step that Back undoes.
    void showJob(const JobPtr& job);
    void narrow(const model::RankPtr& rank, std::optional<int> step);
    // Changes the rank, the step and the questions at once, and has the view that answers come to the front.
    void ask(const std::function<void(Selection&)>& change, const QString& viewId = {},
             bool withFocus = true);
    void select(const model::SliceRef& slice, const std::optional<model::Area>& area);
    // Selects it, and has every view bring it into sight.
    void jumpTo(const model::SliceRef& slice, Spotlight spotlight = Spotlight::None);
    void jumpTo(model::TimeRange time);
    // Has the timeline show them side by side.
    void jumpTo(const std::vector<Stretch>& stretches);

    // The timeline reports where the user has moved, so that Back can return there.
    void noteView(std::optional<model::TimeRange> view) { m_now.view = view; }
    void noteInFront(const QString& viewId, bool inFront);

    bool canGoBack() const { return !m_earlier.empty(); }
    bool canGoForward() const { return !m_later.empty(); }
    void goBack() { travel(m_earlier, m_later); }
    void goForward() { travel(m_later, m_earlier); }

    void changeNotes(const std::function<void(JobNotes&)>& change);

    const std::shared_ptr<const model::SearchResult>& search() const { return m_search; }
    void setSearch(std::shared_ptr<const model::SearchResult> result);
    // Also empties the search field.
    void clearSearch();
    // The selected slice's place among the hits, if it is one.
    std::optional<std::size_t> currentHit() const;

Q_SIGNALS:
    void jobChanged();
    // Also after jobChanged, and when the alignment changes.
    void ranksChanged();
    void narrowingChanged();
    void selectionChanged();
    void questionsChanged();
    void viewWanted(const QString& id, bool withFocus);
    void jumpedToSlice(ui::Spotlight spotlight);
    void jumpedToTime(model::TimeRange time);
    void jumpedToStretches(const std::vector<ui::Stretch>& stretches);

    void viewRestored(const std::optional<model::TimeRange>& view);
    void frontRestored(const std::set<QString>& viewIds);
    void historyChanged();
    void notesChanged();
    void searchChanged();
    void searchCleared();
    void diagnosticsChanged();

private:
    void remember();
    void travel(std::vector<Selection>& from, std::vector<Selection>& to);
    void apply(Selection next);
    void realign();
    void forget(const JobPtr& job);
    void forgetDroppedRanks(const JobPtr& job);

    Project& m_project;
    Selection m_now;
    std::vector<Selection> m_earlier;
    std::vector<Selection> m_later;
    model::AlignedRanks m_aligned;
    std::shared_ptr<const model::SearchResult> m_search;
};

} // namespace ui
