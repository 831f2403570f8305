// Judges one curve by itself.
#include "analysis/monitor/episode.h"

namespace analysis::monitor {
namespace {

// Zeros, for longer than a layer that is idle by chance would show them.
void findDeath(const Curve& curve, std::span<const float> sizes, std::vector<Episode>& episodes) {
    const auto isAlive = [](float size) { return size != 0; };
    const auto born = std::ranges::find_if(sizes, isAlive);
    const auto zeros = std::count(born, sizes.end(), 0.0F);
    std::ptrdiff_t zerosBefore = 0;
    std::ptrdiff_t longest = 0;
    for (auto first = std::find(born, sizes.end(), 0.0F); first != sizes.end();) {
        const auto end = std::find_if(first, sizes.end(), isAlive);
        const auto point = static_cast<std::size_t>(first - sizes.begin());
        const double idle =
            static_cast<double>(zerosBefore + (born - sizes.begin()) + 1) / static_cast<double>(point + 2);
        const double needed = std::max({std::log(1e-6) / std::log(idle), 8.0 * static_cast<double>(longest),
                                        isExpert(curve) ? 50.0 : 3.0});
        if (static_cast<double>(end - first) >= needed &&
            (end == sizes.end() || (end - first == zeros && zeros >= 10))) {
            const std::size_t from = point - std::min<std::size_t>(point, 5);
            const float usual = std::exp(Magnitudes(curve).levelFrom(from, point - from));
            if (usual > std::max(100 * curve.resolution, 1e-30F))
                episodes.push_back({&curve, Kind::Dead, curve.steps[point], curve.steps[point],
                                    curve.steps[static_cast<std::size_t>(end - sizes.begin()) - 1], 0,
                                    usual});
        }
        zerosBefore += end - first;
        longest = std::max(longest, end - first);
        first = std::find(end, sizes.end(), 0.0F);
    }
}

void findNonFinite(const Curve& curve, std::span<const float> sizes, std::vector<Episode>& episodes) {
    const Magnitudes magnitudes(curve);
    for (std::size_t point = 0; point < sizes.size(); ++point) {
        if (!std::isinf(sizes[point]))
            continue;
        const int step = curve.steps[point];
        const std::size_t from = point - std::min(point, historyPoints);
        if (point > 0 && (std::isinf(sizes[point - 1]) || episodes.size() >= mostEpisodesOfCurve))
            episodes.back().lastStep = step;
        else
            episodes.push_back({&curve, Kind::NonFinite, step, step, step,
                                magnitudes.holdsNan(point) ? NAN : INFINITY,
                                std::exp(magnitudes.levelFrom(from, point - from))});
    }
}

} // namespace

std::vector<Episode> episodesOf(const Curve& curve) {
    const Magnitudes magnitudes(curve);
    std::vector<float> sizes(curve.steps.size());
    for (std::size_t point = 0; point < sizes.size(); ++point)
        sizes[point] = magnitudes.at(point);
    std::vector<Episode> episodes;
    findNonFinite(curve, sizes, episodes);
    findSwings(curve, sizes, episodes);
    if (followsBatch(curve.scope) || curve.scope == Scope::WeightBefore || curve.scope == Scope::WeightAfter)
        findDeath(curve, sizes, episodes);
    return episodes;
}

} // namespace analysis::monitor
