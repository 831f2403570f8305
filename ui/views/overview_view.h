// Why a step is slow: the first thing seen after a drop. Every part of it leads to its evidence.
#pragma once

#include "ui/advice/advice_state.h"
#include "ui/views/page_view.h"

class QComboBox;

namespace widgets {
class SplitChart;
class StepChart;
class TableWidget;
} // namespace widgets

namespace ui {

class ScopeControls;

class OverviewView final : public PageView {
    Q_OBJECT
public:
    explicit OverviewView(AdviceState& advice);

    // What the ranks show together, as a link to that view. Empty for nothing.
    void setJobFinding(const QString& text, const QString& viewId);

Q_SIGNALS:
    // The job has neither device work nor operators.
    void foundNothing();

private:
    using Devices = std::shared_ptr<const std::vector<model::StepWalls>>;

    QWidget* buildPage();
    void refresh() override;
    void drop() override;
    void present();
    void presentSplits();
    void presentAdvice();
    void follow(const analysis::advice::Lead& lead);
    const model::StepWalls& walls() const;
    std::vector<model::Table> tables() const;

    AdviceState& m_advice;
    ScopeControls* m_scope;
    QComboBox* m_device;
    QLabel* m_jobFinding;
    QLabel* m_sentence;
    widgets::StepChart* m_steps;
    widgets::SplitChart* m_wall;
    widgets::SplitChart* m_classes;
    widgets::SplitChart* m_phases;
    widgets::SplitChart* m_causes;
    widgets::TableWidget* m_findings;
    Devices m_devices;
    std::optional<analysis::StepReport> m_report;
    analysis::advice::AdvicePtr m_shownAdvice;
    std::optional<int> m_askedStep;
    std::size_t m_shownDevice = 0;
    bool m_newJob = true;
};

} // namespace ui
