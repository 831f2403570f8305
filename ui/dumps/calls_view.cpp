#include "ui/dumps/calls_view.h"

#include "analysis/accuracy/accuracy_tables.h"
#include "ui/dumps/dump_controls.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace ui {

using analysis::CallLine;

CallsView::CallsView(DumpState& state, DumpCommands& commands)
    : View(state.workspace(), "calls", tr("Calls")), m_state(state), m_table(new widgets::TableWidget),
      m_filter(choiceBox(tr("Which calls to list"), 12,
                         {tr("All calls"), tr("Problems"), tr("Errors"), tr("Unmatched")})),
      m_search(widgets::textField(widgets::Glyph::Search, tr("Find calls  ( / )"))) {
    m_table->setObjectName("callsTable");
    m_filter->setObjectName("callsFilter");
    m_search->setObjectName("callsSearch");
    m_search->setMaximumWidth(280);
    setWidget(m_table);
    addControl(m_filter);
    addControl(m_search, 2);
    for (QAction* action : {commands.rootCause, commands.previousProblem, commands.nextProblem})
        addControl(widgets::toolButton(action));
    addSpace();
    addControl(exportButtonFor(m_table));
    connectTable(commands);

    connect(m_filter, &QComboBox::currentIndexChanged, this, &CallsView::invalidate);
    connect(m_search, &QLineEdit::textChanged, this, &CallsView::invalidate);
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    commands.takeOver(commands.search, [this] {
        bringToFront();
        m_search->setFocus();
        m_search->selectAll();
        return true;
    });
    for (QAction* action : {commands.previousProblem, commands.nextProblem}) {
        commands.takeOver(action, [this, backwards = action == commands.previousProblem] {
            goToProblem(backwards);
            return true;
        });
    }
    connect(&m_workspace, &Workspace::jobChanged, this, &CallsView::clearFilters);
    connect(&state, &DumpState::comparisonChanged, this, [this] {
        m_lines.reset();
        m_cursor.reset();
        m_query.open = {m_state.call()};
        m_query.showConsequences =
            m_state.call() != model::noIndex &&
            m_state.comparison()->calls[m_state.call()].blame == analysis::Blame::Consequence;
        invalidate();
    });
    connect(&state, &DumpState::choiceChanged, this, &CallsView::followChoice);
    m_query.open = {m_state.call()};
    invalidate();
}

void CallsView::connectTable(const DumpCommands& commands) {
    offerCopyAndExport(m_table);
    auto* showInGraph = new QAction(tr("Show in the Graph"), this);
    connect(showInGraph, &QAction::triggered, this, [this] { Q_EMIT m_workspace.viewWanted("graph", true); });
    for (QAction* action : {showInGraph, commands.goToPeer, commands.pairByHand, commands.pairWithContents,
                            commands.unpair, commands.unpairWithContents})
        m_table->addRowAction(action);
    connect(m_table, &widgets::TableWidget::clearFilterRequested, this, &CallsView::clearFilters);
    connect(m_table, &widgets::TableWidget::foldRequested, this, &CallsView::fold);
    connect(m_table, &widgets::TableWidget::rowChosen, this, [this](std::size_t index) {
        const QScopedValueRollback choosing(m_choosing, true);
        m_cursor.reset();
        if (m_lines && index < m_lines->size())
            m_state.choose((*m_lines)[index].call, (*m_lines)[index].row == CallLine::arguments
                                                       ? model::noIndex
                                                       : (*m_lines)[index].row);
    });
    connect(m_table, &widgets::TableWidget::rowActivated, this, [this](std::size_t index) {
        const model::RowLook::Fold now = m_table->table().look(index).fold;
        if (now != model::RowLook::Fold::None)
            fold(index, now == model::RowLook::Fold::Closed);
        else if (m_state.row() != model::noIndex &&
                 m_state.comparison()->sourceOf(m_state.comparison()->rows[m_state.row()]).file != 0)
            Q_EMIT m_workspace.viewWanted("tensor", false);
    });
}

// Consequences are passed over while they are folded away, unless there is nowhere else to go.
void CallsView::goToProblem(bool backwards) {
    const auto next = [&](bool withConsequences) {
        const std::uint32_t call =
            analysis::nextProblem(*m_state.comparison(), m_state.call(), backwards, withConsequences);
        return call != m_state.call() || !m_state.subject().hasValues ? call : model::noIndex;
    };
    std::uint32_t call = next(m_query.showConsequences || m_query.filter == analysis::CallFilter::Errors);
    call = call != model::noIndex ? call : next(true);
    if (call != model::noIndex)
        m_state.choose(call);
    else
        Q_EMIT m_state.refused(tr("No other call of this step and rank has a problem."));
}

void CallsView::clearFilters() {
    m_search->clear();
    m_filter->setCurrentIndex(0);
}

