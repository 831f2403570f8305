#pragma once

#include "ui/project.h"

#include <QCoreApplication>
#include <QTimer>

namespace app {

// Waits a moment for what the project is looking for, so that other cores read it while this one styles and
// draws the window.
inline void giveHeadStart(const ui::Project& project) {
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(40);
    while (project.isSearching() && patience.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

} // namespace app
