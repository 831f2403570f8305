// The memory records and blocks of an Ascend capture. PTA's come from the schedule; GE's are workspaces that
// mixed-core kernels hold while they are dispatched.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/simulator.h"

#include <deque>
#include <map>

namespace simulator {

inline constexpr std::int64_t graphEnginePoolBytes = std::int64_t{64} << 20;

class AscendMemory {
public:
    AscendMemory(std::int64_t residentBytes, RankTruth& truth);

    // A block comes with the step that releases it, or else with the last.
    void addTo(AscendStep& step, bool last);

private:
    void addWorkspaces(AscendStep& step);
    void recordWorkspacesUntil(AscendStep& step, std::int64_t timeNs);
    void addRecord(AscendStep& step, std::string_view component, const MemoryLevel& level) const;

    RankTruth& m_truth;
    MemoryLevel m_framework, m_engine{};
    // The queue thread lags behind the main thread, so these can fall among the next step's records.
    std::deque<MemoryLevel> m_comingEngineLevels;
    std::map<std::int64_t, MemoryBlock> m_liveBlocks; // by address
};

} // namespace simulator
