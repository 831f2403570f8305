// Which rank holds the job back and why, with all ranks in one picture.
#pragma once

#include "ui/cluster/cluster_state.h"
#include "ui/views/page_view.h"

namespace ui {

class AnswerText;
class ClusterControls;
class ClusterPictures;
class RankPanel;
struct ClusterScene;

class ClusterView final : public PageView {
    Q_OBJECT
public:
    explicit ClusterView(ClusterState& state);

protected:
    void refresh() override;

private:
    void sayVerdict();
    std::vector<model::Table> tables() const;

    ClusterState& m_state;
    std::shared_ptr<const ClusterScene> m_scene;
    ClusterControls* m_controls;
    QAction* m_layout;
    AnswerText* m_answer;
    ClusterPictures* m_pictures;
    RankPanel* m_panel;
};

} // namespace ui
