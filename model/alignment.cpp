#include "model/alignment.h"

namespace model {
namespace {

std::optional<int> firstCommonStep(const std::vector<RankPtr>& ranks) {
    for (const Step& step : ranks.front()->steps) {
        if (std::ranges::all_of(ranks, [&](const RankPtr& rank) { return rank->stepNumbered(step.number); }))
            return step.number;
    }
    return std::nullopt;
}

Nanos anchorNs(const Rank& rank, std::optional<int> stepNumber) {
    const Step* step = stepNumber ? rank.stepNumbered(*stepNumber) : nullptr;
    if (!step && !rank.steps.empty())
        step = &rank.steps.front();
    return step ? step->time.startNs : rank.viewTime.startNs;
}

const MeasuredClock* measuredClockOf(const Rank& rank, const Alignment& alignment) {
    if (alignment.by != AlignBy::Collectives || !alignment.clocks)
        return nullptr;
    const auto found = alignment.clocks->find(rank.path);
    return found != alignment.clocks->end() ? &found->second : nullptr;
}

std::optional<Nanos> widestStepSpreadNs(const std::vector<RankOnAxis>& ranks) {
    struct Starts {
        TimeRange spread;
        const Rank* first = nullptr;
    };
    std::map<int, Starts> byStep;
    std::optional<Nanos> widestNs;
    for (const RankOnAxis& on : ranks) {
        for (const Step& step : on.rank->steps) {
            const Nanos startNs = step.time.startNs - on.shiftNs;
            Starts& starts =
                byStep.try_emplace(step.number, Starts{{startNs, startNs}, on.rank.get()}).first->second;
            if (starts.first == on.rank.get())
                continue;
            starts.spread = starts.spread.united({startNs, startNs});
            widestNs = std::max(widestNs.value_or(0), starts.spread.durationNs());
        }
    }
    return widestNs;
}

} // namespace

const RankOnAxis* AlignedRanks::find(const Rank* rank) const {
    const auto found =
        std::ranges::find_if(ranks, [rank](const RankOnAxis& on) { return on.rank.get() == rank; });
    return found != ranks.end() ? &*found : nullptr;
}

TimeRange AlignedRanks::extent() const {
    if (ranks.empty())
        return {};
    TimeRange total = ranks.front().toAxis(ranks.front().rank->viewTime);
    for (const RankOnAxis& on : ranks)
        total = total.united(on.toAxis(on.rank->viewTime));
    return total;
}

AlignedRanks alignRanks(const std::vector<RankPtr>& ranks, const Alignment& alignment) {
    AlignedRanks aligned;
    if (ranks.empty())
        return aligned;
    const bool byStep = alignment.by == AlignBy::StepStart;
    if (byStep)
        aligned.step = alignment.step ? alignment.step : firstCommonStep(ranks);

    aligned.clockErrorNs = 0;
    aligned.originNs = std::numeric_limits<Nanos>::max();
    for (const RankPtr& rank : ranks) {
        const MeasuredClock* clock = measuredClockOf(*rank, alignment);
        const Nanos movedNs = byStep  ? anchorNs(*rank, aligned.step) - anchorNs(*ranks.front(), aligned.step)
                              : clock ? clock->aheadNs
                                      : 0;
        aligned.clockErrorNs = clock && aligned.clockErrorNs
                                   ? std::optional(std::max(*aligned.clockErrorNs, clock->errorNs))
                                   : std::nullopt;
        aligned.ranks.push_back({rank, movedNs});
        aligned.originNs = std::min(aligned.originNs, rank->viewTime.startNs - movedNs);
    }
    for (RankOnAxis& on : aligned.ranks) {
        const auto typed = alignment.offsetsNs.find(on.rank->path);
        on.shiftNs += aligned.originNs + (typed != alignment.offsetsNs.end() ? typed->second : 0);
    }
    aligned.stepSpreadNs = widestStepSpreadNs(aligned.ranks);
    return aligned;
}

bool clocksOverlap(const std::vector<RankPtr>& ranks) {
    return std::ranges::all_of(ranks, [&](const RankPtr& rank) {
        const TimeRange first = ranks.front()->viewTime;
        return rank->viewTime.startNs <= first.endNs && first.startNs <= rank->viewTime.endNs;
    });
}

} // namespace model
