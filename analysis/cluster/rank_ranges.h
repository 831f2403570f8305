// Many ranks' numbers in little room.
#pragma once

#include <span>
#include <string>

namespace analysis {

// "0-7, 12, 14-15" of sorted numbers. Ranges beyond `most` become an ellipsis.
inline std::string rankRangesText(std::span<const int> numbers, std::size_t most = 12) {
    std::string text;
    for (std::size_t first = 0, ranges = 0; first < numbers.size(); ++ranges) {
        if (ranges == most)
            return text + ", …";
        std::size_t last = first;
        while (last + 1 < numbers.size() && numbers[last + 1] - 1 == numbers[last])
            ++last;
        text += (first > 0 ? ", " : "") + std::to_string(numbers[first]);
        if (last > first)
            text += '-' + std::to_string(numbers[last]);
        first = last + 1;
    }
    return text;
}

} // namespace analysis
