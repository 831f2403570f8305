// Gives a memory plan times: each time a graph ran, its tensors lived from one of its kernels to another.
#pragma once

#include "importers/memory/memory_records.h"
#include "importers/mindspore/memory_plan.h"

namespace importers::mindspore {

struct Placement {
    std::vector<model::Allocation> allocations;
    std::int64_t unplaced = 0; // tensors that have no allocation at all
    bool cutShort = false;     // there were too many runs to place them all
};

// The allocations' names go into `names`.
Placement placeTensors(const std::vector<PlannedGraph>& graphs, const model::Rank& rank,
                       model::StringPool& names);

} // namespace importers::mindspore
