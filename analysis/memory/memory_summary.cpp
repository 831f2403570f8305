#include "analysis/memory/memory_summary.h"

#include "analysis/median.h"
#include "analysis/words.h"

namespace analysis {
namespace {

// Before its first record, a curve is taken to be at that record's level.
std::size_t sampleAt(const model::Counter& curve, model::Nanos timeNs) {
    return std::max<std::size_t>(curve.countUpTo(timeNs), 1) - 1;
}

std::int64_t bytesOf(const model::Counter& curve, std::size_t sample) {
    return static_cast<std::int64_t>(curve.samples()[sample].value);
}

std::size_t highestSample(const model::Counter& curve, model::TimeRange time) {
    return curve.firstHighest(sampleAt(curve, time.startNs - 1), sampleAt(curve, time.endNs) + 1);
}

model::TimeRange timeOfStep(const model::Rank& rank, std::optional<int> step) {
    const model::Step* own = step ? rank.stepNumbered(*step) : nullptr;
    return own ? own->time : rank.wholeTime;
}

MemoryMoment peakWithin(const PoolRef& ref, model::TimeRange time) {
    const std::size_t sample = highestSample(ref.curve(), time);
    MemoryMoment peak =
        momentAt(ref, std::clamp(ref.curve().samples()[sample].timeNs, time.startNs, time.endNs));
    peak.beforeReleases = peak.bytes != bytesOf(ref.curve(), sample);
    peak.bytes = bytesOf(ref.curve(), sample);
    return peak;
}

std::optional<std::int64_t> peakReserved(const PoolRef& ref, model::TimeRange time) {
    if (!ref.pool().reserved)
        return std::nullopt;
    const model::Counter& curve = ref.rank().counters[*ref.pool().reserved];
    return bytesOf(curve, highestSample(curve, time));
}

struct PeakRow {
    model::RankOnAxis on;
    const model::MemoryPool* pool = nullptr;
    MemorySummary summary;
    std::int64_t allocations = 0;
};

std::int64_t allocationsIn(const model::MemoryPool& pool, const model::Rank& rank, std::optional<int> step) {
    const model::TimeRange time = timeOfStep(rank, step);
    return !step ? std::ssize(pool.allocations)
                 : std::ranges::count_if(pool.allocations, [&](const model::Allocation& block) {
                       return time.contains(block.allocatedNs);
                   });
}

model::Table peakRowsTable(std::string name, std::vector<PeakRow> rows) {
    using model::Cell;
    using model::Unit;
    using Row = const PeakRow&;
    const auto ifAllocated = [](auto get) {
        return [get](Row row) { return row.pool && row.pool->allocated ? model::toCell(get(row)) : Cell{}; };
    };
    model::TableOf<PeakRow> of(std::move(name), std::move(rows));
    of.add("component", Words::tr("Component"), Unit::Text,
           [](Row row) { return model::knownText(row.pool ? row.pool->title() : ""); });
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.on.rank->number; });
    of.add("peak_allocated_bytes", Words::tr("Peak allocated"), Unit::Bytes,
           ifAllocated([](Row row) { return row.summary.peak.bytes; }))
        .bar = true;
    of.add("peak_reserved_bytes", Words::tr("Peak reserved"), Unit::Bytes, [](Row row) {
          return row.summary.peakReservedBytes;
      }).bar = true;
    of.add("unused_at_peak_bytes", Words::tr("Unused at the peak"), Unit::Bytes, ifAllocated([](Row row) {
               return row.summary.peak.reservedBytes
                          ? Cell{*row.summary.peak.reservedBytes - row.summary.peak.bytes}
                          : Cell{};
           }));
    of.add("growth_per_step_bytes", Words::tr("Growth a step"), Unit::Bytes,
           [](Row row) { return row.summary.growthPerStepBytes; });
    of.add("allocations", Words::tr("Allocations"), Unit::Count,
           [](Row row) { return row.pool ? Cell{row.allocations} : Cell{}; });
    of.add("peak_time_ns", "", Unit::ClockTime,
           [](Row row) { return row.pool ? Cell{row.summary.peak.timeNs} : Cell{}; });
    of.add("path", "", Unit::Text, [](Row row) { return row.on.rank->path; });
    return std::move(of.table);
}

} // namespace

MemoryMoment momentAt(const PoolRef& ref, model::Nanos timeNs) {
    MemoryMoment moment{timeNs, bytesOf(ref.curve(), sampleAt(ref.curve(), timeNs))};
    if (const model::Counter* reserved =
            ref.pool().reserved ? &ref.rank().counters[*ref.pool().reserved] : nullptr)
        moment.reservedBytes = bytesOf(*reserved, sampleAt(*reserved, timeNs));
    // Before the first record, the block that it brought was not there yet.
    const std::vector<model::Allocation>& blocks = ref.pool().allocations;
    const model::Nanos firstNs = ref.curve().samples().front().timeNs;
    if (const auto first = std::ranges::lower_bound(blocks, firstNs, {}, &model::Allocation::allocatedNs);
        timeNs < firstNs && first != blocks.end() && first->allocatedNs == firstNs)
        moment.bytes -= first->bytes;
    return moment;
}

