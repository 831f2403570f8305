// Says where the two sides of a pre-check do not fit each other, or lack numbers.
#pragma once

#include "analysis/precheck/review.h"

namespace analysis::precheck {

model::Diagnostics mismatchesOf(const Review& review);

} // namespace analysis::precheck
