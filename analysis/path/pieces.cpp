#include "analysis/path/pieces.h"

#include "analysis/launch_times.h"

namespace analysis::path {
namespace {

using model::Nanos;
using model::noSlice;
using model::SliceId;
using model::SliceKind;
using model::TimeRange;

class PieceWriter {
public:
    PieceWriter(const Network& network, const Lane& lane, std::vector<Piece>& pieces)
        : m_part(network.ranks[lane.rank]), m_slices(m_part.rank->slices), m_lane(lane), m_pieces(pieces) {}

    void add(PieceKind kind, SliceId slice, TimeRange time) {
        if (time.durationNs() <= 0)
            return;
        const auto rank = static_cast<std::uint16_t>(m_lane.rank);
        Piece* last = m_pieces.empty() ? nullptr : &m_pieces.back();
        if (last && last->slice == slice && last->kind == kind && last->rank == rank &&
            last->time.endNs == time.startNs)
            last->time.endNs = time.endNs;
        else
            m_pieces.push_back({time, slice, rank, kind});
    }

    void addStream(TimeRange time) {
        const model::SliceRange touched = m_slices.touching(m_lane.row, time);
        for (SliceId id = touched.begin; id < touched.end; ++id) {
            if (!isWork(m_slices.kind[id]))
                continue;
            TimeRange work = m_slices.time(id).clippedTo(time);
            add(work.startNs - time.startNs > promptNs ? PieceKind::Unknown : PieceKind::StreamGap, id,
                {time.startNs, work.startNs});
            time.startNs = work.endNs;
            if (m_slices.kind[id] == SliceKind::Kernel || m_slices.kind[id] == SliceKind::Copy) {
                add(m_slices.kind[id] == SliceKind::Copy ? PieceKind::Copy : PieceKind::Compute, id, work);
                continue;
            }
            const Nanos metNs = std::clamp(m_slices.startNs[id] + m_part.peerWaitNs(id).value_or(0),
                                           work.startNs, work.endNs);
            add(PieceKind::PeerWait, id, {work.startNs, metNs});
            add(PieceKind::Transfer, id, {metNs, work.endNs});
        }
        add(PieceKind::Unknown, noSlice, time);
    }

    void addThread(TimeRange time) {
        auto stall = std::ranges::upper_bound(m_lane.stalls, time.startNs, {},
                                              [&](SliceId id) { return m_slices.endNs(id); });
        for (; stall != m_lane.stalls.end() && m_slices.startNs[*stall] < time.endNs; ++stall) {
            const TimeRange stalled = m_slices.time(*stall).clippedTo(time);
            addRow(0, noSlice, {time.startNs, stalled.startNs});
            const model::Activity activity = m_part.rank->labelOf(*stall).activity;
            add(activity == model::Activity::DataLoading   ? PieceKind::DataLoading
                : activity == model::Activity::Compilation ? PieceKind::Compilation
                                                           : PieceKind::GarbageCollection,
                *stall, stalled);
            time.startNs = stalled.endNs;
        }
        addRow(0, noSlice, time);
    }

private:
    // Goes down through steps and named ranges, as far as the operators that the program called.
    void addRow(std::size_t row, SliceId around, TimeRange time) {
        if (time.durationNs() <= 0)
            return;
        const model::SliceRange inside = row < std::min(m_lane.track->rowCount(), m_hints.size())
                                             ? slicesWithin(row, time)
                                             : model::SliceRange{};
        const PieceKind plain = m_lane.track->role == model::TrackRole::Runtime && m_lane.launches
                                    ? PieceKind::Runtime
                                    : PieceKind::Host;
        for (SliceId id = inside.begin; id < inside.end; ++id) {
            const TimeRange own = m_slices.time(id).clippedTo(time);
            add(plain, around, {time.startNs, own.startNs});
            const SliceKind kind = m_slices.kind[id];
            if (kind == SliceKind::Runtime || kind == SliceKind::Queue)
                add(PieceKind::Runtime, id, own);
            else if (kind == SliceKind::HostCollective)
                add(PieceKind::Transfer, id, own);
            else if (kind == SliceKind::Operator && m_part.rank->labelOf(id).dispatched)
                add(PieceKind::Operator, id, own);
            else
                addRow(row + 1, id, own);
            time.startNs = own.endNs;
        }
        add(plain, around, time);
    }

    model::SliceRange slicesWithin(std::size_t index, TimeRange time) {
        const model::SliceRange row = m_lane.track->row(index);
        const SliceId first = model::gallop(std::max(row.begin, m_hints[index]), row.end,
                                            [&](SliceId id) { return m_slices.endNs(id) <= time.startNs; });
        m_hints[index] = first;
        return {first, m_slices.firstStartingFrom({first, row.end}, time.endNs)};
    }

