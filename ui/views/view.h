// A dockable view on the workspace. Its title bar also holds its controls, which saves a row on small
// screens.
#pragma once

#include "ui/workspace.h"

#include <QDockWidget>

class QHBoxLayout;

namespace ui {

class View : public QDockWidget {
    Q_OBJECT
public:
    // `id` names it in the stored layout and for `screenshot --view`.
    View(Workspace& workspace, const QString& id, const QString& title);

    void bringToFront();

Q_SIGNALS:
    // It has something new that the user asked for.
    void wantsAttention();

protected:
    void paintEvent(QPaintEvent* event) override;
    void addControl(QWidget* control, int stretch = 0);
    void addSpace();

    Workspace& m_workspace;

private:
    QHBoxLayout* m_controls;
};

} // namespace ui
