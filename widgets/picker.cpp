#include "widgets/picker.h"

#include "widgets/controls.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace widgets {
namespace {

// A clear sheet over the window, with the list on it. A popup would not get an input method's text
// everywhere.
class Picker final : public QWidget {
public:
    Picker(QWidget* parent, const QString& placeholder, std::vector<PickerItem> items)
        : QWidget(parent), m_before(QApplication::focusWidget()), m_items(std::move(items)),
          m_field(textField(Glyph::Search, placeholder)) {
        setObjectName("picker");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* box = new QFrame(this);
        box->setObjectName("pickerBox");
        box->setAttribute(Qt::WA_NoMousePropagation);
        m_list->setAccessibleName(placeholder);
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(box);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(m_field);
        layout->addWidget(m_list);
        connect(m_field, &QLineEdit::textChanged, this, [this] { narrow(); });
        connect(m_field, &QLineEdit::returnPressed, this, [this] { choose(); });
        connect(m_list, &QTreeWidget::itemClicked, this, [this] { choose(); });
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            m_field->setAccessibleDescription(item ? item->text(0)
                                                   : QString()); // the focus stays in the field
        });
        narrow();
        setGeometry(parent->rect());
        box->resize(QSize(600, 380).boundedTo(size() - QSize(0, 40)));
        box->move((width() - box->width()) / 2, 40);
        show();
        activateWindow();
        m_field->setFocus();
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
            if (now && !now->isWindow() && !isAncestorOf(now))
                close();
        });
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return QWidget::event(event);
        event->accept(); // the window's keys rest meanwhile
        return true;
    }

    void mousePressEvent(QMouseEvent*) override { dismiss(); }
    bool focusNextPrevChild(bool next) override {
        moveBy(next ? 1 : -1);
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override {
        constexpr int page = 12;
        switch (event->key()) {
        case Qt::Key_Escape: return dismiss();
        case Qt::Key_Down: return moveBy(1);
        case Qt::Key_Up: return moveBy(-1);
        case Qt::Key_PageDown: return moveBy(page);
        case Qt::Key_PageUp: return moveBy(-page);
        default: break;
        }
    }

private:
    void moveBy(int rows) {
        if (m_list->currentItem())
            m_list->setCurrentItem(m_list->topLevelItem(
                std::clamp(m_list->currentIndex().row() + rows, 0, m_list->topLevelItemCount() - 1)));
    }

    void dismiss() {
        if (m_before)
            m_before->setFocus();
        close();
    }

    // What is named just so comes first: "memory" is to find that view before anything about it.
    std::vector<std::size_t> matches() const {
        const QStringList words = searchWords(m_field->text());
        const QString name = ": " + m_field->text().simplified();
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < m_items.size(); ++i) {
            if (holdsWords(m_items[i].text, words))
                found.push_back(i);
        }
        std::stable_partition(found.begin(), found.end(), [&](std::size_t i) {
            return m_items[i].text.endsWith(name, Qt::CaseInsensitive);
        });
        return found;
    }

    void narrow() {
        constexpr int mostShown = 300;
        m_list->clear();
        for (const std::size_t i : matches()) {
            if (m_list->topLevelItemCount() == mostShown)
                break;
            const PickerItem& item = m_items[i];
            auto* row = new QTreeWidgetItem(m_list, {item.text, item.hint});
            row->setData(0, Qt::UserRole, static_cast<int>(i));
            row->setSizeHint(0, {0, fontMetrics().height() + 8});
            row->setForeground(1, palette().placeholderText());
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (!m_list->currentItem())
            (new QTreeWidgetItem(m_list, {QCoreApplication::translate("widgets", "Nothing matches.")}))
                ->setFlags(Qt::NoItemFlags);
    }

    void choose() {
        if (!m_list->currentItem())
            return;
        const std::function<void()> chosen =
            m_items[m_list->currentItem()->data(0, Qt::UserRole).toUInt()].chosen;
        dismiss();
        if (chosen)
            chosen();
    }

    QPointer<QWidget> m_before;
    std::vector<PickerItem> m_items;
    QLineEdit* m_field;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

QStringList searchWords(const QString& query) {
    static const QRegularExpression word(R"(\p{Han}|[^ \p{Han}]+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(query.simplified()))
        words.append(match.captured());
    return words;
}

bool holdsWords(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void showPicker(QWidget* parent, const QString& placeholder, std::vector<PickerItem> items) {
    new Picker(parent->window(), placeholder, std::move(items));
}

} // namespace widgets
