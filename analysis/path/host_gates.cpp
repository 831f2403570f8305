// Where a thread waits: for the launch queue, for the device, for autograd, or for a collective on the CPU.
#include "analysis/attribution/attribution.h"
#include "analysis/median.h"
#include "analysis/path/rank_builder.h"
#include "model/relations.h"

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;
using model::SliceKind;

// By this much the device's clock may be ahead of the host's.
constexpr Nanos syncSkewNs = 50'000;
// A thread that has done nothing for this long when something ends, and soon goes on, has waited for it.
constexpr Nanos shortestSilentWaitNs = 100'000;

Point threadPoint(LaneId lane, Nanos timeNs) {
    return {lane, noSlice, timeNs};
}

// The stretch around a time in which nothing starts or ends on a thread; empty if it is inside an operator,
// which is then at work.
model::TimeRange silenceAround(const RankBuilder& builder, LaneId lane, Nanos timeNs,
                               bool alsoInOperators = false) {
    const model::Slices& slices = builder.slices;
    const model::Track& track = *builder.network.lanes[lane].track;
    model::TimeRange silence = builder.rank.wholeTime.united({timeNs, timeNs});
    for (std::size_t index = 0; index < track.rowCount(); ++index) {
        const model::SliceRange row = track.row(index);
        const SliceId next = slices.firstStartingFrom(row, timeNs);
        if (next < row.end)
            silence.endNs = std::min(silence.endNs, slices.startNs[next]);
        if (next == row.begin)
            continue;
        const model::TimeRange last = slices.time(next - 1);
        silence.startNs = std::max(silence.startNs, last.endNs < timeNs ? last.endNs : last.startNs);
        if (last.endNs < timeNs)
            continue;
        silence.endNs = std::min(silence.endNs, last.endNs);
        if (!alsoInOperators && builder.rank.name(next - 1).starts_with("aten::"))
            return {timeNs, timeNs};
    }
    return silence;
}

void addSilentWait(RankBuilder& builder, LaneId lane, model::TimeRange silence, SliceId slice, Cause cause) {
    const Nanos waitedNs = cause.source.timeNs - silence.startNs;
    if (waitedNs >= shortestSilentWaitNs && (silence.endNs - cause.source.timeNs) / 4 <= waitedNs)
        builder.addGates(lane, slice, {silence.startNs, cause.source.timeNs}, 0, {&cause, 1});
}

void addQueueGates(RankBuilder& builder, const model::FlowSet& set) {
    const model::Slices& slices = builder.slices;
    const auto isHop = [&](model::Flow flow) {
        return slices.kind[flow.from] == SliceKind::Queue && slices.kind[flow.to] == SliceKind::Queue;
    };
    const auto readyNs = [&](SliceId id) {
        const SliceId before = model::neighbourInRow(builder.rank, id, model::Direction::Backward);
        return before != noSlice ? slices.endNs(before) : builder.rank.wholeTime.startNs;
    };
    std::array<std::vector<Nanos>, 2> delays; // after the hop before, and after the operator
    for (std::size_t i = 0; i < set.byTarget.size(); i += 1 + set.byTarget.size() / 2000) {
        if (const model::Flow flow = set.byTarget[i]; isHop(flow)) {
            const Nanos ownNs = readyNs(flow.to), sentNs = slices.endNs(flow.from);
            delays[sentNs > ownNs ? 1 : 0].push_back(
                std::clamp<Nanos>(slices.startNs[flow.to] - std::max(ownNs, sentNs), 0, promptNs));
        }
    }
    const Nanos usualOwnNs = delays[0].empty() ? 0 : medianOf(delays[0]);
    const Nanos usualHopNs = delays[1].empty() ? 0 : medianOf(delays[1]);
    for (const model::Flow flow : set.byTarget) {
        const LaneId from = isHop(flow) ? builder.laneOf(flow.from) : noLane;
        const LaneId to = from != noLane ? builder.laneOf(flow.to) : noLane;
        if (to == noLane || to == from)
            continue;
        Lane& lane = builder.network.lanes[to];
        if (!std::exchange(lane.launches, true))
            lane.gates.reserve(lane.track->row(0).size() + 1);
        const Nanos startNs = slices.startNs[flow.to];
        Cause cause{
            threadPoint(from, std::clamp(startNs, slices.startNs[flow.from], slices.endNs(flow.from))),
            Wait::Queue, usualHopNs};
        builder.addGates(to, flow.to, {readyNs(flow.to), startNs}, usualOwnNs, {&cause, 1});
    }
}

