// The two strips that say how an import goes: its progress, and what was damaged.
#pragma once

#include "ui/workspace.h"

#include <QFrame>

namespace ui {

// Shows itself only while something loads.
class LoadingBar final : public QFrame {
    Q_OBJECT
public:
    explicit LoadingBar(Project& project);
};

// Shows itself only when something was repaired, dropped or unreadable.
class DamageBanner final : public QFrame {
    Q_OBJECT
public:
    explicit DamageBanner(Workspace& workspace);

Q_SIGNALS:
    void listRequested();

private:
    QString summary() const;

    Workspace& m_workspace;
    QString m_dismissed;
};

} // namespace ui
