// The middle value.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>

namespace analysis {

// Of an even number, halfway between the two in the middle. Reorders the values, of which there must be some.
inline std::int64_t medianOf(std::span<std::int64_t> values) {
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return std::midpoint(*middle,
                         values.size() % 2 == 0 ? *std::min_element(middle + 1, values.end()) : *middle);
}

// The standard deviation as the median distance from the median estimates it, so that outliers do not count.
inline double deviationOf(std::span<std::int64_t> distances) {
    return 1.4826 * static_cast<double>(medianOf(distances));
}

} // namespace analysis
