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
class ViewMenu;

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
    // For the next window.
    void rememberLayout();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addJobCommands(QMenu& menu);
    void followDocument();
    void showTitle();
    QString keyOf(const DockArea& area) const;
    std::map<QString, DockArea*> areasByKey() const;
    QByteArray storedLayoutOf(const DockArea& area) const;
    void tellLayout();

    // Enables it only while a job is open.
    QAction* needingJob(QAction* action);
    // Likewise, and not on the start page.
    QAction* needingArea(QAction* action);
    void showJobOrStart();
    void adopt(DockArea* area);

    Workspace& m_workspace;
    Project& m_project;
    QStackedWidget* m_pages;
    StartPage* m_start;
    ProfileArea* m_docks;
    DumpArea* m_dumpDocks = nullptr;
    std::map<model::Stage, DockArea*> m_stageDocks;
    ViewMenu* m_viewMenu = nullptr;
    QMenu* m_dumpMenu = nullptr;
};

} // namespace ui
