#include "ui/window/dock_area.h"

#include "ui/query/query_view.h"
#include "ui/views/project_view.h"

#include <QApplication>
#include <QIODevice>
#include <QResizeEvent>

namespace ui {

DockArea::DockArea() {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDocumentMode(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

void DockArea::arrange(Workspace& workspace, Plan plan) {
    m_plan = std::move(plan);
    m_plan.pages.push_back(new QueryView(workspace));
    m_firstPage = m_plan.pages.front()->objectName();
    m_plan.oldestPage = m_plan.oldestPage ? m_plan.oldestPage : m_plan.pages.front();
    m_views = m_plan.pages;
    m_views.insert(m_views.end(), {m_plan.details, new ProjectView(workspace)});
    m_views.insert(m_views.end(), m_plan.tables.begin(), m_plan.tables.end());
    std::erase(m_views, nullptr);
    // Then only the centre grows with the window. Or the sides would gain at each start that maximises it.
    for (View* side : {view("project"), m_plan.details}) {
        if (side)
            side->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    }
    for (View* own : m_views) {
        connect(own, &View::wantsAttention, this, [this, own] { raiseUnlessClosed(own->objectName()); });
        connect(own, &View::visibilityChanged, own, &View::showNameUnlessTabbed);
        // A restored layout gets its tabs only after it has shown its views.
        connect(this, &DockArea::layoutReplaced, own, &View::showNameUnlessTabbed);
        // The last view of a group loses its tab.
        for (View* other : m_views)
            connect(other->toggleViewAction(), &QAction::toggled, own, &View::showNameUnlessTabbed);
    }
    connect(&workspace, &Workspace::viewWanted, this, [this](const QString& id, bool withFocus) {
        if (View* wanted = view(id)) {
            wanted->show();
            withFocus ? wanted->bringToFront() : wanted->raise();
        }
    });
    connect(&workspace, &Workspace::frontRestored, this, [this](const std::set<QString>& ids) {
        const auto focused = std::ranges::find_if(
            m_plan.pages, [](const View* page) { return page->isAncestorOf(QApplication::focusWidget()); });
        for (const QString& id : ids) {
            raiseUnlessClosed(id);
            // Or the keys would stay with the page that is now hidden.
            if (focused != m_plan.pages.end() && !ids.contains((*focused)->objectName()) && isPage(id))
                view(id)->widget()->setFocus();
        }
    });
    resetLayout();
}

View* DockArea::view(const QString& id) const {
    const auto found = std::ranges::find(m_views, id, &View::objectName);
    return found != m_views.end() ? *found : nullptr;
}

void DockArea::raiseUnlessClosed(const QString& id) {
    if (view(id) && !view(id)->isHidden())
        view(id)->raise();
}

void DockArea::showFirstPage() {
    view(m_firstPage)->bringToFront();
}

void DockArea::resetLayout() {
    m_stateWithTables.clear();
    for (View* own : m_views) {
        own->setFloating(false);
        removeDockWidget(own);
    }
    // There is no central widget, so one area holds all, split as needed.
    addDockWidget(Qt::LeftDockWidgetArea, view("project"));
    if (m_plan.details)
        splitDockWidget(view("project"), m_plan.details, Qt::Horizontal);
    splitDockWidget(view("project"), m_plan.tables.front(), Qt::Vertical);
    splitDockWidget(view("project"), m_plan.pages.front(), Qt::Horizontal);
    for (const std::vector<View*>* tabs : {&m_plan.pages, &m_plan.tables}) {
        for (std::size_t i = 1; i < tabs->size(); ++i)
            tabifyDockWidget((*tabs)[i - 1], (*tabs)[i]);
    }
    for (View* own : m_views)
        own->show();
    Q_EMIT layoutReplaced();
    m_plan.tables.front()->raise();
    view(m_firstPage)->raise();
    resetSizes();
}

void DockArea::resetWidths() {
    const int unit = fontMetrics().height();
    const int project = unit * 10 + width() / 100;
    const int details = m_plan.details ? std::max(unit * 19, width() / 6) : 0;
    if (m_plan.details)
        resizeDocks({m_plan.tables.front(), m_plan.details}, {width() - details, details}, Qt::Horizontal);
    resizeDocks({view("project"), m_plan.oldestPage}, {project, width() - project - details}, Qt::Horizontal);
}

void DockArea::resetSizes() {
    resetWidths();
    const int tables = height() * m_plan.tablePercent / 100;
    resizeDocks({m_plan.oldestPage, m_plan.tables.front()}, {height() - tables, tables}, Qt::Vertical);
}

// A window too narrow for the centre squeezes the sides, and they do not grow back by themselves.
void DockArea::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    const int before = event->oldSize().width();
    const int roomy = minimumSizeHint().width() + fontMetrics().height() * 15;
    if (m_shown && before > 0 && before < std::min(width(), roomy))
        resetWidths();
}

void DockArea::restoreLayout(const QByteArray& state) {
    m_storedState = state;
    m_stateWithTables.clear();
    m_shown = false;
}

QByteArray DockArea::layoutState() const {
    return !m_shown ? m_storedState : m_stateWithTables.isEmpty() ? saveState() : m_stateWithTables;
}

void DockArea::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (std::exchange(m_shown, true))
        return;
    if (restoreState(m_storedState)) {
        placeNewViews();
        Q_EMIT layoutReplaced();
        return;
    }
    m_plan.tables.front()->raise();
    resetSizes();
}

// A layout that an earlier release stored does not name the views that have come since.
void DockArea::placeNewViews() {
    for (const auto& [tabs, beside] :
         {std::pair(&m_plan.pages, m_plan.oldestPage), std::pair(&m_plan.tables, m_plan.tables.front())}) {
        for (View* own : *tabs) {
            QByteArray name;
            QDataStream stream(&name, QIODevice::WriteOnly);
            stream << own->objectName();
            if (m_storedState.contains(name))
                continue;
            removeDockWidget(own);
            beside->isFloating() ? addDockWidget(Qt::LeftDockWidgetArea, own) : tabifyDockWidget(beside, own);
            own->show();
            own->raise(); // or Qt would take the other for being on top still
            raiseUnlessClosed(beside->objectName());
        }
    }
}

void DockArea::feature(const QString& id) {
    View* featured = view(id);
    featured->bringToFront();
    if (std::ranges::find(m_plan.tables, featured) != m_plan.tables.end())
        resizeDocks({m_plan.oldestPage, featured}, {height() * 35 / 100, height() * 65 / 100}, Qt::Vertical);
}

void DockArea::toggleTables() {
    if (hidesTables()) {
        if (restoreState(std::exchange(m_stateWithTables, {})))
            Q_EMIT layoutReplaced();
        if (hidesTables())
            resetLayout();
        return;
    }
    m_stateWithTables = saveState();
    for (View* page : m_plan.pages) {
        if (page->isInFront())
            page->widget()->setFocus();
    }
    for (View* table : m_plan.tables)
        table->hide();
}

} // namespace ui
