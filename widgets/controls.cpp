#include "widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace widgets {
namespace {

// A text with an arrow right behind it. The style's own arrow would be nearer to the next button.
class ArrowButton final : public QToolButton {
public:
    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + arrowSize + 2 * margin + 3,
                QToolButton::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        initStyleOption(&option);
        option.text.clear();
        painter.drawComplexControl(QStyle::CC_ToolButton, option);
        painter.drawItemText(rect().adjusted(margin, 0, 0, 0), Qt::AlignVCenter, palette(), isEnabled(),
                             text(), QPalette::ButtonText);
        m_arrow.paint(&painter, width() - margin - arrowSize, (height() - arrowSize) / 2 + 1, arrowSize,
                      arrowSize, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
    }

private:
    static constexpr int arrowSize = 10;
    static constexpr int margin = 7;
    QIcon m_arrow = widgets::icon(Glyph::Down);
};

} // namespace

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
    QToolButton* button = new ArrowButton;
    button->setText(commandName(menu->title()));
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
