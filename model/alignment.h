// How the clocks of several ranks map to one time axis.
#pragma once

#include "model/selection.h"

namespace model {

enum class AlignBy {
    Clock,       // as recorded; the axis starts at the earliest slice of any rank
    StepStart,   // each rank's start of one step falls on the first rank's
    Collectives, // by the clocks that the ends of matched collectives show
};

struct MeasuredClock {
    Nanos aheadNs = 0;
    Nanos errorNs = 0;
};
using MeasuredClocks = std::map<std::string, MeasuredClock>; // by Rank::path

struct Alignment {
    AlignBy by = AlignBy::Clock;
    std::optional<int> step;                      // the first step that all ranks have, unless given
    std::map<std::string, Nanos> offsetsNs;       // typed on top, by Rank::path; positive moves the rank left
    std::shared_ptr<const MeasuredClocks> clocks; // null where there are none; not a choice, and not stored

    bool operator==(const Alignment& other) const {
        return std::tie(by, step, offsetsNs) == std::tie(other.by, other.step, other.offsetsNs);
    }
};

struct AlignedRanks {
    std::vector<RankOnAxis> ranks;
    Nanos originNs = 0;      // the recorded time at which the axis reads zero for a rank that was not moved
    std::optional<int> step; // whose start was aligned; without one, the ranks' first slices were
    // The widest spread on the axis between the ranks' starts of any one step: what the alignment leaves.
    std::optional<Nanos> stepSpreadNs;
    // The largest that aligning by collectives leaves. None if some rank's clock could not be measured.
    std::optional<Nanos> clockErrorNs;

    const RankOnAxis* find(const Rank* rank) const;
    Nanos offsetNs(const RankOnAxis& on) const { return on.shiftNs - originNs; }
    TimeRange extent() const;
};

AlignedRanks alignRanks(const std::vector<RankPtr>& ranks, const Alignment& alignment);

// False when some ranks were recorded so far apart that their clocks cannot share a useful axis.
bool clocksOverlap(const std::vector<RankPtr>& ranks);

} // namespace model
