// The sheet of keys and gestures for the kind of data that is shown.
#pragma once

namespace ui {

class MainWindow;

void showKeySheet(MainWindow& window);

} // namespace ui
