#include "model/units.h"

#include "model/digit_words.h"

#include <charconv>
#include <cmath>

namespace model {
namespace {

struct TimeUnit {
    std::string_view symbol;
    std::uint64_t ns;
    int digits;
};
constexpr TimeUnit timeUnits[] = {
    {"ns", 1, 0}, {"µs", 1'000, 3}, {"ms", 1'000'000, 6}, {"s", 1'000'000'000, 9}};

std::uint64_t magnitudeOf(std::int64_t value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

TimeUnit unitFor(std::uint64_t ns) {
    TimeUnit chosen = timeUnits[0];
    for (const TimeUnit& unit : timeUnits)
        chosen = ns >= unit.ns ? unit : chosen;
    return chosen;
}

template <typename... Format>
std::string charsOf(double value, Format... format) {
    char buffer[400];
    return {buffer, std::to_chars(buffer, buffer + sizeof buffer, value, format...).ptr};
}

std::string fourDigits(double value) {
    return charsOf(value, std::chars_format::fixed,
                   std::abs(value) >= 99.995   ? 1
                   : std::abs(value) >= 9.9995 ? 2
                                               : 3);
}

bool isDecimalDigit(char c) {
    return c >= '0' && c <= '9';
}

std::optional<int> parseExponent(std::string_view text) {
    if (text.empty())
        return 0;
    if (text.front() != 'e' && text.front() != 'E')
        return std::nullopt;
    const bool negative = text.size() > 1 && text[1] == '-';
    text.remove_prefix(text.size() > 1 && (negative || text[1] == '+') ? 2 : 1);
    if (text.empty() || !std::ranges::all_of(text, isDecimalDigit))
        return std::nullopt;
    int exponent = 0;
    for (const char digit : text)
        exponent = std::min(exponent * 10 + (digit - '0'), 100'000);
    return negative ? -exponent : exponent;
}

} // namespace

std::string formatDuration(Nanos durationNs) {
    const std::uint64_t ns = magnitudeOf(durationNs);
    const TimeUnit unit = unitFor(ns + ns / 20'000); // so that 999.97 ms becomes 1.000 s
    const double value = static_cast<double>(durationNs) / static_cast<double>(unit.ns);
    return (unit.ns == 1 ? std::to_string(durationNs) : fourDigits(value)) + " " + std::string(unit.symbol);
}

std::string formatTime(Nanos timeNs, Nanos resolutionNs) {
    if (timeNs == 0)
        return "0";
    const std::uint64_t ns = magnitudeOf(timeNs);
    const TimeUnit unit = unitFor(ns);
    int decimals = unit.digits;
    for (; resolutionNs >= 10 && decimals > 0; resolutionNs /= 10)
        --decimals;
    const std::string fraction = std::to_string(unit.ns + ns % unit.ns).substr(1);
    std::string text = (timeNs < 0 ? "-" : "") + std::to_string(ns / unit.ns);
    for (int i = 0; i < decimals; ++i)
        text.append(i == 0 ? "." : i % 3 == 0 ? " " : "").push_back(fraction[static_cast<std::size_t>(i)]);
    return text + " " + std::string(unit.symbol);
}

std::string formatCount(std::int64_t count) {
    std::string text = std::to_string(count);
    const std::size_t sign = count < 0 ? 1 : 0;
    for (std::size_t at = text.size(); at > sign + 3; at -= 3)
        text.insert(at - 3, 1, ',');
    return text;
}

std::string formatBytes(std::int64_t bytes) {
    constexpr std::string_view symbols[] = {"B", "KB", "MB", "GB", "TB"};
    auto value = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; std::abs(value) >= 1023.95 && unit + 1 < std::size(symbols); ++unit)
        value /= 1024;
    return (unit == 0 ? std::to_string(bytes) : fourDigits(value)) + " " + std::string(symbols[unit]);
}

std::string formatNumber(double value) {
    if (!std::isfinite(value))
        return exactText(value);
    if (std::abs(value) >= 1000 && std::abs(value) < 1e15)
        return formatCount(std::llround(value));
    return charsOf(value + 0.0, std::chars_format::general, 4);
}

std::string formatError(double error) {
    if (!std::isfinite(error) || error == 0)
        return error == 0 ? "0" : "∞";
    if (error < 1e-5)
        return charsOf(error, std::chars_format::scientific, 1);
    return (error >= 0.095 ? charsOf(error * 100, std::chars_format::fixed, 0)
                           : charsOf(error * 100, std::chars_format::general, 2)) +
           "%";
}

std::string humanText(const Cell& cell, Unit unit) {
    if (const auto* number = std::get_if<double>(&cell))
        return unit == Unit::Share   ? charsOf(*number * 100, std::chars_format::fixed, 1) + "%"
               : unit == Unit::Error ? formatError(*number)
                                     : formatNumber(*number);
    const auto* integer = std::get_if<std::int64_t>(&cell);
    if (!integer)
        return cell.index() == 0 ? "-" : exactText(cell);
    switch (unit) {
    case Unit::Count: return formatCount(*integer);
    case Unit::Bytes: return formatBytes(*integer);
    case Unit::Duration: return formatDuration(*integer);
    case Unit::AxisTime: return formatTime(*integer);
    default: return std::to_string(*integer);
    }
}

std::string exactText(const Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell))
        return *text;
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return std::to_string(*integer);
    const auto* number = std::get_if<double>(&cell);
    if (!number)
        return {};
    if (std::isnan(*number))
        return "NaN";
    return std::isinf(*number) ? (*number > 0 ? "Infinity" : "-Infinity") : charsOf(*number);
}

std::optional<Nanos> parseDuration(std::string_view text) {
    std::string compact(text);
    std::erase(compact, ' ');
    constexpr std::pair<std::string_view, int> suffixes[] = {{"ns", 0}, {"us", 3}, {"µs", 3}, {"μs", 3},
                                                             {"ms", 6}, {"s", 9},  {"", 3}};
    for (const auto& [suffix, scale] : suffixes) {
        if (compact.ends_with(suffix))
            return parseScaledDecimal(std::string_view(compact).substr(0, compact.size() - suffix.size()),
                                      scale);
    }
    return std::nullopt;
}

std::optional<std::int64_t> parseScaledDecimal(std::string_view text, int scale) {
    if (const std::int64_t plain = parsePlainDecimal(text, scale); plain >= 0)
        return plain;
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto digits = [&] {
        const char* const first = at;
        while (at != end && isDecimalDigit(*at))
            ++at;
        return std::string_view(first, static_cast<std::size_t>(at - first));
    };
    const bool negative = at != end && *at == '-';
    if (negative || (at != end && *at == '+'))
        ++at;
    const std::string_view whole = digits();
    std::string_view fraction;
    if (at != end && *at == '.') {
        ++at;
        fraction = digits();
    }
    const std::optional<int> exponent = parseExponent({at, static_cast<std::size_t>(end - at)});
    if (!exponent || whole.size() + fraction.size() == 0)
        return std::nullopt;

    const auto digitAt = [&](std::size_t i) -> std::uint64_t {
        return i < whole.size()                     ? whole[i] - '0'
               : i - whole.size() < fraction.size() ? fraction[i - whole.size()] - '0'
                                                    : 0;
    };
    const std::int64_t kept = static_cast<std::int64_t>(whole.size()) + scale + *exponent;
    std::uint64_t value = 0;
    for (std::int64_t i = 0; i < kept; ++i) {
        if (value > maxTimeNs / 10)
            return std::nullopt;
        value = value * 10 + digitAt(static_cast<std::size_t>(i));
    }
    value += kept >= 0 && digitAt(static_cast<std::size_t>(kept)) >= 5 ? 1 : 0;
    if (value > maxTimeNs)
        return std::nullopt;
    return negative ? -static_cast<std::int64_t>(value) : static_cast<std::int64_t>(value);
}

std::string titleOfId(std::string id) {
    std::ranges::replace(id, '_', ' ');
    if (const std::size_t at = (' ' + id).find(" api"); at != std::string::npos)
        id.replace(at, 3, "API");
    if (!id.empty() && id[0] >= 'a' && id[0] <= 'z')
        id[0] = static_cast<char>(id[0] - 'a' + 'A');
    return id;
}

} // namespace model
