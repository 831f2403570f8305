#include "ui/window/profile_area.h"

#include "importers/digest/digest_loader.h"
#include "ui/advice/advice_view.h"
#include "ui/cluster/cluster_view.h"
#include "ui/cluster/communication_view.h"
#include "ui/cluster/links_view.h"
#include "ui/cluster/ranks_view.h"
#include "ui/compare/baseline_tabs.h"
#include "ui/compare/changes_view.h"
#include "ui/compare/compare_view.h"
#include "ui/compare/twin_view.h"
#include "ui/path/path_view.h"
#include "ui/views/allocations_view.h"
#include "ui/views/area_view.h"
#include "ui/views/details_view.h"
#include "ui/views/dispatch_view.h"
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
#include "widgets/text.h"

#include <QTimer>
#include <QToolTip>

namespace ui {

ProfileArea::ProfileArea(Workspace& workspace)
    : m_cluster(workspace), m_graph(m_cluster), m_advice(m_cluster, m_graph), m_path(m_graph),
      m_timeline(new TimelineView(m_path)) {
    auto* compared = new CompareState(workspace, this);
    auto* overview = new OverviewView(m_advice);
    arrange(workspace, {{overview, new AdviceView(m_advice), m_timeline, new ClusterView(m_cluster),
                         new CommunicationView(m_cluster), new MemoryView(workspace),
                         new FlameView(workspace), new CompareView(*compared), new TwinView(workspace)},
                        new DetailsView(workspace),
                        {new OperatorsView(workspace), new RanksView(m_cluster), new LinksView(m_cluster),
                         new ChangesView(*compared), new IdleView(workspace), new DispatchView(workspace),
                         new PathView(m_path), new AllocationsView(workspace), new AreaView(workspace),
                         new SearchView(workspace), new MarkersView(workspace), new RecordedView(workspace),
                         new MessagesView(workspace)},
                        m_timeline});
    showTabsWithBaseline(*this, workspace);
    connect(findChild<TwinView*>(), &TwinView::pairShown, findChild<DetailsView*>(), &DetailsView::showPair);
    connect(overview, &OverviewView::foundNothing, this, [this, &workspace] {
        (workspace.job()->members.size() > 1 ? view("cluster") : m_timeline)->bringToFront();
    });
    connect(&m_cluster, &ClusterState::answerChanged, overview, [this, overview] {
        const ClusterAnswer* answer = m_cluster.answer().get();
        if (!answer || answer->partial)
            overview->setJobFinding({}, {});
        else if (!answer->verdict.stragglers.empty())
            overview->setJobFinding(widgets::qt(answer->verdict.headline), "cluster");
        else
            overview->setJobFinding(
                answer->verdict.slowLinks.empty() ? QString() : tr("Some links are slower than their peers"),
                "communication");
    });
    connect(&m_cluster, &ClusterState::refused, this, [this](const QString& why) {
        QToolTip::showText(mapToGlobal(rect().center()), widgets::toolTipText(why), this, {}, 6000);
    });
    for (const auto& views : {std::pair("memory", "allocations"), std::pair("cluster", "ranks"),
                              std::pair("communication", "links"), std::pair("compare", "changes"),
                              std::pair("twin", "changes")}) {
        connect(view(views.first), &View::visibilityChanged, this, [this, views](bool visible) {
            if (visible)
                QTimer::singleShot(0, this, [this, views] { // not from within the layout's own work
                    if (view(views.first)->isInFront())
                        raiseUnlessClosed(views.second);
                });
        });
    }
}

ProfileArea::~ProfileArea() {
    qDeleteAll(views()); // before the state that they read
}

// Where most timelines are not loaded, one rank's overview would say little.
void ProfileArea::showFirstPage() {
    const Job& job = *m_cluster.workspace().job();
    const bool summaries =
        job.members.size() > Job::mostLoadedRanks || !importers::hasTimeline(job.sources.sources.front());
    if (m_cluster.workspace().baseline() && importers::hasTimeline(job.sources.sources.front()) &&
        firstPage() == "overview")
        return view("compare")->bringToFront();
    if (summaries && firstPage() == "overview")
        return view("cluster")->bringToFront();
    DockArea::showFirstPage();
}

} // namespace ui
