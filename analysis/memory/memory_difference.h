// A memory pool against its like in a baseline.
#pragma once

#include "analysis/compare/sides.h"
#include "analysis/memory/memory_summary.h"

namespace analysis {

struct MemoryDifference {
    compare::Sides<PoolRef> pools;
    compare::Sides<std::optional<int>> steps; // whose starts are aligned
    compare::Sides<model::TimeRange> times;   // of those steps, or of the captures
    compare::Sides<std::int64_t> peakBytes;

    model::Nanos aheadNs() const { return times.base.startNs - times.now.startNs; }
};

// At that step, or else the typical one. None if the baseline has no such pool.
std::optional<MemoryDifference> memoryDifference(const model::RankPtr& base, const PoolRef& now,
                                                 std::optional<int> step);

// "memory_difference": the peaks, and the levels in the aligned steps.
model::Table memoryDifferenceTable(const MemoryDifference& difference);

} // namespace analysis
