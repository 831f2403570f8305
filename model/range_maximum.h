// Finds the largest value of any index range of an array that it does not own.
//
// Level 0 keeps the best of every 16 values, level 1 the best of every 16 of those, and so on. A query reads
// at most 30 entries a level, and mostly far fewer. It costs one byte a value.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace model {

template <typename Value>
class RangeMaximum {
public:
    struct Best {
        Value value;
        std::uint32_t index;
    };

    RangeMaximum() = default;

    template <typename ValueAt>
    RangeMaximum(std::size_t size, const ValueAt& valueAt) {
        if (size >= fanOut)
            addLevel(size, [&](std::size_t i) { return Best{valueAt(i), static_cast<std::uint32_t>(i)}; });
        while (!m_levels.empty() && m_levels.back().size() >= fanOut)
            addLevel(m_levels.back().size(), InLevel{m_levels.back().data()});
    }

    // The range must not be empty. Of equal values, any one may be returned.
    template <typename ValueAt>
    Best find(std::size_t begin, std::size_t end, const ValueAt& valueAt) const {
        Search search{begin, end, {valueAt(begin), static_cast<std::uint32_t>(begin)}};
        searchLevel(search, 0, begin, end, [&](std::size_t i) {
            return Best{valueAt(i), static_cast<std::uint32_t>(i)};
        });
        return search.best;
    }

    void archive(auto& stream) { stream(m_levels); }

private:
    static constexpr std::size_t fanOut = 16;

    struct Search {
        std::size_t begin;
        std::size_t end;
        Best best;
    };
    struct InLevel {
        const Best* entries;

        Best operator()(std::size_t i) const { return entries[i]; }
    };

    template <typename EntryAt>
    static void scan(std::size_t begin, std::size_t end, Best& best, const EntryAt& entryAt) {
        for (std::size_t i = begin; i < end; ++i) {
            const Best entry = entryAt(i);
            const bool better = entry.value > best.value;
            best.index = better ? entry.index : best.index;
            best.value = better ? entry.value : best.value;
        }
    }

    // Searches the entries [begin, end) of what lies below that level. The whole groups come first, since
    // their best usually shows that the parts of a group on either side need not be read.
    template <typename EntryAt>
    void searchLevel(Search& search, std::size_t level, std::size_t begin, std::size_t end,
                     const EntryAt& entryAt) const {
        const std::size_t firstGroup = (begin + fanOut - 1) / fanOut;
        const std::size_t endGroup = end / fanOut;
        if (firstGroup >= endGroup)
            return scan(begin, end, search.best, entryAt);
        const std::vector<Best>& groups = m_levels[level];
        searchLevel(search, level + 1, firstGroup, endGroup, InLevel{groups.data()});
        const auto searchPart = [&](std::size_t from, std::size_t to) {
            const Best* group = from / fanOut < groups.size() ? &groups[from / fanOut] : nullptr;
            if (group && group->value <= search.best.value)
                return;
            if (group && search.begin <= group->index && group->index < search.end)
                search.best = *group;
            else
                scan(from, to, search.best, entryAt);
        };
        searchPart(begin, firstGroup * fanOut);
        searchPart(endGroup * fanOut, end);
    }

    template <typename EntryAt>
    void addLevel(std::size_t size, const EntryAt& entryAt) {
        std::vector<Best> level(size / fanOut);
        for (std::size_t group = 0; group < level.size(); ++group) {
            Best best = entryAt(group * fanOut);
            scan(group * fanOut + 1, (group + 1) * fanOut, best, entryAt);
            level[group] = best;
        }
        m_levels.push_back(std::move(level));
    }

    std::vector<std::vector<Best>> m_levels;
};

} // namespace model
