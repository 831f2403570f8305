// Where work waits: for its launch, or for work on another stream. And where a launch waits for the device.
#include "analysis/attribution/attribution.h"
#include "analysis/median.h"
#include "analysis/path/rank_builder.h"
#include "model/text_tests.h"

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;
using model::SliceKind;

// CUDA holds about a thousand launches, and makes the next one wait for room.
constexpr SliceId fullQueueLength = 400;

class StreamGates {
public:
    explicit StreamGates(RankBuilder& builder)
        : m_builder(builder), m_rank(builder.rank), m_slices(builder.slices), m_lanes(builder.network.lanes) {
        findQueue();
        findEventWaits();
        pairHostCollectives();
        measureUsualDelays();
    }

    void add(LaneId lane) {
        const model::SliceRange row = m_lanes[lane].row;
        auto launch = std::ranges::lower_bound(m_rank.launches, row.begin, {}, &model::Launch::work);
        m_lanes[lane].gates.reserve(static_cast<std::size_t>(
            (std::ranges::lower_bound(m_rank.launches, row.end, {}, &model::Launch::work) - launch) * 9 / 8));
        m_joined.assign(m_builder.part.endLane - m_builder.part.firstStream, noSlice);
        Nanos readyNs = std::min(m_rank.wholeTime.startNs, m_slices.startNs[row.begin]);
        bool awaitsEvent = false;
        std::size_t waitsBefore = 0;
        for (SliceId id = row.begin; id < row.end; ++id) {
            if (!isWork(m_slices.kind[id])) {
                awaitsEvent |=
                    model::isAnyOf(m_rank.name(id), {"EVENT_WAIT", "EVENT_WAIT_SQE", "NOTIFY_WAIT"});
                continue;
            }
            const bool launched = launch != m_rank.launches.end() && launch->work == id;
            const SliceId call = launched ? launchingSlice(*launch++) : hostCollectiveCall(id);
            if (call != noSlice) {
                const std::size_t waits =
                    model::gallopNear(std::size_t{0}, m_eventWaitsNs.size(), waitsBefore, [&](std::size_t i) {
                        return m_eventWaitsNs[i] <= m_slices.startNs[call];
                    });
                awaitsEvent |= std::exchange(waitsBefore, waits) < waits;
            }
            addWork(lane, id, call, readyNs, std::exchange(awaitsEvent, false));
            readyNs = m_slices.endNs(id);
        }
    }

private:
    void findQueue() {
        for (const model::FlowSet& set : m_rank.flows) {
            if (!set.bySource.empty() && m_slices.kind[set.bySource.front().from] == SliceKind::Queue &&
                m_slices.kind[set.bySource.front().to] == SliceKind::Queue)
                m_queue = set.bySource;
        }
    }

    // A collective always waits for an event. The other waits are those of the work that is launched next.
    void findEventWaits() {
        for (const SliceId id : m_builder.signs.eventWaits)
            m_eventWaitsNs.push_back(m_slices.startNs[id]);
        std::vector<bool> taken(m_eventWaitsNs.size());
        for (const model::Launch& launch : m_rank.launches) {
            if (taken.empty() || m_slices.kind[launch.work] != SliceKind::Collective ||
                launch.call == noSlice)
                continue;
            const auto placeOf = [&](Nanos timeNs) {
                return std::ranges::lower_bound(m_eventWaitsNs, timeNs) - m_eventWaitsNs.begin();
            };
            const model::TimeRange called = m_slices.time(calledOperator(m_rank, launch.call));
            const auto own = std::max<std::ptrdiff_t>(0, placeOf(m_slices.startNs[launch.call]) - 1);
            std::fill(taken.begin() + std::min(own, placeOf(called.startNs)),
                      taken.begin() + placeOf(called.endNs), true);
        }
        std::size_t kept = 0;
        for (std::size_t i = 0; i < taken.size(); ++i) {
            if (!taken[i])
                m_eventWaitsNs[kept++] = m_eventWaitsNs[i];
        }
        m_eventWaitsNs.resize(kept);
    }

    // gloo's threads take the calls in order. Where the two do not pair off, each has the last call before
    // it.
    void pairHostCollectives() {
        const std::vector<SliceId>& calls = m_builder.signs.collectiveCalls;
        const std::vector<SliceId>& works = m_builder.signs.hostCollectives;
        const auto startNs = [&](SliceId id) { return m_slices.startNs[id]; };
        const bool pairOff = std::ranges::equal(calls, works, std::less_equal{}, startNs, startNs);
        for (std::size_t i = 0; i < works.size(); ++i) {
            const auto after = std::ranges::upper_bound(calls, startNs(works[i]), {}, startNs);
            if (after != calls.begin())
                m_hostCalls[works[i]] = pairOff ? calls[i] : after[-1];
        }
    }

