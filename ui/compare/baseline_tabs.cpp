#include "ui/compare/baseline_tabs.h"

#include "ui/compare/baseline_switch.h"

namespace ui {

void showTabsWithBaseline(DockArea& area, Workspace& workspace) {
    const auto showOrHide = [&area, &workspace] {
        const bool wanted = workspace.baseline() != nullptr;
        if (!wanted && area.view("twin")->isInFront() && !area.view("compare")->isHidden())
            area.view("compare")->raise();
        area.view("twin")->setVisible(wanted);
        area.view("changes")->setVisible(wanted && !area.hidesTables());
        if (area.view("compare")->isInFront() && !area.view("changes")->isHidden())
            area.view("changes")->raise();
    };
    QObject::connect(&area, &DockArea::layoutReplaced, &area, showOrHide);
    followBaseline(workspace, &area, [&workspace, showOrHide, had = std::make_shared<bool>()] {
        if (const bool has = workspace.baseline() != nullptr; std::exchange(*had, has) != has)
            showOrHide();
    });
    showOrHide();
}

} // namespace ui
