// The answer of a pre-check, its failures by API and dtype, and the chosen call's metrics against their
// limits.
#pragma once

#include "ui/precheck/precheck_stage.h"
#include "ui/views/page_view.h"

class QComboBox;

namespace widgets {
class LimitChart;
}

namespace ui {

class AnswerText;
class DumpLink;

class PrecheckView final : public PageView {
    Q_OBJECT
public:
    explicit PrecheckView(StageState& state);

protected:
    void refresh() override;
    void drop() override;

private:
    QWidget* makeCallPane();
    void showAnswer(const PrecheckAnswer& answer);
    void showCall();

    StageState& m_state;
    PrecheckChoice m_shown;
    QLabel* m_side;
    AnswerText* m_answer;
    widgets::TableWidget* m_failures;
    QLabel* m_callName;
    QComboBox* m_outputs;
    widgets::LimitChart* m_chart;
    QLabel* m_note;
    DumpLink* m_link;
};

} // namespace ui
