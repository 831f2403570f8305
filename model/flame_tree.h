// Call stacks merged into a tree, with the time spent in and under each frame.
#pragma once

#include "model/selection.h"

namespace model {

struct FlameNode {
    StringId name = 0;
    std::uint32_t parent = 0;
    SliceKind kind = SliceKind::Other;
    Nanos totalNs = 0;
    Nanos selfNs = 0;
    Hit longest; // of the slices that it stands for; there may be none
    Nanos longestNs = -1;
    std::vector<std::uint32_t> children; // widest first
    // Against a baseline.
    Nanos baseTotalNs = 0;
    Nanos baseSelfNs = 0;
    Nanos goneNs = 0; // the baseline's time in the frames, at or under this one, that only it has

    Nanos changeNs() const { return totalNs - baseTotalNs; }
    Nanos widthNs() const {
        Nanos sumNs = totalNs;
        addDuration(sumNs, goneNs);
        return sumNs;
    }
};

struct FlameTree {
    enum class Compared : std::uint8_t { No, PerStep, PerCapture }; // times are then means over the ranks

    std::vector<RankOnAxis> ranks;
    StringPool names;
    std::vector<FlameNode> nodes; // the root is the first, and a node comes after its parent
    Compared compared = Compared::No;

    SliceRef evidence(std::uint32_t node) const {
        const Hit hit = nodes[node].longest;
        return hit.id != noSlice ? SliceRef{ranks[hit.rank].rank, hit.id} : SliceRef{};
    }
};

} // namespace model
