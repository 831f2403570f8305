// Turns the unordered slices that an importer collected into a rank's tracks and columns.
#pragma once

#include "model/packed_records.h"
#include "model/rank.h"

#include <stop_token>

namespace model {

struct SliceDraft {
    Nanos startNs = 0;
    Nanos durationNs = 0;
    std::uint64_t source = 0; // below 2^63, or noArguments; also orders slices of equal start and duration
    LabelId label = 0;
    std::uint32_t link = 0; // the same on a runtime call and on the work it launched; 0 for none
};

struct SliceDraftCodec {
    using Record = SliceDraft;
    using Fields = std::array<std::int64_t, 5>;
    enum Field : std::uint8_t { Start, Duration, Source, Label, Link };

    static Fields fieldsOf(const SliceDraft& slice) {
        return {slice.startNs, slice.durationNs, static_cast<std::int64_t>(slice.source), slice.label,
                slice.link};
    }
    static SliceDraft recordOf(const Fields& fields) {
        return {fields[Start], fields[Duration], static_cast<std::uint64_t>(fields[Source]),
                static_cast<LabelId>(fields[Label]), static_cast<std::uint32_t>(fields[Link])};
    }
    // A slice comes before those inside it.
    static bool before(const SliceDraft& a, const SliceDraft& b) {
        if (a.startNs != b.startNs)
            return a.startNs < b.startNs;
        return a.durationNs != b.durationNs ? a.durationNs > b.durationNs : a.source < b.source;
    }
};

using SliceDrafts = PackedRecords<SliceDraftCodec>;

struct TrackDraft {
    Track track;
    SliceDrafts slices;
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