    SliceId hostCollectiveCall(SliceId work) const {
        const auto found = m_hostCalls.find(work);
        return found != m_hostCalls.end() ? found->second : noSlice;
    }

    // Level0 has no runtime calls, so there it is the queue's slice for the operator.
    SliceId launchingSlice(const model::Launch& launch) const {
        if (launch.call != noSlice)
            return launch.call;
        SliceId found = launch.op;
        auto hop = std::ranges::lower_bound(m_queue, m_slices.startNs[launch.op], {},
                                            [&](model::Flow flow) { return m_slices.startNs[flow.from]; });
        for (; hop != m_queue.end() && m_slices.startNs[hop->from] <= m_slices.endNs(launch.op) &&
               (found == launch.op || m_slices.startNs[hop->to] <= m_slices.startNs[launch.work]);
             ++hop)
            found = hop->to;
        return found;
    }

    Nanos sentNs(SliceId call, SliceId work) const {
        return std::clamp(m_slices.startNs[work], m_slices.startNs[call], m_slices.endNs(call));
    }

    void measureUsualDelays() {
        std::vector<Nanos> gaps, launches, calls;
        for (std::size_t i = 0; i < m_rank.launches.size(); i += 1 + m_rank.launches.size() / 4000) {
            const model::Launch& launch = m_rank.launches[i];
            if (m_slices.kind[launch.work] != SliceKind::Kernel)
                continue;
            const SliceId call = launchingSlice(launch);
            const Nanos startNs = m_slices.startNs[launch.work], atNs = sentNs(call, launch.work);
            const Nanos readyNs = i > 0 ? m_slices.endNs(m_rank.launches[i - 1].work) : startNs + 1;
            calls.push_back(m_slices.durationNs[call]);
            if (atNs > readyNs && startNs - atNs <= promptNs)
                launches.push_back(std::max<Nanos>(startNs - atNs, 0));
            else if (atNs + promptNs < readyNs && readyNs <= startNs && startNs - readyNs <= promptNs)
                gaps.push_back(startNs - readyNs);
        }
        m_usualGapNs = gaps.empty() ? 0 : medianOf(gaps);
        m_usualLaunchNs = launches.empty() ? 0 : medianOf(launches);
        m_usualCallNs = calls.empty() ? 0 : medianOf(calls);
    }

    // A copy from or to pageable memory holds its call until the stream is idle, and so does a full queue
    // until there is room. Returns whether the work was sent before that wait.
    bool addBlockedCall(LaneId lane, SliceId work, LaneId thread, SliceId call) {
        const model::TimeRange time = m_slices.time(call);
        if (m_rank.labelOf(call).activity == model::Activity::Sync)
            return true;
        const bool copy = m_slices.kind[work] == SliceKind::Copy;
        if (m_slices.kind[call] != SliceKind::Runtime ||
            time.durationNs() <= 2 * m_usualCallNs + (copy ? promptNs : 0) ||
            (!copy && (work - m_lanes[lane].row.begin < fullQueueLength ||
                       m_slices.startNs[work - fullQueueLength] < time.endNs)))
            return false;
        const SliceId awaited = m_builder.lastEnded(m_lanes[lane], time.endNs);
        const Nanos readyNs = time.startNs + m_usualCallNs;
        if (awaited == noSlice || awaited > work || m_slices.endNs(awaited) <= readyNs ||
            (copy && awaited + 1 < work && m_slices.endNs(work - 1) > time.endNs &&
             work - awaited < fullQueueLength))
            return false;
        Cause cause{m_builder.endOf(lane, awaited), Wait::Sync, time.endNs - m_slices.endNs(awaited)};
        m_builder.addGates(thread, call, {readyNs, time.endNs}, cause.usualNs, {&cause, 1});
        return true;
    }

    Nanos issuedNs(SliceId work) const {
        const model::Launch* launch = m_rank.launchOf(work);
        return launch ? m_slices.startNs[launchingSlice(*launch)] : -model::maxTimeNs;
    }

