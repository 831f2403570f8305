#include "ui/views/idle_view.h"

#include "analysis/overview/step_walls.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QLabel>

namespace ui {

IdleView::IdleView(Workspace& workspace)
    : TableView(workspace, "idle", tr("Idle")),
      m_scope(
          new ScopeControls(workspace, {[&workspace] { return workspace.firstRank(); }, tr("Typical step")})),
      m_cause(choiceBox(tr("Cause"), 17, {tr("All causes")})), m_summary(widgets::plainLabel({}, true)) {
    for (std::size_t cause = 0; cause < analysis::idleCauseCount; ++cause)
        m_cause->addItem(widgets::qt(analysis::causeName(static_cast<analysis::IdleCause>(cause))));
    m_summary->setIndent(10);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addControl(m_scope);
    addControl(m_cause);
    addControl(m_summary, 1);
    addFilterAndExport();
    jumpOnChoice(Spotlight::Launch);

    connect(m_scope, &ScopeControls::changed, this, &IdleView::invalidate);
    connect(m_cause, &QComboBox::activated, this, [this](int index) {
        m_workspace.ask([index](Selection& selection) {
            selection.questions.idleCause =
                index > 0 ? std::optional(static_cast<analysis::IdleCause>(index - 1)) : std::nullopt;
        });
    });
    connect(&workspace, &Workspace::questionsChanged, this, [this] {
        const Questions& questions = m_workspace.selection().questions;
        if (const std::pair asked(questions.idleCause, questions.device);
            std::exchange(m_asked, asked) != asked)
            invalidate();
    });
}

void IdleView::refresh() {
    const analysis::Scope scope = m_scope->scope();
    m_cause->setCurrentIndex(m_asked.first ? static_cast<int>(*m_asked.first) + 1 : 0);
    m_summary->clear();

    if (scope.ranks.empty())
        return showTable({}, whyNoRank());
    m_task.run(
        [scope, asked = m_asked](const std::stop_token&) {
            const std::vector<model::StepWalls> devices =
                analysis::measureStepWalls(scope.ranks.front().rank);
            if (devices.empty())
                return std::pair(model::Table{}, std::optional<model::StepWall>());
            const model::StepWalls& walls = devices[std::min(asked.second, devices.size() - 1)];
            const model::StepWall& step = analysis::chosenStep(walls, scope.step);
            return std::pair(analysis::idleTable({std::make_shared<const analysis::IdleTime>(
                                                     analysis::explainIdleTime(walls, step))},
                                                 asked.first),
                             std::optional(step));
        },
        [this, remedy = widgets::qt(scope.ranks.front().rank->remedy(model::Topic::Kernels))](
            std::pair<model::Table, std::optional<model::StepWall>> result) {
            const std::optional<model::StepWall>& step = result.second;
            showTable(std::move(result.first),
                      step ? tr("There is no such idle time in this step.") : remedy);
            if (!step)
                return;
            const QString idle = tr("%1 of %2", "a part of a whole")
                                     .arg(widgets::durationText((*step)[model::WallPart::Idle]),
                                          widgets::durationText(step->time.durationNs()));
            m_summary->setText(step->number ? tr("Step %1 is idle for %2").arg(*step->number).arg(idle)
                                            : tr("Idle for %1").arg(idle));
        });
}

} // namespace ui
