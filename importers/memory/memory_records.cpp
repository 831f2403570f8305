#include "importers/memory/memory_records.h"

#include "importers/derived/derived_counters.h"
#include "model/slice_finder.h"

namespace importers {
namespace {

using PoolKind = model::MemoryPool::Kind;

double highestLevel(const std::vector<model::CounterSample>& samples) {
    return samples.empty() ? 0 : std::ranges::max(samples, {}, &model::CounterSample::value).value;
}

// For a capture that has the blocks but not the totals.
std::vector<model::CounterSample> levelsFrom(const std::vector<model::Allocation>& allocations) {
    std::vector<model::CounterSample> changes;
    double level = 0;
    for (const model::Allocation& block : allocations) {
        const auto bytes = static_cast<double>(block.bytes);
        if (block.allocatedNs == model::Allocation::beforeCapture)
            level += bytes;
        else
            changes.push_back({block.allocatedNs, bytes});
        if (block.releasedNs != model::Allocation::never)
            changes.push_back({block.releasedNs, -bytes});
    }
    std::ranges::stable_sort(changes, {}, &model::CounterSample::timeNs);
    for (model::CounterSample& change : changes)
        change.value = level += change.value;
    return changes;
}

using StreamLevels = std::map<std::int64_t, std::vector<model::CounterSample>>;

// What the recorded blocks of each stream hold. Nothing if all are on one.
StreamLevels levelsByStream(const PoolRecords& records) {
    if (std::ranges::adjacent_find(records.streams, std::not_equal_to{}) == records.streams.end())
        return {};
    std::map<std::int64_t, std::vector<model::Allocation>> blocks;
    for (std::size_t index = 0; index < records.streams.size(); ++index) {
        if (records.streams[index] != 0)
            blocks[records.streams[index]].push_back(records.pool.allocations[index]);
    }
    StreamLevels levels;
    for (const auto& [stream, own] : blocks)
        levels[stream] = levelsFrom(own);
    return levels;
}

// In order of preference: a slice of the allocation's name, an operator, the shortest.
void findOwners(const model::Rank& rank, const std::vector<model::StringId>& nameIds,
                std::vector<model::Allocation>& allocations) {
    std::vector<std::uint32_t> tracks;
    for (std::uint32_t index = 0; index < rank.tracks.size(); ++index) {
        if (rank.tracks[index].role == model::TrackRole::Framework ||
            rank.tracks[index].role == model::TrackRole::Runtime)
            tracks.push_back(index);
    }
    model::SliceFinder finder(rank);
    for (model::Allocation& block : allocations) {
        const model::SliceId thread = std::exchange(block.owner, model::noSlice);
        block.name = nameIds[block.name];
        std::tuple<bool, bool, model::Nanos> best;
        const auto consider = [&](model::SliceId id) {
            const model::SliceKind kind = rank.slices.kind[id];
            const std::tuple score(rank.nameId(id) == block.name, kind == model::SliceKind::Operator,
                                   -rank.slices.durationNs[id]);
            if (block.owner == model::noSlice || score >= best)
                std::tie(block.owner, best) = std::tie(id, score);
        };
        for (const std::uint32_t track : tracks) {
            if (block.allocatedNs != model::Allocation::beforeCapture && !std::get<0>(best) &&
                (thread == model::noSlice || rank.tracks[track].thread == nameIds[thread]))
                finder.forEachAt(track, block.allocatedNs, consider);
        }
        if (block.name == 0 && block.owner != model::noSlice &&
            rank.slices.kind[block.owner] != model::SliceKind::Step)
            block.name = rank.nameId(block.owner);
    }
}

} // namespace

void PoolRecords::addLevels(model::Nanos timeNs, std::optional<std::int64_t> allocatedBytes,
                            std::optional<std::int64_t> reservedBytes,
                            std::optional<std::int64_t> activeBytes) {
    if (allocatedBytes)
        allocated.push_back({timeNs, static_cast<double>(*allocatedBytes)});
    if (reservedBytes)
        reserved.push_back({timeNs, static_cast<double>(*reservedBytes)});
    if (activeBytes && pool.kind == PoolKind::Allocator)
        active.push_back({timeNs, static_cast<double>(*activeBytes)});
}

PoolRecords& MemoryRecords::pool(PoolKind kind, std::string_view component, std::string_view place) {
    for (PoolRecords& records : m_pools) {
        if (records.pool.kind == kind && records.pool.component == component && records.pool.place == place)
            return records;
    }
    return m_pools.emplace_back(
        PoolRecords{{kind, std::string(component), std::string(place), place == "CPU"}});
}

bool MemoryRecords::empty() const {
    return !hasAllocations() && !hasLevels(PoolKind::Allocator) && !hasLevels(PoolKind::Total) &&
           !hasLevels(PoolKind::Driver);
}

bool MemoryRecords::hasLevels(PoolKind kind) const {
    return std::ranges::any_of(m_pools, [kind](const PoolRecords& records) {
        return records.pool.kind == kind && records.allocated.size() + records.reserved.size() > 0;
    });
}

bool MemoryRecords::hasAllocations() const {
    return std::ranges::any_of(m_pools,
                               [](const PoolRecords& records) { return !records.pool.allocations.empty(); });
}

void MemoryRecords::forgetAllocations() {
    for (PoolRecords& records : m_pools) {
        records.pool.allocations.clear();
        records.streams.clear();
    }
}

bool MemoryRecords::hasAllocator(std::string_view component) const {
    return std::ranges::any_of(m_pools, [component](const PoolRecords& records) {
        return records.pool.kind == PoolKind::Allocator && records.pool.component == component;
    });
}

void MemoryRecords::moveInto(model::Rank& rank, int threads) {
    std::vector<model::StringId> nameIds;
    for (model::StringId id = 0; id < names.size(); ++id)
        nameIds.push_back(rank.strings.intern(names[id]));
    std::vector<std::pair<std::tuple<PoolKind, bool, double, std::string>, PoolRecords*>> order;
    std::map<const PoolRecords*, StreamLevels> streamLevels;
    for (PoolRecords& records : m_pools) {
        streamLevels[&records] = levelsByStream(records); // while the blocks are in the streams' order
        std::vector<model::Allocation>& allocations = records.pool.allocations;
        if (!std::ranges::is_sorted(allocations, {}, &model::Allocation::allocatedNs))
            std::ranges::stable_sort(allocations, {}, &model::Allocation::allocatedNs);
        findOwners(rank, nameIds, allocations);
        if (records.allocated.empty())
            records.allocated = levelsFrom(allocations);
        const double reserved = highestLevel(records.reserved);
        if (reserved <= 0) // as on the CPU, and in most of the driver's modules
            records.reserved.clear();
        if (!records.allocated.empty() || !records.reserved.empty())
            order.push_back({{records.pool.kind, records.pool.onHost,
                              -(records.allocated.empty() ? reserved : highestLevel(records.allocated)),
                              records.pool.title()},
                             &records});
    }
    std::ranges::sort(order);

    const std::string others = "Memory components";
    DerivedCounters counters(rank);
    for (const auto& [key, records] : order) {
        // The pool that matters most gets tracks of its own, and the rest are with the other counters.
        const bool first = rank.memory.empty();
        model::MemoryPool& pool = rank.memory.emplace_back(std::move(records->pool));
        const std::string process = first ? "Memory" : others;
        const std::string prefix = first ? "" : pool.title() + ' ';
        pool.allocated =
            counters.add(process, prefix + "Allocated", "B", std::move(records->allocated), first);
        pool.reserved = counters.add(process, prefix + "Reserved", "B", std::move(records->reserved), first);
        if (highestLevel(records->active) > 0)
            counters.add(others, pool.title() + " Active", "B", std::move(records->active), false);
        for (auto& [stream, levels] : streamLevels[records])
            counters.add(others, pool.title() + " Stream " + std::to_string(stream), "B", std::move(levels),
                         false);
    }
    counters.finish(threads);
}

} // namespace importers
