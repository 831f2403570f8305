#include "ui/compare/pairing_dialog.h"

#include "analysis/compare/corrections.h"
#include "widgets/controls.h"
#include "widgets/picker.h"
#include "widgets/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace ui {
namespace {

namespace compare = analysis::compare;

class PairingWords {
    Q_DECLARE_TR_FUNCTIONS(ui::PairingDialog)
};

QString sideTitle(compare::Side side) {
    return side == compare::Side::Base ? PairingWords::tr("In the baseline")
                                       : PairingWords::tr("In the new run");
}

// The ticked ones come first.
QListWidget* operatorChoices(const compare::RunDiff& diff, compare::Side side,
                             const std::vector<std::string>& ticked) {
    std::vector<std::string> names = ticked;
    std::ranges::copy(compare::operatorNamesOf(diff, side), std::back_inserter(names));
    auto* list = new QListWidget;
    list->setObjectName(side == compare::Side::Base ? "baseOperators" : "newOperators");
    list->setAccessibleName(sideTitle(side));
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::set<std::string_view> listed;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!listed.insert(names[i]).second)
            continue;
        auto* item = new QListWidgetItem(widgets::qt(compare::shortOperatorName(names[i])), list);
        item->setData(Qt::UserRole, widgets::qt(names[i]));
        item->setToolTip(widgets::toolTipText(widgets::qt(names[i])));
        item->setCheckState(i < ticked.size() ? Qt::Checked : Qt::Unchecked);
    }
    return list;
}

std::vector<std::string> tickedOperators(const QListWidget& list) {
    std::vector<std::string> names;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            names.push_back(list.item(row)->data(Qt::UserRole).toString().toStdString());
    }
    return names;
}

void tickOperators(Workspace& workspace, const compare::RunDiff& diff, const PairedNames& ticked,
                   const PairingChosen& chosen, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("pairingDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PairingWords::tr("Pair Operators"));
    const compare::Sides<QListWidget*> lists{operatorChoices(diff, compare::Side::Base, ticked.base),
                                             operatorChoices(diff, compare::Side::Now, ticked.now)};
    QLineEdit* filter = widgets::textField(widgets::Glyph::Filter, PairingWords::tr("Filter operators"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pair = buttons->addButton(PairingWords::tr("Pair"), QDialogButtonBox::ActionRole);
    QPushButton* unpair =
        buttons->addButton(PairingWords::tr("Leave Unpaired"), QDialogButtonBox::ActionRole);
    pair->setObjectName("pairTicked");
    pair->setDefault(true);
    unpair->setObjectName("unpairTicked");
    auto* layout = new QGridLayout(dialog);
    layout->addWidget(widgets::plainLabel(PairingWords::tr(
                          "Tick the operators that do the same work. Either side may have several.")),
                      0, 0, 1, 2);
    layout->addWidget(filter, 1, 0, 1, 2);
    const auto enable = [=] {
        const bool base = !tickedOperators(*lists.base).empty();
        const bool now = !tickedOperators(*lists.now).empty();
        pair->setEnabled(base && now);
        unpair->setEnabled(base || now);
    };
    for (const compare::Side side : compare::bothSides) {
        QListWidget* list = lists[side];
        layout->addWidget(widgets::plainLabel(list->accessibleName(), true), 2, static_cast<int>(side));
        layout->addWidget(list, 3, static_cast<int>(side));
        QObject::connect(list, &QListWidget::itemChanged, dialog, enable);
        QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) {
            for (int row = 0; row < list->count(); ++row) {
                QListWidgetItem* item = list->item(row);
                item->setHidden(item->checkState() != Qt::Checked &&
                                !item->text().contains(text, Qt::CaseInsensitive));
            }
        });
    }
    layout->addWidget(buttons, 4, 0, 1, 2);
    enable();
    for (QPushButton* button : {pair, unpair}) {
        QObject::connect(button, &QPushButton::clicked, dialog,
                         [chosen, dialog, lists, pairs = button == pair] {
                             chosen({tickedOperators(*lists.base), tickedOperators(*lists.now)}, pairs);
                             dialog->accept();
                         });
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(&workspace, &Workspace::jobChanged, dialog, &QDialog::reject);
    dialog->resize(44 * dialog->fontMetrics().height(), 26 * dialog->fontMetrics().height());
    dialog->open();
}

} // namespace

void askForPairing(Workspace& workspace, const compare::RunDiffPtr& diff, const PairedNames& row,
                   const PairingChosen& chosen, QWidget* parent) {
    std::vector<widgets::PickerItem> items{
        {PairingWords::tr("Tick several operators…"), {}, [&workspace, diff, row, chosen, parent] {
             tickOperators(workspace, *diff, row, chosen, parent);
         }}};
    for (const compare::Correction& one : compare::correctionsOf(*diff, row))
        items.push_back({widgets::qt(one.text), one.side ? sideTitle(*one.side) : QString(),
                         [chosen, one] { chosen(one.names, one.paired); }});
    widgets::showPicker(parent, PairingWords::tr("Type parts of the operators' names"), std::move(items));
}

} // namespace ui
