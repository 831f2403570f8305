#include "ui/precheck/checked_calls_view.h"

#include "analysis/precheck/review_tables.h"
#include "widgets/table/table_widget.h"

#include <QPushButton>

namespace ui {

CheckedCallsView::CheckedCallsView(StageState& state)
    : TableView(state.workspace(), "checkedCalls", tr("Checked Calls")), m_state(state),
      m_showAll(new QPushButton(tr("Show All Calls"))) {
    m_showAll->setObjectName("showAllCheckedCalls");
    addControl(m_showAll);
    addSpace();
    addFilterAndExport();
    connect(&state, &StageState::answerChanged, this, &CheckedCallsView::invalidate);
    connect(&state, &StageState::choiceChanged, this, &CheckedCallsView::invalidate);
    connect(m_showAll, &QPushButton::clicked, this, [this] {
        PrecheckChoice choice = PrecheckChoice::in(m_state);
        choice.inGroup = false;
        choice.choose(m_state, objectName());
    });
    connect(m_table, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        if (row < m_calls.size())
            PrecheckChoice{.review = m_review, .call = m_calls[row], .inGroup = m_group.has_value()}.choose(
                m_state);
    });
    invalidate();
}

void CheckedCallsView::drop() {
    m_task.cancel();
    m_review.reset();
    m_calls.clear();
    showTable({}, m_state.whyNothing());
}

void CheckedCallsView::refresh() {
    const PrecheckChoice choice = PrecheckChoice::in(m_state);
    m_showAll->setVisible(choice.inGroup);
    if (!choice.review)
        return drop();
    const std::optional group =
        choice.inGroup ? std::optional(choice.review->calls[choice.call].group) : std::nullopt;
    if (m_review == choice.review && m_group == group)
        return markChoice();
    m_review = choice.review;
    m_group = group;
    m_calls.clear();
    m_task.run(
        [review = m_review, group](const std::stop_token&) {
            std::vector<std::uint32_t> calls = review->worstFirst;
            std::erase_if(calls,
                          [&](std::uint32_t call) { return group && review->calls[call].group != group; });
            return std::pair(calls, analysis::precheck::callsTable(review, calls));
        },
        [this](std::pair<std::vector<std::uint32_t>, model::Table> listed) {
            m_calls = std::move(listed.first);
            showTable(std::move(listed.second), {});
            markChoice();
        });
}

void CheckedCallsView::markChoice() {
    if (const auto row = std::ranges::find(m_calls, PrecheckChoice::in(m_state).call); row != m_calls.end())
        m_table->showRow(static_cast<std::size_t>(row - m_calls.begin()));
}

} // namespace ui
