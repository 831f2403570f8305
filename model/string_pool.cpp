#include "model/string_pool.h"

#include "model/hash.h"

#include <algorithm>

namespace model {

StringId StringPool::intern(std::string_view text) {
    const auto hash = static_cast<std::uint32_t>(hashOf(text));
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    for (; m_slots[at].idPlusOne != 0; at = (at + 1) & mask) {
        if (m_slots[at].hash == hash && (*this)[m_slots[at].idPlusOne - 1] == text)
            return m_slots[at].idPlusOne - 1;
    }
    const auto id = static_cast<StringId>(size());
    m_text.append(text);
    m_starts.push_back(m_text.size());
    m_slots[at] = {hash, id + 1};
    if (size() * 2 > m_slots.size())
        grow();
    return id;
}

void StringPool::clear() {
    m_text.clear();
    m_starts.resize(1);
    std::fill(m_slots.begin(), m_slots.end(), Slot{});
}

void StringPool::grow() {
    std::vector<Slot> larger(m_slots.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : m_slots) {
        if (slot.idPlusOne == 0)
            continue;
        std::size_t at = slot.hash & mask;
        while (larger[at].idPlusOne != 0)
            at = (at + 1) & mask;
        larger[at] = slot;
    }
    m_slots = std::move(larger);
}

} // namespace model
