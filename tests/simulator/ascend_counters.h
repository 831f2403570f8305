// The sampled counters of an Ascend capture. They follow the schedule: bandwidth comes from the bytes that
// kernels move, and memory from what the allocator has reserved.
#pragma once

#include "tests/simulator/ascend_step.h"

namespace simulator {

class AscendCounters {
public:
    AscendCounters(std::int64_t startNs, std::int64_t reservedBytes, std::int64_t periodNs);

    void addTo(AscendStep& step);

private:
    CounterSample takeSample();

    std::int64_t m_periodNs;
    std::int64_t m_nextSampleNs;
    std::int64_t m_megahertz = 0;
    std::int64_t m_reservedBytes;
    std::int64_t m_movedBytes = 0; // since the last sample
    std::int64_t m_samples = 0;
};

} // namespace simulator
