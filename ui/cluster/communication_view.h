// Whether communication is waiting or transfer, which link is slow, and how each rank spent one collective.
#pragma once

#include "analysis/cluster/single_collectives.h"
#include "ui/cluster/cluster_state.h"
#include "ui/views/page_view.h"

class QComboBox;
class QTabBar;

namespace widgets {
class BandwidthChart;
class CollectiveStrip;
class LinkMatrixChart;
} // namespace widgets

namespace ui {

class AnswerText;
class ClusterControls;

class CommunicationView final : public PageView {
    Q_OBJECT
public:
    explicit CommunicationView(ClusterState& state);

protected:
    void refresh() override;
    void drop() override;

private:
    enum Tab : std::uint8_t { Links, Collective };

    QWidget* makeTools();
    QWidget* makePage();
    void connectCharts();
    Tab tab() const;
    void noteQuestion();
    void chooseTab(int index);
    void showChoice();
    void showLink();
    void showCollective();
    void showPictures(analysis::BandwidthPictures pictures, const QString& bySize, const QString& bySteps);
    void chooseNeighbour(bool next);
    void openInTimeline(std::size_t row);
    std::vector<model::Table> tables() const;

    ClusterState& m_state;
    ClusterControls* m_controls;
    AnswerText* m_answer;
    QLabel* m_toCluster;
    QTabBar* m_tabs;
    QComboBox* m_metric;
    QWidget* m_linkTools = nullptr;
    QWidget* m_collectiveTools = nullptr;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
    QLabel* m_collectiveTitle;
    QLabel* m_note; // the collective's figures, or why there is no picture
    widgets::LinkMatrixChart* m_matrix;
    widgets::CollectiveStrip* m_strip;
    widgets::BandwidthChart* m_bySize;
    widgets::BandwidthChart* m_bySteps;
    QLabel* m_bySizeHeading = nullptr;
    QLabel* m_byStepsHeading = nullptr;

    std::shared_ptr<const ClusterAnswer> m_shown;
    std::optional<std::uint32_t> m_tellingMatch;
    std::optional<analysis::CollectiveStory> m_story;
    ClusterQuestion m_seen;
    std::optional<analysis::CollectiveKey> m_leftCollective; // to return to from the links
    Tab m_wantedTab = Links;
    bool m_insists = false; // the collective was asked for after the scope was, so it may lie outside
    widgets::LatestTask m_choiceTask;
};

} // namespace ui
