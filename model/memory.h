// What the allocators of a rank held over time, and the blocks that made it up.
#pragma once

#include "model/slices.h"
#include "model/string_pool.h"

#include <optional>

namespace model {

// Importers keep sizes within this, so that sums of millions of them stay in range.
constexpr std::int64_t maxBytes = std::int64_t{1} << 42;

struct Allocation {
    static constexpr Nanos beforeCapture = std::numeric_limits<Nanos>::min();
    static constexpr Nanos never = std::numeric_limits<Nanos>::max();

    Nanos allocatedNs = beforeCapture;
    Nanos releasedNs = never;
    std::int64_t bytes = 0;
    StringId name = 0;       // of the operator that asked for it
    SliceId owner = noSlice; // that operator, or else what the host ran at the time
};

// One component on one device. Pools overlap, so they are never added up.
struct MemoryPool {
    enum class Kind : std::uint8_t {
        Allocator,
        Total, // of several allocators, or of the whole process
        Driver,
    };

    Kind kind = Kind::Allocator;
    std::string component; // "PTA", "CUDA"
    std::string place;     // "NPU 0", "GPU 1", "CPU"
    bool onHost = false;
    bool fromZero = false;                  // what was allocated before the capture is not in the curve
    std::optional<std::uint32_t> allocated; // indexes into Rank::counters, in bytes
    std::optional<std::uint32_t> reserved;
    std::vector<Allocation> allocations; // in order of allocation

    std::string title() const {
        return component == place ? place : place + (kind == Kind::Driver ? " driver " : " ") + component;
    }
};

} // namespace model
