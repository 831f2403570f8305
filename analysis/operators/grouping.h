// Sorts slices into groups, alike in every rank.
#pragma once

#include "analysis/operators/operators.h"

namespace analysis {

struct GroupKey {
    std::string name;
    std::string shapes;
    std::string dtypes;

    bool operator<(const GroupKey& other) const {
        return std::tie(name, shapes, dtypes) < std::tie(other.name, other.shapes, other.dtypes);
    }
};

struct Groups {
    std::vector<model::RankOnAxis> ranks;
    std::vector<GroupKey> keys;
    std::vector<model::Hit> hits;    // group by group, and in each in the order given
    std::vector<std::size_t> starts; // of each group among the hits, and the end of the last

    std::span<const model::Hit> of(std::size_t group) const {
        return {hits.data() + starts[group], hits.data() + starts[group + 1]};
    }
    // By slice of that rank: its group, or keys.size() for none.
    std::vector<std::uint32_t> bySlice(std::uint32_t rank) const;
};

// The hits are to come rank by rank.
Groups groupSlices(const model::SliceList& list, GroupBy by);

} // namespace analysis
