#include "analysis/monitor/baseline.h"

#include "model/parallel.h"

#include <atomic>
#include <unordered_map>

namespace analysis::monitor {
namespace {

std::string plainLayerName(const Curve& curve) {
    std::string name = curve.name.substr(curve.name.starts_with("0:") ? 2 : 0);
    for (const std::string_view wrapper :
         {"_orig_mod.", "_fsdp_wrapped_module.", "_checkpoint_wrapped_module."}) {
        for (std::size_t at = name.find(wrapper); at != std::string::npos; at = name.find(wrapper))
            name.erase(at, wrapper.size());
    }
    for (const std::size_t start = name.find(':') + 1; name.compare(start, 7, "module.") == 0;)
        name.erase(start, 7);
    if (const std::size_t at = name.rfind(".grad_");
        curve.scope == Scope::Backward && at != std::string::npos)
        name.erase(at + 1, 5);
    for (const std::string_view ending : {"put.0", ".exp_avg", ".exp_avg_sq"}) {
        if (name.ends_with(ending))
            name.resize(name.size() - (ending.front() == '.' ? ending.size() : 2));
    }
    return name;
}

// The older monitor takes the moments before the step, and the newer one after it.
bool canBePaired(const Curve& curve, const Curve& other, const Run& baseline) {
    const bool moment = curve.scope == Scope::FirstMoment || curve.scope == Scope::SecondMoment;
    return other.attempt + 1 == baseline.attempts && other.scope == curve.scope && other.rank == curve.rank &&
           (!moment || (curve.resolution > 0) == (other.resolution > 0));
}

struct PairedPoints {
    std::vector<int> steps;
    std::vector<float> own, theirs;
    std::vector<float> offsets; // the logarithms of their ratios
};

PairedPoints pairPoints(const Curve& curve, const Curve& other) {
    constexpr float farOff = 100;
    const Magnitudes own(curve);
    const Magnitudes theirs(other);
    const float floor = std::max(100 * std::max(curve.resolution, other.resolution), 1e-30F);
    PairedPoints paired;
    for (std::size_t i = 0, j = 0; i < curve.steps.size() && own.statistic() == theirs.statistic(); ++i) {
        while (j < other.steps.size() && other.steps[j] < curve.steps[i])
            ++j;
        const float a = own.at(i);
        const float b = j < other.steps.size() && other.steps[j] == curve.steps[i] ? theirs.at(j) : NAN;
        if (std::isnan(a) || std::isnan(b))
            continue;
        paired.steps.push_back(curve.steps[i]);
        paired.own.push_back(std::isinf(a) && own.holdsNan(i) ? NAN : a);
        paired.theirs.push_back(std::isinf(b) && theirs.holdsNan(j) ? NAN : b);
        paired.offsets.push_back(
            a == b ? 0 : std::clamp(std::log(a + floor) - std::log(b + floor), -farOff, farOff));
    }
    return paired;
}

// Runs on the same batches are held to the tolerance. Others differ by chance, and are held to their noise.
std::optional<Episode> partingOf(const Curve& curve, const PairedPoints& paired, double tolerance) {
    const std::vector<float>& offsets = paired.offsets;
    const auto allowed = static_cast<float>(std::log1p(tolerance));
    const std::span<const float> opening = std::span(offsets).first(std::min<std::size_t>(offsets.size(), 8));
    const bool inStep =
        noiseOf(opening) < allowed / 5 && (!followsBatch(curve.scope) || noiseOf(opening) < 2e-3F);
    const float limit = inStep ? allowed : std::max({allowed, 4 * noiseOf(offsets), 3 * noiseOf(opening)});
    const auto isOff = [&](std::size_t i, float side) {
        const bool idle = !inStep && (paired.own[i] == 0 || paired.theirs[i] == 0);
        return offsets[i] * side > limit && !idle;
    };
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        const float side = offsets[i] > 0 ? 1 : -1;
        if (!isOff(i, side))
            continue;
        if (!inStep && std::abs(offsets[i]) < std::max(3 * limit, std::log(30.0F)) &&
            !(i + 3 < offsets.size() && isOff(i + 1, side) && isOff(i + 2, side) && isOff(i + 3, side)))
            continue;
        std::size_t last = offsets.size() - 1;
        while (std::abs(offsets[last]) <= limit)
            --last;
        return Episode{&curve,        Kind::Parted,    paired.steps[i], paired.steps[i], paired.steps[last],
                       paired.own[i], paired.theirs[i]};
    }
    return std::nullopt;
}

} // namespace

const Curve* counterpartOf(const Curve& curve, const Run& baseline) {
    const std::string name = plainLayerName(curve);
    const auto found = std::ranges::find_if(baseline.curves, [&](const CurvePtr& other) {
        return canBePaired(curve, *other, baseline) && plainLayerName(*other) == name;
    });
    return found != baseline.curves.end() ? found->get() : nullptr;
}

void findPartings(const HealthRequest& request, Health& health) {
    const auto keyOf = [](const Curve& curve) {
        return std::to_string(curve.rank) + static_cast<char>(curve.scope) + plainLayerName(curve);
    };
    std::unordered_map<std::string, const Curve*> theirs;
    for (const CurvePtr& curve : request.baseline->curves)
        theirs[keyOf(*curve)] = curve.get();
    const std::vector<CurvePtr>& curves = request.run->curves;
    std::vector<std::optional<Episode>> found(curves.size());
    std::atomic<std::size_t> compared = 0;
    model::parallelFor(curves.size(), request.threads, [&](std::size_t index) {
        const Curve& curve = *curves[index];
        const auto other = theirs.find(keyOf(curve));
        if (curve.attempt + 1 != request.run->attempts || other == theirs.end() ||
            !canBePaired(curve, *other->second, *request.baseline) || request.stop.stop_requested())
            return;
        const PairedPoints paired = pairPoints(curve, *other->second);
        compared += paired.steps.empty() ? 0 : 1;
        found[index] = partingOf(curve, paired, request.tolerance);
    });
    health.comparedCurves = compared;
    for (const std::optional<Episode>& parting : found) {
        if (parting)
            health.partings.push_back(*parting);
    }
}

} // namespace analysis::monitor
