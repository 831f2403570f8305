// Where NaN or Inf first appears in the target, on which ranks and steps, and what led up to it.
#pragma once

#include "ui/dumps/dump_state.h"
#include "ui/views/page_view.h"

namespace widgets {
class HeatMap;
}

namespace ui {

class AnswerText;

class OverflowView final : public PageView {
    Q_OBJECT
public:
    explicit OverflowView(DumpState& state);

protected:
    void refresh() override;

private:
    void showGrid(const std::vector<analysis::NonFiniteOrigin>& origins);
    void showLeadUp();

    DumpState& m_state;
    AnswerText* m_answer;
    widgets::HeatMap* m_grid;
    widgets::TableWidget* m_leadUp;
    QLabel* m_gridHeading = nullptr;
    QLabel* m_leadUpHeading = nullptr;
    std::map<std::pair<int, int>, std::size_t> m_units; // by row and column
};

} // namespace ui
