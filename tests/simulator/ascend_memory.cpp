// See ascend_memory.h.
#include "tests/simulator/ascend_memory.h"

#include "tests/simulator/kernel_names.h"
#include "tests/simulator/truth_counts.h"

#include <limits>

namespace simulator {

AscendMemory::AscendMemory(std::int64_t residentBytes, RankTruth& truth)
    : m_truth(truth), m_framework{0, residentBytes, residentBytes, residentBytes} {}

void AscendMemory::addTo(AscendStep& step, bool last) {
    countAllocations(m_truth, step.schedule);
    addWorkspaces(step);
    for (const auto& [change, owner, timeNs] : step.schedule.memory) {
        recordWorkspacesUntil(step, timeNs);
        m_framework = {timeNs, change.allocatedBytes, change.reservedBytes, change.allocatedBytes};
        addRecord(step, "PTA", m_framework);
        if (change.bytes > 0) {
            m_liveBlocks[change.address] = {step.schedule.ranges[owner].range->name, change.bytes,
                                            m_framework};
        } else {
            step.memoryBlocks.push_back(m_liveBlocks.extract(change.address).mapped());
            step.memoryBlocks.back().release = m_framework;
        }
    }
    if (!last)
        return;
    recordWorkspacesUntil(step, std::numeric_limits<std::int64_t>::max());
    for (const auto& [address, block] : m_liveBlocks)
        step.memoryBlocks.push_back(block);
}

// Dispatches do not overlap, so there is one workspace at a time.
void AscendMemory::addWorkspaces(AscendStep& step) {
    for (const AscendTask& task : step.tasks) {
        if (!task.type.starts_with("MIX"))
            continue;
        const Task& kernel = *task.timed->task;
        const std::int64_t bytes = std::min(roundedUp(kernel.bytes / 8, 65'536), graphEnginePoolBytes);
        const Span held = task.timed->dispatch.part(12, 93);
        const MemoryLevel allocation{held.startNs, bytes, graphEnginePoolBytes};
        const MemoryLevel release{held.endNs, 0, graphEnginePoolBytes};
        m_comingEngineLevels.insert(m_comingEngineLevels.end(), {allocation, release});
        step.memoryBlocks.push_back({ascendKernel(kernel.kernel).name, bytes, allocation, release});
        ++m_truth.allocations;
    }
}

void AscendMemory::recordWorkspacesUntil(AscendStep& step, std::int64_t timeNs) {
    while (!m_comingEngineLevels.empty() && m_comingEngineLevels.front().timeNs <= timeNs) {
        m_engine = m_comingEngineLevels.front();
        m_comingEngineLevels.pop_front();
        addRecord(step, "GE", m_engine);
    }
}

void AscendMemory::addRecord(AscendStep& step, std::string_view component, const MemoryLevel& level) const {
    step.memoryRecords.push_back({component, level});
    step.memoryRecords.push_back(
        {"PTA+GE",
         {level.timeNs, m_framework.allocatedBytes + m_engine.allocatedBytes,
          m_framework.reservedBytes + m_engine.reservedBytes, m_framework.activeBytes}});
}

} // namespace simulator
