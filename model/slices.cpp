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

SliceId Slices::longest(SliceRange range) const {
    return m_longest.find(range.begin, range.end, [this](std::size_t id) { return durationNs[id]; }).index;
}

// The at most 16 slices at whose end, or among which, the row's starts reach that time. This reads only a
// table that is small enough to stay in the cache.
SliceRange Slices::strideReaching(SliceRange row, Nanos timeNs) const {
    const SliceId firstMark = (row.begin + sumStride - 1) / sumStride;
    const SliceId endMark = std::max(firstMark, (row.end + sumStride - 1) / sumStride);
    const SliceId mark = gallop(firstMark, endMark, [&](SliceId at) { return m_startMarks[at] < timeNs; });
    return {mark == firstMark ? row.begin : (mark - 1) * sumStride, std::min(row.end, mark * sumStride)};
}

std::vector<SliceRun> Slices::runsOf(SliceRange row, TimeRange time, Nanos quantumNs) const {
    std::vector<SliceRun> runs;
    const SliceRange visible = touching(row, time);
    for (SliceId id = visible.begin; id < visible.end;) {
        SliceId end = id + 1;
        if (durationNs[id] < quantumNs) {
            const Nanos intoQuantumNs = startNs[id] % quantumNs;
            const Nanos limitNs = startNs[id] - intoQuantumNs + (intoQuantumNs < 0 ? 0 : quantumNs);
            const SliceRange stride = strideReaching({end, visible.end}, limitNs);
            if (!stride.empty()) {
                durationNs.prefetch(stride.begin);
                durationNs.prefetch(stride.end - 1);
            }
            end = stride.begin;
            for (SliceId at = stride.begin; at < stride.end; ++at)
                end += startNs[at] < limitNs ? 1 : 0;
            if (durationNs[end - 1] >= quantumNs)
                --end;
        }
        runs.push_back({{id, end}, end == id + 1 ? id : longest({id, end})});
        id = end;
    }
    return runs;
}

Nanos Slices::busyNs(SliceRange row, TimeRange time) const {
    const SliceRange range = touching(row, time);
    if (range.empty())
        return 0;
    return sumNs(range) - std::max<Nanos>(0, time.startNs - startNs[range.begin]) -
           std::max<Nanos>(0, endNs(range.end - 1) - time.endNs);
}

} // namespace model
