// The window: menus, the start page or the views, and what is dropped on it.
#pragma once

#include "ui/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace ui {

class DockArea;
class DumpArea;
class ProfileArea;
class StartPage;

class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Workspace& workspace);

    ProfileArea& docks() const { return *m_docks; }
    // Made when it is first needed.
    DumpArea& dumpDocks();
    DockArea& areaOf(model::Stage stage);
    // Leaves the start page too.
    void showJob(const JobPtr& job);
    void showStart();
    // Null on the start page.
    DockArea* shownArea() const;
    void rememberLayout();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void listViews(const DockArea& area);
    void addThemeMenu(QMenu& parent);
    void addHelpMenu();
    // Enables it only while a job is open.
    QAction* needingJob(QAction* action);
    // Likewise, and not on the start page.
    QAction* needingArea(QAction* action);
    void askWhatToImport();
    void showJobOrStart();
    void adopt(DockArea* area, const QByteArray& layout);

    Workspace& m_workspace;
    Project& m_project;
    QStackedWidget* m_pages;
    StartPage* m_start;
    ProfileArea* m_docks;
    DumpArea* m_dumpDocks = nullptr;
    std::map<model::Stage, DockArea*> m_stageDocks;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_dumpMenu = nullptr;
    QAction* m_afterViews = nullptr;
};

} // namespace ui
