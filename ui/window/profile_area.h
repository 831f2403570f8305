// The views of a profile.
#pragma once

#include "ui/advice/advice_state.h"
#include "ui/path/path_state.h"
#include "ui/window/dock_area.h"

namespace ui {

class TimelineView;

class ProfileArea final : public DockArea {
    Q_OBJECT
public:
    explicit ProfileArea(Workspace& workspace);
    ~ProfileArea() override;
    Q_DISABLE_COPY_MOVE(ProfileArea)

    void showFirstPage() override;
    ClusterState& cluster() { return m_cluster; }
    TimelineView& timeline() const { return *m_timeline; }

private:
    ClusterState m_cluster;
    GraphSource m_graph;
    AdviceState m_advice;
    PathState m_path;
    TimelineView* m_timeline;
};

} // namespace ui
