// Gives each distinct text a small, dense id.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace model {

using StringId = std::uint32_t;

class StringPool {
public:
    StringId intern(std::string_view text);
    // The view lasts until the next intern().
    std::string_view operator[](StringId id) const {
        return {m_text.data() + m_starts[id], m_starts[id + 1] - m_starts[id]};
    }
    std::size_t size() const { return m_starts.size() - 1; }
    // Forgets the texts and keeps the memory.
    void clear();
    void archive(auto& stream) { stream(m_text, m_starts, m_slots); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        StringId idPlusOne = 0;
    };
    void grow();

    std::string m_text;
    std::vector<std::size_t> m_starts{0};
    std::vector<Slot> m_slots = std::vector<Slot>(64);
};

} // namespace model
