// Keeps the views that only a comparison fills out of the tab bars until there is a baseline.
#pragma once

#include "ui/window/dock_area.h"

namespace ui {

// The View menu opens them at any time.
void showTabsWithBaseline(DockArea& area, Workspace& workspace);

} // namespace ui
