#include "ui/views/dispatch_view.h"

#include "analysis/overview/dispatch_table.h"
#include "analysis/overview/step_walls.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"

#include <QLabel>

namespace ui {

DispatchView::DispatchView(Workspace& workspace)
    : TableView(workspace, "dispatch", tr("Dispatch")),
      m_scope(new ScopeControls(workspace,
                                {[&workspace] { return workspace.firstRank(); }, tr("Typical step")})) {
    QLabel* hint = widgets::plainLabel(tr("Host time is a sum; the other times are means"), true);
    hint->setIndent(10);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addControl(m_scope);
    addControl(hint, 1);
    addFilterAndExport();
    jumpOnChoice(Spotlight::Launch);

    connect(m_scope, &ScopeControls::changed, this, &DispatchView::invalidate);
    connect(&workspace, &Workspace::questionsChanged, this, [this] {
        if (const std::size_t device = m_workspace.selection().questions.device;
            std::exchange(m_device, device) != device)
            invalidate();
    });
}

void DispatchView::refresh() {
    const analysis::Scope scope = m_scope->scope();
    if (scope.ranks.empty())
        return showTable({}, whyNoRank());
    m_task.run(
        [scope, device = m_device](const std::stop_token&) {
            const std::vector<model::StepWalls> devices =
                analysis::measureStepWalls(scope.ranks.front().rank);
            if (devices.empty())
                return model::Table();
            const model::StepWalls& walls = devices[std::min(device, devices.size() - 1)];
            return analysis::dispatchTable({{&walls, &analysis::chosenStep(walls, scope.step)}});
        },
        [this](model::Table table) {
            showTable(std::move(table), tr("No launch of device work is recorded in this step."));
        });
}

} // namespace ui
