// The part of a job that a question is about.
#pragma once

#include "model/selection.h"

namespace analysis {

struct Scope {
    std::vector<model::RankOnAxis> ranks;
    std::optional<int> step;

    bool includes(const model::Rank& rank, model::SliceId id) const {
        return !step || isStep(rank.stepOf(id));
    }
    bool includesTime(const model::Rank& rank, model::Nanos timeNs) const {
        return !step || isStep(rank.stepAt(timeNs));
    }

private:
    bool isStep(const model::Step* found) const { return found && found->number == step; }
};

} // namespace analysis
