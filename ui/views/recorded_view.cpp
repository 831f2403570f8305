#include "ui/views/recorded_view.h"

#include "exporters/exporters.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QLabel>

namespace ui {

RecordedView::RecordedView(Workspace& workspace)
    : TableView(workspace, "recorded", tr("Profiler Tables")),
      m_scope(new ScopeControls(workspace, {[&workspace] { return workspace.firstRank(); }})),
      m_name(choiceBox(tr("Table"), 22)), m_problem(widgets::plainLabel()) {
    m_name->setObjectName("recordedName");
    m_problem->setObjectName("note");
    m_problem->setWordWrap(true);
    m_problem->hide();
    addControl(m_scope);
    addControl(m_name);
    addSpace();
    addFilterAndExport();
    addAbove(m_problem);
    connect(m_scope, &ScopeControls::changed, this, &RecordedView::invalidate);
    connect(m_name, &QComboBox::textActivated, this, [this](const QString& name) {
        m_chosen = name;
        invalidate();
    });
}

void RecordedView::refresh() {
    const analysis::Scope scope = m_scope->scope();

    m_name->clear();
    m_problem->hide();
    if (scope.ranks.empty() || scope.ranks.front().rank->recordedTables.empty())
        return showTable({}, scope.ranks.empty() ? whyNoRank()
                                                 : tr("The profiler wrote no tables beside this trace."));
    const std::vector<model::RecordedTable>& tables = scope.ranks.front().rank->recordedTables;
    for (const model::RecordedTable& table : tables)
        m_name->addItem(widgets::qt(table.name));
    m_name->setCurrentIndex(std::max(0, m_name->findText(m_chosen)));
    const model::RecordedTable& table = tables[static_cast<std::size_t>(m_name->currentIndex())];
    m_name->setToolTip(widgets::toolTipText(widgets::qt(table.file)));
    showTable({}, tr("Reading %1…").arg(widgets::qt(table.file)));
    m_task.run(
        [read = table.read](const std::stop_token&) {
            model::Diagnostics problems;
            model::Table rows = read(problems);
            return std::pair(std::move(rows), problems);
        },
        [this](std::pair<model::Table, model::Diagnostics> result) {
            QStringList lines;
            for (const model::Diagnostic& problem : result.second)
                lines << widgets::qt(exporters::diagnosticLine(problem));
            m_problem->setText(lines.mid(0, 3).join('\n'));
            m_problem->setVisible(!lines.isEmpty());
            showTable(std::move(result.first), tr("The table has no rows."));
        });
}

} // namespace ui