MemoryMoment peakOf(const PoolRef& ref, std::optional<int> step) {
    const model::TimeRange recorded{ref.curve().samples().front().timeNs,
                                    ref.curve().samples().back().timeNs};
    return peakWithin(ref, step ? timeOfStep(ref.rank(), step) : recorded);
}

MemorySummary summariseMemory(const PoolRef& ref, std::optional<int> step) {
    MemorySummary summary{ref, peakOf(ref, step), peakReserved(ref, timeOfStep(ref.rank(), step))};
    std::vector<std::int64_t> growths;
    for (const model::Step& own : ref.rank().steps) {
        const std::int64_t beforeBytes =
            summary.steps.empty() ? momentAt(ref, own.time.startNs).bytes : summary.steps.back().end.bytes;
        const MemoryMoment end = momentAt(ref, own.time.endNs);
        if (!summary.steps.empty())
            growths.push_back(end.bytes - beforeBytes);
        summary.steps.push_back({own, peakWithin(ref, own.time), end, end.bytes - beforeBytes});
    }
    if (!growths.empty())
        summary.growthPerStepBytes = medianOf(growths);
    return summary;
}

model::Table peaksTable(const std::vector<model::RankOnAxis>& ranks, std::optional<int> step) {
    std::vector<PeakRow> rows;
    for (const model::RankOnAxis& on : ranks) {
        PeakRow& row = rows.emplace_back(PeakRow{on});
        if (on.rank->memory.empty())
            continue;
        row = {on, on.rank->memory.data(), summariseMemory({on}, step)};
        for (const model::MemoryPool& pool : on.rank->memory)
            row.allocations += pool.place == row.pool->place ? allocationsIn(pool, *on.rank, step) : 0;
    }
    model::Table table = peakRowsTable("peaks", std::move(rows));
    table.retitle("allocations", Words::tr("Allocations on the device"));
    return table;
}

model::Table componentsTable(const std::vector<model::RankOnAxis>& ranks, std::optional<int> step) {
    std::vector<PeakRow> rows;
    for (const model::RankOnAxis& on : ranks) {
        for (std::size_t index = 0; index < on.rank->memory.size(); ++index)
            rows.push_back({on, &on.rank->memory[index], summariseMemory({on, index}, step),
                            allocationsIn(on.rank->memory[index], *on.rank, step)});
    }
    return peakRowsTable("components", std::move(rows));
}

model::Table stepLevelsTable(const std::vector<PoolRef>& pools, std::optional<int> step) {
    using model::Unit;
    struct Row : StepLevel {
        std::optional<int> rank;
    };
    std::vector<Row> rows;
    for (const PoolRef& ref : pools) {
        for (const StepLevel& level : summariseMemory(ref).steps) {
            if (!step || level.step.number == step)
                rows.push_back({level, ref.rank().number});
        }
    }
    model::TableOf<Row> of("step_levels", std::move(rows));
    of.add("rank", Words::tr("Rank"), Unit::Id, &Row::rank);
    of.add("step", Words::tr("Step"), Unit::Id, [](const Row& row) { return row.step.number; });
    of.add("peak_bytes", Words::tr("Peak"), Unit::Bytes, [](const Row& row) { return row.peak.bytes; }).bar =
        true;
    of.add("end_bytes", Words::tr("At its end"), Unit::Bytes, [](const Row& row) {
          return row.end.bytes;
      }).bar = true;
    of.add("growth_bytes", Words::tr("Growth"), Unit::Bytes, &Row::growthBytes);
    of.add("reserved_bytes", Words::tr("Reserved at its end"), Unit::Bytes,
           [](const Row& row) { return row.end.reservedBytes; });
    of.add("unused_at_peak_bytes", Words::tr("Unused at the peak"), Unit::Bytes, [](const Row& row) {
        return row.peak.reservedBytes ? model::Cell{*row.peak.reservedBytes - row.peak.bytes} : model::Cell{};
    });
    return std::move(of.table);
}

std::optional<PoolRef> worstPool(const std::vector<model::RankOnAxis>& ranks) {
    std::optional<PoolRef> worst;
    for (const model::RankOnAxis& on : ranks) {
        if (!on.rank->memory.empty() && (!worst || peakOf({on}).bytes > peakOf(*worst).bytes))
            worst = {on};
    }
    return worst;
}

} // namespace analysis
