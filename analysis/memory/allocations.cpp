#include "analysis/memory/allocations.h"

#include "analysis/attribution/attribution.h"
#include "analysis/words.h"

namespace analysis {
namespace {

using model::Allocation;

struct BlockRef {
    std::uint32_t pool = 0;
    std::uint32_t index = 0;
};

struct OriginRow {
    PoolRef ref;
    std::string name;
    std::int64_t bytes = 0;
    std::int64_t growthBytes = 0;
    std::int64_t neverFreedBytes = 0;
    std::vector<BlockRef> blocks; // of `ref` alone
    model::SliceId owner = model::noSlice;
    std::pair<bool, std::int64_t> ownerScore;
};

std::string blockName(const model::Rank& rank, model::StringId name) {
    return name != 0 ? std::string(rank.strings[name]) : Words::tr("(outside any operator)");
}

model::Table blocksTable(std::vector<PoolRef> pools, std::vector<BlockRef> blocks) {
    using model::Cell;
    using model::Unit;
    const auto shared = std::make_shared<const std::vector<PoolRef>>(std::move(pools));
    const auto ofBlock = [shared](auto get) {
        return [shared, get](BlockRef row) {
            return get((*shared)[row.pool], (*shared)[row.pool].pool().allocations[row.index]);
        };
    };
    using Pool = const PoolRef&;
    using Block = const Allocation&;
    const auto isKnown = [](model::Nanos timeNs) {
        return timeNs != Allocation::beforeCapture && timeNs != Allocation::never;
    };
    model::TableOf<BlockRef> of("allocations", std::move(blocks));
    of.add("name", Words::tr("Operator"), Unit::Text,
           ofBlock([](Pool ref, Block block) { return blockName(ref.rank(), block.name); }));
    of.add("size_bytes", Words::tr("Size"), Unit::Bytes,
           ofBlock([](Pool, Block block) { return block.bytes; }))
        .bar = true;
    of.add("lifetime_ns", Words::tr("Lifetime"), Unit::Duration, ofBlock([isKnown](Pool, Block block) {
               return isKnown(block.allocatedNs) && isKnown(block.releasedNs)
                          ? Cell{block.releasedNs - block.allocatedNs}
                          : Cell{};
           }));
    const auto addTime = [&](const std::string& id, std::string title, model::Nanos Allocation::*time) {
        of.add("axis_" + id, std::move(title), Unit::AxisTime, ofBlock([=](Pool ref, Block block) {
                   return isKnown(block.*time) ? Cell{block.*time - ref.on.shiftNs} : Cell{};
               }));
        of.add(id, "", Unit::ClockTime,
               ofBlock([=](Pool, Block block) { return isKnown(block.*time) ? Cell{block.*time} : Cell{}; }));
    };
    addTime("allocated_ns", Words::tr("Allocated"), &Allocation::allocatedNs);
    addTime("released_ns", Words::tr("Released"), &Allocation::releasedNs);
    of.add("step", Words::tr("Step"), Unit::Id, ofBlock([](Pool ref, Block block) {
               const model::Step* step = ref.rank().stepAt(block.allocatedNs);
               return step ? std::optional(step->number) : std::nullopt;
           }));
    of.add("component", shared->size() > 1 ? Words::tr("Component") : "", Unit::Text,
           ofBlock([](Pool ref, Block) { return ref.pool().title(); }));
    of.add("rank", shared->size() > 1 ? Words::tr("Rank") : "", Unit::Id,
           ofBlock([](Pool ref, Block) { return ref.rank().number; }));
    of.table.evidence = of.byRow(ofBlock([](Pool ref, Block block) {
        return model::SliceRef{ref.on.rank, block.owner};
    }));
    return std::move(of.table);
}

// Gathers the blocks of one pool by origin.
class OriginRows {
public:
    OriginRows(const PoolRef& ref, OriginBy by) : m_ref(ref) {
        if (by == OriginBy::Module)
            m_frames.emplace(ref.rank());
    }

