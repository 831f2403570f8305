// Judges a rank against its peers. Nothing says which ranks those are, and pipeline stages even share their
// layers' names, so peers are the ranks that begin alike.
#include "analysis/monitor/episode.h"
#include "model/parallel.h"

#include <map>
#include <unordered_map>

namespace analysis::monitor {
namespace {

using Namesakes = std::vector<const Curve*>; // of one attempt, scope and name, by rank

constexpr std::size_t openingPoints = 5;
constexpr std::size_t peerBlockPoints = 8;

std::vector<Namesakes> namesakesIn(const Run& run, int attempt) {
    std::vector<Namesakes> groups;
    std::array<std::unordered_map<std::string_view, std::size_t>, model::monitor::scopeNames.size()> known;
    for (const CurvePtr& curve : run.curves) {
        if (curve->attempt != attempt || (!followsBatch(curve->scope) && !isShared(curve->scope)))
            continue;
        const auto [found, isNew] =
            known[static_cast<std::size_t>(curve->scope)].try_emplace(curve->name, groups.size());
        (isNew ? groups.emplace_back() : groups[found->second]).push_back(curve.get());
    }
    std::erase_if(groups, [](const Namesakes& group) { return group.size() < 2; });
    return groups;
}

// Equal for copies of one tensor. Zero if it hardly moves at first, as copies and strangers then look alike.
std::uint64_t openingOf(const Curve& curve) {
    const Magnitudes sizes(curve);
    std::uint64_t hash = 0;
    for (std::size_t point = 1; point <= openingPoints; ++point) {
        const float size = point < curve.steps.size() ? sizes.at(point) : NAN;
        if (!std::isfinite(size) ||
            !(std::abs(size - sizes.at(point - 1)) > size * 1e-5F + 10 * curve.resolution))
            return 0;
        hash = (hash ^ std::bit_cast<std::uint32_t>(size)) * 0x9E37'79B9'7F4A'7C15 + 1;
    }
    return hash;
}

struct Beginning {
    std::vector<std::uint64_t> openings; // of shared tensors
    std::vector<float> levels;           // of the others
};

enum class Likeness { None, Alike, Copies };

Likeness likenessOf(const Beginning& a, const Beginning& b) {
    int shared = 0;
    int equal = 0;
    for (std::size_t i = 0; i < a.openings.size(); ++i) {
        shared += a.openings[i] != 0 || b.openings[i] != 0 ? 1 : 0;
        equal += a.openings[i] != 0 && a.openings[i] == b.openings[i] ? 1 : 0;
    }
    if (shared > 0 && equal * 5 >= shared * 4)
        return Likeness::Copies;
    int held = 0;
    int close = 0;
    for (std::size_t i = 0; i < a.levels.size(); ++i) {
        held += !std::isnan(a.levels[i]) || !std::isnan(b.levels[i]) ? 1 : 0;
        close += std::abs(a.levels[i] - b.levels[i]) < std::log(1.3F) ? 1 : 0;
    }
    return held > 0 && close * 5 >= held * 4 ? Likeness::Alike : Likeness::None;
}

std::map<int, Beginning> beginningsIn(const std::vector<Namesakes>& groups) {
    constexpr std::size_t enough = 64;
    std::map<int, Beginning> beginnings;
    const std::size_t stride = groups.size() / enough + 1;
    const std::size_t count = (groups.size() + stride - 1) / stride;
    for (std::size_t sample = 0; sample < count; ++sample) {
        for (const Curve* curve : groups[sample * stride]) {
            Beginning& own = beginnings[curve->rank];
            own.openings.resize(count);
            own.levels.resize(count, NAN);
            if (isShared(curve->scope))
                own.openings[sample] = openingOf(*curve);
            if (followsBatch(curve->scope))
                own.levels[sample] = Magnitudes(*curve).levelFrom(0, 2 * peerBlockPoints);
        }
    }
    return beginnings;
}

struct Peerage {
    int leader = 0;
    bool copies = false;
};

std::map<int, Peerage> peersIn(const std::vector<Namesakes>& groups) {
    const std::map<int, Beginning> beginnings = beginningsIn(groups);
    std::map<int, Peerage> peers;
    for (const Likeness wanted : {Likeness::Copies, Likeness::Alike}) {
        std::vector<int> leaders;
        for (const auto& own : beginnings) {
            if (peers.contains(own.first))
                continue;
            const auto leader = std::ranges::find_if(
                leaders, [&](int other) { return likenessOf(own.second, beginnings.at(other)) == wanted; });
            if (leader == leaders.end())
                leaders.push_back(own.first);
            else
                peers[own.first] = peers[*leader] = {*leader, wanted == Likeness::Copies};
        }
    }
    return peers;
}

// The logarithms of some peers' magnitudes, at the steps of the one that has most.
class PeerTable {
public:
    explicit PeerTable(const Namesakes& curves)
        : m_curves(curves),
          m_steps(std::ranges::max(curves, {}, [](const Curve* own) { return own->steps.size(); })->steps),
          m_logs(curves.size(), std::vector<float>(m_steps.size(), NAN)), m_middle(m_steps.size(), NAN) {
        for (std::size_t peer = 0; peer < curves.size(); ++peer) {
            const Magnitudes sizes(*curves[peer]);
            const bool aligned = curves[peer]->steps == m_steps;
            for (std::size_t i = 0; i < m_steps.size(); ++i) {
                const float size = aligned ? sizes.at(i) : sizes.atStep(m_steps[i]);
                if (size > 1000 * curves[peer]->resolution && std::isfinite(size))
                    m_logs[peer][i] = std::log(size);
            }
        }
        std::vector<float> column;
        for (std::size_t i = 0; i < m_steps.size(); ++i) {
            column.clear();
            for (const std::vector<float>& logs : m_logs) {
                if (!std::isnan(logs[i]))
                    column.push_back(logs[i]);
            }
            if (column.size() >= std::min<std::size_t>(curves.size(), 3))
                m_middle[i] = quantileOf(column, 0.5);
        }
    }

