// Puts the ranks' gates together, and finds an order in which each comes after what it waits for.
#include "analysis/overview/step_walls.h"
#include "analysis/path/rank_builder.h"
#include "model/parallel.h"

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;

// Of a step that the host does not show, only its work tells when it ran.
void boundStepsByWork(const Network& network, std::uint32_t index, RankNetwork& part, bool hasProgram) {
    const model::Slices& slices = part.rank->slices;
    std::size_t step = 0;
    for (const SliceId id : part.walls.work) {
        while (step + 1 < part.steps.size() && slices.startNs[id] >= part.walls.steps[step].time.endNs)
            ++step;
        const model::StepWall& wall = part.walls.steps[step];
        const LaneId lane = wall.hostNs && hasProgram ? noLane : network.laneOf(index, id);
        if (lane == noLane || slices.startNs[id] > wall.time.endNs || network.isCopyOfCollective(index, id))
            continue;
        StepBounds& bounds = part.steps[step];
        const SliceId work = isWork(slices.kind[id]) ? id : noSlice;
        if (bounds.start.lane == noLane && wall.number && slices.endNs(id) >= wall.time.startNs)
            bounds.start = {lane, work, slices.startNs[id]};
        const Point end{lane, work, std::min(slices.endNs(id), wall.time.endNs)};
        const auto known = std::ranges::find(bounds.ends, lane, &Point::lane);
        (known != bounds.ends.end() ? *known : bounds.ends.emplace_back()) = end;
    }
}

void boundSteps(const Network& network, std::uint32_t index, RankNetwork& part) {
    const model::Rank& rank = *part.rank;
    part.steps.resize(part.walls.steps.size());
    // In graph mode the device marks the steps, and the runtime's threads only stand by.
    const bool hasProgram = part.mainThread != noLane &&
                            network.lanes[part.mainThread].track->role == model::TrackRole::Framework;
    bool allOnHost = hasProgram;
    for (std::size_t i = 0; i < part.steps.size(); ++i) {
        allOnHost &= part.walls.steps[i].hostNs.has_value();
        if (part.walls.steps[i].hostNs && hasProgram)
            part.steps[i] = {{part.mainThread, noSlice, rank.steps[i].time.startNs},
                             {{part.mainThread, noSlice, rank.steps[i].time.endNs}}};
    }
    if (!allOnHost)
        return boundStepsByWork(network, index, part, hasProgram);
    auto launch = rank.launches.begin();
    for (LaneId lane = part.firstStream; lane < part.endLane && !part.walls.onHost; ++lane) {
        const bool counts = rank.deviceOf(*network.lanes[lane].track) == part.walls.device;
        for (; launch != rank.launches.end() && launch->work < network.lanes[lane].row.end; ++launch) {
            const model::Step* step = rank.stepAt(rank.slices.startNs[launch->origin()]);
            if (!counts || !step || !network.lanes[lane].row.contains(launch->work))
                continue;
            std::vector<Point>& ends = part.steps[static_cast<std::size_t>(step - rank.steps.data())].ends;
            (!ends.empty() && ends.back().lane == lane ? ends.back() : ends.emplace_back()) = {
                lane, launch->work, rank.slices.endNs(launch->work)};
        }
    }
}

void listCollectives(const Network& network, RankNetwork& part) {
    const model::Slices& slices = part.rank->slices;
    for (LaneId lane = part.firstStream; lane < part.endLane; ++lane) {
        for (SliceId id = network.lanes[lane].row.begin; id < network.lanes[lane].row.end; ++id) {
            if (partOfWork(slices.kind[id]) == model::WallPart::Communication)
                part.collectives.push_back(id);
        }
    }
    std::ranges::stable_sort(part.collectives, {}, [&](SliceId id) { return slices.startNs[id]; });
}

model::StepWalls mainWallsOf(const model::RankPtr& rank) {
    std::vector<model::StepWalls> devices = measureStepWalls(rank);
    return devices.empty() ? model::StepWalls{rank} : std::move(devices.front());
}

std::pair<Nanos, SliceId> gateKey(const Lane& lane, Nanos timeNs, SliceId slice) {
    return {timeNs, lane.isStream() ? slice : 0};
}

