// What an area of the timeline holds.
#pragma once

#include "model/table.h"

namespace analysis {

enum class Edges {
    Clip,  // a slice counts only for its time inside the area
    Whole, // a slice that reaches into the area counts in full
};

struct AreaStatistics {
    model::Table slices;   // by name; a row's children are its instances
    model::Table counters; // the mean is weighted by time
    std::int64_t count = 0;
    model::Nanos sumNs = 0;
    model::Nanos busyNs = 0; // the union, which is always clipped
};

AreaStatistics areaStatistics(const model::Area& area, Edges edges, int threads);

} // namespace analysis
