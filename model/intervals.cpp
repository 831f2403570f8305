#include "model/intervals.h"

namespace model {

Intervals merged(Intervals ranges) {
    if (!std::ranges::is_sorted(ranges, {}, &TimeRange::startNs))
        std::ranges::stable_sort(ranges, {}, &TimeRange::startNs); // quick on the sorted runs of streams
    std::size_t kept = 0;
    for (const TimeRange range : ranges) {
        if (kept > 0 && range.startNs <= ranges[kept - 1].endNs)
            ranges[kept - 1].endNs = std::max(ranges[kept - 1].endNs, range.endNs);
        else if (range.durationNs() > 0)
            ranges[kept++] = range;
    }
    ranges.resize(kept);
    return ranges;
}

Intervals united(const Intervals& a, const Intervals& b) {
    Intervals both(a.size() + b.size());
    std::ranges::merge(a, b, both.begin(), {}, &TimeRange::startNs, &TimeRange::startNs);
    return merged(std::move(both));
}

Intervals without(const Intervals& set, const Intervals& taken) {
    Intervals rest;
    auto hole = taken.begin();
    for (TimeRange range : set) {
        for (; hole != taken.end() && hole->startNs < range.endNs; ++hole) {
            if (hole->startNs > range.startNs)
                rest.push_back({range.startNs, hole->startNs});
            range.startNs = std::max(range.startNs, hole->endNs);
            if (hole->endNs > range.endNs)
                break; // it may reach into the next range
        }
        if (range.durationNs() > 0)
            rest.push_back(range);
    }
    return rest;
}

Nanos lengthWithin(const Intervals& set, TimeRange time) {
    Nanos lengthNs = 0;
    for (auto at = std::ranges::upper_bound(set, time.startNs, {}, &TimeRange::endNs);
         at != set.end() && at->startNs < time.endNs; ++at)
        lengthNs += at->overlapNs(time);
    return lengthNs;
}

} // namespace model
