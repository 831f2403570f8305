// Fixed-size arrays for the per-slice columns.
#pragma once

#include "model/nanos.h"

#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

namespace model {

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

private:
    std::unique_ptr<T[]> m_values;
    std::size_t m_size = 0;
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

    // Threads may set different indexes at once. Each hands its `pending` to adopt() afterwards.
    void set(std::size_t index, Nanos valueNs, LongValues& pending) {
        m_short[index] = static_cast<std::uint32_t>(std::min<Nanos>(valueNs, escape));
        if (valueNs >= escape)
            pending.emplace_back(index, valueNs);
    }
    void adopt(const LongValues& pending) { m_long.insert(pending.begin(), pending.end()); }

private:
    static constexpr std::uint32_t escape = 0xFFFF'FFFF;

    FixedArray<std::uint32_t> m_short;
    std::unordered_map<std::size_t, Nanos> m_long;
};

} // namespace model
