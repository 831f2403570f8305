// Gives each task the calls, ids and parts that the Ascend profiler records for it.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/platform.h"
#include "tests/simulator/simulator.h"

#include <unordered_map>

namespace simulator {

class AscendTasks {
public:
    AscendTasks(const JobSpec& spec, const Topology& topology, RankTruth& truth);

    void addTo(AscendStep& step);

private:
    void describe(AscendTask& task, const Range& owner);
    void describeKernelTask(AscendTask& task, const Range& owner);
    void describeCopy(AscendTask& task, std::string_view api, std::string_view direction);
    void describeEvent(AscendTask& task);
    void describeExchange(AscendTask& task);
    void addNodeLaunch(AscendTask& task);
    // Returns the call's connection id.
    std::int64_t addCannCall(AscendTask& task, CannLevel level, std::string_view name, Span time);

    const JobSpec& m_spec;
    const Topology& m_topology;
    RankTruth& m_truth;
    Random m_random;
    std::unordered_map<const Task*, KernelDescription> m_kernels;
    std::int64_t m_correlation = 8000;
    std::int64_t m_connection = 900;
    std::int64_t m_megahertz = coreMegahertz;
    std::array<std::int64_t, roleCount> m_exchanges{};
    std::array<std::int64_t, 2> m_taskIds{11'000, 800}; // by stream
};

} // namespace simulator
