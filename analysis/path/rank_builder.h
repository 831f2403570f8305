// Finds one rank's gates. Profilers record few of the dependencies, so most are inferred from the times.
#pragma once

#include "analysis/launch_times.h"
#include "analysis/path/network.h"

namespace analysis::path {

// Something that a lane may have waited for, and how long it usually takes to go on after it.
struct Cause {
    Point source;
    Wait wait = Wait::Launch;
    model::Nanos usualNs = 0;
};

// The slices that tell of waiting, each list by start.
struct Signs {
    std::vector<model::SliceId> syncs;
    std::vector<model::SliceId> readBacks;       // operators that may hold a sync
    std::vector<model::SliceId> eventWaits;      // calls on the host
    std::vector<model::SliceId> collectiveCalls; // c10d's operators
    std::vector<model::SliceId> hostCollectives;
};

struct RankBuilder {
    Network& network;
    std::uint32_t index;
    RankNetwork& part;
    const model::Rank& rank;
    const model::Slices& slices;
    Signs signs;

    LaneId laneOf(model::SliceId id) const { return network.laneOf(index, id); }
    Point startOf(LaneId lane, model::SliceId id) const { return {lane, id, slices.startNs[id]}; }
    Point endOf(LaneId lane, model::SliceId id) const { return {lane, id, slices.endNs(id)}; }
    // A stream's last work that has ended by then, or noSlice.
    model::SliceId lastEnded(const Lane& stream, model::Nanos timeNs) const;
    // The lane was ready at the start of `waited` and went on at its end. The cause that explains that best
    // binds, unless the lane's own usual delay does; that cause's kind is returned.
    std::optional<Wait> addGates(LaneId lane, model::SliceId slice, model::TimeRange waited,
                                 model::Nanos usualNs, std::span<Cause> causes);
};

// Appends the rank's lanes, without gates.
void addLanes(Network& network, std::uint32_t rank);
// Also gives the threads their stalls.
Signs findSigns(Network& network, std::uint32_t index);
void addHostGates(RankBuilder& builder);
void addStreamGates(RankBuilder& builder);
void addMeetings(Network& network, const Cluster& cluster);

} // namespace analysis::path
