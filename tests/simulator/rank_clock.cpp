// See rank_clock.h.
#include "tests/simulator/rank_clock.h"

#include <algorithm>

namespace simulator {

RankClock::RankClock(const Platform& platform, const Machine& machine, Random random, std::int64_t startNs)
    : m_platform(&platform), m_machine(machine), m_random(random), m_otherRandom(random.branch(0)),
      m_hostPermille(machine.hostPermille.value_or(m_random.between(950, 1050))),
      m_devicePermille(1000 + m_random.within(std::int64_t{2} * machine.kernelNoisePercent)),
      m_hostNs(startNs + machine.clockNs + m_random.between(0, 400'000)) {}

void RankClock::beginStep(const Program& program, StepSchedule* record) {
    m_program = &program;
    m_record = record;
    m_next = 0;
    ++m_stepsBegun;
}

std::optional<RankClock::Arrival> RankClock::runToExchange() {
    m_arrival.reset();
    while (!m_arrival && m_next < m_program->instructions.size())
        std::visit([this](const auto& instruction) { run(instruction); }, m_program->instructions[m_next++]);
    return m_arrival;
}

void RankClock::finishExchange(Transfer transfer) {
    transfer.time.startNs += m_machine.clockNs;
    transfer.time.endNs += m_machine.clockNs;
    freeAt(Stream::Communication) = transfer.time.endNs;
    if (m_record) {
        m_record->tasks.back().transfer = transfer;
        m_record->tasks.back().device.endNs = transfer.time.endNs;
    }
}

std::int64_t RankClock::idleFromNs() const {
    return std::max(m_hostNs, std::ranges::max(m_streamFreeNs)) - m_machine.clockNs;
}

Span RankClock::spendHostTime(std::int64_t typicalNs) {
    const std::int64_t startNs = m_hostNs;
    const bool coldCaches = m_stepsBegun == 1;
    m_hostNs += m_random.around(typicalNs, 30) * m_hostPermille / (coldCaches ? 520 : 1000);
    if (m_random.oneIn(900)) // the thread loses its core
        m_hostNs += m_random.between(30'000, 200'000);
    return {startNs, m_hostNs};
}

// Time passes on both sides of each edge, so that no two ranges share one and nesting is never in doubt.
void RankClock::run(const Range& range) {
    const std::int64_t startNs = spendHostTime(3'500).endNs;
    spendHostTime(range.kind == RangeKind::PythonFrame ? 16'000 : 12'000);
    if (!m_record)
        return;
    const bool nested = !m_openRanges.empty() && m_record->threadOf(m_openRanges.back()) == range.thread;
    m_record->ranges.push_back({&range, {startNs, startNs}, nested ? m_openRanges.back() : noRange});
    m_openRanges.push_back(static_cast<int>(m_record->ranges.size()) - 1);
}

void RankClock::run(EndRange) {
    spendHostTime(4'000);
    if (!m_record)
        return;
    m_record->ranges[m_openRanges.back()].time.endNs = m_hostNs;
    m_openRanges.pop_back();
}

void RankClock::run(HostWork work) {
    if (work.exact)
        m_hostNs += work.durationNs;
    else
        spendHostTime(work.durationNs);
}

void RankClock::run(const MemoryChange& change) {
    spendHostTime(900);
    // The program describes the first step. The allocator keeps what it reserved then.
    m_reservedBytes = std::max(m_reservedBytes, change.reservedBytes);
    MemoryChange actual = change;
    if (change.leaks) {
        actual.address += m_leakedBytes;
        m_leakedBytes += change.bytes;
    }
    actual.allocatedBytes += m_leakedBytes;
    actual.reservedBytes = m_reservedBytes + roundedUp(m_leakedBytes, m_program->segmentBytes);
    if (m_record)
        m_record->memory.push_back({actual, m_openRanges.back(), m_hostNs});
}

void RankClock::run(const Task& task) {
    if (!task.recorded) {
        if (task.kind == TaskKind::RecordEvent)
            m_lastEventNs = freeAt(task.stream);
        else
            freeAt(task.stream) = std::max(freeAt(task.stream), m_lastEventNs);
        return;
    }
    spendHostTime(1'200);
    TimedTask timed{&task, m_record ? m_openRanges.back() : noRange};
    timed.call = spendHostTime(m_platform->launchNs * (task.kind == TaskKind::Exchange ? 4 : 1));
    if (task.kind == TaskKind::Synchronize) {
        m_hostNs = std::max(m_hostNs, freeAt(task.stream));
        timed.call.endNs = spendHostTime(6'000).endNs;
    } else {
        timed.dispatch = dispatch(task, timed.call);
        timed.device = execute(task, std::max(timed.call.endNs, timed.dispatch.endNs));
    }
    if (m_record)
        m_record->tasks.push_back(timed);
}

Span RankClock::dispatch(const Task& task, Span call) {
    if (m_platform->dispatchNs == 0)
        return {};
    const std::int64_t typicalNs = m_platform->dispatchNs * (task.kind == TaskKind::Exchange ? 5 : 1);
    const std::int64_t startNs = std::max(call.endNs, m_queueFreeNs) + m_random.between(1'500, 6'000);
    m_queueFreeNs = startNs + m_random.around(typicalNs, 35);
    return {startNs, m_queueFreeNs};
}

Span RankClock::execute(const Task& task, std::int64_t submittedNs) {
    std::int64_t startNs = std::max(submittedNs + 3'000, freeAt(task.stream)) + m_random.between(800, 2'000);
    // Ascend uses a task's start as its flow id. Each stream gets its own parity, so that no two collide.
    startNs += (startNs + static_cast<int>(task.stream)) % 2;
    std::int64_t endNs = startNs + deviceDurationNs(task);
    if (task.kind == TaskKind::RecordEvent)
        m_lastEventNs = endNs;
    else if (task.kind == TaskKind::WaitEvent)
        endNs = std::max(endNs, m_lastEventNs);
    else if (task.kind == TaskKind::Exchange)
        m_arrival = Arrival{startNs - m_machine.clockNs, &task};
    freeAt(task.stream) = endNs;
    return {startNs, endNs};
}

std::int64_t RankClock::deviceDurationNs(const Task& task) {
    std::int64_t busyNs = 0;
    switch (task.kind) {
    case TaskKind::Kernel:
        busyNs = std::max(task.flops / m_platform->flopsPerNs, task.bytes / m_platform->memoryBytesPerNs);
        busyNs = busyNs * m_program->kernelPercent / 100;
        break;
    case TaskKind::CopyOnDevice: busyNs = 2 * task.bytes / m_platform->memoryBytesPerNs; break;
    case TaskKind::CopyToDevice:
    case TaskKind::CopyToHost: busyNs = task.bytes / m_platform->hostCopyBytesPerNs; break;
    default: return 20;
    }
    return m_random.around(2'200 + busyNs, m_machine.kernelNoisePercent) * m_devicePermille / 1000;
}

} // namespace simulator
