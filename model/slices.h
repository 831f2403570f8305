// All slices of a rank, as columns.
//
// They are ordered by track, then row, then start. Slices of one row never overlap, so a row is a range of
// ids that is sorted by both start and end, and every question about time is a binary search.
#pragma once

#include "model/columns.h"
#include "model/gallop.h"
#include "model/range_maximum.h"

namespace model {

using SliceId = std::uint32_t;
using LabelId = std::uint32_t;
constexpr SliceId noSlice = 0xFFFF'FFFF;

// What a slice means to an analysis, whichever profiler wrote it.
enum class SliceKind : std::uint8_t {
    Other,
    Step,
    Operator,       // a framework operator on the host
    Annotation,     // a range that the user or the framework named on the host
    HostCollective, // one that the CPU carries out, as with gloo
    Python,
    Queue,   // handing an operator to the launching thread
    Runtime, // a CUDA or CANN call
    Kernel,
    Collective,
    Copy,
    DeviceTask, // waits, events and the pieces of a collective
    Marker,     // a range on the device that repeats other slices, or the capture's own span
    ComputeSummary,
    CommunicationSummary,
    IdleSummary,
    Instant,
};

constexpr bool isKernelOrCollective(SliceKind kind) {
    return kind == SliceKind::Kernel || kind == SliceKind::Collective;
}
constexpr bool isDeviceWork(SliceKind kind) {
    return isKernelOrCollective(kind) || kind == SliceKind::Copy;
}

// A row, or a part of one.
struct SliceRange {
    SliceId begin = 0;
    SliceId end = 0;

    bool empty() const { return begin >= end; }
    std::size_t size() const { return end - begin; }
    bool contains(SliceId id) const { return begin <= id && id < end; }
    bool operator==(const SliceRange&) const = default;
};

// What to draw at one place of a row: one slice, or several that are each too short to see.
struct SliceRun {
    SliceRange slices;
    SliceId longest = noSlice;
};

class Slices {
public:
    NarrowColumn<Nanos> startNs;
    DurationColumn durationNs;
    DurationColumn selfNs; // the part that no child covers
    NarrowColumn<LabelId> label;
    FixedArray<SliceKind> kind;
    NarrowColumn<SliceId> parent;
    NarrowColumn<std::uint64_t> source; // where the rank's ArgumentSource finds the arguments

    Slices() = default;
    // For starts within `starts`, labels up to lastLabel, and sources up to lastSource or noArguments.
    Slices(std::size_t size, TimeRange starts, LabelId lastLabel, std::uint64_t lastSource);
    // Call once the columns are filled.
    void buildIndex();
    void archive(auto& stream) {
        stream(startNs, durationNs, selfNs, label, kind, parent, source, m_longest, m_startMarks, m_sums);
    }

    SliceId size() const { return static_cast<SliceId>(startNs.size()); }
    Nanos endNs(SliceId id) const { return startNs[id] + durationNs[id]; }
    TimeRange time(SliceId id) const { return {startNs[id], endNs(id)}; }

    SliceId firstStartingFrom(SliceRange row, Nanos timeNs) const {
        return gallop(row.begin, row.end, [&](SliceId id) { return startNs[id] < timeNs; });
    }
    // The slices that share at least a point with `time`, ends included.
    SliceRange touching(SliceRange row, TimeRange time) const;
    // The slices that spend time inside `time`, and those of zero length that lie in it.
    SliceRange within(SliceRange row, TimeRange time) const;

    SliceId longest(SliceRange range) const;
    Nanos sumNs(SliceRange range) const {
        return static_cast<Nanos>(sumBefore(range.end) - sumBefore(range.begin));
    }
    // How much of `time` the row's slices cover.
    Nanos busyNs(SliceRange row, TimeRange time) const;

    // What `time` shows of a row, in order. Slices shorter than quantumNs that start in the same multiple of
    // it come as one run, so the cost follows the pixels and panning does not regroup them.
    std::vector<SliceRun> runsOf(SliceRange row, TimeRange time, Nanos quantumNs) const;

private:
    static constexpr SliceId sumStride = 16;
    std::uint64_t sumBefore(SliceId id) const;
    SliceRange strideReaching(SliceRange row, Nanos timeNs) const;

    RangeMaximum<Nanos> m_longest;
    std::vector<Nanos> m_startMarks; // of every 16th slice
    std::vector<std::uint64_t>
        m_sums; // of all durations before every 16th slice; differences survive wrapping
};

} // namespace model
