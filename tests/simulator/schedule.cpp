// See schedule.h.
#include "tests/simulator/schedule.h"

#include "tests/simulator/parallel_step.h"
#include "tests/simulator/training_step.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace simulator {

JobSchedule::JobSchedule(const JobSpec& spec)
    : m_spec(spec), m_platform(spec.vendor == Vendor::Ascend ? ascendPlatform : cudaPlatform),
      m_topology(spec), m_fabric(m_topology, m_platform, spec.seed), m_random(spec.seed, 0),
      m_startNs(1'741'000'000'000'000'000 + m_random.between(0, 86'400'000'000'000)), // 3 March 2025
      m_transfers(m_topology.groups().size() + spec.ranks), m_stepEndsNs(spec.ranks) {
    buildPrograms();
    std::vector<RankClock> clocks;
    clocks.reserve(spec.ranks);
    for (int rank = 0; rank < spec.ranks; ++rank)
        clocks.push_back(clockOf(rank));
    for (int step = 0; step < spec.steps; ++step) {
        runStep(clocks, step);
        for (int rank = 0; rank < spec.ranks; ++rank)
            m_stepEndsNs[rank].push_back(clocks[rank].idleFromNs());
    }
    for (const RankClock& clock : clocks)
        m_endNs = std::max(m_endNs, clock.idleFromNs());
}

void JobSchedule::buildPrograms() {
    for (int rank = 0; rank < m_spec.ranks; ++rank) {
        for (int step = 0; step < m_spec.steps; ++step) {
            const int stage = m_topology.places()[rank].stage;
            const bool struck = m_topology.struck(rank, step);
            const auto [entry, isNew] = m_programs.try_emplace({stage, struck});
            if (isNew && m_spec.cluster)
                entry->second = buildParallelStep(m_spec, *m_spec.cluster, m_platform, stage,
                                                  struck ? m_topology.fault() : Fault{});
            else if (isNew)
                entry->second = buildTrainingStep(m_spec, m_platform);
        }
    }
}

const Program& JobSchedule::program(int rank, int step) const {
    return m_programs.at({m_topology.places()[rank].stage, m_topology.struck(rank, step)});
}

RankClock JobSchedule::clockOf(int rank) const {
    RankClock::Machine machine;
    if (m_spec.cluster) {
        const RankPlace& place = m_topology.places()[rank];
        Random host = Random(m_spec.seed, hostStream).branch(place.host);
        machine = {1000 + host.within(std::int64_t{10} * m_spec.cluster->hostNoisePercent),
                   m_spec.cluster->kernelNoisePercent, place.clockNs};
    }
    return {m_platform, machine, Random(m_spec.seed, rank + 1), m_startNs + 500'000};
}

void JobSchedule::runStep(std::vector<RankClock>& clocks, int step) {
    std::vector<int> ready(clocks.size());
    std::iota(ready.begin(), ready.end(), 0);
    for (const int rank : ready)
        clocks[rank].beginStep(program(rank, step), nullptr);
    std::map<std::size_t, std::vector<Waiting>> waiting; // by channel
    while (!ready.empty()) {
        const int rank = ready.back();
        ready.pop_back();
        const auto arrival = clocks[rank].runToExchange();
        if (!arrival)
            continue;
        const Task& task = *arrival->task;
        const std::size_t channel = channelOf(rank, task);
        std::vector<Waiting>& members = waiting[channel];
        members.push_back({rank, *arrival});
        if (std::ssize(members) < (task.pointToPoint() ? 2 : m_topology.groupOf(rank, task.role).size()))
            continue;
        std::vector<Transfer>& transfers = m_transfers[channel];
        transfers.push_back(transferOf(members, {step, std::ssize(transfers)}));
        for (const Waiting& member : members) {
            clocks[member.rank].finishExchange(transfers.back());
            ready.push_back(member.rank);
        }
        waiting.erase(channel);
    }
    if (!waiting.empty())
        throw std::logic_error("the simulated ranks wait for each other for ever");
}

std::size_t JobSchedule::channelOf(int rank, const Task& task) const {
    const Group& group = m_topology.groupOf(rank, task.role);
    if (!task.pointToPoint())
        return group.number;
    return m_topology.groups().size() + std::min(rank, group.ranks[group.placeOf(rank) + task.peerOffset]);
}

Transfer JobSchedule::transferOf(const std::vector<Waiting>& members, Fabric::Occasion occasion) {
    const Task& task = *members.front().arrival.task;
    std::int64_t startNs = 0, localNs = 0, remoteNs = 0;
    for (const Waiting& member : members)
        startNs = std::max(startNs, member.arrival.timeNs);
    if (!m_spec.cluster)
        return {{startNs, startNs + m_random.around(allReduceNs(task.bytes), 8)}};
    for (const Waiting& member : members) {
        for (const Hop& hop : m_fabric.hopsOf(member.rank, *member.arrival.task, occasion)) {
            std::int64_t& slowestNs = hop.remote ? remoteNs : localNs;
            slowestNs = std::max(slowestNs, hop.durationNs);
        }
    }
    const std::int64_t durationNs =
        2 * Transfer::handshakeNs + roundsOf(task.exchange) * (localNs + remoteNs);
    return {{startNs, startNs + durationNs}, localNs, remoteNs};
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
    std::map<std::size_t, std::int64_t> ordinals; // by channel
    StepSchedule step;
    for (int index = 0; index < m_spec.steps; ++index) {
        const Program& current = program(rank, index);
        step.number = firstStepNumber + index;
        step.clockPercent = current.clockPercent;
        clock.beginStep(current, &step);
        while (const auto arrival = clock.runToExchange()) {
            const std::size_t channel = channelOf(rank, *arrival->task);
            const std::int64_t ordinal = ordinals[channel]++;
            clock.finishExchange(m_transfers[channel][ordinal]);
            if (m_spec.cluster)
                step.tasks.back().hops = m_fabric.hopsOf(rank, *arrival->task, {index, ordinal});
        }
        onStep(step);

        step.firstRangeId += std::ssize(step.ranges);
        step.firstSequence += current.autogradNodes;
        step.ranges.clear();
        step.tasks.clear();
        step.memory.clear();
    }
}

} // namespace simulator
