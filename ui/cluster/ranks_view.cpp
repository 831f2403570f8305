#include "ui/cluster/ranks_view.h"

#include "analysis/cluster/cluster_tables.h"
#include "ui/cluster/rank_choice.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QLabel>

namespace ui {

RanksView::RanksView(ClusterState& state)
    : TableView(state.workspace(), "ranks", tr("Ranks")), m_state(state),
      m_list(choiceBox(tr("What to list"), 11,
                       {tr("Ranks"), tr("Stragglers"), tr("Classes"), tr("Groups"), tr("Steps")})),
      m_summary(widgets::plainLabel({}, true)) {
    m_list->setObjectName("ranksList");
    m_summary->setIndent(10);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addControl(m_list);
    addControl(m_summary, 1);
    addFilterAndExport();
    connect(m_list, &QComboBox::activated, this, &RanksView::invalidate);
    connect(&state, &ClusterState::answerChanged, this, &RanksView::followAnswer);
    connect(&m_workspace.project(), &Project::progressed, this, [this] {
        if (!m_state.answer())
            invalidate();
    });
    connect(&state, &ClusterState::choiceChanged, this, [this] {
        if (std::exchange(m_chosenHere, std::nullopt) != m_state.question().rank)
            showChoice(m_table->table());
    });
    connect(m_table, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        const std::optional<int> rank =
            numberIn(row, m_list->currentIndex() == Classes ? "representative" : "rank");
        if (rank && rank != m_state.question().rank)
            chooseRank(m_state, *(m_chosenHere = rank));
    });
    connect(m_table, &widgets::TableWidget::rowActivated, this, &RanksView::activate);
    invalidate();
}

void RanksView::followAnswer() {
    const bool compared = m_state.answer() && m_state.answer()->baseline;
    if (compared && m_list->count() == Differences) {
        m_list->addItem(tr("Differences"));
        m_list->setCurrentIndex(Differences);
    } else if (!compared && m_list->count() > Differences) {
        m_list->setCurrentIndex(m_list->currentIndex() == Differences ? Ranks : m_list->currentIndex());
        m_list->removeItem(Differences);
    }
    invalidate();
}

std::optional<int> RanksView::numberIn(std::size_t row, std::string_view column) const {
    const model::Column* own = m_table->table().column(column);
    const model::Cell cell = own && row < m_table->table().rowCount ? own->value(row) : model::Cell{};
    const std::int64_t* number = std::get_if<std::int64_t>(&cell);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

void RanksView::activate(std::size_t row) {
    if (m_table->table().name == "groups") {
        const std::string id = model::exactText(m_table->table().column("group")->value(row));
        m_state.ask([&](ClusterQuestion& question) { question.group = question.group == id ? "" : id; });
    } else if (const auto rank =
                   numberIn(row, m_list->currentIndex() == Classes ? "representative" : "rank")) {
        showBesidePeer(m_state, *rank, numberIn(row, "step"));
    }
}

void RanksView::showChoice(const model::Table& table) {
    const std::shared_ptr<const ClusterAnswer>& answer = m_state.answer();
    if (!answer || answer->cluster->ranks.empty() ||
        (!m_state.question().rank && answer->verdict.stragglers.empty()))
        return;
    const std::uint32_t rank = rankInQuestion(*answer, m_state.question().rank);
    const model::Column* numbers = table.column("rank");
    const model::Cell number = model::toCell(answer->cluster->ranks[rank].number);
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        if (numbers ? numbers->value(row) == number
                    : table.name == "classes" && row < answer->classes.size() &&
                          std::ranges::binary_search(answer->classes[row].ranks, rank))
            return m_table->showRow(row);
    }
}

void RanksView::refresh() {
    m_state.require();
    const std::shared_ptr<const ClusterAnswer> answer = m_state.answer();
    m_summary->clear();
    if (!answer)
        return showTable({}, m_state.whyNothing());
    const auto list = static_cast<List>(m_list->currentIndex());
    const auto steps = static_cast<int>(answer->scope.step ? 1 : answer->cluster->steps.size());
    m_summary->setText(list == Ranks && steps > 1 ? tr("Sums over %1 steps").arg(steps)
                       : list == Groups ? tr("Double-click a group to narrow to it, and again to undo that")
                       : list == Differences ? tr("For each step, against the baseline")
                                             : QString());
    m_task.run(
        [answer, list](const std::stop_token&) {
            const analysis::ClusterScope scope{answer->scope.step, answer->scope.group};
            switch (list) {
            case Stragglers: return analysis::stragglersTable(answer->cluster, answer->verdict);
            case Classes: return analysis::rankClassesTable(answer->cluster, scope, answer->verdict);
            case Groups: return analysis::clusterGroupsTable(answer->cluster, scope);
            case Steps: return analysis::clusterStepsTable(answer->cluster, scope);
            case Differences: return analysis::rankDifferencesTable(answer->baseline, answer->cluster, scope);
            case Ranks: break;
            }
            return analysis::clusterRanksTable(answer->cluster, scope, answer->verdict);
        },
        [this, answer, list](const model::Table& table) {
            showTable(table,
                      list == Stragglers ? widgets::qt(answer->verdict.headline)
                      : list == Groups
                          ? tr("No communication group was recorded. On Ascend, record with profiler_level "
                               "Level1 or higher.")
                          : tr("No rank has figures for this step and group."));
            showChoice(table);
        });
}

} // namespace ui
