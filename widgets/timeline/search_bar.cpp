#include "widgets/timeline/search_bar.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace widgets {

SearchBar::SearchBar(QWidget* parent)
    : QWidget(parent), find(new QAction(tr("Search Slices"), this)),
      next(new QAction(icon(Glyph::Down), tr("Next Hit"), this)),
      previous(new QAction(icon(Glyph::Up), tr("Previous Hit"), this)),
      m_field(textField(Glyph::Search, tr("Search  ( / )"))), m_position(new QSpinBox),
      m_count(plainLabel({}, true)) {
    find->setShortcuts({Qt::Key_Slash, QKeySequence::Find});
    next->setShortcut(Qt::Key_F3);
    previous->setShortcut(Qt::SHIFT | Qt::Key_F3);
    addAction(find);
    m_field->setObjectName("search");
    m_field->setToolTip(
        tr("A name, in all ranks. Filters: dur>1ms, dur<20us, arg:float16, arg:\"Task Id=12\"")
            .toHtmlEscaped()
            .prepend("<p>"));
    m_field->setMinimumWidth(110);
    m_field->installEventFilter(this);
    m_position->setAccessibleName(tr("Go to the hit of this number"));
    m_position->setToolTip(m_position->accessibleName());
    m_position->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_position->setKeyboardTracking(false);
    m_position->setAlignment(Qt::AlignRight);
    m_position->setSpecialValueText("–");
    m_position->setFixedHeight(m_field->height());
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(120);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    layout->addWidget(m_field, 1);
    layout->addWidget(m_position);
    layout->addWidget(m_count);
    m_matchCase = addSwitch("Aa", tr("Match case"));
    m_wholeWord = addSwitch("\\b", tr("Whole words"));
    m_regex = addSwitch(".*", tr("Regular expression"));

    layout->addWidget(toolButton(previous));
    layout->addWidget(toolButton(next));
    showResult(0, {});

    connect(find, &QAction::triggered, this, [this] {
        m_field->setFocus();
        m_field->selectAll();
    });
    connect(next, &QAction::triggered, this, [this] { step(1); });
    connect(previous, &QAction::triggered, this, [this] { step(-1); });
    connect(m_field, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, &SearchBar::queryChanged);
    connect(m_position, &QSpinBox::valueChanged, this, [this](int number) {
        if (number > 0)
            Q_EMIT hitRequested(static_cast<std::size_t>(number - 1));
    });
}

QAction* SearchBar::addSwitch(const QString& symbol, const QString& name) {
    auto* action = new QAction(name, this);
    action->setIconText(symbol);
    action->setToolTip(name);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, &SearchBar::queryChanged);
    QToolButton* button = toolButton(action);
    button->setAccessibleName(name);
    button->setFixedSize(fontMetrics().horizontalAdvance("Aa") + 9, m_field->height());
    button->setStyleSheet("padding: 0");
    layout()->addWidget(button);
    return action;
}

model::SearchQuery SearchBar::query() const {
    return {m_field->text().trimmed().toStdString(), m_matchCase->isChecked(), m_wholeWord->isChecked(),
            m_regex->isChecked()};
}

void SearchBar::searchFor(const QString& text) {
    m_field->setText(text);
    m_regex->setChecked(false);
    m_typingPause.stop();
    Q_EMIT queryChanged();
}

void SearchBar::step(int by) {
    if (m_typingPause.isActive()) {
        m_typingPause.stop();
        Q_EMIT queryChanged();
    }
    Q_EMIT stepRequested(by);
}

void SearchBar::showSearching() {
    m_count->setText(" … ");
}

void SearchBar::showResult(std::size_t count, const QString& error) {
    const QSignalBlocker quiet(m_position);
    m_position->setRange(0, static_cast<int>(count));
    m_position->setValue(0);
    m_position->setVisible(count > 0);
    m_count->setText(count > 0              ? " / " + countText(static_cast<std::int64_t>(count)) + ' '
                     : !error.isEmpty()     ? tr(" Cannot search ")
                     : query().text.empty() ? QString()
                                            : tr(" No hits "));
    m_count->setToolTip(error.isEmpty() ? QString() : toolTipText(error));
    next->setEnabled(count > 0);
    previous->setEnabled(count > 0);
}

void SearchBar::showPosition(std::optional<std::size_t> index) {
    const QSignalBlocker quiet(m_position);
    m_position->setValue(index ? static_cast<int>(*index + 1) : 0);
}

bool SearchBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        event->accept();
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter))
        step(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (key && key->key() == Qt::Key_Escape)
        Q_EMIT left();
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

} // namespace widgets
