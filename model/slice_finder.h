// Finds the slices of a track at a given time. Fast when successive times lie close together.
#pragma once

#include "model/rank.h"

namespace model {

class SliceFinder {
public:
    explicit SliceFinder(const Rank& rank) : m_rank(rank), m_hints(rank.tracks.size()) {}

    // Visits every slice of the track that contains the time, ends included, from the top row down.
    template <typename Visit>
    void forEachAt(std::uint32_t trackIndex, Nanos timeNs, const Visit& visit) {
        const Track& track = m_rank.tracks[trackIndex];
        const Slices& slices = m_rank.slices;
        std::vector<SliceId>& hints = m_hints[trackIndex];
        if (hints.empty())
            hints = track.rowStarts;
        for (std::size_t index = 0; index < track.rowCount(); ++index) {
            const SliceRange row = track.row(index);
            const SliceId first = hints[index] = gallopNear(
                row.begin, row.end, hints[index], [&](SliceId id) { return slices.endNs(id) < timeNs; });
            SliceId id = first;
            for (; id < row.end && slices.startNs[id] <= timeNs; ++id)
                visit(id);
            if (id == first && !track.irregular)
                return;
        }
    }

private:
    const Rank& m_rank;
    std::vector<std::vector<SliceId>> m_hints;
};

} // namespace model
