// Pairs by sequence number or by order within a step, and what is left by the times of its ends.
#include "analysis/cluster/call_pairing.h"

#include "analysis/median.h"

#include <cmath>

namespace analysis {
namespace {

class CallPairer {
public:
    CallPairer(std::span<const RankCall> first, std::span<const RankCall> second, PairingHints hints)
        : m_first(first), m_second(second), m_hints(hints) {}

    CallPairing pair() const {
        CallPairing counted = nothing();
        if (m_hints.sequenced)
            pairBySequence(counted);
        else if (m_hints.stepped)
            pairByOrderInStep(counted);
        if (pairsOf(counted) == 0)
            return pairByShift();
        const double scatterNs = measure(counted);
        if (scatterNs > tightEndsNs) {
            CallPairing timed = pairByShift();
            const std::size_t pairs = pairsOf(timed);
            if (pairs >= 4 && 2 * pairs > pairsOf(counted) && 8 * measure(timed) < scatterNs)
                return timed;
        }
        mendOutliers(counted, 8 * scatterNs + tightEndsNs);
        pairByEnds(counted);
        return counted;
    }

    // Each of the second's calls proposes its distance to every call of the first in its step. The true
    // distance is the one that nearly all of them propose.
    CallPairing pairSome() const {
        std::vector<model::Nanos> gaps;
        std::size_t tried = 0;
        for (std::size_t j = 0; j < m_second.size(); j += m_second.size() / samples + 1) {
            const auto others = callsOfStep(m_first, m_second[j].step);
            for (const RankCall& other : others)
                gaps.push_back(m_second[j].endNs - other.endNs);
            tried += others.empty() ? 0 : 1;
        }
        constexpr double widestNs = 10 * tightEndsNs;
        const std::size_t agreeing = std::max<std::size_t>(3, tried - tried / 4);
        std::ranges::sort(gaps);
        CallPairing pairing = nothing();
        double least = INFINITY;
        for (std::size_t low = 0; low + agreeing <= gaps.size(); ++low) {
            const double widthNs = widthOf(gaps, low, agreeing);
            const model::Nanos aheadNs = gaps[low + agreeing / 2];
            if (widthNs <= widestNs && widthNs + costOfApart(aheadNs) < least) {
                least = widthNs + costOfApart(aheadNs);
                pairing.aheadNs = aheadNs;
            }
        }
        if (std::isfinite(least))
            pairByEnds(pairing, widestNs);
        return pairing;
    }

private:
    static constexpr std::uint32_t alone = CallPairing::alone;
    static constexpr double tightEndsNs = 10'000;
    static constexpr std::size_t samples = 31;

    CallPairing nothing() const { return {std::vector(m_second.size(), alone)}; }
    static std::size_t pairsOf(const CallPairing& pairing) {
        return pairing.partners.size() - std::ranges::count(pairing.partners, alone);
    }

    // Numbers that count from the start of each capture put unlike calls together, and then none is trusted.
    void pairBySequence(CallPairing& pairing) const {
        const auto key = [](const RankCall& call) { return std::pair(call.step, call.sequence); };
        for (std::uint32_t i = 0, j = 0; i < m_first.size() && j < m_second.size();) {
            if (key(m_first[i]) < key(m_second[j])) {
                ++i;
            } else if (key(m_second[j]) < key(m_first[i])) {
                ++j;
            } else if (m_first[i].type == m_second[j].type) {
                pairing.partners[j++] = i++;
            } else {
                pairing = nothing();
                return;
            }
        }
    }

    static std::span<const RankCall> callsOfStep(std::span<const RankCall> calls, std::uint32_t step) {
        return {std::ranges::lower_bound(calls, step, {}, &RankCall::step),
                std::ranges::upper_bound(calls, step, {}, &RankCall::step)};
    }

    void pairByOrderInStep(CallPairing& pairing) const {
        for (std::size_t j = 0; j < m_second.size();) {
            const auto own = callsOfStep(m_second, m_second[j].step);
            const auto other = callsOfStep(m_first, m_second[j].step);
            if (std::ranges::equal(own, other, {}, &RankCall::type, &RankCall::type))
                std::iota(&pairing.partners[j], &pairing.partners[j] + own.size(),
                          static_cast<std::uint32_t>(other.data() - m_first.data()));
            j += own.size();
        }
    }

    double strayNs(std::size_t i, std::size_t j, model::Nanos aheadNs) const {
        return static_cast<double>(m_second[j].endNs - m_first[i].endNs) - static_cast<double>(aheadNs);
    }

