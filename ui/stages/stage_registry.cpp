#include "ui/monitor/monitor_answer.h"
#include "ui/stages/stage.h"

#include "ui/config/config_area.h"
#include "ui/migration/migration_area.h"
#include "ui/precheck/precheck_stage.h"
#include "ui/window/dump_area.h"
#include "ui/window/profile_area.h"

namespace ui {
namespace {

template <typename Area>
DockArea* newArea(Workspace& workspace) {
    return new Area(workspace);
}

} // namespace

StageParts partsOf(model::Stage stage) {
    const std::vector<StageParts> all{migrationParts(),
                                      configParts(),
                                      monitorParts(),
                                      precheckParts(),
                                      {model::Stage::Accuracy, nullptr, newArea<DumpArea>},
                                      {model::Stage::Speed, nullptr, newArea<ProfileArea>}};
    return *std::ranges::find(all, stage, &StageParts::stage);
}

} // namespace ui
