// What the views have been asked about the chosen rank and step. One view asks and another answers, and Back
// undoes it.
#pragma once

#include "analysis/memory/allocations.h"
#include "analysis/operators/operators.h"
#include "analysis/overview/idle_time.h"
#include "model/dump.h"

namespace ui {

enum class MemoryList { Alive, Growth, Blocks, Steps, Components, Peaks };

struct MemoryQuestion {
    std::size_t pool = 0;
    std::optional<model::Nanos> momentNs; // on the rank's own clock; none for the peak
    MemoryList list = MemoryList::Alive;
    analysis::OriginBy by = analysis::OriginBy::Operator;

    bool operator==(const MemoryQuestion&) const = default;
};

// With nothing set, it is the root cause.
struct DumpChoice {
    std::optional<std::size_t> unit;      // a step and rank
    std::uint32_t place = model::noIndex; // of the call; its name, if given, counts for more
    std::string name;
    bool goldenOnly = false;
    std::uint32_t value = model::noIndex; // within the call

    bool operator==(const DumpChoice&) const = default;
};

// Groups, types and ranks go by name and number, so that a choice outlasts the arrival of more ranks.
struct ClusterQuestion {
    std::string group; // its id; empty for all
    std::string type;  // likewise
    std::optional<int> rank;
    std::optional<std::pair<int, int>> link;
    std::optional<std::pair<int, std::uint32_t>> collective; // one of its ranks, and that rank's exchange

    bool operator==(const ClusterQuestion&) const = default;
};

struct PathQuestion {
    bool shown = false; // on the timeline
    std::optional<std::size_t> piece;

    bool operator==(const PathQuestion&) const = default;
};

struct CompareQuestion {
    std::string list; // the name of its table; empty for the first
    std::string row;
    model::SliceRef base; // what the two timelines frame
    model::SliceRef now;

    bool operator==(const CompareQuestion&) const = default;
};

// What is chosen in a stage's views. Each stage gives the texts their meaning.
struct StageChoice {
    std::string group;
    std::string item;
    std::string part;
    std::optional<int> step;
    std::optional<int> rank;

    bool operator==(const StageChoice&) const = default;
};

struct Questions {
    std::optional<analysis::OperatorQuery> operators; // without one, what the job has decides
    bool inRange = false;                             // the timeline's area, in place of the step
    std::size_t device = 0;                           // among those that the rank drives
    std::optional<analysis::IdleCause> idleCause;
    MemoryQuestion memory;
    DumpChoice dump;
    ClusterQuestion cluster;
    PathQuestion path;
    std::string finding; // the chosen piece of advice
    CompareQuestion compare;
    StageChoice stage;

    bool operator==(const Questions&) const = default;
};

// A part of a rank, on its own clock; or without a time, just the rank.
struct Stretch {
    model::RankPtr rank;
    std::optional<model::TimeRange> time;
};

// After a jump, the timeline shows only the tracks that explain the slice.
enum class Spotlight {
    None,
    Launch, // those from its operator to the device, and the queue depth
    Memory, // its own, and the memory curves
    Whole,  // as for a launch, with the slice in view to its end
};

} // namespace ui
