#include "analysis/attribution/partition.h"

namespace analysis {

Partition::Partition(const model::Slices& slices, std::vector<model::SliceId> ids, Prefer prefer) {
    // Ids go down the rows, so of slices that start together the outer one stays first.
    std::ranges::stable_sort(ids, {}, [&](model::SliceId id) { return slices.startNs[id]; });
    model::Nanos reachedNs = std::numeric_limits<model::Nanos>::min();
    const auto extend = [&](model::SliceId slice, model::Nanos untilNs) {
        if (untilNs > reachedNs)
            m_stretches.push_back({slice, reachedNs = untilNs});
    };
    std::vector<model::SliceId> open;
    const auto closeUpTo = [&](model::Nanos timeNs) {
        for (; !open.empty() && slices.endNs(open.back()) <= timeNs; open.pop_back())
            extend(open.back(), slices.endNs(open.back()));
        extend(open.empty() ? model::noSlice : open.back(), timeNs);
    };
    for (const model::SliceId id : ids) {
        closeUpTo(slices.startNs[id]);
        if (prefer == Prefer::Innermost)
            open.push_back(id);
        else
            extend(id, slices.endNs(id));
    }
    closeUpTo(std::numeric_limits<model::Nanos>::max());
}

Partition::Stretch Partition::at(model::Nanos timeNs) {
    m_hint = model::gallopNear(std::size_t{0}, m_stretches.size(), m_hint,
                               [&](std::size_t i) { return m_stretches[i].untilNs <= timeNs; });
    return m_hint < m_stretches.size() ? m_stretches[m_hint]
                                       : Stretch{model::noSlice, std::numeric_limits<model::Nanos>::max()};
}

} // namespace analysis
