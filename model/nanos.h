// Time as whole nanoseconds. A double cannot hold an epoch time that exactly.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace model {

using Nanos = std::int64_t;

// Importers keep times within these limits, so that no end and no difference of two times overflows.
constexpr Nanos maxTimeNs = 4'000'000'000'000'000'000;
constexpr Nanos maxDurationNs = 500'000'000'000'000'000;

struct TimeRange {
    Nanos startNs = 0;
    Nanos endNs = 0;

    Nanos durationNs() const { return endNs - startNs; }
    bool contains(Nanos timeNs) const { return startNs <= timeNs && timeNs <= endNs; }
    TimeRange shifted(Nanos byNs) const { return {startNs + byNs, endNs + byNs}; }
    TimeRange united(TimeRange other) const {
        return {std::min(startNs, other.startNs), std::max(endNs, other.endNs)};
    }
    TimeRange clippedTo(TimeRange to) const {
        return {std::clamp(startNs, to.startNs, to.endNs), std::clamp(endNs, to.startNs, to.endNs)};
    }
    Nanos overlapNs(TimeRange other) const {
        return std::max<Nanos>(0, std::min(endNs, other.endNs) - std::max(startNs, other.startNs));
    }
    bool operator==(const TimeRange&) const = default;
};

// Adds a duration that is not negative to a total, which stops at the largest value instead of wrapping.
inline void addDuration(Nanos& totalNs, Nanos durationNs) {
    constexpr Nanos largest = std::numeric_limits<Nanos>::max();
    totalNs = totalNs > largest - durationNs ? largest : totalNs + durationNs;
}

} // namespace model
