// The API pre-check in the window: its answer, and what is chosen in it.
#pragma once

#include "analysis/precheck/review.h"
#include "ui/stages/stage_state.h"

namespace ui {

struct PrecheckAnswer final : StageAnswer {
    analysis::precheck::ReviewPtr review; // null if nothing could be read
    bool sidesAreGuessed = false;         // their names do not tell which is the NPU
};

// The stage's choice, as places in the review. With nothing chosen, it is the worst call.
struct PrecheckChoice {
    analysis::precheck::ReviewPtr review;
    std::uint32_t call = analysis::precheck::none;
    std::uint32_t output = analysis::precheck::none;
    bool inGroup = false; // the list of calls is narrowed to the call's API and dtype

    static PrecheckChoice in(const StageState& state);
    void choose(StageState& state, const QString& viewId = {}) const;
};

StageParts precheckParts();

} // namespace ui
