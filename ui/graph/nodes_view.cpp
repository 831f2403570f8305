#include "ui/graph/nodes_view.h"

#include "analysis/graph/node_table.h"
#include "ui/dumps/dump_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QLabel>

namespace ui {

NodesView::NodesView(GraphState& state)
    : View(state.dumps().workspace(), "nodes", tr("Graph Nodes")), m_state(state),
      m_table(new widgets::TableWidget) {
    m_table->setObjectName("nodesTable");
    setWidget(m_table);
    QLabel* scope = widgets::plainLabel({}, true);
    addControl(scope);
    addSpace();
    addControl(exportButtonFor(m_table));
    offerCopyAndExport(m_table);
    connect(&state, &GraphState::outdated, this, &NodesView::invalidate);
    connect(&state, &GraphState::hitsChanged, this, [this, scope] {
        scope->setText((m_state.isSearching() ? tr("Found by the graph's filter and search: %1")
                                              : tr("All nodes of the graph: %1"))
                           .arg(widgets::countText(std::ssize(*m_state.hits()))));
        invalidate();
        if (!std::exchange(m_wasSearching, m_state.isSearching()) && m_wasSearching)
            Q_EMIT wantsAttention();
    });
    connect(&state, &GraphState::selectionChanged, this, &NodesView::markSelection);
    connect(m_table, &widgets::TableWidget::clearFilterRequested, &state, &GraphState::clearingWanted);
    connect(m_table, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        if (m_shown && m_shown == m_state.hits() && row < m_shown->size())
            m_state.select((*m_shown)[row]);
    });
    connect(m_table, &widgets::TableWidget::rowActivated, this,
            [this] { Q_EMIT m_workspace.viewWanted("graph", true); });
    invalidate();
}

void NodesView::refresh() {
    m_state.require();
    m_shown = m_state.isCurrent() ? m_state.hits() : nullptr;
    m_table->offerClearing(m_shown && m_state.isSearching());
    if (!m_shown)
        return m_table->setTable({}, m_state.dumps().whyNothing());
    m_table->setTable(analysis::nodeTable(m_state.pictured(), *m_shown),
                      tr("No node of this step and rank matches."));
    markSelection();
}

void NodesView::markSelection() {
    if (!m_shown || m_shown != m_state.hits())
        return;
    auto found = std::ranges::lower_bound(*m_shown, m_state.selected());
    if (found != m_shown->begin() && (found == m_shown->end() || found->box != m_state.selected().box))
        --found; // its partner stands for both
    if (found != m_shown->end() && found->box == m_state.selected().box)
        m_table->showRow(static_cast<std::size_t>(found - m_shown->begin()));
}

} // namespace ui
