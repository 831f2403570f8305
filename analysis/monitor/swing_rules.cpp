// Finds where one curve jumps or drifts. Sizes are compared as logarithms, against the curve's own noise.
#include "analysis/monitor/episode.h"

namespace analysis::monitor {
namespace {

// As factors. Between `least` and `certain`, a change counts only if the other layers do not share it.
struct Bounds {
    float least = INFINITY;
    float certain = INFINITY;
};

struct Limits {
    Bounds lasting;
    Bounds passing;
    Bounds creeping;
};

Limits limitsOf(Scope scope, bool rising) {
    if (followsBatch(scope))
        return rising ? Limits{{10, 10}, {10, 30}, {10, 10}} : Limits{{30, 100}, {100, 1000}, {30, 1e5}};
    const float least = scope == Scope::WeightBefore || scope == Scope::WeightAfter ? 30 : 100;
    return rising && scope != Scope::Other ? Limits{{least, least}, {least, least}, {least / 3, least / 3}}
                                           : Limits{};
}

// Of the points that are finite and not zero, turned over for a fall, so that a fault always goes up.
class SwingFinder {
public:
    SwingFinder(const Curve& curve, std::span<const float> logs, std::span<const std::uint32_t> points,
                std::span<const float> levels, bool rising)
        : m_curve(curve), m_logs(logs), m_points(points), m_levels(levels), m_sign(rising ? 1 : -1),
          m_limits(limitsOf(curve.scope, rising)), m_noise(noiseOf(logs)) {}

    void find(std::vector<Episode>& episodes) {
        if (std::isinf(m_limits.lasting.least))
            return;
        std::optional<Episode> last = findJumps(episodes);
        const std::size_t end = last && !last->creeps() ? m_lastStart : m_logs.size();
        if (const std::optional<Episode> drift = findDrift(end);
            drift && (!last || drift->step < last->step)) {
            std::erase_if(episodes, [&](const Episode& own) {
                return own.kind == drift->kind && own.step >= drift->step;
            });
            episodes.push_back(*drift);
        }
        if (last)
            episodes.push_back(*last);
    }

private:
    float at(std::size_t i) const { return m_sign * m_logs[i]; }
    int stepAt(std::size_t i) const { return m_curve.steps[m_points[i]]; }
    float medianOf(std::size_t first, std::size_t count) const {
        std::array<float, 32> own{};
        count = std::min({count, own.size(), m_logs.size() - first});
        std::copy_n(&m_logs[first], count, own.begin());
        return m_sign * quantileOf(std::span(own).first(count), 0.5);
    }

    // Healthy training changes by a power of the step at most: much at first, or over a long gap.
    float allowanceAt(std::size_t i, float level) const {
        const std::size_t middle = i - (std::min(i, historyPoints) + 1) / 2;
        const auto time = [](std::size_t own) { return static_cast<float>(own + 1); };
        return std::clamp(level - at(0), 0.0F, 2.5F * std::log(time(i) / time(middle))) + gapBefore(i);
    }
    float gapBefore(std::size_t i) const {
        const auto since = [this](std::size_t own) { return static_cast<float>(stepAt(own)) + 1; };
        const float usual = i > 1 ? since(i - 1) - since(i - 2) : INFINITY;
        return since(i) - since(i - 1) > 2 * usual ? 2 * std::log(since(i) / (since(i - 1) + usual)) : 0;
    }

    // How high a lone point gets by chance: the tail of the curve's own swings, carried on to one in ten
    // million. Spikes that keep coming raise it too.
    float tallestByChance(std::size_t i) {
        if (m_swings.empty()) {
            for (std::size_t own = 1; own < m_logs.size(); ++own)
                m_swings.push_back(at(own) - m_sign * m_levels[own]);
            std::vector<float> sorted = m_swings;
            const bool many = sorted.size() >= 200;
            const float high = quantileOf(sorted, 0.9);
            const float slope = many ? (quantileOf(sorted, 0.975) - high) / std::log(4.0F)
                                     : (high - quantileOf(sorted, 0.5)) / std::log(5.0F);
            // Few points cannot tell a tail from a fault.
            m_tail = many ? high + 14 * slope : std::min(high + 10 * slope, 9 * m_noise);
            m_tail = std::min(m_tail, std::max(25 * m_noise, std::log(100.0F)));
            const std::size_t kept = std::min<std::size_t>(sorted.size(), 4);
            std::ranges::partial_sort(sorted, sorted.begin() + static_cast<std::ptrdiff_t>(kept),
                                      std::greater());
            m_recurring = std::min(sorted[kept - 1] + std::log(4.0F), std::log(m_limits.passing.least * 10));
        }
        const bool lone = i + 1 == m_logs.size() || m_swings[i] < m_swings[i - 1] / 2;
        return std::max(m_tail, lone ? m_recurring : 0);
    }

