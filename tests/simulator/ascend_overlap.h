// Splits the device's time into computing, exposed communication and free: the Overlap Analysis lanes and the
// step time breakdown. The breakdown is the database's, in which the gap between two steps belongs to
// neither.
#pragma once

#include "tests/simulator/ascend_step.h"

namespace simulator {

class AscendOverlap {
public:
    // Without the host's ranges a capture has no steps, and its one row comes with the last of them.
    explicit AscendOverlap(bool hasSteps) : m_hasSteps(hasSteps) {}

    void addTo(AscendStep& step, bool last);

private:
    struct OpenRow {
        std::int64_t startNs, computingNs, communicatingNs, exposedNs, bubbleNs;
    };

    bool m_hasSteps;
    std::int64_t m_coveredUntilNs = 0;
    OpenRow m_row{};
};

} // namespace simulator
