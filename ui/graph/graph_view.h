// The modules of a dump as nested boxes, beside its golden's.
#pragma once

#include "ui/dumps/dump_commands.h"
#include "ui/graph/graph_state.h"
#include "ui/views/page_view.h"

class QComboBox;
class QLineEdit;

namespace widgets {
class GraphCanvas;
}

namespace ui {

class GraphView final : public PageView {
    Q_OBJECT
public:
    GraphView(GraphState& state, DumpCommands& commands);

private:
    void refresh() override;
    void addControls();
    QWidget* makePathRow();
    void connectSearch();
    bool hasFileVerdicts() const;
    void showGraph();
    void listChoices(bool fresh);
    void showHits();
    void showSummary();
    void showMenu(model::BoxRef ref, QPoint position);

    GraphState& m_state;
    DumpCommands& m_commands;
    widgets::GraphCanvas* m_canvas;
    QComboBox* m_microBatch;
    QComboBox* m_colourBy;
    QComboBox* m_filter;
    QLineEdit* m_search;
    QLabel* m_summary;
    std::size_t m_unmatched = 0;
};

} // namespace ui
