// Fixed-size arrays for the per-slice columns. Here and elsewhere, archive() lists a class's state for a
// cache.
#pragma once

#include "model/hash.h"
#include "model/nanos.h"

#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

namespace model {

// glibc keeps small blocks that were freed, even while it asks the system for large ones.
void returnFreedMemory();

// Starts to bring that place into the processor's cache, without waiting for it.
inline void prefetchAt([[maybe_unused]] const void* place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
#endif
}

// Starts uninitialised, so that its pages cost no memory until an importer fills them.
template <typename T>
class FixedArray {
public:
    FixedArray() = default;
    explicit FixedArray(std::size_t size)
        : m_values(std::make_unique_for_overwrite<T[]>(size)), m_size(size) {}

    T& operator[](std::size_t index) { return m_values[index]; }
    const T& operator[](std::size_t index) const { return m_values[index]; }
    const T* data() const { return m_values.get(); }
    std::size_t size() const { return m_size; }
    void archive(auto& stream) { stream.array(m_values, m_size); }

private:
    std::unique_ptr<T[]> m_values;
    std::size_t m_size = 0;
};

// Integers as their distance from a lowest one, each in as few bytes as the highest needs. The range may wrap
// around, so that a "none" of all ones can come before 0.
template <typename T>
class NarrowColumn {
public:
    NarrowColumn() = default;
    NarrowColumn(std::size_t size, T low, T high)
        : m_low(static_cast<Unsigned>(low)), m_width((std::bit_width(distanceOf(high)) + 7) / 8),
          m_mask(m_width == 0 ? 0 : ~std::uint64_t{0} >> (64 - 8 * m_width)), m_size(size),
          m_bytes(size * m_width + sizeof m_mask) {
        std::memset(&m_bytes[size * m_width], 0, sizeof m_mask);
    }

    T operator[](std::size_t index) const {
        return static_cast<T>(m_low + (wordAt(m_bytes.data() + index * m_width) & m_mask));
    }
    std::size_t size() const { return m_size; }

    // The value must be in range. Threads may set different indexes at once, while none reads.
    void set(std::size_t index, T value) {
        char* const out = &m_bytes[index * m_width];
        const std::uint64_t distance = distanceOf(value);
        if (m_width >= 4)
            storeEnds<std::uint32_t>(out, distance);
        else if (m_width >= 2)
            storeEnds<std::uint16_t>(out, distance);
        else if (m_width == 1)
            *out = static_cast<char>(distance);
    }

    // Sets all, and faster.
    template <typename ValueAt>
    void fill(const ValueAt& valueAt) {
        char* out = &m_bytes[0];
        for (std::size_t i = 0, size = m_size, width = m_width; i < size; ++i, out += width) {
            const std::uint64_t distance = distanceOf(valueAt(i));
            std::memcpy(out, &distance, sizeof distance);
        }
    }

    // As set(), but for any higher value too, and on one thread.
    void replace(std::size_t index, T value) {
        if (distanceOf(value) > m_mask) {
            NarrowColumn wider(m_size, static_cast<T>(m_low), value);
            wider.fill([this](std::size_t i) { return (*this)[i]; });
            *this = std::move(wider);
        }
        set(index, value);
    }

    void shift(T by) { m_low += static_cast<Unsigned>(by); }
    void archive(auto& stream) { stream(m_low, m_width, m_mask, m_size, m_bytes); }

private:
    using Unsigned = std::make_unsigned_t<T>;

    std::uint64_t distanceOf(T value) const {
        return static_cast<Unsigned>(static_cast<Unsigned>(value) - m_low);
    }

    // Two stores, which may overlap, and touch no neighbour.
    template <typename Word>
    void storeEnds(char* out, std::uint64_t distance) const {
        const std::size_t rest = m_width - sizeof(Word);
        const auto first = static_cast<Word>(distance);
        const auto last = static_cast<Word>(distance >> 8 * rest);
        std::memcpy(out, &first, sizeof first);
        std::memcpy(out + rest, &last, sizeof last);
    }

    std::uint64_t m_low = 0;
    std::size_t m_width = 0;
    std::uint64_t m_mask = 0;
    std::size_t m_size = 0;
    FixedArray<char> m_bytes;
};

// Durations in four bytes each. The few that reach 4.3 seconds go to a side table.
class DurationColumn {
public:
    using LongValues = std::vector<std::pair<std::size_t, Nanos>>;

    DurationColumn() = default;
    explicit DurationColumn(std::size_t size) : m_short(size) {}

    Nanos operator[](std::size_t index) const {
        const std::uint32_t value = m_short[index];
        return value != escape ? Nanos{value} : m_long.find(index)->second;
    }
    void prefetch(std::size_t index) const { prefetchAt(&m_short[index]); }

    // Threads may set different indexes at once. Each hands its `pending` to adopt() afterwards.
    void set(std::size_t index, Nanos valueNs, LongValues& pending) {
        m_short[index] = static_cast<std::uint32_t>(std::min<Nanos>(valueNs, escape));
        if (valueNs >= escape)
            pending.emplace_back(index, valueNs);
    }
    void adopt(const LongValues& pending) { m_long.insert(pending.begin(), pending.end()); }
    void archive(auto& stream) { stream(m_short, m_long); }

private:
    static constexpr std::uint32_t escape = 0xFFFF'FFFF;

    FixedArray<std::uint32_t> m_short;
    std::unordered_map<std::size_t, Nanos> m_long;
};

} // namespace model