    Episode episode(std::size_t first, std::size_t seen, std::size_t last, std::size_t usualAt,
                    float level) const {
        const float power = m_curve.scope == Scope::SecondMoment ? 2 : 1;
        return {&m_curve,
                m_sign > 0 ? Kind::Exploding : Kind::Vanishing,
                stepAt(first),
                stepAt(seen),
                last + 1 == m_logs.size() ? m_curve.steps.back() : stepAt(last),
                Magnitudes(m_curve).at(m_points[seen]),
                std::exp(m_sign * level * power),
                stepAt(usualAt)};
    }

    // Returns the one that lasts to the end, and adds those that pass.
    std::optional<Episode> findJumps(std::vector<Episode>& episodes) {
        const float least = std::log(std::min(m_limits.lasting.least, m_limits.passing.least));
        float highest = at(0);
        std::size_t from = 0; // of the history
        for (std::size_t i = 1; i < m_logs.size() && episodes.size() < mostEpisodesOfCurve; ++i) {
            highest = std::max(highest, at(i - 1));
            if (i - from >= 3) {
                const float recent =
                    i - from >= historyPoints ? m_sign * m_levels[i] : medianOf(from, i - from);
                // What is averaged over steps decays while a layer is idle, and then comes back.
                const float level = followsBatch(m_curve.scope) ? recent : highest;
                if (const std::optional<Episode> found =
                        at(i) - level > least ? jumpAt(i, level) : std::nullopt) {
                    if (m_lastEnd == m_logs.size() && m_lastEnd - i >= 3)
                        return found;
                    episodes.push_back(*found);
                    from = i = m_lastEnd;
                    continue;
                }
            }
            if (stepAt(i) - stepAt(i - 1) > 2 && gapBefore(i) > 1)
                from = m_afterGap = i;
        }
        return std::nullopt;
    }

    // To come back from a quiet spell is no jump, as when an expert gets its share of the tokens again.
    bool hasBeenAsHigh(std::size_t i) const {
        std::vector<float> recent;
        float highest = -INFINITY;
        for (std::size_t own = std::max(i / 3, i - std::min<std::size_t>(i, 300)); own + 3 < i; ++own) {
            recent.push_back(at(own));
            highest =
                own > i / 2 && own + historyPoints < i ? std::max(highest, m_sign * m_levels[own]) : highest;
        }
        // A sparse layer swings widely, which a few of its points do not show.
        const bool sparse = m_points[i] - m_points[0] > i + i / 20;
        return !recent.empty() &&
               at(i) - std::max(highest, quantileOf(recent, 0.9)) < std::log(sparse ? 20.0F : 4.0F);
    }

    // The fitted bend, or the first point after it that is above the level before.
    std::size_t onsetBetween(std::size_t from, std::size_t seen) const {
        std::size_t first = from + bendIn(m_logs.subspan(from, seen + 1 - from));
        const float level = medianOf(first - std::min(first, historyPoints), std::min(first, historyPoints));
        while (first < seen && at(first) <= level + 0.05F)
            ++first;
        return first;
    }

    std::optional<Episode> jumpAt(std::size_t i, float level) {
        // An expert's first few steps do not show how few tokens it usually gets.
        if (m_sign < 0 && i < historyPoints && isExpert(m_curve))
            return std::nullopt;
        const float allowance = allowanceAt(i, level);
        const float rise = at(i) - level - allowance;
        const auto isUp = [&](std::size_t own) {
            return at(own) - level > std::max(std::log(4.0F), 3 * m_noise);
        };
        const bool lasting =
            i + 2 < m_logs.size() && isUp(i + 1) && isUp(i + 2) &&
            medianOf(i + 1, 4) - level - allowance > std::max(std::log(m_limits.lasting.least), 5 * m_noise);
        const Bounds bounds = lasting ? m_limits.lasting : m_limits.passing;
        if (rise <= std::log(bounds.least) || (!lasting && rise <= tallestByChance(i)))
            return std::nullopt;
        if (hasBeenAsHigh(i))
            return std::nullopt;
        std::size_t first = i;
        if (const std::size_t before = i - std::min(i, 3 * historyPoints);
            lasting && at(i) - at(i - 1) < rise / 2) {
            first = onsetBetween(before, i);
            level = std::min(
                level, medianOf(first - std::min(first, historyPoints), std::min(first, historyPoints)));
        }
        // It is over once most points are back.
        std::size_t end = i + 1;
        while (end < m_logs.size() && (isUp(end) || (lasting && medianOf(end, 5) - level > std::log(4.0F))))
            ++end;
        Episode found = episode(first, i, end - 1, first - std::min(first, historyPoints / 2), level);
        found.ifAlone = rise < std::log((first < i ? m_limits.creeping : bounds).certain);
        std::tie(m_lastStart, m_lastEnd) = std::pair(first, end);
        return found;
    }

