// Every command within reach, read from the menus and the views' controls so that no list can fall behind.
#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace ui {

class MainWindow;
class Workspace;

struct ListedCommand {
    QString place; // its menu or view
    QString name;
    QString keys;
    bool enabled = true;
    bool checked = false;
    std::function<void()> run;
};

// Those of the menu bar, then those of the views in sight.
std::vector<ListedCommand> listCommands(MainWindow& window);
// Also offers the other open jobs and their views.
void showCommandPicker(MainWindow& window, Workspace& workspace);

} // namespace ui
