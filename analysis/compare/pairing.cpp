#include "analysis/compare/pairing.h"

#include "analysis/median.h"

#include <map>

namespace analysis::compare {
namespace {

model::Nanos busyTimeOf(const model::StepWall& step) {
    return step.time.durationNs() - step[model::WallPart::Idle];
}

// A profiler that stops inside a step leaves a stub of it. Of two steps, the other may be a long warm-up.
void markStubs(const model::StepWalls& walls, std::vector<StepUse>& uses) {
    std::vector<model::Nanos> busyNs(walls.steps.size());
    std::ranges::transform(walls.steps, busyNs.begin(), busyTimeOf);
    const model::Nanos usualNs = medianOf(busyNs);
    for (const std::size_t end : {std::size_t{0}, uses.size() - 1}) {
        const model::StepWall& step = walls.steps[end];
        if (busyTimeOf(step) < usualNs / (uses.size() > 2 && step.outlier ? 2 : 50))
            uses[end] = StepUse::CutShort;
    }
}

std::vector<std::size_t> steadyStepsOf(const model::StepWalls& walls) {
    const std::vector<StepUse> uses = useOfSteps(walls);
    std::vector<std::size_t> steady;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        if (uses[i] == StepUse::Compared)
            steady.push_back(i);
    }
    return steady;
}

} // namespace

std::vector<Sides<std::size_t>> pairRanks(const std::vector<std::optional<int>>& base,
                                          const std::vector<std::optional<int>>& now) {
    std::multimap<int, std::size_t> free;
    for (std::size_t i = 0; i < base.size(); ++i) {
        if (base[i])
            free.emplace(*base[i], i);
    }
    std::vector<Sides<std::size_t>> pairs;
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (const auto found = now[i] ? free.lower_bound(*now[i]) : free.end();
            found != free.end() && found->first == now[i]) {
            pairs.push_back({found->second, i});
            free.erase(found);
        }
    }
    for (std::size_t i = 0, count = pairs.empty() ? std::min(base.size(), now.size()) : 0; i < count; ++i)
        pairs.push_back({i, i});
    return pairs;
}

std::vector<StepUse> useOfSteps(const model::StepWalls& walls, std::optional<int> only) {
    std::vector<StepUse> uses(walls.steps.size(), StepUse::Compared);
    if (uses.empty())
        return uses;
    markStubs(walls, uses);
    auto left = std::ranges::count(uses, StepUse::Compared);
    for (std::size_t i = 0; left > 1; ++i) {
        if (uses[i] == StepUse::CutShort)
            continue;
        if (!walls.steps[i].outlier || walls.steps[i].time.durationNs() < walls.medianNs)
            break;
        uses[i] = StepUse::WarmUp;
        --left;
    }
    for (std::size_t i = 0; only && i < uses.size(); ++i) {
        if (walls.steps[i].number == only)
            uses[i] = StepUse::Compared;
        else if (uses[i] == StepUse::Compared)
            uses[i] = StepUse::NotChosen;
    }
    return uses;
}

std::size_t typicalStepOf(const model::StepWalls& walls) {
    const std::vector<std::size_t> steady = steadyStepsOf(walls);
    return steady.empty() || std::ranges::binary_search(steady, walls.typical) ? walls.typical
                                                                               : steady.front();
}

std::vector<Sides<std::size_t>> pairSteps(const model::StepWalls& base, const model::StepWalls& now) {
    const Sides<std::vector<std::size_t>> steady{steadyStepsOf(base), steadyStepsOf(now)};
    Sides<std::vector<std::optional<int>>> numbers;
    for (const Side side : bothSides) {
        for (const std::size_t step : steady[side])
            numbers[side].push_back((side == Side::Base ? base : now).steps[step].number);
    }
    std::vector<Sides<std::size_t>> pairs = pairRanks(numbers.base, numbers.now);
    for (Sides<std::size_t>& pair : pairs)
        pair = {steady.base[pair.base], steady.now[pair.now]};
    return pairs;
}

Sides<std::size_t> shownSteps(const model::StepWalls& base, const model::StepWalls& now,
                              std::optional<int> nowStep) {
    const auto found = std::ranges::find(now.steps, nowStep, &model::StepWall::number);
    const std::size_t shown =
        found != now.steps.end() ? static_cast<std::size_t>(found - now.steps.begin()) : typicalStepOf(now);
    for (const Sides<std::size_t> pair : pairSteps(base, now)) {
        if (pair.now == shown)
            return pair;
    }
    return {typicalStepOf(base), shown};
}

} // namespace analysis::compare
