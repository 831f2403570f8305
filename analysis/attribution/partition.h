// Time cut into stretches, each of which belongs to one of some slices or to none.
#pragma once

#include "model/slices.h"

namespace analysis {

class Partition {
public:
    enum class Prefer { Innermost, Outermost };
    struct Stretch {
        model::SliceId slice = model::noSlice;
        model::Nanos untilNs = 0;
    };

    Partition() = default;
    // Where slices cross, the innermost is the one that started last, and the outermost the one that started
    // first.
    Partition(const model::Slices& slices, std::vector<model::SliceId> ids, Prefer prefer);

    // Quickest for times that lie close together.
    Stretch at(model::Nanos timeNs);

private:
    std::vector<Stretch> m_stretches; // each starts where the one before ends
    std::size_t m_hint = 0;
};

} // namespace analysis
