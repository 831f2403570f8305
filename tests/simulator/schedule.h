// The timing of a whole job. Ranks affect each other only through exchanges, so the constructor runs all
// ranks side by side and keeps just the time of each exchange. Any one rank can then be replayed alone, a
// step at a time, and memory never grows with ranks x events.
#pragma once

#include "tests/simulator/fabric.h"
#include "tests/simulator/rank_clock.h"

#include <map>

namespace simulator {

class JobSchedule {
public:
    static constexpr int firstStepNumber = 10; // the profiler skipped the steps before it

    explicit JobSchedule(const JobSpec& spec);
    JobSchedule(const JobSchedule&) = delete;
    JobSchedule& operator=(const JobSchedule&) = delete;

    const JobSpec& spec() const { return m_spec; }
    const Topology& topology() const { return m_topology; }
    // `step` counts from 0.
    const Program& program(int rank, int step = 0) const;
    // When the profilers started, a little before any rank's first step, on this rank's clock.
    std::int64_t startNs(int rank) const { return m_startNs + m_topology.places()[rank].clockNs; }
    std::int64_t meanStepNs() const { return (m_endNs - m_startNs) / m_spec.steps; }
    // From the end of the rank's step before, on host and device, to the end of this one.
    std::int64_t stepNs(int rank, int step) const {
        return m_stepEndsNs[rank][step] - (step > 0 ? m_stepEndsNs[rank][step - 1] : m_startNs);
    }

    void replay(int rank, const std::function<void(const StepSchedule&)>& onStep) const;

private:
    struct Waiting {
        int rank;
        RankClock::Arrival arrival;
    };

    void buildPrograms();
    RankClock clockOf(int rank) const;
    void runStep(std::vector<RankClock>& clocks, int step);
    // The ranks that meet on a channel do so in the same order: a group's, or two neighbouring stages'.
    std::size_t channelOf(int rank, const Task& task) const;
    Transfer transferOf(const std::vector<Waiting>& members, Fabric::Occasion occasion);
    std::int64_t allReduceNs(std::int64_t bytes) const;

    JobSpec m_spec;
    const Platform& m_platform;
    Topology m_topology;
    Fabric m_fabric;
    std::map<std::pair<int, bool>, Program> m_programs; // by stage, and by whether the fault strikes
    Random m_random;
    std::int64_t m_startNs, m_endNs = 0;
    std::vector<std::vector<Transfer>> m_transfers;      // by channel
    std::vector<std::vector<std::int64_t>> m_stepEndsNs; // by rank
};

} // namespace simulator
