// Compares two pipeline stages by the kernels that both run. A name alone does not tell a layer's product of
// matrices from the output head's, and shapes are not always recorded, so kernels are sorted by duration too.
#include "analysis/advice/job_remedies.h"
#include "analysis/cluster/own_work.h"

#include <cmath>
#include <map>

namespace analysis::advice {
namespace {

using model::Nanos;

constexpr double leastGapOfSizes = 1.25;
constexpr double leastEndStageExcess = 1.08;

// The kernels of one name whose durations lie close together.
struct KernelSize {
    Nanos longestNs = 0;
    double totalNs = 0;
    double count = 0;
    std::optional<double> excessShare; // none if the other stage has no such kernels
};

struct StageKernels {
    std::map<std::string_view, std::vector<KernelSize>> sizes; // the shortest first
    double rankSteps = 0;
    double totalNs = 0; // for each of those
};

template <typename Visit>
void forEachKernelOfStage(const JobSubject& job, int stage, const Visit& visit) {
    for (const std::uint32_t place : placesOfStage(job, stage)) {
        const model::Rank& rank = *job.graph->ranks()[place];
        for (const model::SliceId id : job.graph->walls(place).work) {
            if (rank.slices.kind[id] == model::SliceKind::Kernel)
                visit(place, id,
                      path::totalName(*job.graph,
                                      {{}, id, static_cast<std::uint16_t>(place), path::PieceKind::Compute}),
                      rank.slices.durationNs[id]);
        }
    }
}

StageKernels kernelsOfStage(const JobSubject& job, int stage) {
    StageKernels kernels;
    for (const std::uint32_t place : placesOfStage(job, stage))
        kernels.rankSteps += static_cast<double>(job.graph->walls(place).steps.size());
    std::map<std::string_view, std::vector<Nanos>> durationsNs;
    forEachKernelOfStage(job, stage, [&](std::uint32_t, model::SliceId, std::string_view name, Nanos timeNs) {
        durationsNs[name].push_back(std::max<Nanos>(timeNs, 1));
    });
    for (auto& [name, timesNs] : durationsNs) {
        std::ranges::sort(timesNs);
        std::vector<KernelSize>& sizes = kernels.sizes[name];
        for (const Nanos timeNs : timesNs) {
            const auto ownNs = static_cast<double>(timeNs);
            if (sizes.empty() || ownNs > leastGapOfSizes * static_cast<double>(sizes.back().longestNs))
                sizes.emplace_back();
            sizes.back() = {timeNs, sizes.back().totalNs + ownNs, sizes.back().count + 1};
            kernels.totalNs += ownNs / kernels.rankSteps;
        }
    }
    return kernels;
}

// Two sizes are a pair if each is the other's nearest, as they are or allowing for the stage's whole excess.
void pairKernelSizes(StageKernels& own, const StageKernels& other, StageExcess& excess) {
    const auto distance = [&](const KernelSize& mine, const KernelSize& theirs) {
        const double times = mine.totalNs / mine.count / (theirs.totalNs / theirs.count);
        return std::min(std::abs(std::log(times)), std::abs(std::log(times * other.totalNs / own.totalNs)));
    };
    for (auto& [name, sizes] : own.sizes) {
        const auto found = other.sizes.find(name);
        if (found == other.sizes.end())
            continue;
        for (const KernelSize& theirs : found->second) {
            KernelSize& mine = *std::ranges::min_element(
                sizes, {}, [&](const KernelSize& one) { return distance(one, theirs); });
            if (std::ranges::any_of(found->second, [&](const KernelSize& rival) {
                    return distance(mine, rival) < distance(mine, theirs);
                }))
                continue;
            const double ownNs = mine.totalNs / own.rankSteps, theirsNs = theirs.totalNs / other.rankSteps;
            mine.excessShare = 1 - theirsNs / ownNs;
            model::addDuration(excess.ownNs, wholeNanos(ownNs));
            model::addDuration(excess.yardstickNs, wholeNanos(theirsNs));
        }
    }
}

} // namespace

StageExcess excessOfStage(const JobSubject& job, int stage, int yardstick) {
    StageKernels own = kernelsOfStage(job, stage);
    const StageKernels other = kernelsOfStage(job, yardstick);
    StageExcess excess{.stage = stage, .yardstick = yardstick, .heavier = own.totalNs > other.totalNs};
    pairKernelSizes(own, other, excess);
    if (excess.ownNs <= excess.yardstickNs)
        return excess;
    // What only this stage does is taken to be in excess by as much as the rest.
    const double usualShare = 1 - static_cast<double>(excess.yardstickNs) / static_cast<double>(excess.ownNs);
    forEachKernelOfStage(
        job, stage, [&](std::uint32_t place, model::SliceId id, std::string_view name, Nanos timeNs) {
            const KernelSize& size =
                *std::ranges::lower_bound(own.sizes[name], timeNs, {}, &KernelSize::longestNs);
            excess.cuts.push_back(
                {place, id, wholeNanos(size.excessShare.value_or(usualShare) * static_cast<double>(timeNs))});
        });
    return excess;
}

std::optional<StageExcess> overloadedEndStage(const JobSubject& job) {
    const int last = job.cluster->stages - 1;
    for (const auto& [stage, neighbour] : {std::pair(last, last - 1), std::pair(0, 1)}) {
        StageExcess excess = last > 0 ? excessOfStage(job, stage, neighbour) : StageExcess{};
        if (excess.heavier &&
            static_cast<double>(excess.ownNs) > leastEndStageExcess * static_cast<double>(excess.yardstickNs))
            return excess;
    }
    return std::nullopt;
}

} // namespace analysis::advice
