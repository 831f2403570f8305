// How a slice is related to others: by nesting, by name, by flows and by launches.
#pragma once

#include "model/rank.h"

namespace model {

enum class Direction { Backward, Forward };

// Each of these gives noSlice when there is none.
SliceId neighbourInRow(const Rank& rank, SliceId id, Direction direction);
SliceId firstChild(const Rank& rank, SliceId id);
SliceId neighbourOfSameName(const Rank& rank, SliceId id, Direction direction);

// In no particular order, and at most `limit` of them.
std::vector<SliceId> childrenOf(const Rank& rank, SliceId id,
                                std::size_t limit = std::numeric_limits<std::size_t>::max());

struct Arrow {
    Flow flow;
    std::string_view kind; // the name of its FlowSet; empty for a launch that no flow records

    SliceId farEnd(Direction direction) const {
        return direction == Direction::Forward ? flow.to : flow.from;
    }
};

// The arrows that leave a slice (Forward) or arrive at it.
std::vector<Arrow> arrowsAt(const Rank& rank, SliceId id, Direction direction);

// The whole chain through a slice: what led to it, and what it and the slices inside it led to. At most a few
// hundred arrows, nearest first.
std::vector<Arrow> chainThrough(const Rank& rank, SliceId id);

// From the operator, through the queue and the runtime where those are recorded, to the device work itself.
std::vector<SliceId> launchHops(const Rank& rank, SliceId work);
// Of the work on the same device that starts earlier, that which ends last.
SliceId workBefore(const Rank& rank, SliceId work);

} // namespace model
