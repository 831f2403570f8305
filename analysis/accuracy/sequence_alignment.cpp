#include "analysis/accuracy/sequence_alignment.h"

#include "analysis/accuracy/by_string.h"

#include <algorithm>
#include <unordered_map>

namespace analysis {
namespace {

using ItemPair = std::pair<std::size_t, std::size_t>;
using Items = std::vector<SequenceItem>;

std::vector<ItemPair> anchorCandidates(const Items& left, const Items& right) {
    if (std::ranges::equal(left, right, {}, &SequenceItem::exact, &SequenceItem::exact))
        return {};
    const auto listed = [](const Items& items) {
        std::vector<std::pair<std::uint64_t, std::size_t>> list;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (items[i].anchor != 0)
                list.emplace_back(items[i].anchor, i);
        }
        std::ranges::sort(list);
        return list;
    };
    const auto ours = listed(left);
    const auto theirs = listed(right);
    std::vector<ItemPair> pairs;
    for (std::size_t i = 0, j = 0; i < ours.size();) {
        const std::uint64_t key = ours[i].first;
        while (j < theirs.size() && theirs[j].first < key)
            ++j;
        const std::size_t before = pairs.size();
        const auto leftHas = [&] { return i < ours.size() && ours[i].first == key; };
        const auto rightHas = [&] { return j < theirs.size() && theirs[j].first == key; };
        while (leftHas() && rightHas())
            pairs.emplace_back(ours[i++].second, theirs[j++].second);
        if (leftHas() || rightHas())
            pairs.resize(before);
        while (leftHas())
            ++i;
    }
    std::ranges::sort(pairs);
    return pairs;
}

// The most of them that keep their order on both sides.
std::vector<ItemPair> longestChain(const std::vector<ItemPair>& pairs) {
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto place = std::ranges::lower_bound(ends, pairs[i].second, {},
                                                    [&](std::size_t end) { return pairs[end].second; });
        previous[i] = place == ends.begin() ? i : *std::prev(place);
        (place == ends.end() ? ends.emplace_back() : *place) = i;
    }
    std::vector<ItemPair> chain(ends.size());
    for (std::size_t k = ends.size(), i = ends.empty() ? 0 : ends.back(); k-- > 0; i = previous[i])
        chain[k] = pairs[i];
    return chain;
}

class GapAligner {
public:
    GapAligner(const Items& left, const Items& right, const PairScore& score)
        : partners(left.size(), model::noIndex), m_left(left), m_right(right), m_score(score) {}

    void align(ItemPair at, ItemPair end) {
        const ItemPair start = at;
        bool worthSearching = true;
        while (at.first < end.first && at.second < end.second) {
            takeEqual(at, end);
            const ItemPair far{std::min(end.first, at.first + window),
                               std::min(end.second, at.second + window)};
            std::vector<ItemPair> pairs = bestPairs(at, far);
            const std::size_t smaller = std::min(far.first - at.first, far.second - at.second);
            if (far != end && pairs.size() * 2 < smaller && worthSearching) {
                const std::optional<ItemPair> again = nextAgreement(at, end);
                if (worthSearching = again.has_value();
                    again && (again->first >= far.first || again->second >= far.second)) {
                    take(bestPairs(at,
                                   {std::min(far.first, again->first), std::min(far.second, again->second)}));
                    at = *again;
                    continue;
                }
            }
            // Near the window's far side, the best pairs depend on what lies beyond it.
            const ItemPair middle{at.first + window / 2, at.second + window / 2};
            const auto doubtful = std::ranges::find_if(pairs, [&](ItemPair pair) {
                return pair.first >= middle.first || pair.second >= middle.second;
            });
            if (far != end && !pairs.empty())
                pairs.erase(std::max(doubtful, pairs.begin() + 1), pairs.end());
            take(pairs);
            at = far == end      ? end
                 : pairs.empty() ? ItemPair{far.first < end.first ? middle.first : at.first,
                                            far.second < end.second ? middle.second : at.second}
                                 : ItemPair{pairs.back().first + 1, pairs.back().second + 1};
        }
        placeInsertions(start, end);
    }

    std::vector<std::uint32_t> partners;

private:
    static constexpr std::size_t window = 96;

    void take(const std::vector<ItemPair>& pairs) {
        for (const ItemPair& pair : pairs)
            partners[pair.first] = static_cast<std::uint32_t>(pair.second);
    }

    // The last few before a difference are left to the scores, as an inserted item may look like its
    // neighbour.
    void takeEqual(ItemPair& at, ItemPair end) {
        constexpr std::size_t undecided = 8;
        std::size_t count = 0;
        while (at.first + count < end.first && at.second + count < end.second &&
               m_left[at.first + count].exact == m_right[at.second + count].exact)
            ++count;
        if (ItemPair(at.first + count, at.second + count) != end)
            count -= std::min(count, undecided);
        for (; count > 0; --count)
            partners[at.first++] = static_cast<std::uint32_t>(at.second++);
    }

