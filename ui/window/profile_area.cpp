#include "ui/window/profile_area.h"

#include "ui/views/allocations_view.h"
#include "ui/views/area_view.h"
#include "ui/views/details_view.h"
#include "ui/views/flame_view.h"
#include "ui/views/idle_view.h"
#include "ui/views/markers_view.h"
#include "ui/views/memory_view.h"
#include "ui/views/messages_view.h"
#include "ui/views/operators_view.h"
#include "ui/views/overview_view.h"
#include "ui/views/recorded_view.h"
#include "ui/views/search_view.h"
#include "ui/views/timeline_view.h"

#include <QTimer>

namespace ui {

ProfileArea::ProfileArea(Workspace& workspace) : m_timeline(new TimelineView(workspace)) {
    auto* overview = new OverviewView(workspace);
    arrange(workspace,
            {{overview, m_timeline, new MemoryView(workspace), new FlameView(workspace)},
             new DetailsView(workspace),
             {new OperatorsView(workspace), new IdleView(workspace), new AllocationsView(workspace),
              new AreaView(workspace), new SearchView(workspace), new MarkersView(workspace),
              new RecordedView(workspace), new MessagesView(workspace)},
             m_timeline});
    connect(overview, &OverviewView::foundNothing, m_timeline, &View::bringToFront);
    connect(view("memory"), &View::visibilityChanged, this, [this](bool visible) {
        if (visible)
            QTimer::singleShot(0, this, [this] { // not from within the layout's own work
                if (view("memory")->isInFront())
                    raiseUnlessClosed("allocations");
            });
    });
}

} // namespace ui
