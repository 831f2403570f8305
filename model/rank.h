// The profile of one rank, in the same terms for every vendor. Immutable and shared once loaded.
#pragma once

#include "model/arguments.h"
#include "model/counter.h"
#include "model/label.h"
#include "model/memory.h"
#include "model/records.h"

namespace model {

enum class TrackRole : std::uint8_t {
    Generic,
    Framework,
    PythonStack,
    Runtime,
    Compute, // a device stream with kernels
    Communication,
    Copy,
    Control, // a device stream with nothing but waits and events
    Markers,
    Summary, // device time that the profiler has merged, such as Ascend's overlap analysis
    Async,
    Instants,
};

constexpr bool isStream(TrackRole role) {
    return role >= TrackRole::Compute && role <= TrackRole::Control;
}

struct Track {
    std::string name;
    std::uint32_t process = 0;
    StringId thread = 0; // shared by the tracks that one thread or stream was split into
    TrackRole role = TrackRole::Generic;
    bool nests = true;      // slices inside a slice are its children; false for work that merely overlaps
    bool irregular = false; // some slice is not directly under its parent
    bool derived = false;   // worked out from other tracks, and not in the files; such tracks come last
    std::vector<SliceId> rowStarts{0}; // and the end of the last row

    std::size_t rowCount() const { return rowStarts.size() - 1; }
    SliceRange row(std::size_t index) const { return {rowStarts[index], rowStarts[index + 1]}; }
    // Not a row: these are in no order of time.
    SliceRange all() const { return {rowStarts.front(), rowStarts.back()}; }
};

// A layer of a rank, such as Python, a device or the collectives. Processes and tracks are in display order.
struct Process {
    std::string name;
    std::optional<int> device; // where it is known whose work this is
    bool derived = false;      // worked out by us, or gathered from other files
    bool prominent = false;    // its counters are worth a look before the others
};

struct Flow {
    SliceId from = noSlice;
    SliceId to = noSlice;

    bool operator==(const Flow&) const = default;
};

// The arrows of one kind, sorted once by the start of their source and once by that of their target.
struct FlowSet {
    std::string name;
    std::vector<Flow> bySource;
    std::vector<Flow> byTarget;
};

// What put a kernel, collective or copy on the device. Either may be noSlice.
struct Launch {
    SliceId work = noSlice;
    SliceId call = noSlice;
    SliceId op = noSlice;

    SliceId origin() const { return op != noSlice ? op : call; }
};

struct Step {
    int number = 0;
    TimeRange time;     // on the host; the device may finish later
    bool onHost = true; // false where only its kernels tell when it ran
};

struct SlicePlace {
    std::uint32_t track = 0;
    std::uint32_t row = 0;
};

struct Rank {
    Rank() { strings.intern(""); }

    std::optional<int> number;
    std::optional<int> device;
    std::optional<int> worldSize;
    std::string label; // "Rank 3", or the file's name when the rank is unknown
    std::string host;
    std::string deviceName;
    std::string format;
    std::string level; // of the profiler, such as "Level1"
    std::string path;

    StringPool strings;
    std::vector<Label> labels;
    Slices slices;
    std::vector<Process> processes;
    std::vector<Track> tracks; // in the order of their slices
    std::vector<Counter> counters;
    std::optional<std::uint32_t> queueDepth; // its index among them; the launch delay is the next
    std::vector<FlowSet> flows;
    std::vector<Launch> launches;              // sorted by work
    std::vector<std::uint32_t> launchesByCall; // indexes into launches, sorted by call
    std::vector<Step> steps;                   // sorted by start
    std::shared_ptr<const ArgumentSource> arguments;
    std::vector<MemoryPool> memory; // the one that matters most comes first
    std::vector<RecordedStep> recordedSteps;
    std::vector<RecordedTable> recordedTables;
    std::shared_ptr<const HardwareCounterSource> hardwareCounters; // null if there are none
    std::array<std::string, topicCount> remedies; // by topic: which file holds it, and how to record it

    TimeRange wholeTime;
    TimeRange viewTime; // without the instants, markers and counters, which may reach far beyond the work
    std::int64_t recordedCounterSamples = 0;
    std::int64_t recordedFlows = 0; // also those with an end that lies on no slice
    std::string key;                // the label in English, by which pins are stored

    const Label& labelOf(SliceId id) const { return labels[slices.label[id]]; }
    StringId nameId(SliceId id) const { return labels[slices.label[id]].name; }
    std::string_view name(SliceId id) const { return strings[nameId(id)]; }
    std::string_view category(SliceId id) const { return strings[labels[slices.label[id]].category]; }
    SlicePlace place(SliceId id) const;
    const Track& trackOf(SliceId id) const { return tracks[place(id).track]; }
    // "Ascend Hardware / Stream 2"
    std::string trackTitle(const Track& track) const;
    const Launch* launchOf(SliceId work) const;
    const Step* stepAt(Nanos timeNs) const;
    // Device work belongs to the step that launched it, anything else to the step in which it starts.
    const Step* stepOf(SliceId id) const;
    const Step* stepNumbered(int stepNumber) const;
    // The slices that are in the files.
    SliceRange recordedSlices() const;
    // The device of a track's work, which is the rank's own unless it drives several.
    std::optional<int> deviceOf(const Track& track) const;
    bool hasTrack(TrackRole role) const;
    const std::string& remedy(Topic topic) const { return remedies[static_cast<std::size_t>(topic)]; }
};

using RankPtr = std::shared_ptr<const Rank>;

} // namespace model
