// What to fix: the findings by what they save, and for the chosen one what was seen and what to change.
#pragma once

#include "ui/advice/advice_state.h"
#include "ui/views/page_view.h"

class QScrollArea;
class QTabWidget;
class QTextBrowser;

namespace widgets {
class SavingsChart;
}

namespace ui {

class AnswerText;
class ScopeControls;

class AdviceView final : public PageView {
    Q_OBJECT
public:
    explicit AdviceView(AdviceState& state);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* buildPage();
    void refresh() override;
    void drop() override;
    void present();
    void presentFinding();
    void followLink(const QString& link);
    const analysis::advice::Finding* finding() const;

    AdviceState& m_state;
    ScopeControls* m_scope;
    AnswerText* m_answer;
    widgets::SavingsChart* m_chart;
    QScrollArea* m_scroll;
    QTabWidget* m_tabs;
    QTextBrowser* m_text;
    widgets::TableWidget* m_evidence;
    widgets::TableWidget* m_skipped;
    analysis::advice::AdvicePtr m_shown;
    std::optional<std::size_t> m_chosen;
};

} // namespace ui
