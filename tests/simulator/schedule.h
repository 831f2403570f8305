// The timing of a whole job. Ranks affect each other only through collectives, so the constructor runs all
// ranks side by side and keeps just the time of each collective. Any one rank can then be replayed alone, a
// step at a time, and memory never grows with ranks x events.
#pragma once

#include "tests/simulator/rank_clock.h"
#include "tests/simulator/simulator.h"

namespace simulator {

class JobSchedule {
public:
    static constexpr int firstStepNumber = 10; // the profiler skipped the steps before it

    JobSchedule(const JobSpec& spec, const Platform& platform, Program program);

    const JobSpec& spec() const { return m_spec; }
    const Program& program() const { return m_program; }
    // When the profilers started, a little before any rank's first step.
    std::int64_t startNs() const { return m_startNs; }

    void replay(int rank, const std::function<void(const StepSchedule&)>& onStep) const;

private:
    RankClock clockOf(int rank) const;
    bool meetAtNextCollective(std::vector<RankClock>& clocks);
    std::int64_t allReduceNs(std::int64_t bytes) const;

    JobSpec m_spec;
    Platform m_platform;
    Program m_program;
    Random m_random;
    std::int64_t m_startNs;
    std::vector<Span> m_transfers; // per collective: from the last rank's arrival to the common end
};

} // namespace simulator
