// What the details view says about the pair that is selected in the two timelines.
#pragma once

#include "analysis/twin/twin_steps.h"

#include <QString>

namespace ui {

// HTML. One of the two may be noSlice.
QString pairHtml(const analysis::twin::TwinSteps& twins, analysis::twin::Sides<model::SliceId> pair);

} // namespace ui
