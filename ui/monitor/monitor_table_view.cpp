#include "ui/monitor/monitor_table_view.h"

#include "analysis/monitor/health_tables.h"
#include "ui/views/page_parts.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"

#include <QLabel>

namespace ui {

MonitorTableView::MonitorTableView(StageState& state, Listing listing)
    : View(state.workspace(),
           std::array{"anomalies", "partings", "monitorValues"}[static_cast<std::size_t>(listing)],
           std::array{tr("Anomalies"), tr("Against the Baseline"),
                      tr("Values")}[static_cast<std::size_t>(listing)]),
      m_state(state), m_listing(listing), m_table(new widgets::TableWidget) {
    const std::array notes{tr("Earliest first, each with what followed from it"),
                           tr("Where each curve parts from the baseline's, cause before effect"),
                           tr("Of the chosen curve")};
    m_table->setObjectName(objectName() + "Table");
    setWidget(m_table);
    addControl(widgets::plainLabel(notes[static_cast<std::size_t>(listing)], true));
    addSpace();
    addControl(exportButtonFor(m_table));
    offerCopyAndExport(m_table);
    connect(&state, &StageState::answerChanged, this, &MonitorTableView::invalidate);
    if (listing == Listing::Values)
        connect(&state, &StageState::choiceChanged, this, &MonitorTableView::invalidate);
    connect(m_table, &widgets::TableWidget::rowChosen, this, &MonitorTableView::chooseRow);
    connect(m_table, &widgets::TableWidget::foldRequested, this, [this](std::size_t row, bool open) {
        const auto rows = m_health ? analysis::monitor::anomalyRows(*m_health, m_open)
                                   : std::vector<analysis::monitor::AnomalyRow>();
        if (row >= rows.size() || !rows[row].isCause)
            return;
        open ? static_cast<void>(m_open.insert(rows[row].anomaly))
             : static_cast<void>(m_open.erase(rows[row].anomaly));
        m_row = row;
        refresh();
    });
    invalidate();
}

void MonitorTableView::refresh() {
    const auto answer = m_state.answer<MonitorAnswer>();
    m_health = answer ? answer->health : nullptr;
    if (!m_health || m_health->run->curves.empty())
        return m_table->setTable({}, m_state.answer<MonitorAnswer>() ? tr("Nothing has been read.")
                                                                     : m_state.whyNothing());
    if (m_listing == Listing::Values)
        return showValues();
    if (std::exchange(m_job, m_workspace.job()).lock() != m_workspace.job()) {
        m_open.clear();
        m_row.reset();
    }
    const bool anomalies = m_listing == Listing::Anomalies;
    model::Table table = anomalies ? analysis::monitor::anomalyTree(m_health, m_open)
                                   : analysis::monitor::partingsTable({m_health});
    const QString empty = anomalies ? tr("No anomaly.")
                          : !m_health->baseline
                              ? tr("Drop another run's monitor folder on the window to compare with it.")
                          : m_health->comparedCurves > 0 ? tr("No curve parts from the baseline's.")
                                                         : tr("The two runs share no curve.");
    // While the run grows, the user keeps their place.
    m_row ? m_table->updateTable(std::move(table), empty) : m_table->setTable(std::move(table), empty);
    if (m_row)
        m_table->showRow(*m_row);
}

void MonitorTableView::showValues() {
    const StageChoice choice = choiceIn(*m_health, m_state.choice());
    const std::vector<model::monitor::CurvePtr>& curves = m_health->run->curves;
    const auto found = std::ranges::find_if(curves, [&](const model::monitor::CurvePtr& curve) {
        return curve->rank == choice.rank && curve->name == choice.item &&
               monitorGroupOf(*curve) == choice.group;
    });
    const std::vector listed(found, found + (found != curves.end() ? 1 : 0));
    if (std::exchange(m_listed, listed) != listed || m_table->table().rowCount == 0)
        m_table->setTable(analysis::monitor::pointsTable(listed), tr("Click a curve."));
    if (!listed.empty() && choice.step)
        m_table->showRow(listed.front()->pointFrom(*choice.step));
}

void MonitorTableView::chooseRow(std::size_t row) {
    if (!m_health)
        return;
    m_row = row;
    const auto leadTo = [this](const analysis::monitor::Episode& episode) { // the keys stay with the table
        m_workspace.ask([&](Selection& selection) { selection.questions.stage = choiceOf(episode); },
                        "monitor", false);
    };
    if (m_listing == Listing::Anomalies) {
        if (const auto rows = analysis::monitor::anomalyRows(*m_health, m_open); row < rows.size())
            leadTo(*rows[row].episode);
    } else if (m_listing == Listing::Partings && row < m_health->partings.size()) {
        leadTo(m_health->partings[row]);
    } else if (!m_listed.empty() && row < m_listed.front()->steps.size()) {
        m_state.choose(choiceOf(*m_listed.front(), choiceIn(*m_health, m_state.choice()).part,
                                m_listed.front()->steps[row]));
    }
}

} // namespace ui
