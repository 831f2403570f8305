// The part of a rank's digest that is worked out from its timeline.
#pragma once

#include "model/digest.h"
#include "model/rank.h"

namespace analysis {

// Adds the steps' figures, the work before each exchange and the largest operators.
void summariseRank(const model::RankPtr& rank, model::RankDigest& digest);

} // namespace analysis
