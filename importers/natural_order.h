// The order in which people list numbered names: "rank2" before "rank10".
#pragma once

#include <string_view>

namespace importers {

inline bool naturallyBefore(std::string_view a, std::string_view b) {
    const auto leadingDigits = [](std::string_view text) {
        return text.substr(0, text.find_first_not_of("0123456789"));
    };
    while (!a.empty() && !b.empty()) {
        const std::string_view numberA = leadingDigits(a);
        const std::string_view numberB = leadingDigits(b);
        const bool numbers = !numberA.empty() && !numberB.empty();
        if (numbers && numberA.size() != numberB.size())
            return numberA.size() < numberB.size();
        const std::size_t length = numbers ? numberA.size() : 1;
        if (a.substr(0, length) != b.substr(0, length))
            return a.substr(0, length) < b.substr(0, length);
        a.remove_prefix(length);
        b.remove_prefix(length);
    }
    return a.size() < b.size();
}

} // namespace importers
