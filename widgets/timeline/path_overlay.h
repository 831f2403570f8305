// A critical path as the timeline draws it: a line along the tracks, and the slices that are not dimmed.
#pragma once

#include "model/selection.h"

namespace widgets {

struct PathOverlay {
    struct Stretch {
        model::TimeRange time; // on its rank's clock
        model::SliceId slice = model::noSlice;
    };
    // The path's stay on one rank. What lies between two stretches is drawn as a hop.
    struct Visit {
        model::RankPtr rank;
        std::vector<Stretch> stretches; // in order, and at least one
    };

    std::vector<Visit> visits;
    std::map<const model::Rank*, model::SliceSet> sets;               // for every rank, visited or not
    std::map<std::pair<const model::Rank*, std::uint32_t>, int> rows; // by track: how far down it reaches
};

} // namespace widgets
