// See ascend_counters.h.
#include "tests/simulator/ascend_counters.h"

#include "tests/simulator/ascend_memory.h"

namespace simulator {
namespace {

constexpr std::int64_t samplesPerModuleSample = 10;
constexpr std::int64_t librariesKb = 410'000, driverKb = 3'350'000;

// They add up to the process's memory. To the driver, PyTorch's allocator is the application.
std::vector<DriverModule> driverModules(std::int64_t reservedBytes) {
    constexpr std::int64_t hcclBytes = std::int64_t{240} << 20;
    return {{0, "SLOG", 0},
            {3, "HCCL", hcclBytes},
            {7, "RUNTIME", librariesKb * 1024 - hcclBytes - graphEnginePoolBytes},
            {33, "APP", reservedBytes},
            {45, "GE", graphEnginePoolBytes}};
}

} // namespace

// As in real captures, sampling starts before the first slice.
AscendCounters::AscendCounters(std::int64_t startNs, std::int64_t reservedBytes, std::int64_t periodNs)
    : m_periodNs(periodNs), m_nextSampleNs(startNs - periodNs), m_reservedBytes(reservedBytes) {}

void AscendCounters::addTo(AscendStep& step) {
    const StepSchedule& schedule = step.schedule;
    auto memory = schedule.memory.begin();
    const auto sampleUntil = [&](std::int64_t endNs) {
        while (m_nextSampleNs < endNs) {
            for (; memory != schedule.memory.end() && memory->timeNs <= m_nextSampleNs; ++memory)
                m_reservedBytes = memory->change.reservedBytes;
            step.samples.push_back(takeSample());
        }
    };
    if (m_samples > 0 && m_megahertz != megahertzOf(schedule)) { // a change is recorded at once
        const std::int64_t changeNs = schedule.tasks.front().device.startNs;
        sampleUntil(changeNs);
        m_nextSampleNs = changeNs;
    }
    m_megahertz = megahertzOf(schedule);
    for (const TimedTask& timed : schedule.tasks) {
        if (timed.task->stream != Stream::Compute)
            continue;
        sampleUntil(timed.device.at(50));
        m_movedBytes += timed.task->bytes;
    }
}

CounterSample AscendCounters::takeSample() {
    const std::int64_t megabytesPerSecond = m_movedBytes * 1000 / m_periodNs;
    const std::int64_t processKb = m_reservedBytes / 1024 + librariesKb;
    CounterSample sample{m_nextSampleNs,           m_megahertz, megabytesPerSecond * 640,
                         megabytesPerSecond * 360, processKb,   processKb + driverKb};
    if (m_samples++ % samplesPerModuleSample == 0)
        sample.modules = driverModules(m_reservedBytes);
    m_movedBytes = 0;
    m_nextSampleNs += m_periodNs;
    return sample;
}

} // namespace simulator