void CallsView::rebuild(bool keepPlace) {
    m_lines.reset();
    m_query.filter = static_cast<analysis::CallFilter>(m_filter->currentIndex());
    m_query.search = m_search->text().toStdString();
    m_table->offerClearing(m_state.comparison() && (m_filter->currentIndex() > 0 || !m_query.search.empty()));
    if (!m_state.comparison())
        return m_table->setTable({}, m_state.whyNothing());
    m_task.run([comparison = m_state.comparison(),
                query = m_query](const std::stop_token&) { return analysis::callTree(comparison, query); },
               [this, keepPlace](analysis::CallTree tree) {
                   const QString empty = tr("No call of this step and rank matches.");
                   m_lines = tree.lines;
                   keepPlace ? m_table->updateTable(std::move(tree.table), empty)
                             : m_table->setTable(std::move(tree.table), empty);
                   showChoice();
               });
}

bool CallsView::showChoice() {
    auto found = std::ranges::find(
        *m_lines,
        m_cursor.value_or(CallLine{m_state.call(), m_state.isRowChosen() ? m_state.row() : model::noIndex}));
    found = found != m_lines->end() ? found : std::ranges::find(*m_lines, CallLine{m_state.call()});
    if (found != m_lines->end())
        m_table->showRow(static_cast<std::size_t>(found - m_lines->begin()));
    return found != m_lines->end();
}

// What was chosen elsewhere is brought into sight, with its values.
void CallsView::followChoice() {
    if (m_choosing || m_state.call() == model::noIndex)
        return;
    m_cursor.reset();
    m_query.open = {m_state.call()};
    m_query.withArguments.clear();
    const bool isConsequence =
        m_state.comparison()->calls[m_state.call()].blame == analysis::Blame::Consequence;
    if (m_lines && !showChoice() && (!isConsequence || m_query.showConsequences || !m_query.search.empty()))
        clearFilters();
    m_query.showConsequences =
        isConsequence || (m_query.showConsequences && m_workspace.selection().questions.dump != DumpChoice{});
    invalidate();
}

void CallsView::fold(std::size_t index, bool open) {
    if (!m_lines || index >= m_lines->size())
        return;
    // Left on a line that is not open closes the one that holds it.
    CallLine line = (*m_lines)[index];
    const model::RowLook look = m_table->table().look(index);
    if (open && look.fold != model::RowLook::Fold::Closed)
        return;
    if (!open && look.fold != model::RowLook::Fold::Open)
        line.row = look.depth > 1 ? CallLine::arguments : model::noIndex;
    const QScopedValueRollback choosing(m_choosing, true);
    std::set<std::uint32_t>& opened = line.row == CallLine::arguments ? m_query.withArguments : m_query.open;
    if (m_cursor = line; line.call == model::noIndex)
        m_query.showConsequences = open;
    else if (open)
        opened.insert(line.call);
    else
        opened.erase(line.call);
    m_state.choose(m_cursor->call);
    rebuild(true);
}

CausesView::CausesView(DumpState& state)
    : View(state.workspace(), "causes", tr("Root Causes")), m_state(state),
      m_table(new widgets::TableWidget) {
    m_table->setObjectName("causesTable");
    setWidget(m_table);
    addControl(widgets::plainLabel(tr("Of all steps and ranks, most likely first"), true));
    addSpace();
    addControl(exportButtonFor(m_table));
    offerCopyAndExport(m_table);
    connect(&state, &DumpState::choiceChanged, this, &CausesView::markChoice);
    connect(&state, &DumpState::runChanged, this, &CausesView::invalidate);
    connect(m_table, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        if (m_state.run() && row < m_state.run()->causes.size())
            m_state.chooseIn(m_state.run()->causes[row].unit, m_state.run()->causes[row].cause.call);
    });
    invalidate();
}

void CausesView::refresh() {
    if (!m_state.run())
        return m_table->setTable({}, m_state.whyNothing());
    model::Table table = analysis::rootCausesTable(*m_state.run());
    table.retitle("source", {});
    table.retitle("elsewhere", tr("Also in").toStdString());
    table.retitle("reason", tr("Why").toStdString());
    table.columns.back().wide = true;
    m_table->setTable(std::move(table), m_state.run()->isComparison()
                                            ? tr("No call adds more error than rounding explains.")
                                            : tr("Root causes need a golden dump. Drop one on the window."));
    markChoice();
}

void CausesView::markChoice() {
    for (std::size_t row = 0; isInFront() && m_state.run() && row < m_state.run()->causes.size(); ++row) {
        const analysis::RootCause& own = m_state.run()->causes[row];
        if (own.unit == m_state.unit() && own.cause.call == m_state.call())
            return m_table->showRow(row);
    }
}

} // namespace ui
