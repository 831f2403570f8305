// Quick ways to find things by the ids of a database, which has millions of rows and few distinct values.
#pragma once

#include "importers/io/sqlite_scan.h"
#include "model/gallop.h"
#include "model/id_cache.h"

#include <span>

namespace importers::ascend_db {

template <std::size_t N>
using IdCache = model::IdCache<std::int64_t, N>;

// N columns in a row, as a key of such a cache.
template <std::size_t N>
std::array<std::int64_t, N> idsIn(const IntegerRow& row, int first) {
    std::array<std::int64_t, N> key{};
    for (std::size_t i = 0; i < N; ++i)
        key[i] = row.integer(first + static_cast<int>(i)).value_or(IntegerRow::null);
    return key;
}

// Several values for an id. Fill it, sort it, then ask; that is quickest for ids that come in order.
template <typename Value>
class ValuesById {
public:
    void add(std::int64_t id, const Value& value) { m_pairs.emplace_back(id, value); }
    void sort() {
        const auto rest = std::ranges::is_sorted_until(m_pairs, {}, &Pair::first);
        std::ranges::stable_sort(rest, m_pairs.end(), {}, &Pair::first);
        std::ranges::inplace_merge(m_pairs, rest, {}, &Pair::first);
    }
    std::span<const std::pair<std::int64_t, Value>> all() const { return m_pairs; }
    std::span<const std::pair<std::int64_t, Value>> of(std::int64_t id) {
        std::size_t end = m_hint = model::gallopNear(std::size_t{0}, m_pairs.size(), m_hint,
                                                     [&](std::size_t at) { return m_pairs[at].first < id; });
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
