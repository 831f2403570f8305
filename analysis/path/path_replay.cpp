// The replay follows each lane's gain: how much sooner than in the capture it gets to a point. With nothing
// changed every gain is zero, so the measured times come out exactly.
#include "analysis/path/changes.h"

namespace analysis::path {
namespace {

using model::Nanos;

class Sweep {
public:
    Sweep(const Network& network, const Changes& changes)
        : m_network(network), m_changes(changes), m_baseNs(network.gateCount), m_hints(network.lanes.size()) {
        std::vector<GateIndex> passed(network.lanes.size(), 1);
        for (const Lane& lane : network.lanes)
            m_baseNs[lane.firstGate] = 0;
        for (const Network::Run& run : network.order) {
            for (GateIndex& index = passed[run.lane]; index < run.end; ++index)
                pass(run.lane, index);
        }
    }

    std::vector<Nanos> stepTimesOf(const RankNetwork& part) {
        std::vector<Nanos> times;
        std::optional<Nanos> reachedNs;
        for (std::size_t i = 0; i < part.steps.size(); ++i) {
            const StepBounds& bounds = part.steps[i];
            const model::TimeRange wall = part.walls.steps[i].time;
            const Nanos dueNs = part.rank->steps.empty() ? wall.startNs : part.rank->steps[i].time.startNs;
            // A step without any work moves with the one before it.
            const Nanos carriedNs = reachedNs ? part.walls.steps[i - 1].time.endNs - *reachedNs : 0;
            Nanos startNs = dueNs - (bounds.start.lane != noLane ? gainAt(bounds.start) : carriedNs);
            startNs = std::max(startNs, reachedNs.value_or(startNs));
            Nanos lastNs = -model::maxTimeNs, replayedNs = -model::maxTimeNs;
            for (const Point& end : bounds.ends) {
                lastNs = std::max(lastNs, end.timeNs);
                replayedNs = std::max(replayedNs, end.timeNs - gainAt(end));
            }
            reachedNs =
                std::max(startNs, wall.endNs - (bounds.ends.empty() ? carriedNs : lastNs - replayedNs));
            times.push_back(*reachedNs - startNs);
        }
        return times;
    }

private:
    Nanos savedNs(LaneId lane, Nanos timeNs, bool asSource) {
        const SavedTime* saved = m_changes.lanes[lane].saved.get();
        return saved ? saved->until(timeNs, m_hints[lane][asSource ? 1 : 0]) : 0;
    }

    Nanos gainAt(Point point, GateIndex gate) {
        return m_baseNs[m_network.lanes[point.lane].firstGate + gate] +
               savedNs(point.lane, point.timeNs, true);
    }
    Nanos gainAt(Point point) { return gainAt(point, m_network.lanes[point.lane].gateBefore(point)); }

    bool isLifted(LaneId lane, const Gate& gate) const {
        if (gate.wait == Wait::Arrival || gate.wait == Wait::Meeting)
            return m_changes.noPeerWaits;
        const model::Intervals& unblocked = m_changes.lanes[lane].unblocked;
        if (unblocked.empty() || gate.slice == model::noSlice)
            return false;
        const auto around = std::ranges::lower_bound(unblocked, gate.timeNs, {}, &model::TimeRange::endNs);
        return around != unblocked.end() && around->startNs <= gate.timeNs &&
               (gate.wait == Wait::Sync || (gate.wait == Wait::HandOver && !m_network.lanes[lane].backward));
    }

    bool arrivesAtOnce(const Lane& lane, const Gate& gate) const {
        if (m_changes.noLaunchGaps)
            return (gate.wait == Wait::Launch || gate.wait == Wait::Queue) &&
                   !m_network.ranks[lane.rank].walls.onHost;
        const std::optional<model::SliceSet>& chosen = m_changes.launchedInTime[lane.rank];
        return gate.wait == Wait::Launch && chosen && chosen->contains(gate.slice);
    }

    void pass(LaneId id, GateIndex index) {
        const Lane& lane = m_network.lanes[id];
        const Gate& gate = lane.gates[index];
        Nanos gainNs = m_baseNs[lane.firstGate + index - 1] + savedNs(id, gate.readyNs, false);
        if (isLifted(id, gate)) {
            gainNs += gate.timeNs - gate.readyNs;
        } else if (gate.source.lane != noLane) {
            const Nanos sourceSlackNs = arrivesAtOnce(lane, gate)
                                            ? std::max<Nanos>(0, gate.timeNs - gate.source.timeNs)
                                        : gate.sourceBinds ? 0
                                                           : gate.slackNs;
            gainNs = std::min(gainNs + (gate.sourceBinds ? gate.slackNs : 0),
                              gainAt(gate.source, lane.sourceGates[index]) + sourceSlackNs);
        }
        m_baseNs[lane.firstGate + index] =
            std::clamp(gainNs, -model::maxDurationNs, model::maxDurationNs) - savedNs(id, gate.timeNs, false);
    }

    const Network& m_network;
    const Changes& m_changes;
    model::FixedArray<Nanos> m_baseNs; // by gate: the gain there, less what its lane had saved by then
    std::vector<std::array<std::size_t, 2>> m_hints;
};

} // namespace

StepTimes replayWith(const Network& network, const Changes& changes) {
    Sweep sweep(network, changes);
    StepTimes times;
    for (const RankNetwork& part : network.ranks)
        times.push_back(sweep.stepTimesOf(part));
    return times;
}

} // namespace analysis::path
