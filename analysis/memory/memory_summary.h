// A memory pool's peak, its fragmentation and its growth from step to step.
#pragma once

#include "model/table.h"

namespace analysis {

struct PoolRef {
    model::RankOnAxis on;
    std::size_t index = 0;

    const model::Rank& rank() const { return *on.rank; }
    const model::MemoryPool& pool() const { return rank().memory[index]; }
    // The allocated curve, or for a pool that has only that, the reserved one.
    const model::Counter& curve() const {
        return rank().counters[pool().allocated.value_or(pool().reserved.value_or(0))];
    }
    bool operator==(const PoolRef&) const = default;
};

struct MemoryMoment {
    model::Nanos timeNs = 0;
    std::int64_t bytes = 0; // of PoolRef::curve()
    std::optional<std::int64_t> reservedBytes;
    bool beforeReleases = false; // further records of this very time follow
};

MemoryMoment momentAt(const PoolRef& ref, model::Nanos timeNs);
// The first moment at the highest level, in the step if one is given.
MemoryMoment peakOf(const PoolRef& ref, std::optional<int> step = {});

struct StepLevel {
    model::Step step;
    MemoryMoment peak;
    MemoryMoment end;
    std::int64_t growthBytes = 0; // since the end of the step before, or for the first, since its start
};

struct MemorySummary {
    PoolRef ref;
    MemoryMoment peak;
    std::optional<std::int64_t> peakReservedBytes;
    std::vector<StepLevel> steps;
    std::optional<std::int64_t> growthPerStepBytes; // the median, without the first step
};

MemorySummary summariseMemory(const PoolRef& ref, std::optional<int> step = {});

// Each rank's first pool, and null for a rank without any: "peaks".
model::Table peaksTable(const std::vector<model::RankOnAxis>& ranks, std::optional<int> step);
// Every pool: "components".
model::Table componentsTable(const std::vector<model::RankOnAxis>& ranks, std::optional<int> step);
// "step_levels"
model::Table stepLevelsTable(const std::vector<PoolRef>& pools, std::optional<int> step);

// The first pool of the rank with the highest peak.
std::optional<PoolRef> worstPool(const std::vector<model::RankOnAxis>& ranks);

} // namespace analysis