    OriginRow& rowOf(const Allocation& block) {
        const model::StringId key = !m_frames                       ? block.name
                                    : block.owner != model::noSlice ? m_frames->moduleOf(block.owner)
                                                                    : 0;
        const auto [entry, isNew] = m_rowOfKey.try_emplace(key, rows.size());
        if (isNew)
            rows.push_back({m_ref, !m_frames  ? blockName(m_ref.rank(), key)
                                   : key != 0 ? std::string(m_frames->paths()[key])
                                              : Words::tr("(outside any module)")});
        return rows[entry->second];
    }

    OriginRow& add(std::uint32_t index, bool preferNeverFreed) {
        const Allocation& block = m_ref.pool().allocations[index];
        OriginRow& row = rowOf(block);
        row.bytes += block.bytes;
        row.blocks.push_back({0, index});
        if (const std::pair score(preferNeverFreed && block.releasedNs == Allocation::never, block.bytes);
            block.owner != model::noSlice && score > row.ownerScore)
            std::tie(row.owner, row.ownerScore) = std::tie(block.owner, score);
        return row;
    }

    std::vector<OriginRow> rows;

private:
    PoolRef m_ref;
    std::optional<Frames> m_frames;
    std::unordered_map<model::StringId, std::size_t> m_rowOfKey;
};

model::TableOf<OriginRow> originTable(std::string name, std::vector<OriginRow> rows, OriginBy by,
                                      bool severalRanks) {
    model::TableOf<OriginRow> of(std::move(name), std::move(rows));
    of.add("name", by == OriginBy::Module ? Words::tr("Module") : Words::tr("Operator"), model::Unit::Text,
           &OriginRow::name);
    of.add("rank", severalRanks ? Words::tr("Rank") : "", model::Unit::Id,
           [](const OriginRow& row) { return row.ref.rank().number; });
    of.table.evidence = of.byRow([](const OriginRow& row) {
        return model::SliceRef{row.ref.on.rank, row.owner};
    });
    of.table.children = of.byRow([](const OriginRow& row) {
        std::vector<BlockRef> blocks = row.blocks;
        std::ranges::stable_sort(blocks, std::greater{}, [&](BlockRef block) {
            return row.ref.pool().allocations[block.index].bytes;
        });
        model::Table table = blocksTable({row.ref}, std::move(blocks));
        table.sortedBy = "size_bytes";
        table.retitle("name", "");
        return table;
    });
    return of;
}

} // namespace

model::Table aliveTable(std::string name, const std::vector<std::pair<PoolRef, MemoryMoment>>& moments,
                        OriginBy by) {
    std::vector<OriginRow> all;
    std::map<const model::MemoryPool*, std::int64_t> wholeBytes;
    for (const auto& [ref, moment] : moments) {
        const std::vector<Allocation>& blocks = ref.pool().allocations;
        OriginRows origins(ref, by);
        std::int64_t restBytes = wholeBytes[&ref.pool()] = moment.bytes;
        for (std::uint32_t index = 0; index < blocks.size() && blocks[index].allocatedNs <= moment.timeNs;
             ++index) {
            if (blocks[index].releasedNs > moment.timeNs - (moment.beforeReleases ? 1 : 0)) {
                origins.add(index, false);
                restBytes -= blocks[index].bytes;
            }
        }
        if (restBytes != 0)
            origins.rows.push_back({ref,
                                    blocks.empty()  ? Words::tr("(blocks not recorded)")
                                    : restBytes > 0 ? Words::tr("(older than the capture)")
                                                    : Words::tr("(not accounted for)"),
                                    restBytes});
        std::ranges::sort(origins.rows, [](const OriginRow& a, const OriginRow& b) {
            return std::tie(b.bytes, a.name) < std::tie(a.bytes, b.name);
        });
        std::ranges::move(origins.rows, std::back_inserter(all));
    }
    model::TableOf<OriginRow> of = originTable(std::move(name), std::move(all), by, moments.size() > 1);
    of.add("size_bytes", Words::tr("Size"), model::Unit::Bytes, &OriginRow::bytes).bar = true;
    of.add("share", Words::tr("Share"), model::Unit::Share, [wholeBytes](const OriginRow& row) {
        return model::shareOf(row.bytes, wholeBytes.at(&row.ref.pool()));
    });
    of.add("blocks", Words::tr("Blocks"), model::Unit::Count, [](const OriginRow& row) {
        return row.blocks.empty() ? model::Cell{} : model::toCell(row.blocks.size());
    });
    return std::move(of.table);
}

model::Table growthTable(const std::vector<PoolRef>& pools, OriginBy by) {
    std::vector<OriginRow> all;
    for (const PoolRef& ref : pools) {
        const std::vector<model::Step>& steps = ref.rank().steps;
        const std::vector<Allocation>& blocks = ref.pool().allocations;
        const model::TimeRange span =
            steps.empty()
                ? ref.rank().wholeTime
                : model::TimeRange{steps.size() > 1 ? steps.front().time.endNs : steps.front().time.startNs,
                                   steps.back().time.endNs};
        OriginRows origins(ref, by);
        std::int64_t restBytes = momentAt(ref, span.endNs).bytes - momentAt(ref, span.startNs).bytes;
        for (std::uint32_t index = 0; index < blocks.size(); ++index) {
            const Allocation& block = blocks[index];
            const auto bytesAt = [&](model::Nanos timeNs) {
                return block.allocatedNs <= timeNs && timeNs < block.releasedNs ? block.bytes : 0;
            };
            const model::Step* step = ref.rank().stepAt(block.allocatedNs);
            const std::int64_t growthBytes = bytesAt(span.endNs) - bytesAt(span.startNs);
            if (growthBytes == 0 && (!step || block.releasedNs <= step->time.endNs))
                continue;
            OriginRow& row = origins.add(index, true);
            row.growthBytes += growthBytes;
            restBytes -= growthBytes;
            row.neverFreedBytes += block.releasedNs == Allocation::never ? block.bytes : 0;
        }
        if (restBytes != 0)
            origins.rows.push_back(
                {ref,
                 restBytes < 0 ? Words::tr("(older than the capture)") : Words::tr("(blocks not recorded)"),
                 0, restBytes});
        std::ranges::move(origins.rows, std::back_inserter(all));
    }
    std::ranges::stable_sort(all, [](const OriginRow& a, const OriginRow& b) {
        return std::tie(b.growthBytes, b.bytes, a.name) < std::tie(a.growthBytes, a.bytes, b.name);
    });
    model::TableOf<OriginRow> of = originTable("growth", std::move(all), by, pools.size() > 1);
    of.add("growth_bytes", Words::tr("Growth"), model::Unit::Bytes, &OriginRow::growthBytes).bar = true;
    of.add("never_freed_bytes", Words::tr("Never freed"), model::Unit::Bytes, &OriginRow::neverFreedBytes);
    of.add("outliving_bytes", Words::tr("Outlives its step"), model::Unit::Bytes, &OriginRow::bytes);
    of.add("blocks", Words::tr("Blocks"), model::Unit::Count,
           [](const OriginRow& row) { return row.blocks.size(); });
    of.table.sortedBy = "growth_bytes";
    return std::move(of.table);
}

model::Table allocationsTable(const std::vector<PoolRef>& pools, std::optional<int> step) {
    std::vector<BlockRef> rows;
    for (std::uint32_t pool = 0; pool < pools.size(); ++pool) {
        const std::vector<Allocation>& blocks = pools[pool].pool().allocations;
        const model::Step* own = step ? pools[pool].rank().stepNumbered(*step) : nullptr;
        for (std::uint32_t index = 0; index < blocks.size(); ++index) {
            if (!step || (own && own->time.contains(blocks[index].allocatedNs)))
                rows.push_back({pool, index});
        }
    }
    return blocksTable(pools, std::move(rows));
}

} // namespace analysis
