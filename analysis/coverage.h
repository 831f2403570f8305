// The length of a union of intervals that come in order of start.
#pragma once

#include "model/nanos.h"

namespace analysis {

struct Coverage {
    model::Nanos reachedNs = std::numeric_limits<model::Nanos>::min();
    model::Nanos lengthNs = 0;

    void add(model::TimeRange time) {
        lengthNs += std::max<model::Nanos>(0, time.endNs - std::max(time.startNs, reachedNs));
        reachedNs = std::max(reachedNs, time.endNs);
    }
};

} // namespace analysis