    void placeInsertions(ItemPair at, ItemPair end) {
        std::size_t inARow = 0;
        for (std::size_t i = at.first; i <= end.first; ++i) {
            if (i < end.first && partners[i] == model::noIndex)
                continue;
            const ItemPair next{i, i < end.first ? partners[i] : end.second};
            if ((next.first == at.first) != (next.second == at.second))
                slideBack(at, next, inARow);
            inARow = next == at ? inARow + 1 : 1;
            at = {next.first + 1, next.second + 1};
        }
    }

    // Among repetitions, such as layers, one more shows only at their end. The scores say where it began.
    void slideBack(ItemPair from, ItemPair to, std::size_t most) {
        std::size_t best = 0;
        std::int64_t gain = 0;
        for (std::size_t k = 1; k <= most && m_left[to.first - k].exact == m_right[to.second - k].exact;
             ++k) {
            gain += m_score(to.first - k, to.second - k) - m_score(from.first - k, from.second - k);
            if (gain > 0)
                std::tie(best, gain) = std::pair(k, 0);
        }
        for (std::size_t k = 1; k <= best; ++k) {
            partners[from.first - k] = model::noIndex;
            partners[to.first - k] = static_cast<std::uint32_t>(to.second - k);
        }
    }

    std::vector<ItemPair> bestPairs(ItemPair from, ItemPair to) {
        const std::size_t rows = to.first - from.first;
        const std::size_t columns = to.second - from.second;
        m_best.assign((rows + 1) * (columns + 1), 0);
        const auto best = [&](std::size_t i, std::size_t j) -> int& { return m_best[i * (columns + 1) + j]; };
        for (std::size_t i = rows; i-- > 0;) {
            for (std::size_t j = columns; j-- > 0;)
                best(i, j) = std::max({best(i + 1, j), best(i, j + 1),
                                       best(i + 1, j + 1) + m_score(from.first + i, from.second + j)});
        }
        std::vector<ItemPair> pairs;
        for (std::size_t i = 0, j = 0; i < rows && j < columns;) {
            if (const int own = m_score(from.first + i, from.second + j);
                own > 0 && best(i, j) == best(i + 1, j + 1) + own)
                pairs.emplace_back(from.first + i++, from.second + j++);
            else
                ++(best(i, j) == best(i + 1, j) ? i : j);
        }
        return pairs;
    }

    std::optional<ItemPair> nextAgreement(ItemPair at, ItemPair end) const {
        constexpr std::size_t inARow = 5;
        const auto runAt = [](const Items& items, std::size_t first) {
            std::uint64_t hash = 0;
            for (std::size_t i = first; i < first + inARow; ++i)
                hash = mixedHash(hash, items[i].rough);
            return hash;
        };
        std::unordered_map<std::uint64_t, std::size_t> onLeft;
        std::unordered_map<std::uint64_t, std::size_t> onRight;
        for (; at.first + inARow <= end.first || at.second + inARow <= end.second; ++at.first, ++at.second) {
            if (at.first + inARow <= end.first) {
                const std::uint64_t run = onLeft.emplace(runAt(m_left, at.first), at.first).first->first;
                if (const auto found = onRight.find(run); found != onRight.end())
                    return ItemPair{at.first, found->second};
            }
            if (at.second + inARow <= end.second) {
                const std::uint64_t run = onRight.emplace(runAt(m_right, at.second), at.second).first->first;
                if (const auto found = onLeft.find(run); found != onLeft.end())
                    return ItemPair{found->second, at.second};
            }
        }
        return std::nullopt;
    }

    const Items& m_left;
    const Items& m_right;
    const PairScore& m_score;
    std::vector<int> m_best;
};

} // namespace

std::vector<std::uint32_t> alignSequences(const Items& left, const Items& right, const PairScore& score) {
    GapAligner aligner(left, right, score);
    ItemPair at;
    for (const ItemPair& anchor : longestChain(anchorCandidates(left, right))) {
        aligner.align(at, anchor);
        aligner.partners[anchor.first] = static_cast<std::uint32_t>(anchor.second);
        at = {anchor.first + 1, anchor.second + 1};
    }
    aligner.align(at, {left.size(), right.size()});
    return std::move(aligner.partners);
}

std::vector<std::size_t> movedAnchors(const Items& left, const Items& right) {
    const std::vector<ItemPair> candidates = anchorCandidates(left, right);
    const std::vector<ItemPair> chain = longestChain(candidates);
    std::vector<std::size_t> moved;
    for (const ItemPair& pair : candidates) {
        if (!std::ranges::binary_search(chain, pair))
            moved.push_back(pair.first);
    }
    return moved;
}

} // namespace analysis
