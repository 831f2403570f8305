// The window: menus, the start page or the views, and what is dropped on it.
#pragma once

#include "ui/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace ui {

class DockArea;
class StartPage;

class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Workspace& workspace);

    DockArea& docks() const { return *m_docks; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void addThemeMenu(QMenu& parent);
    void addHelpMenu();
    // Enables it only while a job is open.
    QAction* needingJob(QAction* action);
    void askWhatToImport();
    void showJobOrStart();

    Workspace& m_workspace;
    Project& m_project;
    QStackedWidget* m_pages;
    StartPage* m_start;
    DockArea* m_docks;
};

} // namespace ui
