#include "ui/stages/stage.h"

#include "ui/precheck/precheck_stage.h"

namespace ui {

StageParts partsOf(model::Stage stage) {
    const std::vector<StageParts> all{precheckParts()};
    return *std::ranges::find(all, stage, &StageParts::stage);
}

} // namespace ui
