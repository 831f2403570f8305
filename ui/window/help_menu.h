// The Help menu: the two ways to find a command, and the licences.
#pragma once

namespace ui {

class MainWindow;
class Workspace;

void addHelpMenu(MainWindow& window, Workspace& workspace);

} // namespace ui
