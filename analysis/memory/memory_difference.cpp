#include "analysis/memory/memory_difference.h"

#include "analysis/compare/first_walls.h"
#include "analysis/compare/pairing.h"
#include "analysis/words.h"

namespace analysis {
namespace {

// The main pools pair whatever their vendors call them.
std::optional<std::size_t> poolLike(const model::Rank& base, const PoolRef& now) {
    const model::MemoryPool& own = now.pool();
    std::optional<std::size_t> found;
    for (std::size_t index = base.memory.size(); index-- > 0;) {
        const model::MemoryPool& pool = base.memory[index];
        if (pool.onHost == own.onHost && pool.allocated.has_value() == own.allocated.has_value() &&
            ((pool.component == own.component && pool.kind == own.kind) ||
             (!found && index == 0 && now.index == 0)))
            found = index;
    }
    return found;
}

} // namespace

std::optional<MemoryDifference> memoryDifference(const model::RankPtr& base, const PoolRef& now,
                                                 std::optional<int> step) {
    const std::optional<std::size_t> pool = poolLike(*base, now);
    if (!pool)
        return std::nullopt;
    MemoryDifference difference{{{{base}, *pool}, now}};
    const compare::Sides<model::StepWalls> walls{compare::firstWallsOf(base),
                                                 compare::firstWallsOf(now.on.rank)};
    const bool stepped = !base->steps.empty() && !now.rank().steps.empty();
    for (const compare::Side side : compare::bothSides) {
        const model::Rank& rank = difference.pools[side].rank();
        if (stepped)
            difference.steps[side] =
                walls[side].steps[compare::shownSteps(walls.base, walls.now, step)[side]].number;
        const model::Step* own =
            difference.steps[side] ? rank.stepNumbered(*difference.steps[side]) : nullptr;
        difference.times[side] = own ? own->time : rank.viewTime;
        difference.peakBytes[side] = peakOf(difference.pools[side]).bytes;
    }
    return difference;
}

model::Table memoryDifferenceTable(const MemoryDifference& difference) {
    struct Row {
        std::string name;
        compare::Sides<std::int64_t> bytes;
    };
    std::vector<Row> rows{{Words::tr("Peak"), difference.peakBytes},
                          {Words::tr("At the step's start")},
                          {Words::tr("Peak in the step")},
                          {Words::tr("At the step's end")}};
    for (const compare::Side side : compare::bothSides) {
        const PoolRef& pool = difference.pools[side];
        rows[1].bytes[side] = momentAt(pool, difference.times[side].startNs).bytes;
        rows[2].bytes[side] = peakOf(pool, difference.steps[side]).bytes;
        rows[3].bytes[side] = momentAt(pool, difference.times[side].endNs).bytes;
    }
    rows.resize(difference.steps.base && difference.steps.now ? rows.size() : 1);
    model::TableOf<Row> of("memory_difference", std::move(rows));
    of.add("name", Words::tr("Level"), model::Unit::Text, &Row::name);
    of.add("base_bytes", Words::tr("Baseline"), model::Unit::Bytes,
           [](const Row& row) { return row.bytes.base; });
    of.add("new_bytes", Words::tr("New", "the new run"), model::Unit::Bytes,
           [](const Row& row) { return row.bytes.now; });
    of.add("diff_bytes", Words::tr("Change"), model::Unit::Bytes,
           [](const Row& row) { return row.bytes.now - row.bytes.base; });
    return std::move(of.table);
}

} // namespace analysis
