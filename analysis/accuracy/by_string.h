// Works something out once for each text of a dump, so that a row costs no text.
#pragma once

#include "model/dump.h"

namespace analysis {

// Not for use from several threads at once.
template <typename Fact>
class ByString {
public:
    ByString(const model::Dump& dump, std::function<Fact(std::string_view)> make)
        : m_strings(dump.strings), m_make(std::move(make)), m_places(dump.strings.size()) {}

    Fact operator()(model::StringId id) {
        if (m_places[id] == 0) {
            m_facts.push_back(m_make(m_strings[id]));
            m_places[id] = static_cast<std::uint32_t>(m_facts.size());
        }
        return m_facts[m_places[id] - 1];
    }

private:
    const model::StringPool& m_strings;
    std::function<Fact(std::string_view)> m_make;
    std::vector<std::uint32_t> m_places;
    std::vector<Fact> m_facts;
};

inline std::uint64_t hashOfText(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

inline std::uint64_t mixedHash(std::uint64_t hash, std::uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

// No file says which output became which input, so a tensor is known again by its statistics.
inline std::uint64_t fingerprintOf(const model::DumpValue& value) {
    std::uint64_t hash = 0;
    for (const std::int64_t bits : value.bits)
        hash = mixedHash(hash + 1, static_cast<std::uint64_t>(bits));
    return hash;
}

} // namespace analysis
