// Memory over time, with what there is to say about its peak, fragmentation and growth.
#pragma once

#include "analysis/memory/memory_difference.h"
#include "ui/views/page_view.h"

class QComboBox;

namespace widgets {
class MemoryChart;
}

namespace ui {

class BaselineSwitch;
class ScopeControls;

class MemoryView final : public PageView {
    Q_OBJECT
public:
    explicit MemoryView(Workspace& workspace);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh() override;
    void presentChart();
    void presentText();
    QString differenceText() const;
    void askFor(MemoryList list, const std::function<void(MemoryQuestion&)>& change = {});

    ScopeControls* m_scope;
    QComboBox* m_pool;
    BaselineSwitch* m_switch;
    QLabel* m_answer;
    QLabel* m_text;
    widgets::MemoryChart* m_chart;
    std::optional<analysis::MemorySummary> m_summary;
    std::optional<analysis::MemoryDifference> m_difference;
    model::RankPtr m_baseRank; // that they were worked out for, at that step
    std::optional<int> m_step;
    model::Table m_growth;
};

} // namespace ui
