#include "widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace widgets {

QString commandName(QString menuText) {
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return menuText.replace(mark, "\\1");
}

QToolButton* toolButton(QAction* action) {
    const QString name = commandName(action->text());
    if (action->text().contains("(&")) // Qt would leave the "(T)" of a Chinese mnemonic
        action->setIconText(name);
    if (!action->shortcut().isEmpty())
        action->setToolTip(name + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(name);
    button->setIconSize({16, 16});
    return button;
}

QToolButton* menuButton(QMenu* menu) {
    auto* button = new QToolButton;
    button->setText(commandName(menu->title()));
    button->setIcon(icon(Glyph::Down));
    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setLayoutDirection(Qt::RightToLeft); // puts the arrow behind the text
    button->setAccessibleName(commandName(menu->title()));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToHide, button,
                     [button] { // the menu took the event that says the pointer left
                         button->setAttribute(Qt::WA_UnderMouse, false);
                         button->update();
                     });
    return button;
}

QLabel* plainLabel(const QString& text, bool quiet) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("quiet", quiet);
    return label;
}

QLineEdit* textField(Glyph glyph, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->setFixedHeight(field->fontMetrics().height() + 8);
    field->addAction(icon(glyph), QLineEdit::LeadingPosition);
    return field;
}

} // namespace widgets
