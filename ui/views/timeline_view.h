// Ties the timeline widget to the workspace, and runs its searches.
#pragma once

#include "ui/views/view.h"

class QMenu;

namespace widgets {
class SearchBar;
class Timeline;
class TimelineWidget;
} // namespace widgets

namespace ui {

class PathOnTimeline;
class PathState;

class TimelineView final : public View {
    Q_OBJECT
public:
    explicit TimelineView(PathState& path);

    void fillMenu(QMenu& menu) const;
    widgets::Timeline& timeline() const { return m_timeline; }

private:
    void addControls();
    void followWorkspace();
    void reportToWorkspace();
    void connectSearch();
    void keepKeysWhileInFront();

    void showRanks();
    void showJump(Spotlight spotlight);
    void showStretches(const std::vector<Stretch>& stretches);
    void showNarrowing();
    void explainEmptiness();
    void useEarlierPins();
    void search();
    void stepThroughHits(int step);

    widgets::TimelineWidget* m_widget;
    widgets::Timeline& m_timeline;
    widgets::SearchBar* m_searchBar;
    PathOnTimeline* m_path;
    widgets::LatestTask m_searchTask;
    bool m_searching = false;
    int m_pendingStep = 0; // asked for before the hits were there

    QStringList m_stretchPins; // which the next comparison replaces
    model::RankPtr m_shownRank;
    std::optional<int> m_shownStep;
};

} // namespace ui
