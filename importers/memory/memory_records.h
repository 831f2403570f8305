// Memory as the files give it, until the rank is there to take it.
#pragma once

#include "model/rank.h"

#include <deque>
#include <map>

namespace importers {

struct PoolRecords {
    // Allocation::name is of MemoryRecords::names, and so is Allocation::owner: the key of the thread that
    // asked, or noSlice if that is not known.
    model::MemoryPool pool;
    std::vector<model::CounterSample> allocated;
    std::vector<model::CounterSample> reserved;
    std::vector<model::CounterSample> active; // allocated, or freed but still in use by another stream
    std::vector<std::int64_t> streams;        // of the first allocations; 0 where it is not known

    void addLevels(model::Nanos timeNs, std::optional<std::int64_t> allocatedBytes,
                   std::optional<std::int64_t> reservedBytes, std::optional<std::int64_t> activeBytes = {});
};

class MemoryRecords {
public:
    model::StringPool names;
    bool provisional = false; // from a damaged or partial source, so that another may replace it

    // Made on first use. The reference stays valid.
    PoolRecords& pool(model::MemoryPool::Kind kind, std::string_view component, std::string_view place);
    bool empty() const;
    // Whether any pool of the kind has a curve.
    bool hasLevels(model::MemoryPool::Kind kind) const;
    bool hasAllocations() const;
    void forgetAllocations();
    bool hasAllocator(std::string_view component) const;

    // The curves become counters, and each allocation gets the slice that asked for it.
    void moveInto(model::Rank& rank, int threads);

private:
    std::deque<PoolRecords> m_pools;
};

} // namespace importers