    // The last work of another stream that was launched before this and has ended, or noSlice. With `whole`,
    // everything that was launched there before must have ended.
    SliceId awaitedOn(const Lane& other, Nanos startNs, SliceId call, bool whole) const {
        SliceId id = m_builder.lastEnded(other, startNs);
        if (id == noSlice || call == noSlice)
            return id;
        const auto workFrom = [&](SliceId at) {
            while (at < other.row.end && !isWork(m_slices.kind[at]))
                ++at;
            return at;
        };
        const auto isEarlier = [&](SliceId at) {
            at = workFrom(at);
            return at < other.row.end && issuedNs(at) <= m_slices.startNs[call];
        };
        if (isEarlier(id))
            return whole && isEarlier(id + 1) && m_rank.launchOf(id) ? noSlice : id;
        id = model::gallopNear(other.row.begin, id, id, isEarlier);
        return id > other.row.begin ? id - 1 : noSlice;
    }

    void addEventCauses(LaneId lane, SliceId work, SliceId call, bool onlyProducers) {
        const RankNetwork& part = m_builder.part;
        for (LaneId id = part.firstStream; id < part.endLane; ++id) {
            const Lane& other = m_lanes[id];
            if (id == lane || other.track->nests ||
                m_rank.deviceOf(*other.track) != m_rank.deviceOf(*m_lanes[lane].track) ||
                (onlyProducers && other.track->role == model::TrackRole::Communication))
                continue;
            const SliceId awaited = awaitedOn(other, m_slices.startNs[work], call, onlyProducers);
            if (awaited != noSlice && std::exchange(m_joined[id - part.firstStream], awaited) != awaited)
                m_causes.push_back({m_builder.endOf(id, awaited), Wait::Event, m_usualGapNs});
        }
    }

    // Work that overlaps on one stream lies in several rows, and still starts in order.
    void addNeighbourRows(LaneId lane, SliceId work, Nanos readyNs) {
        const Nanos startNs = m_slices.startNs[work];
        for (const LaneId id : {lane - 1, lane + 1}) {
            if (id < m_builder.part.firstStream || id >= m_builder.part.endLane ||
                m_lanes[id].track != m_lanes[lane].track)
                continue;
            const SliceId next = m_slices.firstStartingFrom(m_lanes[id].row, startNs + (id < lane ? 1 : 0));
            if (next > m_lanes[id].row.begin && isWork(m_slices.kind[next - 1]) &&
                m_slices.endNs(next - 1) > readyNs)
                m_causes.push_back(
                    {{id, next - 1, std::min(startNs, m_slices.endNs(next - 1))}, Wait::Event, m_usualGapNs});
        }
    }

    void addWork(LaneId lane, SliceId work, SliceId call, Nanos readyNs, bool awaitsEvent) {
        const Nanos startNs = m_slices.startNs[work];
        m_causes.clear();
        if (const LaneId thread = call != noSlice ? m_builder.laneOf(call) : noLane; thread != noLane) {
            const Nanos atNs =
                addBlockedCall(lane, work, thread, call) ? m_slices.startNs[call] : sentNs(call, work);
            m_causes.push_back({{thread, noSlice, atNs}, Wait::Launch, m_usualLaunchNs});
        }
        if (m_slices.kind[work] != SliceKind::HostCollective) {
            addNeighbourRows(lane, work, readyNs);
            Nanos explainedNs = readyNs;
            for (const Cause& cause : m_causes)
                explainedNs = std::max(explainedNs, cause.source.timeNs);
            const bool unexplained = startNs - explainedNs > promptNs;
            if (unexplained || awaitsEvent || m_slices.kind[work] == SliceKind::Collective)
                addEventCauses(lane, work, call, !unexplained && !awaitsEvent);
        }
        if (m_builder.addGates(lane, work, {readyNs, startNs}, m_usualGapNs, m_causes) == Wait::Launch)
            m_builder.part.launchedLate.insert(work);
    }

    RankBuilder& m_builder;
    const model::Rank& m_rank;
    const model::Slices& m_slices;
    std::vector<Lane>& m_lanes;
    std::span<const model::Flow> m_queue;
    std::vector<Nanos> m_eventWaitsNs;
    std::map<SliceId, SliceId> m_hostCalls;
    Nanos m_usualGapNs = 0;
    Nanos m_usualLaunchNs = 0;
    Nanos m_usualCallNs = 0;
    std::vector<SliceId> m_joined; // by stream: the last work there that this one has waited for
    std::vector<Cause> m_causes;
};

} // namespace

void addStreamGates(RankBuilder& builder) {
    builder.part.launchedLate = model::SliceSet(builder.slices.size());
    StreamGates gates(builder);
    for (LaneId lane = builder.part.firstStream; lane < builder.part.endLane; ++lane)
        gates.add(lane);
}

} // namespace analysis::path
