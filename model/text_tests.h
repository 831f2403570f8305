// Tests of a name against lists of words.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace model {

using Choices = std::initializer_list<std::string_view>;

inline bool isAnyOf(std::string_view text, Choices choices) {
    return std::ranges::find(choices, text) != choices.end();
}

inline bool startsWithAnyOf(std::string_view text, Choices prefixes) {
    return std::ranges::any_of(prefixes,
                               [text](std::string_view prefix) { return text.starts_with(prefix); });
}

inline bool containsAnyOf(std::string_view text, Choices parts) {
    return std::ranges::any_of(
        parts, [text](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

inline std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

} // namespace model
