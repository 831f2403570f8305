// What takes a file read or a pass over the rank to say about one slice.
#pragma once

#include "model/selection.h"

namespace analysis {

// The slices of the same name and kind in the same rank, this one included.
struct Peers {
    std::int64_t count = 0;
    std::int64_t shorter = 0;
    model::Nanos minNs = 0;
    model::Nanos medianNs = 0;
    model::Nanos maxNs = 0;
    std::vector<double> histogram; // equal bins from minNs to maxNs
};

struct SliceDetails {
    model::Arguments arguments;
    model::Arguments launcherArguments; // of the launching operator, which holds a kernel's shapes and stack
    std::vector<model::SliceId> pythonStack; // the frames around the slice or its launcher, innermost first
    std::string error;
    std::string module;
    std::string ownLine; // of the user's code
    std::vector<std::pair<std::string, double>> hardwareCounters;
    Peers peers;
};

SliceDetails sliceDetails(const model::SliceRef& slice);

} // namespace analysis
