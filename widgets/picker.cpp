#include "widgets/picker.h"

#include "widgets/controls.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace widgets {
namespace {

class Picker final : public QFrame {
public:
    Picker(QWidget* parent, const QString& placeholder, std::vector<PickerItem> items)
        : QFrame(parent, Qt::Popup), m_items(std::move(items)),
          m_field(textField(Glyph::Search, placeholder)) {
        setObjectName("picker");
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(m_field);
        layout->addWidget(m_list);
        connect(m_field, &QLineEdit::textChanged, this, [this] { narrow(); });
        connect(m_field, &QLineEdit::returnPressed, this, [this] { choose(); });
        connect(m_list, &QTreeWidget::itemClicked, this, [this] { choose(); });
        narrow();
        resize(std::min(600, parent->width()), std::min(380, parent->height()));
        move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 40)));
        m_field->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0)
            return QFrame::keyPressEvent(event);
        if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step))
            m_list->setCurrentItem(next);
    }

private:
    void narrow() {
        constexpr int mostShown = 300;
        const QStringList words = m_field->text().split(' ', Qt::SkipEmptyParts);
        m_list->clear();
        for (std::size_t i = 0; i < m_items.size() && m_list->topLevelItemCount() < mostShown; ++i) {
            const PickerItem& item = m_items[i];
            if (!std::ranges::all_of(words, [&](const QString& word) {
                    return item.text.contains(word, Qt::CaseInsensitive);
                }))
                continue;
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
        close();
        if (chosen)
            chosen();
    }

    std::vector<PickerItem> m_items;
    QLineEdit* m_field;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

void showPicker(QWidget* parent, const QString& placeholder, std::vector<PickerItem> items) {
    (new Picker(parent->window(), placeholder, std::move(items)))->show();
}

} // namespace widgets
