// The answer of a comparison, its error along the order of execution, and its error by layer and step.
#pragma once

#include "ui/dumps/dump_commands.h"
#include "ui/views/page_view.h"

class QComboBox;

namespace widgets {
class CallChart;
class HeatMap;
} // namespace widgets

namespace ui {

class AnswerText;
struct LayerGrid;

class AccuracyView final : public PageView {
    Q_OBJECT
public:
    AccuracyView(DumpState& state, const DumpCommands& commands);

protected:
    void refresh() override;

private:
    void addControls(const DumpCommands& commands);
    void listGoldens();
    void showLayers();
    void showCalls();
    void markChoice();

    DumpState& m_state;
    QLabel* m_target;
    QComboBox* m_golden;
    QComboBox* m_match;
    AnswerText* m_answer;
    widgets::CallChart* m_calls;
    widgets::HeatMap* m_layers;
    QLabel* m_callsHeading = nullptr;
    QLabel* m_layersHeading = nullptr;
    std::shared_ptr<const LayerGrid> m_grid;
};

} // namespace ui
