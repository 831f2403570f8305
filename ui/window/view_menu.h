// The View menu: the history, the views of the area that is shown, the layout and the theme.
#pragma once

#include <QCoreApplication>
#include <QMenu>

class QStackedWidget;

namespace ui {

class DockArea;
class MainWindow;
class Workspace;

class ViewMenu final : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(ui::ViewMenu)
public:
    // Adds itself to the window's menu bar. `pages` holds the start page and the areas.
    ViewMenu(MainWindow& window, Workspace& workspace, QStackedWidget& pages);

    // They are listed only while the area is shown, so the areas can share keys.
    void addViewsOf(const DockArea& area);

private:
    void addHistory();
    void addThemes();
    void enable();

    MainWindow& m_window;
    Workspace& m_workspace;
    QStackedWidget& m_pages;
    QAction* m_start = nullptr;
    QAction* m_afterPages = nullptr;
    QAction* m_afterPanes = nullptr;
    QMenu* m_tables = nullptr;
    QList<QAction*> m_needingArea;
};

} // namespace ui
