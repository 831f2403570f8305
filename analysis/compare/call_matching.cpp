#include "analysis/compare/call_matching.h"

#include "analysis/accuracy/by_string.h"
#include "analysis/accuracy/sequence_alignment.h"
#include "analysis/compare/call_pairs.h"

#include <unordered_set>

namespace analysis::compare {
namespace {

using CallLists = Sides<std::vector<CallItem>>;
using CallPlace = Sides<std::uint32_t>;

class CallMatcher {
public:
    CallMatcher(const CallLists& calls, const HandGroups& byHand) : m_calls(calls) {
        for (const Side side : bothSides) {
            for (const CallItem& call : calls[side]) {
                m_groups[side].push_back(byHand.of(side, call.name).value_or(model::noIndex));
                if (m_names[side].insert(call.name).second && byHand.partsNamesakes(side, call.name))
                    m_unpaired.insert(call.name);
            }
        }
    }

    std::vector<CallPlace> align() const {
        Sides<std::vector<SequenceItem>> items;
        for (const Side side : bothSides) {
            for (const CallItem& call : m_calls[side]) {
                const std::uint64_t rough =
                    mixedHash(call.name + 1,
                              m_unpaired.contains(call.name) ? static_cast<std::uint64_t>(side) << 32 : 0);
                const std::uint64_t exact = mixedHash(mixedHash(rough, call.module), call.shapes);
                items[side].push_back({exact, rough, call.module != 0 ? exact : 0});
            }
        }
        const std::vector<std::uint32_t> partners = alignSequences(
            items.base, items.now, [this](std::size_t b, std::size_t n) { return score(b, n); });
        std::vector<CallPlace> pairs;
        for (std::uint32_t i = 0; i < partners.size(); ++i) {
            if (partners[i] != model::noIndex)
                pairs.push_back({i, partners[i]});
        }
        return pairs;
    }

    // Gets the first place of each gap between the pairs, and the place after it.
    template <typename Visit>
    void forEachGap(const std::vector<CallPlace>& pairs, const Visit& visit) const {
        CallPlace from;
        for (const CallPlace pair : pairs) {
            if (pair != from)
                visit(from, pair);
            from = {pair.base + 1, pair.now + 1};
        }
        visit(from, CallPlace{static_cast<std::uint32_t>(m_calls.base.size()),
                              static_cast<std::uint32_t>(m_calls.now.size())});
    }

    // The further calls of a group join the pair of that group which they stand next to.
    void attachByHand(CallPlace from, CallPlace to, std::vector<CallPlace>& more) const {
        for (const Side side : bothSides) {
            const std::vector<std::uint32_t>& others = m_groups[otherSide(side)];
            const std::uint32_t before = from[otherSide(side)] - 1;
            for (std::uint32_t call = from[side]; call < to[side]; ++call) {
                for (const std::uint32_t other : {before, to[otherSide(side)]}) {
                    if (other < others.size() && others[other] != model::noIndex &&
                        others[other] == m_groups[side][call]) {
                        more.push_back(side == Side::Base ? CallPlace{call, other} : CallPlace{other, call});
                        break;
                    }
                }
            }
        }
    }

    std::optional<StandIn> standInOf(CallPlace from, CallPlace to, bool otherDevice) const {
        constexpr std::size_t mostReplaced = 48;
        Sides<std::vector<std::uint32_t>> working;
        for (const Side side : bothSides) {
            for (std::uint32_t call = from[side]; call < to[side]; ++call) {
                if (m_groups[side][call] != model::noIndex)
                    return std::nullopt;
                if (m_calls[side][call].works)
                    working[side].push_back(call);
            }
        }
        const auto isAlone = [&](Side side) {
            return working[side].size() == 1 &&
                   !m_names[otherSide(side)].contains(m_calls[side][working[side].front()].name);
        };
        for (const Side side : {Side::Now, Side::Base}) {
            const std::vector<std::uint32_t>& others = working[otherSide(side)];
            if (isAlone(side) && others.size() <= mostReplaced &&
                (others.size() > 1 || (otherDevice && isAlone(otherSide(side)))))
                return StandIn{side, working[side].front(), others};
        }
        return std::nullopt;
    }

private:
    int score(std::size_t base, std::size_t now) const {
        const CallItem& a = m_calls.base[base];
        const CallItem& b = m_calls.now[now];
        const bool byName = a.name == b.name && !m_unpaired.contains(a.name);
        if (!byName && (m_groups.base[base] == model::noIndex || m_groups.base[base] != m_groups.now[now]))
            return 0;
        return (byName ? 4 : 3) + (a.module == b.module ? 2 : 0) + (a.shapes == b.shapes ? 2 : 0);
    }

    const CallLists& m_calls;
    Sides<std::vector<std::uint32_t>> m_groups; // by call
    Sides<std::unordered_set<model::StringId>> m_names;
    std::unordered_set<model::StringId> m_unpaired;
};

// An operator that takes the place of others only now and then does so by chance.
void keepRegularStandIns(std::vector<StandIn>& standIns, const CallLists& calls) {
    Sides<std::unordered_map<model::StringId, std::int64_t>> balance;
    for (const StandIn& one : standIns)
        balance[one.side][calls[one.side][one.call].name] += 2;
    for (const Side side : bothSides) {
        for (const CallItem& call : calls[side]) {
            if (const auto found = balance[side].find(call.name); found != balance[side].end())
                --found->second;
        }
    }
    std::erase_if(standIns,
                  [&](const StandIn& one) { return balance[one.side][calls[one.side][one.call].name] < 0; });
}

} // namespace

HandGroups::HandGroups(const OperatorPairs& pairs, model::StringPool& texts) {
    std::uint32_t next = 0;
    for (const auto& [base, now] : pairs) {
        const std::uint32_t group = next++;
        for (const Side side : bothSides) {
            const std::string& name = side == Side::Base ? base : now;
            if (name.empty())
                continue;
            const std::uint32_t earlier =
                m_groups[side].try_emplace(texts.intern(pairingName(name)), group).first->second;
            for (const Side either : bothSides) {
                for (auto& entry : m_groups[either])
                    entry.second = entry.second == earlier ? group : entry.second;
            }
        }
    }
}

bool HandGroups::partsNamesakes(Side side, model::StringId name) const {
    const std::optional<std::uint32_t> group = of(side, name);
    if (const std::optional<std::uint32_t> theirs = of(otherSide(side), name); group && theirs)
        return group != theirs;
    return group && std::ranges::none_of(m_groups[otherSide(side)],
                                         [&](const auto& entry) { return entry.second == group; });
}

CallMatch matchCalls(const CallLists& calls, const HandGroups& byHand, bool otherDevice) {
    const CallMatcher matcher(calls, byHand);
    CallMatch match{matcher.align()};
    // Between two different programs, what lies in a gap means nothing.
    const bool alike =
        !match.pairs.empty() && 2 * match.pairs.size() >= std::min(calls.base.size(), calls.now.size());
    std::vector<CallPlace> more;
    matcher.forEachGap(match.pairs, [&](CallPlace from, CallPlace to) {
        matcher.attachByHand(from, to, more);
        if (std::optional<StandIn> found = alike ? matcher.standInOf(from, to, otherDevice) : std::nullopt)
            match.standIns.push_back(std::move(*found));
    });
    keepRegularStandIns(match.standIns, calls);
    match.pairs.insert(match.pairs.end(), more.begin(), more.end());
    std::ranges::sort(match.pairs, {}, [](CallPlace pair) { return std::pair(pair.base, pair.now); });
    return match;
}

} // namespace analysis::compare