// No profiler says which stream a call waited for, so it is all the work that had ended when it returned.
void addSyncGate(RankBuilder& builder, LaneId lane, SliceId sync, std::vector<Cause>& causes) {
    const model::Slices& slices = builder.slices;
    const model::TimeRange time = slices.time(sync);
    Nanos lastNs = time.startNs;
    causes.clear();
    for (LaneId id = builder.part.firstStream; id < builder.part.endLane; ++id) {
        const Lane& stream = builder.network.lanes[id];
        const SliceId late =
            builder.lastEnded(stream, time.endNs + std::min(syncSkewNs, time.durationNs() / 4));
        const SliceId origin = late != noSlice ? originOf(builder.rank, late) : noSlice;
        const SliceId work = origin != noSlice && slices.startNs[origin] < time.startNs
                                 ? late
                                 : builder.lastEnded(stream, time.endNs);
        if (work == noSlice || slices.kind[work] == SliceKind::HostCollective)
            continue;
        causes.push_back({builder.endOf(id, work), Wait::Sync});
        lastNs = std::max(lastNs, std::min(slices.endNs(work), time.endNs));
    }
    for (Cause& cause : causes)
        cause.usualNs = time.endNs - lastNs;
    if (causes.empty())
        causes.push_back({{}, Wait::Sync});
    builder.addGates(lane, sync, time, time.endNs - lastNs, causes);
}

void addSyncGates(RankBuilder& builder) {
    const model::Slices& slices = builder.slices;
    const RankNetwork& part = builder.part;
    std::map<LaneId, Nanos> reachedNs;
    std::vector<Cause> causes;
    for (const SliceId sync : builder.signs.syncs) {
        const LaneId lane = builder.laneOf(sync);
        const auto [reached, isFirst] = reachedNs.try_emplace(lane);
        if (!isFirst && slices.endNs(sync) <= reached->second) // one layer of the runtime calls the next
            continue;
        reached->second = slices.endNs(sync);
        addSyncGate(builder, lane, sync, causes);
        for (LaneId other = part.firstLane; other < part.firstStream; ++other) {
            const Lane& thread = builder.network.lanes[other];
            if (other == lane || thread.backward)
                continue;
            if (thread.launches) { // the queue is drained before the call
                const model::SliceRange row = thread.track->row(0);
                const SliceId next = slices.firstStartingFrom(row, slices.startNs[sync]);
                const Nanos drainedNs = next > row.begin ? slices.endNs(next - 1) : slices.startNs[sync];
                if (drainedNs < slices.startNs[sync])
                    addSilentWait(
                        builder, lane,
                        {silenceAround(builder, lane, drainedNs, true).startNs, slices.startNs[sync]}, sync,
                        {threadPoint(other, drainedNs), Wait::HandOver});
            } else if (lane == part.mainThread && builder.rank.steps.empty() &&
                       slices.durationNs[sync] >= shortestSilentWaitNs) {
                // Without the framework's slices, nothing else shows that this thread feeds the others.
                const model::TimeRange silence = silenceAround(builder, other, slices.endNs(sync));
                addSilentWait(builder, other, silence, noSlice,
                              {threadPoint(lane, slices.endNs(sync)), Wait::HandOver});
            }
        }
    }
}

