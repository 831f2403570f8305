// The calls of a pre-check, worst first: all of them, or those of the chosen API and dtype.
#pragma once

#include "ui/precheck/precheck_stage.h"
#include "ui/views/table_view.h"

class QPushButton;

namespace ui {

class CheckedCallsView final : public TableView {
    Q_OBJECT
public:
    explicit CheckedCallsView(StageState& state);

private:
    void refresh() override;
    void drop() override;
    void markChoice();

    StageState& m_state;
    QPushButton* m_showAll;
    analysis::precheck::ReviewPtr m_review;
    std::optional<std::uint32_t> m_group;
    std::vector<std::uint32_t> m_calls; // the rows; empty while they are being listed
};

} // namespace ui