    const RankNetwork& m_part;
    const model::Slices& m_slices;
    const Lane& m_lane;
    std::vector<Piece>& m_pieces;
    std::array<SliceId, 32> m_hints{}; // by row; deeper ranges count as the one around them
};

// A part of the path: time on a lane, or else the way to a gate.
struct Leg {
    LaneId lane = noLane;
    TimeRange time;
    const Gate* gate = nullptr;
};

PieceKind kindOfWay(const model::Slices& slices, const Gate& gate, Nanos durationNs) {
    switch (gate.wait) {
    case Wait::Launch: // a copy from pageable memory is staged before it starts
        return durationNs <= longestLaunchNs                ? PieceKind::Launch
               : slices.kind[gate.slice] == SliceKind::Copy ? PieceKind::Copy
                                                            : PieceKind::Unknown;
    case Wait::Queue: return gate.sourceBinds ? PieceKind::Launch : PieceKind::Runtime;
    case Wait::Event: return durationNs > promptNs ? PieceKind::Unknown : PieceKind::StreamGap;
    case Wait::Sync: return PieceKind::Sync;
    default: return PieceKind::Host;
    }
}

// In order of time. They are found from the end backwards, until they are as long as the step.
std::vector<Leg> legsBefore(const Network& network, Point at, Nanos untilNs, Nanos leftNs) {
    std::vector<Leg> legs;
    // A clock that is off can put a source after its gate. The path then takes up where it had got to.
    const auto reachBack = [&](LaneId lane, Nanos fromNs, const Gate* gate) {
        const Nanos durationNs = std::clamp<Nanos>(untilNs - fromNs, 0, leftNs);
        if (durationNs > 0)
            legs.push_back({lane, {untilNs - durationNs, untilNs}, gate});
        untilNs -= durationNs;
        leftNs -= durationNs;
    };
    GateIndex index = network.lanes[at.lane].gateBefore(at);
    while (leftNs > 0) {
        const Lane& lane = network.lanes[at.lane];
        const Gate& gate = lane.gates[index];
        if (index == 0) {
            reachBack(at.lane, untilNs - leftNs, nullptr);
        } else if (gate.sourceBinds) {
            reachBack(at.lane, gate.timeNs, nullptr);
            if (gate.wait == Wait::Meeting)
                untilNs = gate.source.timeNs;
            reachBack(at.lane, gate.source.timeNs, &gate);
            at = gate.source;
            index = lane.sourceGates[index];
        } else {
            if (!lane.isStream() || gate.timeNs < untilNs - leftNs) {
                reachBack(at.lane, gate.timeNs, nullptr);
                reachBack(at.lane, gate.readyNs, &gate);
            }
            --index;
        }
    }
    std::ranges::reverse(legs);
    return legs;
}

} // namespace

void appendPieces(const Network& network, LaneId lane, TimeRange time, std::vector<Piece>& pieces) {
    PieceWriter writer(network, network.lanes[lane], pieces);
    network.lanes[lane].isStream() ? writer.addStream(time) : writer.addThread(time);
}

StepPath walkBack(const Network& network, std::uint32_t rank, std::size_t step) {
    const model::StepWall& wall = network.ranks[rank].walls.steps[step];
    StepPath path{rank, wall.number, wall.time};
    const std::vector<Point>& ends = network.ranks[rank].steps[step].ends;
    Nanos reachedNs = wall.time.startNs;
    if (!ends.empty()) {
        const Point last = *std::ranges::max_element(ends, {}, &Point::timeNs);
        reachedNs = std::clamp(last.timeNs, wall.time.startNs, wall.time.endNs);
        const std::vector<Leg> legs = legsBefore(network, last, reachedNs, reachedNs - wall.time.startNs);
        for (const Leg& leg : legs) {
            const Lane& lane = network.lanes[leg.lane];
            if (leg.gate)
                PieceWriter(network, lane, path.pieces)
                    .add(kindOfWay(network.ranks[lane.rank].rank->slices, *leg.gate, leg.time.durationNs()),
                         leg.gate->slice, leg.time);
            else
                appendPieces(network, leg.lane, leg.time, path.pieces);
        }
    }
    if (reachedNs < wall.time.endNs)
        path.pieces.push_back({{reachedNs, wall.time.endNs}, noSlice, static_cast<std::uint16_t>(rank)});
    return path;
}

} // namespace analysis::path