// Level0 records no runtime calls. There, an operator that reads a result and returns right after the device
// has finished was waiting for it.
void addReadBackGates(RankBuilder& builder) {
    const model::Slices& slices = builder.slices;
    for (const SliceId op : builder.signs.readBacks) {
        const LaneId lane = slices.durationNs[op] >= shortestSilentWaitNs ? builder.laneOf(op) : noLane;
        for (LaneId id = builder.part.firstStream; lane != noLane && id < builder.part.endLane; ++id) {
            const SliceId work = builder.lastEnded(builder.network.lanes[id], slices.endNs(op));
            if (work != noSlice && model::isDeviceWork(slices.kind[work]) &&
                slices.endNs(work) > slices.startNs[op])
                addSilentWait(builder, lane, silenceAround(builder, lane, slices.endNs(work), true), op,
                              {builder.endOf(id, work), Wait::Sync});
        }
    }
}

// While autograd's thread works, the one that called backward() starts nothing.
void addHandOvers(RankBuilder& builder, LaneId lane) {
    const model::Slices& slices = builder.slices;
    const LaneId main = builder.part.mainThread;
    const model::SliceRange row = builder.network.lanes[lane].track->row(0);
    Nanos readyNs = builder.rank.wholeTime.startNs;
    for (SliceId first = row.begin, end = 0; first < row.end; first = end) {
        const Nanos startNs = slices.startNs[first];
        const Nanos resumedNs = silenceAround(builder, main, startNs + 1).endNs;
        end = std::max(first + 1, slices.firstStartingFrom({first, row.end}, resumedNs));
        const Nanos endNs = slices.endNs(end - 1);
        Cause called{threadPoint(main, startNs), Wait::HandOver};
        builder.addGates(lane, first, {readyNs, startNs}, 0, {&called, 1});
        Cause returned{threadPoint(lane, std::min(endNs, resumedNs)), Wait::HandOver};
        if (returned.source.timeNs > startNs)
            builder.addGates(main, noSlice, {startNs, returned.source.timeNs}, 0, {&returned, 1});
        readyNs = endNs;
    }
}

// Any other thread is taken to be set going by each step, or it would hold all later steps in their places.
void followSteps(RankBuilder& builder, LaneId lane) {
    for (const model::Step& step : builder.rank.steps) {
        if (step.onHost)
            builder.network.lanes[lane].gates.push_back(
                {step.time.startNs, step.time.startNs, model::maxDurationNs,
                 threadPoint(builder.part.mainThread, step.time.startNs), noSlice, Wait::HandOver, true});
    }
}

void addHostCollectiveWaits(RankBuilder& builder) {
    const RankNetwork& part = builder.part;
    for (const SliceId id : builder.signs.hostCollectives) {
        const Point end = builder.endOf(builder.laneOf(id), id);
        model::TimeRange silence = silenceAround(builder, part.mainThread, end.timeNs);
        for (LaneId lane = part.firstLane; lane < part.firstStream; ++lane) {
            if (builder.network.lanes[lane].backward)
                silence = silence.clippedTo(silenceAround(builder, lane, end.timeNs));
        }
        addSilentWait(builder, part.mainThread, silence, id, {end, Wait::Sync});
    }
}

} // namespace

void addHostGates(RankBuilder& builder) {
    const RankNetwork& part = builder.part;
    if (part.mainThread == noLane)
        return;
    for (const model::FlowSet& set : builder.rank.flows)
        addQueueGates(builder, set);
    addSyncGates(builder);
    addReadBackGates(builder);
    addHostCollectiveWaits(builder);
    for (LaneId id = part.firstLane; id < part.firstStream; ++id) {
        if (builder.network.lanes[id].backward)
            addHandOvers(builder, id);
        else if (id != part.mainThread && !builder.network.lanes[id].launches)
            followSteps(builder, id);
    }
}

} // namespace analysis::path