    // Sets how far the second is ahead, and returns how far the ends typically stray from that.
    double measure(CallPairing& pairing) const {
        const std::size_t stride = pairsOf(pairing) / samples + 1;
        std::vector<model::Nanos> gaps;
        gaps.reserve(samples);
        for (std::size_t j = 0, skip = 1; j < m_second.size(); ++j) {
            if (pairing.partners[j] == alone || --skip > 0)
                continue;
            skip = stride;
            gaps.push_back(m_second[j].endNs - m_first[pairing.partners[j]].endNs);
        }
        pairing.aheadNs = medianOf(gaps);
        const auto deviation = [&](model::Nanos gap) {
            return std::abs(static_cast<double>(gap) - static_cast<double>(pairing.aheadNs));
        };
        const auto middle = gaps.begin() + std::ssize(gaps) / 2;
        std::ranges::nth_element(gaps, middle, {}, deviation);
        return deviation(*middle);
    }

    // Two ranks that each lack another call of a step have as many, and the order pairs some wrongly. Pairs
    // whose ends stray give way to pairs whose ends do not.
    void mendOutliers(CallPairing& pairing, double withinNs) const {
        std::vector<std::pair<std::size_t, std::uint32_t>> doubted;
        for (std::size_t j = 0; j < m_second.size(); ++j)
            if (const auto i = pairing.partners[j];
                i != alone && std::abs(strayNs(i, j, pairing.aheadNs)) > withinNs)
                doubted.emplace_back(j, std::exchange(pairing.partners[j], alone));
        if (doubted.empty())
            return;
        pairByEnds(pairing, withinNs);
        std::vector<bool> taken(m_first.size());
        for (const std::uint32_t i : pairing.partners)
            if (i != alone)
                taken[i] = true;
        std::erase_if(doubted,
                      [&](auto pair) { return pairing.partners[pair.first] != alone || taken[pair.second]; });
        // Many that are left mean that a clock jumped, and not that calls were lost.
        for (const auto& [j, i] : doubted)
            if (doubted.size() > 2 || callsOverlap(m_first[i], m_second[j], pairing.aheadNs))
                pairing.partners[j] = i;
    }

    // Call `begin + k` of the second against call `otherBegin + k` of the first.
    struct Shift {
        std::size_t otherBegin = 0;
        std::size_t begin = 0;
        std::size_t count = 0;
        model::Nanos aheadNs = 0;
        double cost = INFINITY;
    };

    static double widthOf(std::span<const model::Nanos> gaps, std::size_t low, std::size_t count) {
        return static_cast<double>(gaps[low + count - 1]) - static_cast<double>(gaps[low]);
    }

    double costOfApart(model::Nanos aheadNs) const {
        return std::abs(static_cast<double>(aheadNs)) * (m_hints.oneClock ? 1 : 1e-4);
    }

    // The right shift keeps the distance between the ends constant. Where calls are so regular that several
    // do, the one wins that needs the least difference between the clocks.
    void price(Shift& shift, std::size_t lost) const {
        std::vector<model::Nanos> gaps;
        gaps.reserve(samples);
        std::size_t tried = 0;
        for (std::size_t k = 0; k < shift.count; k += shift.count / samples + 1, ++tried)
            if (m_first[shift.otherBegin + k].type == m_second[shift.begin + k].type)
                gaps.push_back(m_second[shift.begin + k].endNs - m_first[shift.otherBegin + k].endNs);
        // Less than half must agree, as a lost call leaves the rest of the list shifted by one more.
        const std::size_t agreeing = std::max(std::min<std::size_t>(tried, 3), (2 * tried + 4) / 5);
        if (gaps.size() < agreeing)
            return;
        std::ranges::sort(gaps);
        double widthNs = INFINITY;
        for (std::size_t low = 0; low + agreeing <= gaps.size(); ++low) {
            const double width = widthOf(gaps, low, agreeing);
            if (width < widthNs) {
                widthNs = width;
                shift.aheadNs = gaps[low + agreeing / 2];
            }
        }
        const double unlike = static_cast<double>(tried) / static_cast<double>(gaps.size());
        const double share = static_cast<double>(lost) / static_cast<double>(shift.count);
        shift.cost = (widthNs + costOfApart(shift.aheadNs)) * unlike * unlike * (1 + 4 * share);
    }

