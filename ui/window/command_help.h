// Two ways to find a command, both read from the menus so that neither can fall behind.
#pragma once

class QMenuBar;

namespace ui {

void showCommandPicker(QMenuBar& menus);
void showKeySheet(QMenuBar& menus, bool forDumps);

} // namespace ui
