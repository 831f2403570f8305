// The nodes that the graph's filter and search find, as a table.
#pragma once

#include "ui/graph/graph_state.h"
#include "ui/views/view.h"

namespace ui {

class NodesView final : public View {
    Q_OBJECT
public:
    explicit NodesView(GraphState& state);

private:
    void refresh() override;
    void markSelection();

    GraphState& m_state;
    widgets::TableWidget* m_table;
    GraphState::Hits m_shown;
    bool m_wasSearching = false;
};

} // namespace ui
