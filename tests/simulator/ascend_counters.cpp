// See ascend_counters.h.
#include "tests/simulator/ascend_counters.h"

namespace simulator {
namespace {

constexpr std::int64_t samplePeriodNs = 2'000'000;

} // namespace

// As in real captures, sampling starts before the first slice.
AscendCounters::AscendCounters(EventStream& events, const AscendLanes& lanes, std::int64_t startNs,
                               std::int64_t reservedBytes)
    : m_events(events), m_lanes(lanes), m_nextSampleNs(startNs - samplePeriodNs),
      m_reservedBytes(reservedBytes) {}

void AscendCounters::write(const StepSchedule& step) {
    auto memory = step.memory.begin();
    for (const TimedTask& timed : step.tasks) {
        if (timed.task->stream != Stream::Compute)
            continue;
        while (m_nextSampleNs < timed.device.at(50)) {
            for (; memory != step.memory.end() && memory->timeNs <= m_nextSampleNs; ++memory)
                m_reservedBytes = memory->change.reservedBytes;
            writeSample();
        }
        m_movedBytes += timed.task->bytes;
    }
}

void AscendCounters::writeSample() {
    constexpr std::int64_t runtimeKb = 410'000, driverKb = 3'350'000;
    const std::int64_t timeNs = m_nextSampleNs;
    const std::int64_t megabytesPerSecond = m_movedBytes * 1000 / samplePeriodNs;
    const std::int64_t processKb = m_reservedBytes / 1024 + runtimeKb;
    const auto decimal = [](std::int64_t value) { return Thousandths{value * 1000}; };
    m_events.counter(m_lanes.frequency, "AI Core Freq", timeNs, {"MHz", 1800});
    m_events.counter(m_lanes.bandwidth, "HBM 0/Read", timeNs,
                     {"Read(MB/s)", Thousandths{megabytesPerSecond * 640}});
    m_events.counter(m_lanes.bandwidth, "HBM 0/Write", timeNs,
                     {"Write(MB/s)", Thousandths{megabytesPerSecond * 360}});
    m_events.counter(m_lanes.memory, "APP/HBM", timeNs, {"KB", decimal(processKb)});
    m_events.counter(m_lanes.memory, "Device/HBM", timeNs, {"KB", decimal(processKb + driverKb)});
    m_movedBytes = 0;
    m_nextSampleNs += samplePeriodNs;
}

} // namespace simulator
