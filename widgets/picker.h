// A list that narrows as one types, for finding a track or a command by keyboard.
#pragma once

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace widgets {

struct PickerItem {
    QString text;
    QString hint;
    std::function<void()> chosen;
};

// Returns at once. The picker closes itself.
void showPicker(QWidget* parent, const QString& placeholder, std::vector<PickerItem> items);

} // namespace widgets
