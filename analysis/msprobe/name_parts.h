// The names of msprobe's calls and rows, as parts between dots.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace analysis {

inline std::vector<std::string_view> nameParts(std::string_view name, char separator = '.') {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= name.size(); start += parts.back().size() + 1)
        parts.push_back(name.substr(start, name.find(separator, start) - start));
    return parts;
}

// "Functional.relu" of "Functional.relu.0.forward".
inline std::string_view firstTwoParts(std::string_view name) {
    return name.substr(0, name.find('.', name.find('.') + 1));
}

inline bool nameHolds(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [name](std::string_view word) { return name.find(word) != std::string_view::npos; });
}

} // namespace analysis
