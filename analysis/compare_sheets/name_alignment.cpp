#include "analysis/compare_sheets/name_alignment.h"

#include "analysis/accuracy/sequence_alignment.h"

#include <numeric>
#include <unordered_map>

namespace analysis::sheets {
namespace {

class BlockAligner {
public:
    explicit BlockAligner(const Sides<std::vector<model::StringId>>& names)
        : partners(names.base.size(), noNode), m_names(names), m_runs(names.now.size()) {
        const std::size_t items = names.base.size() + names.now.size();
        m_budget = std::min(1000 * items, 50'000'000 + 10 * items);
        for (std::uint32_t at = 0; at < names.now.size(); ++at)
            m_places[names.now[at]].push_back(at);
        std::vector<Gap> gaps{
            {{0, 0},
             {static_cast<std::uint32_t>(names.base.size()), static_cast<std::uint32_t>(names.now.size())}}};
        while (!gaps.empty()) {
            const Gap gap = gaps.back();
            gaps.pop_back();
            if (!affords(gap)) {
                alignRoughly(gap);
            } else if (const Gap block = longestIn(gap); block.end.base > block.begin.base) {
                std::iota(partners.begin() + block.begin.base, partners.begin() + block.end.base,
                          block.begin.now);
                gaps.push_back({block.end, gap.end});
                gaps.push_back({gap.begin, block.begin});
            }
        }
    }

    std::vector<std::uint32_t> partners;

private:
    struct Gap {
        NodePair begin;
        NodePair end;
    };
    // Of equal names, up to a place of the second list.
    struct Run {
        std::size_t row = 0;
        std::uint32_t length = 0;
    };

    std::span<const std::uint32_t> placesOf(std::uint32_t at, const Gap& gap) {
        const std::vector<std::uint32_t>& all = m_places[m_names.base[at]];
        return {std::ranges::lower_bound(all, gap.begin.now), std::ranges::lower_bound(all, gap.end.now)};
    }

    bool affords(const Gap& gap) {
        constexpr std::size_t lookUpCost = 16;
        std::size_t cost = 0;
        for (std::uint32_t at = gap.begin.base; at < gap.end.base && cost <= m_budget; ++at)
            cost += lookUpCost + placesOf(at, gap).size();
        if (cost > m_budget)
            return false;
        m_budget -= cost;
        return true;
    }

    Gap longestIn(const Gap& gap) {
        Gap best{gap.begin, gap.begin};
        ++m_row; // no run of another gap goes on here
        for (std::uint32_t at = gap.begin.base; at < gap.end.base; ++at) {
            ++m_row;
            const std::span<const std::uint32_t> places = placesOf(at, gap);
            for (std::size_t index = places.size(); index-- > 0;) { // so that the row before is still there
                const std::uint32_t place = places[index];
                const bool goesOn = place > 0 && m_runs[place - 1].row == m_row - 1;
                const std::uint32_t length = goesOn ? m_runs[place - 1].length + 1 : 1;
                m_runs[place] = {m_row, length};
                const std::uint32_t longest = best.end.base - best.begin.base;
                if (length > longest || (length == longest && best.end.base == at + 1))
                    best = {{at + 1 - length, place + 1 - length}, {at + 1, place + 1}};
            }
        }
        return best;
    }

    void alignRoughly(const Gap& gap) {
        Sides<std::vector<SequenceItem>> items;
        for (const Side side : bothSides) {
            for (std::uint32_t at = gap.begin[side]; at < gap.end[side]; ++at) {
                const std::uint64_t key = std::uint64_t{m_names[side][at]} + 1;
                items[side].push_back({key, key, key});
            }
        }
        const std::vector<std::uint32_t> found =
            alignSequences(items.base, items.now, [&](std::size_t base, std::size_t now) {
                return items.base[base].exact == items.now[now].exact ? 1 : 0;
            });
        for (std::size_t at = 0; at < found.size(); ++at) {
            if (found[at] < items.now.size())
                partners[gap.begin.base + at] = gap.begin.now + found[at];
        }
    }

    const Sides<std::vector<model::StringId>>& m_names;
    std::unordered_map<model::StringId, std::vector<std::uint32_t>> m_places;
    std::vector<Run> m_runs;
    std::size_t m_row = 0;
    std::size_t m_budget = 0;
};

} // namespace

std::vector<NodePair> alignByName(const NodeLists& items,
                                  const std::function<model::StringId(Side, std::uint32_t)>& nameOf) {
    Sides<std::vector<model::StringId>> names;
    for (const Side side : bothSides) {
        for (const std::uint32_t item : items[side])
            names[side].push_back(nameOf(side, item));
    }
    std::vector<std::uint32_t> partners(names.base.size());
    if (names.base == names.now)
        std::iota(partners.begin(), partners.end(), 0);
    else
        partners = BlockAligner(names).partners;

    std::vector<NodePair> pairs;
    std::size_t next = 0;
    const auto addUnpairedUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            pairs.push_back({noNode, items.now[next]});
    };
    for (std::size_t at = 0; at < partners.size(); ++at) {
        if (partners[at] != noNode)
            addUnpairedUpTo(partners[at]);
        pairs.push_back({items.base[at], partners[at] != noNode ? items.now[next++] : noNode});
    }
    addUnpairedUpTo(items.now.size());
    return pairs;
}

} // namespace analysis::sheets
