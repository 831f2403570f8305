#include "ui/dumps/dump_controls.h"

#include "ui/views/scope_controls.h"
#include "widgets/controls.h"

#include <QBoxLayout>

namespace ui {

UnitControls::UnitControls(DumpState& state)
    : m_state(state), m_step(choiceBox(tr("Step"), 7)), m_rank(choiceBox(tr("Rank"), 7)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    for (QComboBox* box : {m_step, m_rank}) {
        layout->addWidget(box);
        connect(box, &QComboBox::activated, this, &UnitControls::choose);
    }
    m_step->setObjectName("dumpStep");
    m_rank->setObjectName("dumpRank");
    connect(&state, &DumpState::comparisonChanged, this, &UnitControls::follow);
    follow();
}

void UnitControls::follow() {
    m_step->clear();
    m_rank->clear();
    for (std::size_t unit = 0; m_state.run() && unit < m_state.run()->health.size(); ++unit) {
        const analysis::DumpHealth& own = m_state.run()->health[unit];
        const analysis::DumpHealth& chosen = m_state.run()->health[m_state.unit()];
        if (own.step && (unit == 0 || m_state.run()->health[unit - 1].step != own.step))
            m_step->addItem(tr("Step %1").arg(*own.step), *own.step);
        if (own.step == chosen.step)
            m_rank->addItem(tr("Rank %1").arg(own.rank), own.rank);
        if (unit == m_state.unit()) {
            m_step->setCurrentIndex(m_step->count() - 1);
            m_rank->setCurrentIndex(m_rank->count() - 1);
        }
    }
    m_step->setVisible(m_step->count() > 1);
    m_rank->setVisible(m_rank->count() > 1);
}

// The call stays, so that it can be followed from step to step.
void UnitControls::choose() {
    const std::vector<analysis::DumpHealth>& units = m_state.run()->health;
    const auto best = std::ranges::max_element(units, {}, [this](const analysis::DumpHealth& unit) {
        return std::pair(unit.step == m_step->currentData().toInt(),
                         unit.rank == m_rank->currentData().toInt());
    });
    const analysis::ComparisonPtr& comparison = m_state.comparison();
    m_state.chooseIn(static_cast<std::size_t>(best - units.begin()),
                     m_state.call() != model::noIndex
                         ? std::string(comparison->nameOf(comparison->calls[m_state.call()]))
                         : std::string());
}

} // namespace ui
