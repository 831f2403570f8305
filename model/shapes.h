// The size of a label's shapes.
#pragma once

#include <algorithm>
#include <string_view>

namespace model {

// Of all tensors in "32,1000;;[4,5],[6]" together. A scalar counts for nothing.
inline double elementsIn(std::string_view shapes) {
    constexpr double most = 1e30; // so that sums stay finite
    double total = 0;
    double product = 0;
    bool inTensor = false;
    for (std::size_t at = 0; at < shapes.size();) {
        const std::size_t start = at;
        double size = 0;
        for (; at < shapes.size() && shapes[at] >= '0' && shapes[at] <= '9'; ++at)
            size = std::min(most, 10 * size + (shapes[at] - '0'));
        if (at > start) {
            product = std::min(most, inTensor ? product * size : size);
            inTensor = true;
        } else if (const char mark = shapes[at++]; inTensor && (mark == ';' || mark == ']')) {
            total += product;
            inTensor = false;
        }
    }
    return inTensor ? total + product : total;
}

} // namespace model
