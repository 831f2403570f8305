// See schedule.h.
#include "tests/simulator/schedule.h"

#include <algorithm>

namespace simulator {

JobSchedule::JobSchedule(const JobSpec& spec, const Platform& platform, Program program)
    : m_spec(spec), m_platform(platform), m_program(std::move(program)), m_random(spec.seed, 0),
      m_startNs(1'741'000'000'000'000'000 + m_random.between(0, 86'400'000'000'000)) { // 3 March 2025
    std::vector<RankClock> clocks;
    clocks.reserve(spec.ranks);
    for (int rank = 0; rank < spec.ranks; ++rank)
        clocks.push_back(clockOf(rank));
    for (int step = 0; step < spec.steps; ++step) {
        for (RankClock& clock : clocks)
            clock.beginStep(nullptr);
        while (meetAtNextCollective(clocks)) {
        }
    }
}

RankClock JobSchedule::clockOf(int rank) const {
    return {m_program, m_platform, Random(m_spec.seed, rank + 1), m_startNs + 500'000};
}

// Returns false when the ranks have reached the end of the step instead.
bool JobSchedule::meetAtNextCollective(std::vector<RankClock>& clocks) {
    std::optional<RankClock::Arrival> last;
    for (RankClock& clock : clocks) {
        const auto arrival = clock.runToCollective();
        if (arrival && (!last || arrival->timeNs > last->timeNs))
            last = arrival;
    }
    if (!last)
        return false;
    m_transfers.push_back({last->timeNs, last->timeNs + m_random.around(allReduceNs(last->bytes), 8)});
    for (RankClock& clock : clocks)
        clock.finishCollective(m_transfers.back());
    return true;
}

// A ring sends all but one rank's share of the data, twice.
std::int64_t JobSchedule::allReduceNs(std::int64_t bytes) const {
    const std::int64_t ranks = m_spec.ranks;
    const std::int64_t bytesPerNs =
        ranks > devicesPerHost ? m_platform.networkBytesPerNs : m_platform.linkBytesPerNs;
    return 60'000 + 2 * bytes * (ranks - 1) / ranks / bytesPerNs;
}

void JobSchedule::replay(int rank, const std::function<void(const StepSchedule&)>& onStep) const {
    RankClock clock = clockOf(rank);
    auto transfer = m_transfers.begin();
    StepSchedule step;
    for (int index = 0; index < m_spec.steps; ++index) {
        step.number = firstStepNumber + index;
        clock.beginStep(&step);
        while (clock.runToCollective())
            clock.finishCollective(*transfer++);
        onStep(step);

        step.firstRangeId += std::ssize(step.ranges);
        step.firstSequence += m_program.autogradNodes;
        step.ranges.clear();
        step.tasks.clear();
        step.memory.clear();
    }
}

} // namespace simulator
