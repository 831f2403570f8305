// Binary search for callers that expect the answer near where they start.
#pragma once

#include <algorithm>
#include <cstddef>

namespace model {

// The first index of [begin, end) for which isBefore is false. Costs the logarithm of its distance from
// begin.
template <typename Index, typename IsBefore>
Index gallop(Index begin, Index end, const IsBefore& isBefore) {
    std::size_t low = begin;
    std::size_t stride = 1;
    while (low + stride <= end && isBefore(static_cast<Index>(low + stride - 1))) {
        low += stride;
        stride *= 2;
    }
    std::size_t high = std::min<std::size_t>(low + stride - 1, end);
    while (low < high) {
        const std::size_t middle = low + (high - low) / 2;
        if (isBefore(static_cast<Index>(middle)))
            low = middle + 1;
        else
            high = middle;
    }
    return static_cast<Index>(low);
}

// The same, in either direction from a hint in [begin, end].
template <typename Index, typename IsBefore>
Index gallopNear(Index begin, Index end, Index hint, const IsBefore& isBefore) {
    if (hint == begin || isBefore(hint - 1))
        return gallop(hint, end, isBefore);
    return hint - gallop(Index{0}, hint - begin, [&](Index back) { return !isBefore(hint - 1 - back); });
}

} // namespace model
