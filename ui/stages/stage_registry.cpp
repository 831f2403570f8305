#include "ui/config/config_area.h"
#include "ui/migration/migration_area.h"
#include "ui/stages/stage.h"

namespace ui {

StageParts partsOf(model::Stage stage) {
    const std::vector<StageParts> all{migrationParts(), configParts()};
    return *std::ranges::find(all, stage, &StageParts::stage);
}

} // namespace ui
