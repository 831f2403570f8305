#include "ui/query/query_view.h"

#include "analysis/query/row_target.h"
#include "ui/project_queries.h"
#include "ui/query/schema_list.h"
#include "ui/query/sql_editor.h"
#include "ui/views/page_parts.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QElapsedTimer>
#include <QInputDialog>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace ui {

namespace query = analysis::query;

QueryView::QueryView(Workspace& workspace)
    : PageView(workspace, "query", tr("Query")), m_schema(new SchemaList), m_editor(new SqlEditor),
      m_answer(new AnswerText("queryAnswer")), m_result(new widgets::TableWidget) {
    m_schema->setObjectName("querySchema");
    m_editor->setObjectName("queryEditor");
    m_result->setObjectName("queryTable");
    m_result->setAccessibleName(tr("Result"));
    const int unit = fontMetrics().height();
    const auto split = [](Qt::Orientation orientation, QWidget* first, QWidget* second, int firstSize) {
        auto* splitter = new QSplitter(orientation);
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(first);
        splitter->addWidget(second);
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({firstSize, firstSize});
        return splitter;
    };
    auto* below = new QWidget;
    auto* layout = new QVBoxLayout(below);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(4);
    auto* answerRow = new QHBoxLayout;
    answerRow->setContentsMargins(8, 0, 8, 0);
    answerRow->addWidget(m_answer);
    layout->addLayout(answerRow);
    layout->addWidget(m_result, 1);
    QWidget* page =
        split(Qt::Horizontal, m_schema, split(Qt::Vertical, m_editor, below, unit * 13 / 2), unit * 13);
    page->setFocusProxy(m_editor);
    setPage(page);
    m_answer->say(widgets::Tone::Plain, tr("Running…"), {});
    addControls();
    offerCopyAndExport(m_result);

    m_slow.setSingleShot(true);
    m_slow.setInterval(150); // or the answer would flicker
    connect(&m_slow, &QTimer::timeout, this,
            [this] { m_answer->say(widgets::Tone::Plain, tr("Running…"), {}, tr("Esc cancels.")); });
    connect(m_schema, &SchemaList::nameChosen, m_editor, &SqlEditor::insertName);
    connect(m_result, &widgets::TableWidget::rowActivated, this, &QueryView::jumpToRow);
    connect(m_result, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        if (m_workspace.selection().inFront.contains("timeline")) // or a click would take this page away
            jumpToRow(row);
    });
    for (const auto signal : {&Workspace::ranksChanged, &Workspace::notesChanged})
        connect(&workspace, signal, this, &QueryView::follow);
    connect(&workspace.project(), &Project::progressed, this, &QueryView::follow);
    invalidate();
}

void QueryView::addControls() {
    const auto addButton = [this](const QString& id, const QString& title, const QList<QKeySequence>& keys,
                                  void (QueryView::*slot)()) {
        QAction* action = addAction(title, this, slot);
        action->setObjectName(id);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addControl(widgets::toolButton(action));
        return action;
    };
    addButton("queryRun", tr("Run Query"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
              &QueryView::runTyped);
    m_cancel = addButton("queryCancel", tr("Cancel"), {Qt::Key_Escape}, &QueryView::cancel);
    m_cancel->setEnabled(false);
    addMenu("queryExamples", tr("Examples"), &QueryView::listExamples);
    addMenu("queryHistory", tr("History"), &QueryView::listHistory);
    addMenu("querySaved", tr("Saved Queries"), &QueryView::listSaved);
    addSpace();
    addExportButton([this] {
        return m_result->table().columns.empty() ? std::vector<model::Table>()
                                                 : std::vector{m_result->shownTable()};
    });
}

void QueryView::addMenu(const QString& id, const QString& title, void (QueryView::*fill)(QMenu&)) {
    auto* menu = new QMenu(title, this);
    menu->setObjectName(id);
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>());
        (this->*fill)(*menu);
    });
    addControl(widgets::menuButton(menu));
}

void QueryView::offerSql(QMenu& menu, const QString& title, const QString& sql) {
    menu.addAction(widgets::menuText(title), this,
                   [this, sql] {
                       m_editor->replaceSql(sql);
                       m_editor->setFocus();
                       runTyped();
                   })
        ->setToolTip(widgets::toolTipText(sql));
}

void QueryView::listExamples(QMenu& menu) {
    for (const query::Example& example : m_examples)
        offerSql(menu, widgets::qt(example.title), widgets::qt(example.sql));
}

void QueryView::listHistory(QMenu& menu) {
    constexpr qsizetype mostListed = 25;
    for (const QString& sql : m_workspace.project().queries().notes().history.mid(0, mostListed))
        offerSql(menu, sql.simplified(), sql);
    if (menu.isEmpty())
        menu.addAction(tr("No query has been run yet"))->setEnabled(false);
}

void QueryView::listSaved(QMenu& menu) {
    ProjectQueries& queries = m_workspace.project().queries();
    for (const SavedQuery& saved : queries.notes().saved)
        offerSql(menu, saved.name, saved.sql);
    menu.addSeparator();
    menu.addAction(tr("Save This Query…"), this, &QueryView::saveQuery)
        ->setEnabled(!m_editor->sql().trimmed().isEmpty());
    QMenu* removal = menu.addMenu(tr("Remove"));
    removal->setEnabled(!queries.notes().saved.empty());
    for (const SavedQuery& saved : queries.notes().saved)
        removal->addAction(widgets::menuText(saved.name), &queries,
                           [&queries, name = saved.name] { queries.remove(name); });
}

