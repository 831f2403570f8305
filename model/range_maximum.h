// Finds the largest value of any index range of an array that it does not own.
//
// Level 0 keeps the best of every 16 values, level 1 the best of every 16 of those, and so on. A query reads
// at most 30 entries a level. It costs one byte a value.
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
        while (!m_levels.empty() && m_levels.back().size() >= fanOut) {
            const Best* below = m_levels.back().data();
            addLevel(m_levels.back().size(), [below](std::size_t i) { return below[i]; });
        }
    }

    // The range must not be empty. Of equal values, any one may be returned.
    template <typename ValueAt>
    Best find(std::size_t begin, std::size_t end, const ValueAt& valueAt) const {
        Best best{valueAt(begin), static_cast<std::uint32_t>(begin)};
        scanEdges(begin, end, best, [&](std::size_t i) {
            return Best{valueAt(i), static_cast<std::uint32_t>(i)};
        });
        for (std::size_t level = 0; begin < end; ++level) {
            const Best* entries = m_levels[level].data();
            scanEdges(begin, end, best, [entries](std::size_t i) { return entries[i]; });
        }
        return best;
    }

    void archive(auto& stream) { stream(m_levels); }

private:
    static constexpr std::size_t fanOut = 16;

    template <typename EntryAt>
    static void scan(std::size_t begin, std::size_t end, Best& best, const EntryAt& entryAt) {
        for (std::size_t i = begin; i < end; ++i) {
            const Best entry = entryAt(i);
            const bool better = entry.value > best.value;
            best.index = better ? entry.index : best.index;
            best.value = better ? entry.value : best.value;
        }
    }

    // Reads what lies outside whole groups, and leaves those groups as a range of the level above.
    template <typename EntryAt>
    static void scanEdges(std::size_t& begin, std::size_t& end, Best& best, const EntryAt& entryAt) {
        const std::size_t firstGroup = (begin + fanOut - 1) / fanOut;
        const std::size_t lastGroup = end / fanOut;
        if (firstGroup >= lastGroup) {
            scan(begin, end, best, entryAt);
            begin = end = 0;
            return;
        }
        scan(begin, firstGroup * fanOut, best, entryAt);
        scan(lastGroup * fanOut, end, best, entryAt);
        begin = firstGroup;
        end = lastGroup;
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
