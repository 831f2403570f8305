// Runs a Program on one rank and gives everything a time. It stops at each exchange, whose end only
// its ranks together can tell. Its state is a few clocks, so every rank of a large job can have one at once.
#pragma once

#include "tests/simulator/platform.h"
#include "tests/simulator/random.h"
#include "tests/simulator/step_schedule.h"

#include <array>
#include <optional>

namespace simulator {

class RankClock {
public:
    struct Arrival {
        std::int64_t timeNs;
        const Task* task;
    };
    struct Machine {
        std::optional<std::int64_t> hostPermille; // of the usual time; else it is drawn for the rank alone
        int kernelNoisePercent = 5;
        std::int64_t clockNs = 0; // even
    };

    // Times that are passed in and out are true ones. Those that are recorded are on the rank's own clock.
    RankClock(const Platform& platform, const Machine& machine, Random random, std::int64_t startNs);

    // The step's events are appended to `record`, unless it is null. That changes no time.
    void beginStep(const Program& program, StepSchedule* record);
    // Runs until the device reaches an exchange, or returns nothing at the end of the step.
    std::optional<Arrival> runToExchange();
    void finishExchange(Transfer transfer);
    std::int64_t idleFromNs() const;

private:
    void run(const Range& range);
    void run(EndRange);
    void run(HostWork work);
    void run(const MemoryChange& change);
    void run(const Task& task);
    void run(SwapRandom) { std::swap(m_random, m_otherRandom); }

    Span spendHostTime(std::int64_t typicalNs);
    Span dispatch(const Task& task, Span call);
    Span execute(const Task& task, std::int64_t submittedNs);
    std::int64_t deviceDurationNs(const Task& task);
    std::int64_t& freeAt(Stream stream) { return m_streamFreeNs[static_cast<std::size_t>(stream)]; }

    const Program* m_program = nullptr;
    const Platform* m_platform;
    Machine m_machine;
    Random m_random, m_otherRandom;
    std::int64_t m_hostPermille, m_devicePermille; // no two machines are quite as fast

    std::int64_t m_hostNs;
    std::int64_t m_queueFreeNs = 0;
    std::array<std::int64_t, 2> m_streamFreeNs{};
    std::int64_t m_lastEventNs = 0;
    std::int64_t m_reservedBytes = 0; // apart from leaks
    std::int64_t m_leakedBytes = 0;

    int m_stepsBegun = 0;
    std::size_t m_next = 0;
    std::optional<Arrival> m_arrival;
    StepSchedule* m_record = nullptr;
    std::vector<int> m_openRanges;
};

} // namespace simulator