    // `identical`: they are copies of one tensor, so that any difference counts.
    void judge(bool copies, bool identical, std::vector<Episode>& episodes) const {
        std::vector<Episode> found;
        for (std::size_t peer = 0; peer < m_curves.size(); ++peer) {
            std::vector<float> offsets;
            std::vector<std::size_t> places;
            for (std::size_t i = 0; i < m_steps.size(); ++i) {
                if (const float offset = m_logs[peer][i] - referenceAt(peer, i); !std::isnan(offset)) {
                    offsets.push_back(offset);
                    places.push_back(i);
                }
            }
            const auto span = identical ? unequalSpan(offsets) : shiftedSpan(offsets, copies);
            if (!span || (m_curves.size() == 2 && !hasMoved(peer, places[(*span)[0]], places[(*span)[1]])))
                continue;
            const std::size_t seen = places[(*span)[1]];
            const bool lasts = (*span)[2] + 1 == places.size();
            found.push_back({m_curves[peer], Kind::Parted, m_steps[places[(*span)[0]]], m_steps[seen],
                             lasts ? m_curves[peer]->steps.back() : m_steps[places[(*span)[2]]],
                             std::exp(m_logs[peer][seen]), std::exp(referenceAt(peer, seen))});
        }
        // Ranks that merely began alike may be stages, which all go their own ways.
        if (copies || (found.size() * 3 <= m_curves.size() && othersStayClose(found)))
            std::ranges::copy(found, std::back_inserter(episodes));
    }

private:
    using Span = std::optional<std::array<std::size_t, 3>>; // first, seen and last

    float referenceAt(std::size_t peer, std::size_t i) const {
        return m_curves.size() == 2 ? m_logs[1 - peer][i] : m_middle[i];
    }

    static Span unequalSpan(const std::vector<float>& offsets) {
        const auto differs = [](float offset) { return std::abs(offset) > 5e-3F; };
        const auto seen = static_cast<std::size_t>(std::ranges::find_if(offsets, differs) - offsets.begin());
        if (seen == offsets.size())
            return std::nullopt;
        std::size_t first = seen;
        while (first > 0 && offsets[first - 1] != 0)
            --first;
        const auto after = std::find_if(offsets.rbegin(), offsets.rend(), [](float own) { return own != 0; });
        return std::array{first, seen, static_cast<std::size_t>(offsets.rend() - after) - 1};
    }

    // An offset that stays to the end.
    static Span shiftedSpan(const std::vector<float>& offsets, bool copies) {
        const auto medianFrom = [&](std::size_t first, std::size_t count) {
            std::array<float, 3 * peerBlockPoints> own{};
            std::copy_n(&offsets[first], count, own.begin());
            return quantileOf(std::span(own).first(count), 0.5);
        };
        if (offsets.size() < 2 * peerBlockPoints)
            return std::nullopt;
        const float usual = copies ? 0 : medianFrom(0, peerBlockPoints);
        const float least = std::max(std::log(copies ? 2.0F : 2.5F), 3 * noiseOf(offsets));
        const std::size_t tail = std::min(offsets.size() / 2, 3 * peerBlockPoints);
        const float last = medianFrom(offsets.size() - peerBlockPoints, peerBlockPoints) - usual;
        const float sign = last > 0 ? 1 : -1;
        if (std::abs(last) < least || sign * (medianFrom(offsets.size() - tail, tail) - usual) < least * 0.8F)
            return std::nullopt;
        std::size_t first = offsets.size() - 1;
        float sum = 0;
        float best = 0;
        for (std::size_t i = offsets.size(); i-- > 0;) {
            sum += std::clamp(sign * (offsets[i] - usual) - least / 2, -least, least);
            if (sum > best)
                std::tie(first, best) = std::pair(i, sum);
        }
        std::size_t seen = first;
        while (seen + 1 < offsets.size() && sign * (offsets[seen] - usual) < least)
            ++seen;
        return std::array{first, seen, offsets.size() - 1};
    }

