// Gives a trace's lanes and counters their names, order and roles, and lays them out in a rank.
#pragma once

#include "importers/trace/trace_data.h"

namespace importers::trace {

constexpr std::uint32_t noTrack = 0xFFFF'FFFF;

struct BuiltTracks {
    // By lane: the tracks of its thread that a flow may bind to. The first is the thread's main track.
    std::vector<std::array<std::uint32_t, 3>> threadTracks;
    model::FixedArray<std::uint32_t> links; // by slice
};

// Takes the slices and samples out of `data`.
BuiltTracks buildTracks(TraceData& data, model::Rank& rank, int threads, const std::stop_token& stop);

} // namespace importers::trace
