// Decimal digits, eight at a time. A word holds eight characters, as wordAt() gives them.
#pragma once

#include "model/hash.h"
#include "model/nanos.h"

namespace model {

// How many of its first characters are digits.
constexpr int leadingDigits(std::uint64_t word) {
    const std::uint64_t values = word ^ 0x3030'3030'3030'3030;
    // A byte above 9 gets its top bit. A carry can only spoil the bytes behind such a one.
    return std::countr_zero((values | (values + 0x7676'7676'7676'7676)) & 0x8080'8080'8080'8080) / 8;
}

// Joins neighbours into pairs, those into fours, and those into one.
constexpr std::uint64_t valueOfEightDigits(std::uint64_t word) {
    word &= 0x0F0F'0F0F'0F0F'0F0F;
    word = (word * 10 + (word >> 8)) & 0x00FF'00FF'00FF'00FF;
    word = (word * 100 + (word >> 16)) & 0x0000'FFFF'0000'FFFF;
    return (word * 10'000 + (word >> 32)) & 0xFFFF'FFFF;
}

// The form that nearly every time has: digits, with at most `scale` decimals. Anything else gives -1.
inline std::int64_t parsePlainDecimal(std::string_view text, int scale) {
    constexpr std::size_t safeDigits = 19; // they fit 64 bits
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    std::uint64_t value = 0;
    std::size_t at = 0;
    for (; at + 8 <= text.size() && leadingDigits(wordAt(&text[at])) == 8; at += 8)
        value = value * 100'000'000 + valueOfEightDigits(wordAt(&text[at]));
    for (; at < text.size() && isDigit(text[at]); ++at)
        value = value * 10 + static_cast<std::uint64_t>(text[at] - '0');
    if (at == 0 || at + static_cast<std::size_t>(scale) > safeDigits ||
        (at < text.size() && text[at++] != '.'))
        return -1;
    for (int decimal = 0; decimal < scale; ++decimal)
        value = value * 10 +
                (at < text.size() && isDigit(text[at]) ? static_cast<std::uint64_t>(text[at++] - '0') : 0);
    return at == text.size() && value <= maxTimeNs ? static_cast<std::int64_t>(value) : -1;
}

} // namespace model
