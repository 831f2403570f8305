// The views of an msprobe dump, or of two that are compared.
#pragma once

#include "ui/dumps/chosen_tensor.h"
#include "ui/graph/graph_state.h"
#include "ui/window/dock_area.h"

namespace ui {

class DumpCommands;

class DumpArea final : public DockArea {
    Q_OBJECT
public:
    explicit DumpArea(Workspace& workspace);
    ~DumpArea() override;
    Q_DISABLE_COPY_MOVE(DumpArea)

    DumpState& state() { return m_state; }
    GraphState& graph() { return m_graph; }
    const DumpCommands& commands() const { return *m_commands; }

private:
    void showTellingPage();

    DumpState m_state;
    ChosenTensor m_tensor;
    GraphState m_graph;
    DumpCommands* m_commands;
    std::weak_ptr<Job> m_greeted;
};

} // namespace ui