    // Of two, the one that has left its own past.
    bool hasMoved(std::size_t peer, std::size_t first, std::size_t seen) const {
        const auto moveOf = [&](std::size_t own) {
            const Curve& curve = *m_curves[own];
            const Magnitudes sizes(curve);
            const std::size_t start = curve.pointFrom(m_steps[first]);
            const std::size_t before = std::min(start, 2 * peerBlockPoints);
            const float past = sizes.levelFrom(start - before, before);
            const float now = sizes.levelFrom(curve.pointFrom(m_steps[seen]), 2 * peerBlockPoints);
            return std::pair(std::isnan(past) ? now : std::abs(now - past),
                             std::abs(m_logs[own][seen] - (std::isnan(past) ? 0 : past)));
        };
        return moveOf(peer) > moveOf(1 - peer);
    }

    bool othersStayClose(const std::vector<Episode>& found) const {
        std::vector<float> levels;
        for (std::size_t peer = 0; !found.empty() && peer < m_curves.size(); ++peer) {
            const Curve& curve = *m_curves[peer];
            const std::size_t count = std::min(curve.steps.size(), 3 * peerBlockPoints);
            const float level = Magnitudes(curve).levelFrom(curve.steps.size() - count, count);
            if (std::ranges::count(found, &curve, &Episode::curve) == 0 && !std::isnan(level))
                levels.push_back(level);
        }
        return levels.size() >= 2 && quantileOf(levels, 0.9) - quantileOf(levels, 0.1) < std::log(1.25F);
    }

    const Namesakes& m_curves;
    const std::vector<int>& m_steps;
    std::vector<std::vector<float>> m_logs;
    std::vector<float> m_middle;
};

void judgeNamesakes(const Namesakes& group, const std::map<int, Peerage>& peers,
                    std::vector<Episode>& episodes) {
    std::map<int, Namesakes> byLeader;
    for (const Curve* curve : group) {
        if (const auto found = peers.find(curve->rank); found != peers.end())
            byLeader[found->second.leader].push_back(curve);
    }
    // Each rank may hold other experts under the same names.
    const bool expert = isExpert(*group.front());
    for (const auto& own : byLeader) {
        const Namesakes& curves = own.second;
        const bool copies = peers.at(own.first).copies;
        if (copies && isShared(curves.front()->scope)) {
            const auto isCopyOf = [&](const Curve* model) {
                const std::uint64_t opening = openingOf(*model);
                return opening != 0 && 2 * std::ranges::count(curves, opening, [](const Curve* other) {
                                           return openingOf(*other);
                                       }) > std::ssize(curves);
            };
            const bool allEqual = std::ranges::all_of(
                curves, [&](const Curve* other) { return other->values == curves.front()->values; });
            if (!allEqual && (isCopyOf(curves.front()) || isCopyOf(curves.back())))
                PeerTable(curves).judge(true, true, episodes);
        } else if (!expert && followsBatch(curves.front()->scope) && curves.size() >= (copies ? 2U : 3U)) {
            PeerTable(curves).judge(copies, false, episodes);
        }
    }
}

} // namespace

std::vector<Episode> partedRanks(const Run& run, int threads, const std::stop_token& stop) {
    std::vector<Episode> episodes;
    for (int attempt = 0; attempt < run.attempts && run.ranks.size() > 1; ++attempt) {
        const std::vector<Namesakes> groups = namesakesIn(run, attempt);
        const std::map<int, Peerage> peers = peersIn(groups);
        std::vector<std::vector<Episode>> found(groups.size());
        model::parallelFor(groups.size(), threads, [&](std::size_t index) {
            if (!stop.stop_requested())
                judgeNamesakes(groups[index], peers, found[index]);
        });
        for (const std::vector<Episode>& own : found)
            std::ranges::copy(own, std::back_inserter(episodes));
    }
    return episodes;
}

} // namespace analysis::monitor
