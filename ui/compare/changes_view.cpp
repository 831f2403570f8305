#include "ui/compare/changes_view.h"

#include "analysis/compare/call_pairs.h"
#include "analysis/compare/diff_tables.h"
#include "analysis/compare/diff_words.h"
#include "ui/compare/baseline_switch.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QToolButton>

namespace ui {
namespace {

namespace compare = analysis::compare;

// Its rows lead to both timelines, and not to the one of the current job.
model::Table withoutEvidence(model::Table table) {
    table.evidence = nullptr;
    table.children = nullptr;
    return table;
}

} // namespace

ChangesView::ChangesView(CompareState& state)
    : TableView(state.workspace(), "changes", tr("Changes")), m_state(state),
      m_lists(choiceBox(tr("What to compare"), 18)), m_pair(new QAction(tr("Pair by Hand…"), this)),
      m_forgetPairs(new QAction(tr("Forget the Pairs Made by Hand"), this)) {
    for (std::size_t list = 0; list < compare::listCount; ++list)
        m_lists->addItem(widgets::qt(compare::listTitle(static_cast<compare::List>(list))));
    m_lists->setObjectName("changesList");
    addControl(m_lists);
    addPairingActions();
    addSpace();
    addFilterAndExport();

    connect(m_lists, &QComboBox::activated, this,
            [this](int list) { m_state.showList(static_cast<compare::List>(list)); });
    connect(&state, &CompareState::diffChanged, this, &ChangesView::invalidate);
    connect(&m_workspace, &Workspace::questionsChanged, this, &ChangesView::invalidate);
    const auto chooseListed = [this](std::size_t row, bool byKey) {
        if (m_shown && row < (*m_shown)[m_list].size()) {
            expand((*m_shown)[m_list][row]);
            choose(*m_chosen, byKey);
        }
    };
    const auto choosePart = [this](std::size_t row, bool byKey) {
        if (m_chosen && row < m_chosen->parts.size())
            choose(m_chosen->parts[row], byKey);
    };
    connect(m_table, &widgets::TableWidget::rowChosen, this, chooseListed);
    connect(m_table, &widgets::TableWidget::rowActivated, this,
            [=](std::size_t row) { chooseListed(row, false); });
    connect(childTable(), &widgets::TableWidget::rowChosen, this, choosePart);
    connect(childTable(), &widgets::TableWidget::rowActivated, this,
            [=](std::size_t row) { choosePart(row, false); });
    invalidate();
}

void ChangesView::addPairingActions() {
    m_pair->setObjectName("pairByHand");
    m_pair->setShortcut(Qt::CTRL | Qt::Key_R);
    m_forgetPairs->setObjectName("forgetOperatorPairs");
    QToolButton* button = widgets::toolButton(m_pair);
    m_pair->setToolTip(m_pair->toolTip() + '\n' +
                       tr("Say which operators of the baseline and of the new run do the same work"));
    button->setObjectName("pairOperators");
    addControl(button);
    m_table->addRowAction(m_pair);
    m_table->addRowAction(m_forgetPairs);
    connect(m_pair, &QAction::triggered, this, [this] {
        bringToFront();
        if (m_shown)
            askForPairing(m_workspace, m_shown, m_chosen ? m_chosen->names : PairedNames(),
                          std::bind_front(&ChangesView::pairByHand, this), this);
    });
    connect(&m_state, &CompareState::diffChanged, this, &ChangesView::showCorrectedRow);
    connect(m_forgetPairs, &QAction::triggered, this,
            [this] { m_workspace.changeNotes([](JobNotes& notes) { notes.operatorPairs.clear(); }); });
}

void ChangesView::pairByHand(const PairedNames& names, bool paired) {
    if (!m_shown) // the job has changed meanwhile
        return;
    m_workspace.changeNotes([&](JobNotes& notes) { compare::setByHand(notes.operatorPairs, names, paired); });
    m_corrected = m_state.isWorking() ? names : PairedNames();
}

void ChangesView::showCorrectedRow() {
    const PairedNames names = std::exchange(m_corrected, {});
    const compare::RunDiffPtr diff = m_state.diff();
    const compare::Side side = names.now.empty() ? compare::Side::Base : compare::Side::Now;
    if (!diff || names[side].empty())
        return;
    for (const compare::Change& row : (*diff)[compare::List::Operators]) {
        if (row.byHand && std::ranges::count(row.names[side], names[side].front()) > 0)
            return m_state.showInTimelines(compare::List::Operators, row, false);
    }
}

void ChangesView::expand(const compare::Change& row) {
    m_chosen = &row;
    model::Table parts = withoutEvidence(compare::partsTable(m_shown, m_list, row));
    // There is little room beside the list, and a part of only one side has no change worth a column.
    const bool paired = std::ranges::any_of(row.parts, [](const compare::Change& part) {
        return part.costs.base.calls > 0 && part.costs.now.calls > 0;
    });
    const bool ofShapes = parts.column("shapes") != nullptr;
    for (model::Column& column : parts.columns) {
        column.wide = false;
        if (column.id == "diff_share" || column.id.ends_with("_count") ||
            (!paired && model::holdsChanges(column)) || (ofShapes && column.id == "name"))
            column.title.clear();
    }
    const QString name = widgets::shortened(widgets::qt(row.title()), 40);
    const QString why = widgets::qt(compare::whyText(row, m_list));
    showChildren(why.isEmpty() ? name : tr("%1: %2").arg(name, why), std::move(parts));
}

// The arrow keys browse, and do not take another page away.
void ChangesView::choose(const compare::Change& change, bool byKey) {
    if (m_shown == m_state.diff())
        m_state.showInTimelines(m_list, *m_chosen, !byKey, &change);
}

void ChangesView::drop() {
    m_shown.reset();
    m_chosen = nullptr;
    m_pair->setEnabled(m_workspace.baseline() != nullptr);
    TableView::drop();
}

void ChangesView::refresh() {
    m_state.require();
    const compare::RunDiffPtr diff = m_state.diff();
    // Between a GPU and an NPU, only the operators pair.
    const bool byOperator = !diff || (diff->runs.base->family != diff->runs.now->family &&
                                      !(*diff)[compare::List::Operators].empty());
    compare::List list = byOperator ? compare::List::Operators : compare::answerOf(*diff).list;
    for (std::size_t index = 0; index < compare::listCount; ++index) {
        if (compare::listName(static_cast<compare::List>(index)) ==
            m_workspace.selection().questions.compare.list)
            list = static_cast<compare::List>(index);
    }
    m_lists->setCurrentIndex(static_cast<int>(list));
    m_pair->setEnabled(diff && !(*diff)[compare::List::Operators].empty());
    m_forgetPairs->setEnabled(diff && !diff->options.byHand.empty());
    if (!diff || diff != m_shown || list != m_list) {
        m_shown = diff;
        m_list = list;
        m_chosen = nullptr;
        showTable(diff ? withoutEvidence(compare::listTable(diff, list)) : model::Table(),
                  diff ? widgets::qt(diff->lacks[static_cast<std::size_t>(list)])
                  : m_workspace.job() && !m_workspace.baseline() ? whyNoPartner(m_workspace)
                                                                 : m_state.whyNothing());
    }
    if (diff)
        showAskedRow();
}

void ChangesView::showAskedRow() {
    const std::vector<compare::Change>& rows = (*m_shown)[m_list];
    const auto asked = std::ranges::find(rows, m_workspace.selection().questions.compare.row, rowKeyOf);
    if (asked == rows.end() || &*asked == m_chosen)
        return;
    m_table->showRow(static_cast<std::size_t>(asked - rows.begin()));
    expand(*asked);
}

} // namespace ui
