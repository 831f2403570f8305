#include "ui/window/dock_area.h"

#include "ui/views/area_view.h"
#include "ui/views/details_view.h"
#include "ui/views/markers_view.h"
#include "ui/views/messages_view.h"
#include "ui/views/operators_view.h"
#include "ui/views/project_view.h"
#include "ui/views/search_view.h"
#include "ui/views/timeline_view.h"

namespace ui {

DockArea::DockArea(Workspace& workspace) : m_timeline(new TimelineView(workspace)) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDocumentMode(true);
    m_tables = {new OperatorsView(workspace), new AreaView(workspace), new SearchView(workspace),
                new MarkersView(workspace), new MessagesView(workspace)};
    m_views = {m_timeline, new DetailsView(workspace), new ProjectView(workspace)};
    m_views.insert(m_views.end(), m_tables.begin(), m_tables.end());
    for (View* own : m_views) {
        connect(own, &View::wantsAttention, this, [own] {
            if (!own->isHidden()) // one that the user closed stays closed
                own->raise();
        });
    }
    resetLayout();
}

View* DockArea::view(const QString& id) const {
    const auto found = std::ranges::find(m_views, id, &View::objectName);
    return found != m_views.end() ? *found : nullptr;
}

void DockArea::resetLayout() {
    m_stateWithTables.clear();
    for (View* own : m_views) {
        own->setFloating(false);
        removeDockWidget(own);
    }
    // There is no central widget, so one area holds all, split as needed.
    addDockWidget(Qt::LeftDockWidgetArea, view("project"));
    splitDockWidget(view("project"), view("details"), Qt::Horizontal);
    splitDockWidget(view("project"), m_tables.front(), Qt::Vertical);
    splitDockWidget(view("project"), m_timeline, Qt::Horizontal);
    for (std::size_t i = 1; i < m_tables.size(); ++i)
        tabifyDockWidget(m_tables[i - 1], m_tables[i]);
    for (View* own : m_views)
        own->show();
    m_tables.front()->raise();
    resetSizes();
}

void DockArea::resetSizes() {
    const int unit = fontMetrics().height();
    const int project = unit * 10 + width() / 100;
    const int details = std::max(unit * 19, width() / 6);
    const int tables = height() * 28 / 100;
    resizeDocks({m_tables.front(), view("details")}, {width() - details, details}, Qt::Horizontal);
    resizeDocks({view("project"), m_timeline}, {project, width() - project - details}, Qt::Horizontal);
    resizeDocks({m_timeline, m_tables.front()}, {height() - tables, tables}, Qt::Vertical);
}

void DockArea::restoreLayout(const QByteArray& state) {
    m_storedState = state;
}

QByteArray DockArea::layoutState() const {
    return !m_shown ? m_storedState : m_stateWithTables.isEmpty() ? saveState() : m_stateWithTables;
}

void DockArea::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!std::exchange(m_shown, true) && !restoreState(m_storedState)) {
        m_tables.front()->raise();
        resetSizes();
    }
}

void DockArea::feature(const QString& id) {
    View* featured = view(id);
    featured->bringToFront();
    if (std::ranges::find(m_tables, featured) != m_tables.end())
        resizeDocks({m_timeline, featured}, {height() * 35 / 100, height() * 65 / 100}, Qt::Vertical);
}

void DockArea::toggleTables() {
    if (std::ranges::all_of(m_tables, &View::isHidden)) {
        if (!restoreState(std::exchange(m_stateWithTables, {})))
            resetLayout();
        return;
    }
    m_stateWithTables = saveState();
    m_timeline->widget()->setFocus();
    for (View* table : m_tables)
        table->hide();
}

} // namespace ui
