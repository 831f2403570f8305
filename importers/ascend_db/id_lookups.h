// Quick ways to find things by the ids of a database, which has millions of rows and few distinct values.
#pragma once

#include "importers/io/sqlite_scan.h"
#include "model/gallop.h"
#include "model/string_pool.h"

#include <array>
#include <span>

namespace importers::ascend_db {

// Remembers a number for each combination of N columns' values.
template <std::size_t N>
class IdCache {
public:
    template <typename Make>
    std::uint32_t of(const std::array<std::int64_t, N>& key, const Make& make) {
        const model::StringId id = m_keys.intern({reinterpret_cast<const char*>(key.data()), sizeof key});
        if (id == m_values.size())
            m_values.push_back(make());
        return m_values[id];
    }

    template <typename Make>
    std::uint32_t of(const IntegerRow& row, int first, const Make& make) {
        std::array<std::int64_t, N> key{};
        for (std::size_t i = 0; i < N; ++i)
            key[i] = row.integer(first + static_cast<int>(i)).value_or(IntegerRow::null);
        return of(key, make);
    }

private:
    model::StringPool m_keys;
    std::vector<std::uint32_t> m_values;
};

// The first of the pairs, which are sorted by id, with at least that id. Costs the logarithm of its distance
// from the hint.
template <typename Value>
std::size_t searchFrom(const std::vector<std::pair<std::int64_t, Value>>& pairs, std::size_t hint,
                       std::int64_t id) {
    const auto before = [&](std::size_t at) { return pairs[at].first < id; };
    if (hint == 0 || before(hint - 1))
        return model::gallop(hint, pairs.size(), before);
    return hint -
           model::gallop(std::size_t{0}, hint, [&](std::size_t back) { return !before(hint - 1 - back); });
}

// Several values for an id. Fill it, sort it, then ask.
template <typename Value>
class ValuesById {
public:
    void add(std::int64_t id, const Value& value) { m_pairs.emplace_back(id, value); }
    void sort() {
        if (!std::ranges::is_sorted(m_pairs, {}, &Pair::first))
            std::ranges::stable_sort(m_pairs, {}, &Pair::first);
    }
    std::span<const std::pair<std::int64_t, Value>> all() const { return m_pairs; }
    std::span<const std::pair<std::int64_t, Value>> of(std::int64_t id) {
        std::size_t end = m_hint = searchFrom(m_pairs, m_hint, id);
        while (end < m_pairs.size() && m_pairs[end].first == id)
            ++end;
        return all().subspan(m_hint, end - m_hint);
    }

private:
    using Pair = std::pair<std::int64_t, Value>;

    std::vector<Pair> m_pairs;
    std::size_t m_hint = 0;
};

} // namespace importers::ascend_db
