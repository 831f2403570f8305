// Divides any stretch of a rank's time into compute, data loading, garbage collection, communication and the
// rest.
#pragma once

#include "model/digest.h"
#include "model/intervals.h"
#include "model/step_walls.h"

#include <span>

namespace analysis {

// On a device, kernels come first, then collectives, and the host's doings explain only what is left. Without
// one, the main thread's operators are the kernels, except for those that the data loader runs.
class WorkSplitter {
public:
    struct Kernel {
        model::Nanos startNs = 0;
        model::SliceId slice = model::noSlice;
        double elements = 0;
    };

    explicit WorkSplitter(const model::StepWalls& walls);

    // Costs in proportion to what lies in the stretch.
    model::WorkSplit split(model::TimeRange time) const;
    // Those that start in it, its end excluded.
    std::span<const Kernel> kernelsIn(model::TimeRange time) const;

private:
    float megahertzIn(model::TimeRange time) const;

    // These do not overlap.
    model::Intervals m_compute, m_loading, m_collecting, m_communication;
    std::vector<Kernel> m_kernels;
    const model::Counter* m_frequency;
};

} // namespace analysis
