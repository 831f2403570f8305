#include "importers/tensors/element_types.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace importers {
namespace {

// Without branches, so that loops over it become vector instructions.
float floatOfHalf(std::uint16_t bits) {
    const std::uint32_t magnitude = bits & 0x7FFFU;
    const std::uint32_t normal = (magnitude << 13) + (112U << 23);
    const auto subnormal = std::bit_cast<std::uint32_t>(static_cast<float>(bits & 0x3FF) * 0x1p-24F);
    const std::uint32_t small = 0U - static_cast<std::uint32_t>(magnitude < 0x400);
    const std::uint32_t special = 0U - static_cast<std::uint32_t>(magnitude >= 0x7C00);
    return std::bit_cast<float>((subnormal & small) | (normal & ~small) | (special & 0x7F800000U) |
                                (bits & 0x8000U) << 16);
}

float floatOfBfloat(std::uint16_t bits) {
    return std::bit_cast<float>(std::uint32_t{bits} << 16);
}

float floatOfE5m2(std::uint8_t bits) {
    return floatOfHalf(static_cast<std::uint16_t>(bits << 8));
}

// Its bits in a half's places are the number over 2^8, as the biases are 7 and 15.
float floatOfE4m3(std::uint8_t bits) {
    const int notANumber = (bits & 0x7F) == 0x7F ? 0x7C00 : 0;
    return 256 *
           floatOfHalf(static_cast<std::uint16_t>((bits & 0x80) << 8 | (bits & 0x7F) << 7 | notANumber));
}

float floatOfBool(std::uint8_t bits) {
    return static_cast<float>(bits != 0);
}

template <typename Raw>
Raw storedNumber(Raw raw) {
    return raw;
}

// The numbers grow towards the bytes that are yet to be read, and never pass them.
template <typename Raw, auto convert, typename Number>
void widenInPlace(std::span<Number> out) {
    if constexpr (!std::is_same_v<Raw, Number>) {
        constexpr std::size_t run = 64; // a fixed length is vectorised at -O2
        const char* packed =
            reinterpret_cast<const char*>(out.data()) + out.size() * (sizeof(Number) - sizeof(Raw));
        std::array<Raw, run> raw{};
        std::size_t at = 0;
        for (; at + run <= out.size(); at += run) {
            std::memcpy(raw.data(), packed + at * sizeof(Raw), sizeof raw);
            Number* to = out.data() + at;
            for (std::size_t i = 0; i < run; ++i)
                to[i] = static_cast<Number>(convert(raw[i]));
        }
        std::memcpy(raw.data(), packed + at * sizeof(Raw), (out.size() - at) * sizeof(Raw));
        for (std::size_t i = 0; at + i < out.size(); ++i)
            out[at + i] = static_cast<Number>(convert(raw[i]));
    }
}

template <typename Raw, auto convert = storedNumber<Raw>>
constexpr ElementType elementOf(std::string_view name, std::string_view numpy, std::string_view storage,
                                int parts = 1) {
    constexpr int bytes = sizeof(Raw);
    ElementType type{name, numpy, storage, parts * bytes, bytes, widenInPlace<Raw, convert, double>, nullptr};
    if constexpr (bytes <= 4)
        type.toFloats = widenInPlace<Raw, convert, float>;
    return type;
}

constexpr std::array allElementTypes{
    elementOf<float>("float32", "f4", "torch.FloatStorage"),
    elementOf<double>("float64", "f8", "torch.DoubleStorage"),
    elementOf<std::uint16_t, floatOfHalf>("float16", "f2", "torch.HalfStorage"),
    elementOf<std::uint16_t, floatOfBfloat>("bfloat16", "", "torch.BFloat16Storage"),
    elementOf<std::uint8_t, floatOfE4m3>("float8_e4m3fn", "", ""),
    elementOf<std::uint8_t, floatOfE5m2>("float8_e5m2", "", ""),
    elementOf<std::int8_t>("int8", "i1", "torch.CharStorage"),
    elementOf<std::int16_t>("int16", "i2", "torch.ShortStorage"),
    elementOf<std::int32_t>("int32", "i4", "torch.IntStorage"),
    elementOf<std::int64_t>("int64", "i8", "torch.LongStorage"),
    elementOf<std::uint8_t>("uint8", "u1", "torch.ByteStorage"),
    elementOf<std::uint16_t>("uint16", "u2", ""),
    elementOf<std::uint32_t>("uint32", "u4", ""),
    elementOf<std::uint64_t>("uint64", "u8", ""),
    elementOf<std::uint8_t, floatOfBool>("bool", "b1", "torch.BoolStorage"),
    elementOf<float>("complex64", "c8", "torch.ComplexFloatStorage", 2),
    elementOf<double>("complex128", "c16", "torch.ComplexDoubleStorage", 2),
};

} // namespace

const ElementType* elementTypeBy(std::string_view ElementType::*key, std::string_view text) {
    const auto* found = std::ranges::find(allElementTypes, text, key);
    return text.empty() || found == allElementTypes.end() ? nullptr : found;
}

} // namespace importers