void sortGates(Lane& lane) {
    const auto key = [&](const Gate& gate) { return gateKey(lane, gate.timeNs, gate.slice); };
    // The gates that were found last are few, so most of the order is there.
    const auto rest = std::ranges::is_sorted_until(lane.gates, {}, key);
    std::ranges::stable_sort(rest, lane.gates.end(), {}, key);
    std::ranges::inplace_merge(lane.gates, rest, {}, key);
    for (std::size_t i = 1; i < lane.gates.size(); ++i) {
        Gate& gate = lane.gates[i];
        // Where two waits overlap, the second starts as the first ends.
        const Nanos overlapNs = std::max<Nanos>(0, lane.gates[i - 1].timeNs - gate.readyNs);
        gate.readyNs += overlapNs;
        if (gate.sourceBinds)
            gate.slackNs = std::max<Nanos>(0, gate.slackNs - overlapNs);
    }
}

void findSourceGates(Network& network, Lane& lane) {
    lane.sourceGates.resize(lane.gates.size());
    std::unordered_map<LaneId, GateIndex> hints;
    for (std::size_t i = 0; i < lane.gates.size(); ++i) {
        const Gate& gate = lane.gates[i];
        if (gate.source.lane == noLane)
            continue;
        const Lane& source = network.lanes[gate.source.lane];
        GateIndex& at = hints[gate.source.lane];
        at = source.gateBefore(gate.source, at);
        while (gate.wait == Wait::Arrival && source.gates[at].wait == Wait::Meeting &&
               source.gates[at].slice == gate.source.slice)
            --at;
        lane.sourceGates[i] = at;
    }
}

// Wrong clocks, pairs or guesses can close a circle, which is the goals from `first` on. Its most doubtful
// gate loses its source: a meeting before any other, and the one whose source lies furthest ahead. Returns
// that gate's goal.
std::size_t breakCircle(Network& network, std::span<const Network::Run> goals, std::size_t first,
                        std::span<const GateIndex> passed) {
    const auto gateOf = [&](std::size_t goal) -> Gate& {
        return network.lanes[goals[goal].lane].gates[passed[goals[goal].lane]];
    };
    const auto intoCaptureNs = [&](LaneId lane, Nanos timeNs) {
        return timeNs - network.ranks[network.lanes[lane].rank].rank->viewTime.startNs;
    };
    const auto doubt = [&](std::size_t goal) {
        const Gate& gate = gateOf(goal);
        return std::pair(gate.wait == Wait::Arrival || gate.wait == Wait::Meeting,
                         intoCaptureNs(gate.source.lane, gate.source.timeNs) -
                             intoCaptureNs(goals[goal].lane, gate.timeNs));
    };
    std::size_t worst = first;
    for (std::size_t goal = first + 1; goal < goals.size(); ++goal)
        worst = doubt(goal) > doubt(worst) ? goal : worst;
    gateOf(worst).source.lane = noLane;
    gateOf(worst).sourceBinds = false;
    return worst;
}

void orderGates(Network& network) {
    std::vector<GateIndex> passed(network.lanes.size(), 1);
    std::vector<bool> held(network.lanes.size());
    std::vector<Network::Run> wanted;
    for (LaneId first = 0; first < network.lanes.size(); ++first) {
        wanted.push_back({first, static_cast<GateIndex>(network.lanes[first].gates.size())});
        while (!wanted.empty()) {
            const Network::Run goal = wanted.back();
            const Lane& lane = network.lanes[goal.lane];
            GateIndex& at = passed[goal.lane];
            const GateIndex from = at;
            while (at < lane.gates.size() && (lane.gates[at].source.lane == noLane ||
                                              lane.sourceGates[at] < passed[lane.gates[at].source.lane]))
                ++at;
            if (at > from)
                network.order.push_back({goal.lane, at});
            held[goal.lane] = at < goal.end;
            if (!held[goal.lane]) {
                wanted.pop_back();
            } else if (const Gate& gate = lane.gates[at]; held[gate.source.lane]) {
                const auto circle =
                    std::ranges::find(wanted, gate.source.lane, &Network::Run::lane) - wanted.begin();
                const std::size_t freed =
                    breakCircle(network, wanted, static_cast<std::size_t>(circle), passed);
                for (; wanted.size() > freed + 1; wanted.pop_back())
                    held[wanted.back().lane] = false;
            } else {
                wanted.push_back({gate.source.lane, lane.sourceGates[at] + 1});
            }
        }
    }
}

} // namespace