    // Only steps that both have are compared, from near their starts and from near their ends.
    Shift bestShift() const {
        constexpr std::ptrdiff_t reach = 12;
        const std::uint32_t low = std::max(m_first.front().step, m_second.front().step);
        const std::uint32_t high = std::min(m_first.back().step, m_second.back().step);
        if (low > high)
            return {};
        const auto shared = [&](std::span<const RankCall> calls) {
            const auto begin = std::ranges::lower_bound(calls, low, {}, &RankCall::step);
            return std::pair(begin - calls.begin(),
                             std::ranges::upper_bound(calls, high, {}, &RankCall::step) - begin);
        };
        const auto [otherBegin, otherCount] = shared(m_first);
        const auto [begin, count] = shared(m_second);
        const std::ptrdiff_t most = std::min(otherCount, count);
        Shift best;
        for (const std::ptrdiff_t around : {std::ptrdiff_t{0}, otherCount - count}) {
            for (std::ptrdiff_t by = around - reach; by <= around + reach; ++by) {
                const std::ptrdiff_t i = std::max<std::ptrdiff_t>(by, 0);
                const std::ptrdiff_t j = i - by;
                const std::ptrdiff_t both = std::min(otherCount - i, count - j);
                if (both <= 0 || both < std::min(most, std::max<std::ptrdiff_t>(4, most / 2)))
                    continue;
                Shift shift{static_cast<std::size_t>(otherBegin + i), static_cast<std::size_t>(begin + j),
                            static_cast<std::size_t>(both)};
                price(shift, most - both);
                best = shift.cost < best.cost ? shift : best;
            }
            if (otherCount == count)
                break;
        }
        return best;
    }

    CallPairing pairByShift() const {
        const Shift shift = bestShift();
        CallPairing pairing = nothing();
        if (shift.count == 0)
            return pairing;
        pairing.aheadNs = shift.aheadNs;
        pairByEnds(pairing);
        if (2 * pairsOf(pairing) >= shift.count)
            return pairing;
        // The times say nothing, as with sends that are buffered: the order is all there is.
        std::ranges::fill(pairing.partners, alone);
        for (std::size_t k = 0; k < shift.count; ++k)
            if (m_first[shift.otherBegin + k].type == m_second[shift.begin + k].type)
                pairing.partners[shift.begin + k] = static_cast<std::uint32_t>(shift.otherBegin + k);
        return pairing;
    }

    // Of the calls that are still alone, those of one type that overlap and end nearest to each other.
    void pairByEnds(CallPairing& pairing, double withinNs = std::numeric_limits<double>::max()) const {
        if (pairsOf(pairing) == std::min(m_first.size(), m_second.size()))
            return;
        std::vector<bool> taken(m_first.size());
        std::vector<std::uint32_t> own;
        std::vector<std::uint32_t> other;
        for (std::uint32_t j = 0; j < m_second.size(); ++j) {
            if (pairing.partners[j] == alone)
                own.push_back(j);
            else
                taken[pairing.partners[j]] = true;
        }
        for (std::uint32_t i = 0; i < m_first.size(); ++i)
            if (!taken[i])
                other.push_back(i);
        std::ranges::sort(own, {}, [&](auto j) { return std::pair(m_second[j].type, m_second[j].endNs); });
        std::ranges::sort(other, {}, [&](auto i) { return std::pair(m_first[i].type, m_first[i].endNs); });
        const auto later = [&](std::size_t i, std::size_t j) -> double {
            if (i >= other.size() || j >= own.size())
                return INFINITY;
            if (m_first[other[i]].type != m_second[own[j]].type)
                return m_first[other[i]].type < m_second[own[j]].type ? INFINITY : -INFINITY;
            return strayNs(other[i], own[j], pairing.aheadNs);
        };
        for (std::size_t i = 0, j = 0; i < other.size() && j < own.size();) {
            const double gap = later(i, j);
            const double nextGap = gap > 0 ? later(i + 1, j) : later(i, j + 1);
            if (std::abs(gap) <= std::min(withinNs, std::abs(nextGap)) &&
                callsOverlap(m_first[other[i]], m_second[own[j]], pairing.aheadNs))
                pairing.partners[own[j++]] = other[i++];
            else
                ++(gap > 0 ? i : j);
        }
    }

    std::span<const RankCall> m_first;
    std::span<const RankCall> m_second;
    PairingHints m_hints;
};

} // namespace

void sortForPairing(std::span<RankCall> calls, bool sequenced) {
    const auto key = [sequenced](const RankCall& call) {
        return std::tuple(call.step, sequenced ? call.sequence : 0, call.startNs);
    };
    if (!std::ranges::is_sorted(calls, {}, key))
        std::ranges::stable_sort(calls, {}, key);
}

CallPairing pairCalls(std::span<const RankCall> first, std::span<const RankCall> second, PairingHints hints) {
    if (first.empty() || second.empty())
        return {std::vector(second.size(), CallPairing::alone)};
    return CallPairer(first, second, hints).pair();
}

CallPairing pairSomeCalls(std::span<const RankCall> all, std::span<const RankCall> some, PairingHints hints) {
    return CallPairer(all, some, hints).pairSome();
}

bool callsOverlap(const RankCall& first, const RankCall& second, model::Nanos aheadNs) {
    constexpr double slackNs = 20'000;
    const auto ahead = static_cast<double>(aheadNs);
    return static_cast<double>(second.startNs - first.endNs) - ahead <= slackNs &&
           static_cast<double>(first.startNs - second.endNs) + ahead <= slackNs;
}

} // namespace analysis
