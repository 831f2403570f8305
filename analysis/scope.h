// The part of a job that a question is about.
#pragma once

#include "model/selection.h"

namespace analysis {

struct Scope {
    std::vector<model::RankOnAxis> ranks;
    std::optional<int> step;
    std::optional<model::TimeRange> range; // on the axis; a slice counts whole if it starts there

    bool includes(const model::Rank& rank, model::SliceId id) const {
        return !step || isStep(rank.stepOf(id));
    }
    bool includes(const model::RankOnAxis& on, model::SliceId id) const {
        return (!range || range->contains(on.rank->slices.startNs[id] - on.shiftNs)) &&
               includes(*on.rank, id);
    }
    bool includesTime(const model::Rank& rank, model::Nanos timeNs) const {
        return !step || isStep(rank.stepAt(timeNs));
    }

    // On the rank's own clock: the host's time in the step, cut to the range. None if it has no such step.
    std::optional<model::TimeRange> hostTime(const model::RankOnAxis& on) const {
        const model::Step* own = step ? on.rank->stepNumbered(*step) : nullptr;
        if (step && !own)
            return std::nullopt;
        const model::TimeRange time = own ? own->time : on.rank->wholeTime;
        return range ? time.clippedTo(on.toRaw(*range)) : time;
    }
    bool operator==(const Scope&) const = default;

private:
    bool isStep(const model::Step* found) const { return found && found->number == step; }
};

} // namespace analysis
