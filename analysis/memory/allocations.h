// The blocks behind a memory curve. A row's evidence is the operator that asked for its largest block.
#pragma once

#include "analysis/memory/memory_summary.h"

namespace analysis {

enum class OriginBy { Operator, Module };

// What is alive at a moment of each pool, largest first. What no recorded block accounts for is a row of its
// own, so that a pool's rows add up to its curve.
model::Table aliveTable(std::string name, const std::vector<std::pair<PoolRef, MemoryMoment>>& moments,
                        OriginBy by);

// Table "growth": the origins of blocks that outlive their step. An origin's growth is what it holds at the
// end of the last step less what it held at the end of the first, or with one step, at its start. The rows
// add up to the curve's growth.
model::Table growthTable(const std::vector<PoolRef>& pools, OriginBy by);

// Table "allocations": every block, in order of allocation.
model::Table allocationsTable(const std::vector<PoolRef>& pools, std::optional<int> step);

} // namespace analysis
