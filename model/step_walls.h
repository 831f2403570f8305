// The wall time of each step of a device, in parts that add up to it.
#pragma once

#include "model/rank.h"

namespace model {

enum class WallPart : std::uint8_t { Compute, Communication, Copies, Idle };
constexpr std::size_t wallPartCount = 4;

struct StepWall {
    std::optional<int> number; // none for a capture without steps
    TimeRange time;
    std::array<Nanos, wallPartCount> partsNs{}; // communication and copies only where nothing hides them
    Nanos overlappedNs = 0;                     // communication behind compute
    bool outlier = false;
    std::optional<Nanos> hostNs; // the step's own length there

    Nanos operator[](WallPart part) const { return partsNs[static_cast<std::size_t>(part)]; }
};

struct StepWalls {
    RankPtr rank;
    std::optional<int> device;
    bool onHost = false; // there is no device work, so the host's operators count as compute
    std::vector<StepWall> steps;
    Nanos medianNs = 0;
    std::size_t typical = 0;   // the step nearest to the median
    std::vector<SliceId> work; // in order of start
};

} // namespace model
