#include "ui/views/operators_view.h"

#include "analysis/operators/operators.h"
#include "widgets/text.h"

#include <QComboBox>

namespace ui {

OperatorsView::OperatorsView(Workspace& workspace)
    : TableView(workspace, "operators", tr("Operators")), m_of(new QComboBox), m_rank(new QComboBox),
      m_step(new QComboBox) {
    m_of->addItems({tr("Kernels"), tr("Host operators"), tr("All slices")});
    m_of->setAccessibleName(tr("What to list"));
    m_rank->setAccessibleName(tr("Rank"));
    m_step->setAccessibleName(tr("Step"));
    for (QComboBox* choice : {m_of, m_rank, m_step}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(choice == m_of ? 11 : 8);
        addControl(choice);
    }
    addSpace();
    addFilterAndExport();

    connect(m_of, &QComboBox::activated, this, [this] {
        m_ofChosen = true;
        refresh();
    });
    connect(m_rank, &QComboBox::activated, this, &OperatorsView::narrowWorkspace);
    connect(m_step, &QComboBox::activated, this, &OperatorsView::narrowWorkspace);
    connect(&workspace, &Workspace::jobChanged, this, [this] { m_ofChosen = false; });
    connect(&workspace, &Workspace::ranksChanged, this, &OperatorsView::refresh);
    connect(&workspace, &Workspace::narrowingChanged, this, &OperatorsView::refresh);
}

void OperatorsView::fillChoices() {
    const Selection& selection = m_workspace.selection();
    std::set<int> steps;
    m_rank->clear();
    m_rank->addItem(tr("All ranks"));
    for (const model::RankOnAxis& on : m_workspace.aligned().ranks) {
        m_rank->addItem(widgets::qt(on.rank->label));
        if (on.rank == selection.rank)
            m_rank->setCurrentIndex(m_rank->count() - 1);
        for (const model::Step& step : on.rank->steps)
            steps.insert(step.number);
    }
    m_step->clear();
    m_step->addItem(tr("All steps"));
    for (const int step : steps)
        m_step->addItem(tr("Step %1").arg(step), step);
    m_step->setCurrentIndex(selection.step ? m_step->findData(*selection.step) : 0);
    m_step->setEnabled(!steps.empty());
    if (!m_ofChosen)
        m_of->setCurrentIndex(static_cast<int>(analysis::defaultOperators(m_workspace.aligned().ranks)));
}

void OperatorsView::narrowWorkspace() {
    const int rank = m_rank->currentIndex();
    m_workspace.narrow(
        rank > 0 ? m_workspace.aligned().ranks[static_cast<std::size_t>(rank - 1)].rank : nullptr,
        m_step->currentIndex() > 0 ? std::optional(m_step->currentData().toInt()) : std::nullopt);
}

void OperatorsView::refresh() {
    fillChoices();
    const Selection& selection = m_workspace.selection();
    analysis::Scope scope{m_workspace.aligned().ranks, selection.step};
    std::erase_if(scope.ranks,
                  [&](const model::RankOnAxis& on) { return selection.rank && on.rank != selection.rank; });
    if (scope.ranks.empty()) {
        m_task.cancel();
        return showTable({}, tr("Operators are listed here once a rank has loaded."));
    }
    const auto of = static_cast<analysis::OperatorsOf>(m_of->currentIndex());
    const QString whyEmpty = selection.step ? tr("There are none in this step.")
                             : of == analysis::OperatorsOf::Kernels
                                 ? tr("The trace holds no kernels. To record them, add ProfilerActivity.NPU "
                                      "or ProfilerActivity.CUDA to the profiler's activities.")
                             : of == analysis::OperatorsOf::Host
                                 ? tr("The trace holds no host operators. To record them, add "
                                      "ProfilerActivity.CPU to the profiler's activities.")
                                 : tr("The trace holds no slices.");
    m_task.run([scope, of](const std::stop_token&) { return analysis::operatorsTable(scope, of); },
               [this, whyEmpty](model::Table table) { showTable(std::move(table), whyEmpty); });
}

} // namespace ui
