#include "importers/tables/column_names.h"

#include "importers/text_tests.h"

namespace importers {
namespace {

bool isLowerOrDigit(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}

bool isWordByte(char lower) {
    return isLowerOrDigit(lower) || (lower & 0x80) != 0;
}

} // namespace

std::string halfWidth(std::string_view text) {
    std::string narrow;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool inBlock = text[i] == '\xEF' && i + 2 < text.size() && (text[i + 1] & 0xFE) == 0xBC;
        const int code = inBlock ? ' ' + ((text[i + 1] & 1) << 6) + (text[i + 2] & 0x3F) : 0;
        const bool wide = code > ' ' && code <= '~';
        narrow += wide ? static_cast<char>(code) : text[i];
        i += wide ? 2 : 0;
    }
    return narrow;
}

bool holdsNames(std::string_view title) {
    return containsAnyOf(lowerAscii(title), {"name", "shape", "group", "stack", "message"});
}

ColumnTitle splitTitle(std::string_view title) {
    const std::size_t open = title.find_last_of("([");
    if (open == std::string_view::npos || !title.ends_with(title[open] == '(' ? ')' : ']'))
        return {title, {}};
    const std::string_view unit = title.substr(open + 1, title.size() - open - 2);
    const bool known = timeScaleOf(unit) || byteScaleOf(unit);
    return known ? ColumnTitle{title.substr(0, title.find_last_not_of(" ([", open) + 1), unit}
                 : ColumnTitle{title, {}};
}

std::string looseText(std::string_view name) {
    std::string loose = lowerAscii(name);
    std::erase_if(loose, [](char c) { return !isWordByte(c); });
    return loose;
}

std::string snakeCase(std::string_view title) {
    const std::string lower = lowerAscii(title);
    std::string id;
    bool apart = false;
    for (std::size_t i = 0; i < lower.size(); ++i) {
        apart = apart || !isWordByte(lower[i]) ||
                (i > 0 && lower[i] != title[i] && title[i - 1] >= 'a' && title[i - 1] <= 'z');
        if (!isWordByte(lower[i]))
            continue;
        id.append(apart && !id.empty() ? "_" : "").push_back(lower[i]);
        apart = false;
    }
    return id;
}

std::optional<int> timeScaleOf(std::string_view unit) {
    constexpr std::pair<std::string_view, int> scales[] = {{"ns", 0}, {"10 ns", 1}, {"us", 3}, {"µs", 3},
                                                           {"μs", 3}, {"ms", 6},    {"s", 9}};
    const auto found = std::ranges::find(scales, lowerAscii(unit), &std::pair<std::string_view, int>::first);
    return found != std::end(scales) ? std::optional(found->second) : std::nullopt;
}

std::optional<double> byteScaleOf(std::string_view unit) {
    constexpr std::pair<std::string_view, double> scales[] = {
        {"b", 1},        {"byte", 1},      {"bytes", 1},     {"kb", 1 << 10},  {"mb", 1 << 20},
        {"gb", 1 << 30}, {"kib", 1 << 10}, {"mib", 1 << 20}, {"gib", 1 << 30}, {"1e6 b", 1e6}};
    const auto found =
        std::ranges::find(scales, lowerAscii(unit), &std::pair<std::string_view, double>::first);
    return found != std::end(scales) ? std::optional(found->second) : std::nullopt;
}

} // namespace importers
