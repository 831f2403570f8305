#include "ui/dumps/overflow_view.h"

#include "analysis/accuracy/accuracy_words.h"
#include "ui/dumps/dump_controls.h"
#include "widgets/charts/heat_map.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QLabel>

#include <cmath>

namespace ui {

using widgets::qt;

OverflowView::OverflowView(DumpState& state)
    : PageView(state.workspace(), "overflow", tr("NaN and Inf")), m_state(state),
      m_answer(new AnswerText("overflowAnswer")), m_grid(new widgets::HeatMap),
      m_leadUp(new widgets::TableWidget) {
    m_leadUp->setObjectName("leadUp");
    addControl(new UnitControls(state));
    addSpace();
    addExportButton([this] { return analysis::nonFiniteTables(m_state.run()->health); });
    offerChart(m_grid, "nan_by_rank", tr("Save the Grid…"));
    offerCopyAndExport(m_leadUp);
    QWidget* page = answerOverPair(m_answer, underHeading(m_grid, m_gridHeading),
                                   underHeading(m_leadUp, m_leadUpHeading), 28);
    m_leadUp->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_gridHeading->setText(tr("By rank and step"));
    m_grid->setAccessibleDescription(tr("NaN and Inf by rank and step"));
    page->setFocusProxy(m_grid);
    setPage(page);

    connect(&state, &DumpState::comparisonChanged, this, &OverflowView::invalidate);
    connect(m_grid, &widgets::HeatMap::cellChosen, this, [this](widgets::HeatCell cell) {
        if (const auto found = m_units.find({cell.row, cell.column});
            found != m_units.end() && m_state.run()) {
            const std::size_t unit = found->second;
            m_state.chooseIn(unit, m_state.run()->health[unit].first ? m_state.run()->health[unit].first->op
                                                                     : std::string());
        }
    });
    connect(m_leadUp, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        m_state.chooseIn(m_state.unit(), model::exactText(m_leadUp->table().column("op")->value(row)));
    });
    invalidate();
}

void OverflowView::refresh() {
    if (!m_state.run())
        return showMessage(m_state.whyNothing());
    const std::vector<analysis::NonFiniteOrigin> origins = analysis::nonFiniteOrigins(m_state.run()->health);
    const analysis::RunAnswer answer = analysis::overflowAnswerOf(*m_state.run());
    m_answer->say(origins.empty() ? widgets::Tone::Good : widgets::Tone::Culprit, qt(answer.headline),
                  qt(answer.reason), origins.empty() ? QString() : qt(origins.front().dump.first->source));
    showGrid(origins);
    showLeadUp();
    showPage();
}

void OverflowView::showGrid(const std::vector<analysis::NonFiniteOrigin>& origins) {
    const auto run = m_state.run();
    std::set<int> rankSet;
    std::set<std::optional<int>> stepSet;
    for (const analysis::DumpHealth& dump : run->health) {
        rankSet.insert(dump.rank);
        stepSet.insert(dump.step);
    }
    const std::vector ranks(rankSet.begin(), rankSet.end());
    const std::vector steps(stepSet.begin(), stepSet.end());
    widgets::HeatGrid grid{static_cast<int>(ranks.size()), static_cast<int>(steps.size()),
                           std::vector<double>(ranks.size() * steps.size(), NAN),
                           widgets::HeatGrid::Scale::None};
    widgets::HeatCell chosen;
    m_units.clear();
    for (std::size_t unit = 0; unit < run->health.size(); ++unit) {
        const analysis::DumpHealth& dump = run->health[unit];
        const widgets::HeatCell cell{
            static_cast<int>(std::ranges::lower_bound(ranks, dump.rank) - ranks.begin()),
            static_cast<int>(std::ranges::lower_bound(steps, dump.step) - steps.begin())};
        const auto origin = std::ranges::find(
            origins, dump.path, [](const analysis::NonFiniteOrigin& own) { return own.dump.path; });
        grid.cells[static_cast<std::size_t>(cell.row) * steps.size() +
                   static_cast<std::size_t>(cell.column)] = origin != origins.end() ? 1
                                                            : dump.first            ? 0.5
                                                                                    : 0;
        grid.culprit = origin == origins.begin() && !origins.empty() ? cell : grid.culprit;
        chosen = unit == m_state.unit() ? cell : chosen;
        m_units[{cell.row, cell.column}] = unit;
    }
    const auto dumpAt = [run,
                         units = std::make_shared<const decltype(m_units)>(m_units)](widgets::HeatCell cell) {
        const auto found = units->find({cell.row, cell.column});
        return found != units->end() ? &run->health[found->second] : nullptr;
    };
    grid.rowLabel = [ranks](int row) { return tr("Rank %1").arg(ranks[static_cast<std::size_t>(row)]); };
    grid.columnLabel = [steps](int column) {
        const std::optional<int> step = steps[static_cast<std::size_t>(column)];
        return !step ? QString() : steps.size() <= 4 ? tr("Step %1").arg(*step) : QString::number(*step);
    };
    grid.cellText = [dumpAt](widgets::HeatCell cell) {
        return !dumpAt(cell) ? QString() : dumpAt(cell)->first ? qt(dumpAt(cell)->first->what) : tr("clean");
    };
    grid.hint = [dumpAt](widgets::HeatCell cell) {
        const analysis::DumpHealth& dump = *dumpAt(cell);
        return qt(analysis::placeText(dump.step, dump.rank)) + ": " +
               (dump.first ? tr("%1, first in %2").arg(qt(dump.first->what), qt(dump.first->op))
                           : tr("clean"));
    };
    m_grid->setGrid(std::move(grid));
    m_grid->setChosen(chosen);
}

void OverflowView::showLeadUp() {
    const analysis::DumpHealth& dump = m_state.run()->health[m_state.unit()];
    m_leadUpHeading->setText(
        tr("Magnitudes that led up to it, %1").arg(qt(analysis::placeText(dump.step, dump.rank))));
    model::Table table = analysis::leadUpTable(dump.first.value_or(analysis::FirstNonFinite{}));
    table.retitle("op", tr("Call").toStdString());
    m_leadUp->setTable(std::move(table), tr("This step and rank has no NaN or Inf, apart from any masks."));
    if (dump.first && !dump.first->leadUp.empty())
        m_leadUp->showRow(dump.first->leadUp.size() - 1);
}

} // namespace ui
