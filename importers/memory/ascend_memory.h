// Ascend's memory records, which its CSV files and its database hold alike.
#pragma once

#include "importers/memory/memory_records.h"

namespace importers {

PoolRecords& ascendPool(MemoryRecords& memory, std::string_view component, std::int64_t device);
PoolRecords& ascendDriverPool(MemoryRecords& memory, std::string_view module, std::int64_t device);

// A row of operator_memory.csv or of OP_MEMORY.
struct AscendBlock {
    struct End {
        std::optional<model::Nanos> timeNs;
        std::optional<std::int64_t> allocated; // the allocator's totals afterwards
        std::optional<std::int64_t> reserved;
    };

    std::string_view name;
    std::int64_t bytes = 0;
    std::int64_t device = 0;
    bool ofCann = false; // of GE, and not of the framework's allocator
    End allocation;
    End release;
    std::optional<model::Nanos> activeReleaseNs;
    std::int64_t stream = 0; // its address, or 0 if that is not known
};

// With `withLevels`, for a capture that has no other curve, the block's totals become samples.
void addAscendBlock(MemoryRecords& memory, const AscendBlock& block, bool withLevels);

} // namespace importers
