// What a lane did with its time.
#pragma once

#include "analysis/path/network.h"

namespace analysis::path {

// Appends pieces that make up the time, which must lie between the lane's waits.
void appendPieces(const Network& network, LaneId lane, model::TimeRange time, std::vector<Piece>& pieces);

StepPath walkBack(const Network& network, std::uint32_t rank, std::size_t step);

// Visits the parts of the time in which the lane waited at no gate.
template <typename Visit>
void forEachOwnStretch(const Lane& lane, model::TimeRange time, const Visit& visit) {
    auto gate = std::ranges::upper_bound(lane.gates, time.startNs, {}, &Gate::timeNs);
    for (; gate != lane.gates.end() && gate->readyNs < time.endNs; ++gate) {
        if (gate->readyNs > time.startNs)
            visit(model::TimeRange{time.startNs, gate->readyNs});
        time.startNs = gate->timeNs;
    }
    if (time.durationNs() > 0)
        visit(time);
}

} // namespace analysis::path
