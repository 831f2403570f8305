// A quick hash of bytes, for tables in memory and for telling a damaged cache. It is no defence against
// forgery.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace model {

static_assert(std::endian::native == std::endian::little);

template <typename Word = std::uint64_t>
Word wordAt(const void* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

inline std::uint64_t hashOf(std::string_view bytes, std::uint64_t seed = 0) {
    const auto mixed = [](std::uint64_t state, std::uint64_t word) {
        state = (state ^ word) * 0x9E37'79B9'7F4A'7C15;
        return state ^ state >> 32;
    };
    const char* const first = bytes.data();
    const std::size_t size = bytes.size();
    // Two chains, which the processor works on side by side. The last words may overlap those before.
    std::uint64_t even = mixed(seed, size);
    std::uint64_t odd = ~even;
    if (size >= 8) {
        for (std::size_t at = 0; at + 16 < size; at += 16) {
            even = mixed(even, wordAt(first + at));
            odd = mixed(odd, wordAt(first + at + 8));
        }
        even = mixed(even, wordAt(first + (size < 16 ? 0 : size - 16)));
        odd = mixed(odd, wordAt(first + size - 8));
    } else {
        std::uint64_t word = 0;
        for (const char byte : bytes)
            word = word << 8 | static_cast<unsigned char>(byte);
        even = mixed(even, word);
    }
    return mixed(mixed(even, 0), std::rotl(odd, 23));
}

} // namespace model
