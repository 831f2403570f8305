// A dockable view on the workspace. Its title bar also holds its controls, which saves a row on small
// screens.
#pragma once

#include "ui/workspace.h"

#include <QDockWidget>

class QHBoxLayout;
class QLabel;

namespace widgets {
class TableWidget;
}

namespace ui {

class Exports;

class View : public QDockWidget {
    Q_OBJECT
public:
    // `id` names it in the stored layout and for `screenshot --view`.
    View(Workspace& workspace, const QString& id, const QString& title);
    ~View() override;
    Q_DISABLE_COPY_MOVE(View)

    void bringToFront();
    // Neither closed nor behind another tab.
    bool isInFront() const { return m_inFront; }
    void showNameUnlessTabbed();

Q_SIGNALS:
    // It has something new that the user asked for.
    void wantsAttention();

protected:
    void paintEvent(QPaintEvent* event) override;
    void addControl(QWidget* control, int stretch = 0);
    void addSpace();
    // Has refresh() run, at once if the view can be seen and otherwise when it next can.
    void invalidate();
    virtual void refresh() {}
    // Lets go of what it shows, which is out of date and out of sight.
    virtual void drop() {}
    Exports& exports();
    void offerCopyAndExport(widgets::TableWidget* table);
    // That the job is still being read, or why it could not be.
    QString whyNoRank() const;

    Workspace& m_workspace;
    widgets::LatestTask m_task;

private:
    QLabel* m_name;
    QHBoxLayout* m_controls;
    Exports* m_exports = nullptr;
    widgets::LatestTask m_copyTask;
    bool m_inFront = false;
    bool m_stale = false;
};

} // namespace ui
