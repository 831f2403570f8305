// Run against run: the answer, the change in step time part by part, and the settings that differ.
#pragma once

#include "ui/compare/compare_state.h"
#include "ui/views/page_view.h"

class QListWidget;
class QPushButton;

namespace widgets {
class WaterfallChart;
}

namespace ui {

class AnswerText;
class ScopeControls;

class CompareView final : public PageView {
    Q_OBJECT
public:
    explicit CompareView(CompareState& state);

private:
    void refresh() override;
    void showSettings(const analysis::compare::RunDiff& diff);
    void showAnswer(const analysis::compare::RunDiff& diff);
    std::vector<model::Table> allTables() const;

    CompareState& m_state;
    ScopeControls* m_scope;
    AnswerText* m_answer;
    QPushButton* m_evidence;
    QPushButton* m_allRanks;
    widgets::WaterfallChart* m_waterfall;
    QLabel* m_settingsHeading = nullptr;
    QListWidget* m_settings;
};

} // namespace ui
