#include "ui/monitor/monitor_answer.h"
#include "ui/stages/stage.h"

namespace ui {

StageParts partsOf(model::Stage stage) {
    const std::vector<StageParts> all{monitorParts()};
    return *std::ranges::find(all, stage, &StageParts::stage);
}

} // namespace ui
