// Turns the unordered slices that an importer collected into a rank's tracks and columns.
#pragma once

#include "model/rank.h"

#include <stop_token>

namespace model {

struct SliceDraft {
    Nanos startNs = 0;
    Nanos durationNs = 0;
    std::uint64_t source = 0; // also orders slices of equal start and duration
    LabelId label = 0;
    std::uint32_t link = 0; // the same on a runtime call and on the work it launched; 0 for none
};

struct TrackDraft {
    Track track;
    std::vector<SliceDraft> slices;
    std::span<const SliceKind> kindByLabel;
};

// Fills rank.tracks, in the order given, with rank.slices, wholeTime and viewTime; set rank.counters first.
// A slice goes to the first free row under its parent, so one that overlaps without nesting is never hidden.
// Returns each slice's link. After a stop request the rank is unusable.
FixedArray<std::uint32_t> layOutSlices(Rank& rank, std::vector<TrackDraft> drafts, int threads,
                                       const std::stop_token& stop = {});

// Sets wholeTime and viewTime anew, after counters have been added.
void measureRank(Rank& rank);

FlowSet sortedFlows(const Slices& slices, std::string name, std::vector<Flow> flows);

} // namespace model
