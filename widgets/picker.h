// A list that narrows as one types, for finding a track or a command by keyboard.
#pragma once

#include <QStringList>

#include <functional>
#include <vector>

class QWidget;

namespace widgets {

struct PickerItem {
    QString text;
    QString hint;
    std::function<void()> chosen;
};

// Chinese has no spaces, so each of its characters is a word.
QStringList searchWords(const QString& query);
bool holdsWords(const QString& text, const QStringList& words);

// Returns at once. The picker closes itself.
void showPicker(QWidget* parent, const QString& placeholder, std::vector<PickerItem> items);

} // namespace widgets
