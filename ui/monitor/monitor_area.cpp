// The views of a monitored run, and their layout.
#include "ui/monitor/monitor_table_view.h"
#include "ui/monitor/monitor_view.h"
#include "ui/views/messages_view.h"
#include "ui/window/dock_area.h"

namespace ui {
namespace {

class MonitorArea final : public DockArea {
public:
    explicit MonitorArea(Workspace& workspace) : m_state(workspace, model::Stage::Monitor) {
        using Listing = MonitorTableView::Listing;
        arrange(workspace,
                {.pages = {new MonitorView(m_state)},
                 .tables = {new MonitorTableView(m_state, Listing::Anomalies),
                            new MonitorTableView(m_state, Listing::Partings),
                            new MonitorTableView(m_state, Listing::Values), new MessagesView(workspace)},
                 .tablePercent = 30});
    }
    ~MonitorArea() override {
        qDeleteAll(views()); // before the state that they read
    }
    Q_DISABLE_COPY_MOVE(MonitorArea)

private:
    StageState m_state;
};

} // namespace

StageParts monitorParts() {
    return {model::Stage::Monitor, readMonitor,
            [](Workspace& workspace) -> DockArea* { return new MonitorArea(workspace); }};
}

} // namespace ui
