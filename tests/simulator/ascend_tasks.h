// Gives each task the calls, ids and parts that the Ascend profiler records for it.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/platform.h"
#include "tests/simulator/simulator.h"

#include <unordered_map>

namespace simulator {

constexpr int planeCount(int ranks) {
    return ranks < 3 ? ranks : 3;
}

class AscendTasks {
public:
    AscendTasks(const JobSpec& spec, RankTruth& truth);

    void addTo(AscendStep& step);

private:
    void describe(AscendTask& task, const Range& owner);
    void describeKernelTask(AscendTask& task, const Range& owner);
    void describeCopy(AscendTask& task, std::string_view api, std::string_view direction);
    void describeEvent(AscendTask& task);
    void describeAllReduce(AscendTask& task);
    void addPlane(AscendTask& task, int plane) const;
    void addNodeLaunch(AscendTask& task);
    // Returns the call's connection id.
    std::int64_t addCannCall(AscendTask& task, CannLevel level, std::string_view name, Span time);

    const JobSpec& m_spec;
    RankTruth& m_truth;
    Random m_random;
    std::unordered_map<const Task*, KernelDescription> m_kernels;
    std::int64_t m_correlation = 8000;
    std::int64_t m_connection = 900;
    std::int64_t m_collectives = 0;
    std::array<std::int64_t, 2> m_taskIds{11'000, 800}; // by stream
};

} // namespace simulator
