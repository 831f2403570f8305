#include "model/slices.h"

#include "model/arguments.h"

namespace model {

Slices::Slices(std::size_t size, TimeRange starts, LabelId lastLabel, std::uint64_t lastSource)
    : startNs(size, starts.startNs, starts.endNs), durationNs(size), selfNs(size), label(size, 0, lastLabel),
      kind(size), parent(size, noSlice, static_cast<SliceId>(size)), source(size, noArguments, lastSource) {}

void Slices::buildIndex() {
    m_longest = RangeMaximum<Nanos>(size(), [this](std::size_t id) { return durationNs[id]; });
    m_sums.assign(size() / sumStride + 1, 0);
    m_startMarks.reserve(m_sums.size());
    for (std::size_t id = 0; id < size(); id += sumStride)
        m_startMarks.push_back(startNs[id]);
    std::uint64_t sum = 0;
    for (SliceId id = 0; id < size(); ++id) {
        sum += static_cast<std::uint64_t>(durationNs[id]);
        if ((id + 1) % sumStride == 0)
            m_sums[(id + 1) / sumStride] = sum;
    }
}

std::uint64_t Slices::sumBefore(SliceId id) const {
    std::uint64_t sum = m_sums[id / sumStride];
    for (SliceId i = id - id % sumStride; i < id; ++i)
        sum += static_cast<std::uint64_t>(durationNs[i]);
    return sum;
}

SliceRange Slices::touching(SliceRange row, TimeRange time) const {
    const SliceId begin = gallop(row.begin, row.end, [&](SliceId id) { return endNs(id) < time.startNs; });
    return {begin, gallop(begin, row.end, [&](SliceId id) { return startNs[id] <= time.endNs; })};
}

SliceRange Slices::within(SliceRange row, TimeRange time) const {
    SliceRange range = touching(row, time);
    if (!range.empty() && durationNs[range.begin] > 0 && endNs(range.begin) == time.startNs)
        ++range.begin;
    if (!range.empty() && durationNs[range.end - 1] > 0 && startNs[range.end - 1] == time.endNs)
        --range.end;
    return range;
}

Nanos Slices::busyNs(SliceRange row, TimeRange time) const {
    const SliceRange range = touching(row, time);
    if (range.empty())
        return 0;
    return sumNs(range) - std::max<Nanos>(0, time.startNs - startNs[range.begin]) -
           std::max<Nanos>(0, endNs(range.end - 1) - time.endNs);
}

} // namespace model