    // A level far beyond all of the second quarter of the steps so far, which stays so.
    std::optional<Episode> findDrift(std::size_t end) const {
        const std::size_t count = end - std::min(end, m_afterGap);
        const std::size_t width = std::clamp<std::size_t>(count / 40, m_noise > 0.3 ? 9 : 5, 31);
        std::vector<float> blocks;
        for (std::size_t first = m_afterGap; first + width <= end; first += std::max(width, count / 400))
            blocks.push_back(medianOf(first, width));
        const auto startOf = [&](std::size_t block) {
            return m_afterGap + block * std::max(width, count / 400);
        };
        const auto powerBetween = [&](std::size_t from, std::size_t to) {
            const auto time = [&](std::size_t block) {
                return static_cast<float>(2 * startOf(block) + width + 1);
            };
            return (blocks[to] - blocks[from]) / std::log(time(to) / time(from));
        };
        const float least = std::log(m_limits.creeping.least) + m_noise;
        for (std::size_t block = 4; block < blocks.size(); ++block) {
            const auto past = std::span(blocks).first(block / 2 + 1);
            const auto usual = std::ranges::max_element(past.subspan(block / 4));
            const float now = std::min(blocks[block], blocks.back());
            if (now - *usual <= least ||
                (m_sign > 0 && blocks.back() - std::ranges::max(past) < std::log(2.0F)))
                continue;
            // Growth from zero may be a high power of the step, but that power does not rise.
            if (m_sign > 0 && powerBetween(block / 2, block) < 1.4F * powerBetween(block / 4, block / 2))
                continue;
            const std::size_t seen = startOf(block) + width - 1;
            const std::size_t first = onsetBetween(startOf(block / 6), seen);
            const std::size_t usualAt = first - std::min(first, width);
            Episode found = episode(std::min(first, seen - 1), seen, m_logs.size() - 1, usualAt,
                                    medianOf(usualAt, width));
            found.ifAlone =
                blocks.back() - blocks[blocks.size() / 2] < std::log(m_limits.creeping.certain) && m_sign < 0;
            return found;
        }
        return std::nullopt;
    }

    const Curve& m_curve;
    std::span<const float> m_logs;
    std::span<const std::uint32_t> m_points;
    std::span<const float> m_levels;
    float m_sign;
    Limits m_limits;
    float m_noise;
    std::vector<float> m_swings; // from the second point on
    float m_tail = 0;
    float m_recurring = 0;
    std::size_t m_lastStart = 0; // of the latest jump
    std::size_t m_lastEnd = 0;
    std::size_t m_afterGap = 0;
};

// For each point, the median of the ten before it.
std::vector<float> levelsBefore(std::span<const float> logs) {
    std::vector<float> levels(logs.size(), logs.front());
    std::array<float, historyPoints> window{};
    for (std::size_t i = 1; i < logs.size(); ++i) {
        const std::size_t size = std::min(i, historyPoints);
        std::size_t hole = i > historyPoints
                               ? static_cast<std::size_t>(
                                     std::ranges::find(window, logs[i - 1 - historyPoints]) - window.begin())
                               : size - 1;
        for (; hole > 0 && window[hole - 1] > logs[i - 1]; --hole)
            window[hole] = window[hole - 1];
        for (; hole + 1 < size && window[hole + 1] < logs[i - 1]; ++hole)
            window[hole] = window[hole + 1];
        window[hole] = logs[i - 1];
        levels[i] = (window[(size - 1) / 2] + window[size / 2]) / 2;
    }
    return levels;
}

} // namespace

void findSwings(const Curve& curve, std::span<const float> sizes, std::vector<Episode>& episodes) {
    std::vector<float> logs;
    std::vector<std::uint32_t> points;
    for (std::uint32_t point = 0; point < sizes.size(); ++point) {
        // Rounding makes the smallest values meaningless, and a fall into them still shows.
        const float size = sizes[point] > 0 ? std::max(sizes[point], 3 * curve.resolution) : 0;
        if (size > 0 && std::isfinite(size)) {
            logs.push_back(size);
            points.push_back(point);
        }
    }
    if (logs.size() < 4 || std::ranges::max(logs) / 10 < std::ranges::min(logs))
        return;
    for (float& size : logs)
        size = std::log(size) / (curve.scope == Scope::SecondMoment ? 2.0F : 1.0F);
    const std::vector<float> levels = levelsBefore(logs);
    for (const bool rising : {true, false})
        SwingFinder(curve, logs, points, levels, rising).find(episodes);
}

} // namespace analysis::monitor
