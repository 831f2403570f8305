// The graph's inside. Threads and streams are lanes, along which time simply passes. Only where a lane may
// have waited for another is there a node, a gate. Nothing compares two ranks' clocks.
#pragma once

#include "analysis/path/dependency_graph.h"
#include "model/selection.h"

namespace analysis::path {

using LaneId = std::uint32_t;
constexpr LaneId noLane = 0xFFFF'FFFF;

// A moment on a lane. On a stream, the slice tells the end of one piece of work from the start of the next.
struct Point {
    LaneId lane = noLane;
    model::SliceId slice = model::noSlice;
    model::Nanos timeNs = 0;
};

enum class Wait : std::uint8_t {
    Launch,   // work waits for its launch
    Queue,    // the launching thread waits for an operator
    Event,    // work waits for work on another stream
    Sync,     // the host waits for the device, or for a collective on the CPU
    HandOver, // a thread waits for another
    Arrival,  // the last rank at a collective needs the others too
    Meeting,  // the others wait for it
};

// The lane was ready at readyNs and went on at timeNs. It waited for whichever binds, itself or the source.
// The other could have come slackNs later.
struct Gate {
    model::Nanos timeNs = 0;
    model::Nanos readyNs = 0;
    model::Nanos slackNs = 0;
    Point source;                          // without a lane where a wait was seen but not its cause
    model::SliceId slice = model::noSlice; // which goes on
    Wait wait = Wait::Launch;
    bool sourceBinds = false;
};

// The gate that precedes a point of a lane. A lane's first gate stands for the capture's start.
using GateIndex = std::uint32_t;

struct Lane {
    std::uint32_t rank = 0;
    const model::Track* track = nullptr; // of a thread, the one with its operators
    model::SliceRange row;               // of a stream; empty for a thread
    bool backward = false;               // autograd's own thread
    bool launches = false;               // the thread that drains the launch queue
    std::vector<model::SliceId> stalls;  // data loading, collections and compilations; by start, not nested
    std::vector<Gate> gates;             // by time
    std::vector<GateIndex> sourceGates;  // for each of them
    std::size_t firstGate = 0;           // among all lanes'

    bool isStream() const { return !row.empty(); }
    GateIndex gateBefore(Point point, GateIndex hint = 0) const;
};

constexpr bool isWork(model::SliceKind kind) {
    return model::isDeviceWork(kind) || kind == model::SliceKind::HostCollective;
}

// A step starts with its first point and ends with the last of its others.
struct StepBounds {
    Point start;
    std::vector<Point> ends;
};

struct PeerWait {
    model::SliceId collective = model::noSlice;
    model::Nanos waitNs = 0;
};

struct RankNetwork {
    const model::Rank* rank = nullptr;
    model::StepWalls walls;
    std::vector<StepBounds> steps; // as in the walls
    LaneId firstLane = 0;
    LaneId firstStream = 0; // the threads come before it
    LaneId endLane = 0;
    LaneId mainThread = noLane;
    std::vector<LaneId> threadOfTrack;
    model::SliceSet launchedLate;            // work that started as soon as its launch had come
    std::vector<model::SliceId> collectives; // by start
    std::vector<PeerWait> peerWaits;         // by collective
    int stage = 0;                           // of a pipeline

    // The collective that lies nearest to one of its digest's exchanges and is not taken; or noSlice.
    model::SliceId sliceOf(const model::DigestExchange& exchange,
                           const model::SliceSet* taken = nullptr) const;
    std::optional<model::Nanos> peerWaitNs(model::SliceId collective) const;
};

struct Network {
    // Gates of one lane that can be passed one after the other once all earlier runs have been.
    struct Run {
        LaneId lane = 0;
        GateIndex end = 0;
    };

    std::vector<RankNetwork> ranks;
    std::vector<Lane> lanes;
    std::vector<Run> order;
    std::size_t gateCount = 0;

    // The stream of a piece of work, or the thread of any other slice; or noLane.
    LaneId laneOf(std::uint32_t rank, model::SliceId id) const;
    // Older CANN lists a collective's own copies on ordinary streams. Nothing waits for them but through it.
    bool isCopyOfCollective(std::uint32_t rank, model::SliceId id) const;
};

Network networkOf(const std::vector<model::RankPtr>& ranks, const Cluster* cluster, int threads,
                  const std::stop_token& stop);

} // namespace analysis::path