GateIndex Lane::gateBefore(Point point, GateIndex hint) const {
    const auto key = gateKey(*this, point.timeNs, point.slice);
    return model::gallopNear(
               GateIndex{1}, static_cast<GateIndex>(gates.size()), hint + 1,
               [&](GateIndex i) { return gateKey(*this, gates[i].timeNs, gates[i].slice) <= key; }) -
           1;
}

bool Network::isCopyOfCollective(std::uint32_t rank, SliceId id) const {
    const RankNetwork& part = ranks[rank];
    const model::Slices& slices = part.rank->slices;
    if (slices.kind[id] != model::SliceKind::Copy || part.rank->launchOf(id))
        return false;
    return std::any_of(lanes.begin() + part.firstStream, lanes.begin() + part.endLane, [&](const Lane& lane) {
        const SliceId after = slices.firstStartingFrom(lane.row, slices.startNs[id] + 1);
        return after > lane.row.begin && slices.kind[after - 1] == model::SliceKind::Collective &&
               slices.endNs(after - 1) >= slices.endNs(id);
    });
}

SliceId RankBuilder::lastEnded(const Lane& stream, Nanos timeNs) const {
    SliceId end = slices.firstStartingFrom(stream.row, timeNs + 1);
    while (end > stream.row.begin && (slices.endNs(end - 1) > timeNs || !isWork(slices.kind[end - 1])))
        --end;
    return end > stream.row.begin ? end - 1 : noSlice;
}

std::optional<Wait> RankBuilder::addGates(LaneId lane, SliceId slice, model::TimeRange waited, Nanos usualNs,
                                          std::span<Cause> causes) {
    if (causes.empty())
        return std::nullopt;
    const auto dueNs = [](const Cause& cause) { return cause.source.timeNs + cause.usualNs; };
    const auto slackAfter = [&](Nanos timeNs) { return std::max<Nanos>(0, waited.endNs - timeNs); };
    std::iter_swap(causes.begin(), std::ranges::max_element(causes, {}, dueNs));
    bool binds = causes[0].source.lane != noLane && dueNs(causes[0]) > waited.startNs + usualNs &&
                 waited.durationNs() > 0;
    const std::optional<Wait> binding = binds ? std::optional(causes[0].wait) : std::nullopt;
    for (const Cause& cause : causes) {
        network.lanes[lane].gates.push_back({waited.endNs, waited.startNs,
                                             slackAfter(binds ? waited.startNs + usualNs : dueNs(cause)),
                                             cause.source, slice, cause.wait, binds});
        waited.startNs = waited.endNs;
        binds = false;
    }
    return binding;
}

Network networkOf(const std::vector<model::RankPtr>& ranks, const Cluster* cluster, int threads,
                  const std::stop_token& stop) {
    Network network;
    network.ranks.resize(ranks.size());
    for (std::uint32_t index = 0; index < ranks.size(); ++index) {
        network.ranks[index].rank = ranks[index].get();
        addLanes(network, index);
    }
    for (Lane& lane : network.lanes)
        lane.gates.push_back({-model::maxTimeNs, -model::maxTimeNs});
    model::parallelFor(2 * ranks.size(), threads, [&](std::size_t piece) {
        const auto index = static_cast<std::uint32_t>(piece / 2);
        RankNetwork& part = network.ranks[index];
        if (stop.stop_requested())
            return;
        if (piece % 2 == 1) {
            part.walls = mainWallsOf(ranks[index]);
            listCollectives(network, part);
            return boundSteps(network, index, part);
        }
        RankBuilder builder{network, index, part, *part.rank, part.rank->slices, findSigns(network, index)};
        addHostGates(builder);
        addStreamGates(builder);
    });
    if (cluster && !stop.stop_requested())
        addMeetings(network, *cluster);
    model::parallelFor(network.lanes.size(), threads, [&](std::size_t i) { sortGates(network.lanes[i]); });
    model::parallelFor(network.lanes.size(), threads,
                       [&](std::size_t i) { findSourceGates(network, network.lanes[i]); });
    for (Lane& lane : network.lanes)
        lane.firstGate = std::exchange(network.gateCount, network.gateCount + lane.gates.size());
    orderGates(network);
    return network;
}

} // namespace analysis::path
