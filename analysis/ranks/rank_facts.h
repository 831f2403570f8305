// What each rank holds, counted as it was recorded: nothing derived is included.
#pragma once

#include "analysis/scope.h"
#include "model/table.h"

namespace analysis {

struct RankFacts {
    std::string job;
    model::RankPtr rank;
    std::int64_t slices = 0;
    std::int64_t instants = 0;
    std::int64_t counterSamples = 0;
    std::int64_t flows = 0;
    std::int64_t kernels = 0; // collectives included, copies not
    std::optional<model::TimeRange> time;
    model::Nanos totalDurationNs = 0;
};

// Within one step, counter samples are counted by value and flows only where both ends lie on slices.
RankFacts countRank(const model::RankPtr& rank, std::optional<int> step = {});

// Table "ranks".
model::Table ranksTable(std::vector<RankFacts> ranks);

} // namespace analysis
