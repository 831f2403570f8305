// Remembers a number for each combination of N ids. For millions of questions with few distinct answers.
#pragma once

#include "model/string_pool.h"

#include <array>

namespace model {

template <typename Id, std::size_t N>
class IdCache {
public:
    // make() gives the number of a key that is new, and must not use this cache.
    template <typename Make>
    std::uint32_t of(const std::array<Id, N>& key, const Make& make) {
        const StringId id = m_keys.intern({reinterpret_cast<const char*>(key.data()), sizeof key});
        if (id == m_values.size())
            m_values.push_back(static_cast<std::uint32_t>(make()));
        return m_values[id];
    }

private:
    StringPool m_keys;
    std::vector<std::uint32_t> m_values;
};

} // namespace model
