// Small controls in the house style.
#pragma once

#include "widgets/icons.h"

class QAction;
class QLabel;
class QLineEdit;
class QMenu;
class QToolButton;

namespace widgets {

// Without the mark of its key, which Chinese writes after the text, as in "文件(&F)".
QString commandName(QString menuText);
// Its tooltip names the action's key.
QToolButton* toolButton(QAction* action);
QToolButton* menuButton(QMenu* menu);
// Never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, bool quiet = false);
QLineEdit* textField(Glyph glyph, const QString& placeholder);

} // namespace widgets
