#include "ui/window/dump_area.h"

#include "ui/dumps/accuracy_view.h"
#include "ui/dumps/call_view.h"
#include "ui/dumps/calls_view.h"
#include "ui/dumps/overflow_view.h"
#include "ui/dumps/tensor_view.h"
#include "ui/graph/graph_view.h"
#include "ui/graph/nodes_view.h"
#include "ui/views/messages_view.h"

namespace ui {

DumpArea::DumpArea(Workspace& workspace)
    : m_state(workspace), m_tensor(m_state), m_graph(m_state), m_commands(new DumpCommands(m_state, this)) {
    constexpr int tablePercent = 40;
    auto* accuracy = new AccuracyView(m_state, *m_commands);
    arrange(workspace, {{accuracy, new GraphView(m_graph, *m_commands), new TensorView(m_state, m_tensor),
                         new OverflowView(m_state)},
                        new CallView(m_state, m_tensor),
                        {new CallsView(m_state, *m_commands), new CausesView(m_state), new NodesView(m_graph),
                         new MessagesView(workspace)},
                        accuracy,
                        tablePercent});
    connect(&m_state, &DumpState::runChanged, this, &DumpArea::showTellingPage);
}

DumpArea::~DumpArea() {
    qDeleteAll(views()); // before the state that they read
}

void DumpArea::showTellingPage() {
    const auto& run = m_state.run();
    if (!run || std::exchange(m_greeted, m_state.workspace().job()).lock() == m_state.workspace().job())
        return;
    const bool oneTensor = m_state.comparison() && m_state.comparison()->rows.size() == 1 &&
                           run->units.front().mode == model::DumpMode::Tensors;
    if (m_state.comparison() && m_state.comparison()->pair->target->graph)
        view("graph")->bringToFront();
    else if (oneTensor || (!run->isComparison() && !analysis::nonFiniteOrigins(run->health).empty()))
        view(oneTensor ? "tensor" : "overflow")->bringToFront();
}

} // namespace ui