void QueryView::saveQuery() {
    const QString name =
        QInputDialog::getText(this, tr("Save the Query"), tr("Its name in this project:")).trimmed();
    if (!name.isEmpty())
        m_workspace.project().queries().save({name, m_editor->sql()});
}

// While more is being read, what is shown of the same job stays.
void QueryView::follow() {
    const JobPtr& job = m_workspace.job();
    if (!m_catalogue || job != m_queried.job ||
        (!job->isLoading() && QueriedJob::in(m_workspace) != m_queried))
        invalidate();
}

void QueryView::drop() {
    m_task.cancel();
    m_listing.cancel();
    setRunning(false);
    m_queried = {};
    if (std::exchange(m_catalogue, nullptr)) {
        m_schema->setTables(nullptr, {});
        m_result->setTable({});
    }
}

void QueryView::refresh() {
    drop();
    QueriedJob now = QueriedJob::in(m_workspace);
    if (now.isEmpty() || now.job->isLoading())
        return explainNoRank();
    m_queried = std::move(now);
    m_catalogue = m_queried.catalogue(m_workspace.project().threads());
    showPage();
    m_listing.run(
        [catalogue = m_catalogue](const std::stop_token&) {
            query::Work work;
            return catalogue->list(work);
        },
        [this](const std::vector<query::ListedTable>& tables) { showTables(tables); });
}

// Until the user has typed, the first example shows what the view is for.
void QueryView::showTables(const std::vector<query::ListedTable>& tables) {
    m_schema->setTables(m_catalogue, tables);
    m_examples = query::examplesFor(tables, !m_queried.ranks.empty());
    if (!m_typed && m_editor->sql() == m_repeated)
        m_editor->setPlainText(m_repeated = widgets::qt(m_examples.front().sql));
    if (m_cancel->isEnabled())
        return;
    if (!m_repeated.isEmpty() && m_editor->sql() == m_repeated)
        return start(m_repeated, false);
    m_answer->say(widgets::Tone::Plain, tr("Ctrl+Enter runs the query."), {});
}

void QueryView::runTyped() {
    if (!m_catalogue)
        return;
    m_typed = true;
    if (const QString sql = m_editor->sql().trimmed(); !sql.isEmpty())
        m_workspace.project().queries().noteRun(sql);
    start(m_editor->sql(), true);
}

void QueryView::start(const QString& sql, bool typed) {
    constexpr std::size_t mostRows = 1'000'000;
    m_repeated = sql;
    setRunning(true);
    QElapsedTimer timer;
    timer.start();
    m_task.run(
        [catalogue = m_catalogue, sql](const std::stop_token& stop) {
            return query::run(*catalogue, sql.toStdString(), {.rows = mostRows}, stop);
        },
        [this, sql, typed, timer](query::Outcome outcome) {
            setRunning(false);
            if (outcome.fault && outcome.fault->offset && m_editor->sql() == sql)
                m_editor->markError(*outcome.fault->offset, typed);
            showOutcome(std::move(outcome), timer.elapsed());
        });
}

void QueryView::cancel() {
    m_task.cancel();
    m_repeated.clear();
    setRunning(false);
    showOutcome({.fault = query::cancelledFault()}, 0);
}

void QueryView::setRunning(bool running) {
    m_cancel->setEnabled(running);
    running ? m_slow.start() : m_slow.stop();
}

QString QueryView::limitsOf(const query::Outcome& outcome) const {
    QStringList limits;
    if (m_queried.ranks.size() < m_queried.job->members.size())
        limits << tr("Slices, and the tables made from them, cover the %1 of %2 ranks whose timelines are "
                     "loaded.")
                      .arg(m_queried.ranks.size())
                      .arg(m_queried.job->members.size());
    const auto worst = std::ranges::max_element(outcome.diagnostics, {}, &model::Diagnostic::severity);
    if (worst != outcome.diagnostics.end())
        limits << widgets::qt(worst->message);
    return limits.join(' ');
}

void QueryView::showOutcome(query::Outcome outcome, qint64 tookMs) {
    const QString rows = widgets::countText(static_cast<std::int64_t>(outcome.table.rowCount));
    const bool leads =
        outcome.table.rowCount > 0 && !m_queried.ranks.empty() && query::leadsToTimeline(outcome.table);
    QString headline = outcome.cutShort
                           ? tr("Only the first %1 rows are shown. The query command gives all.").arg(rows)
                           : tr("Rows: %1, in %2 ms.").arg(rows, widgets::countText(tookMs));
    if (outcome.fault)
        headline = widgets::shortened(widgets::qt(outcome.fault->message), 400);
    m_answer->say(outcome.fault      ? widgets::Tone::Error
                  : outcome.cutShort ? widgets::Tone::Warning
                                     : widgets::Tone::Good,
                  headline, limitsOf(outcome),
                  leads ? tr("Double-click a row to see it in the timeline.") : QString());
    m_result->setTable({}); // or the last result's sorting would override ORDER BY
    m_result->setTable(std::move(outcome.table));
}

void QueryView::jumpToRow(std::size_t row) {
    if (!m_catalogue)
        return;
    const query::RowTarget target =
        query::targetOf(m_result->table(), row, m_catalogue->ids(), m_queried.ranks);
    if (target.slice)
        m_workspace.jumpTo(target.slice);
    else if (target.time)
        m_workspace.jumpTo(*target.time);
}

} // namespace ui
