// What one rank did in one step, with absolute times and in no vendor's terms. The writers read only this.
#pragma once

#include "tests/simulator/program.h"

namespace simulator {

struct Span {
    std::int64_t startNs = 0, endNs = 0;

    std::int64_t durationNs() const { return endNs - startNs; }
    std::int64_t at(int percent) const { return startNs + durationNs() * percent / 100; }
    // For calls that a vendor nests inside one that the schedule knows.
    Span part(int fromPercent, int toPercent) const { return {at(fromPercent), at(toPercent)}; }
};

inline constexpr int noRange = -1;

struct TimedRange {
    const Range* range;
    Span time;
    int parent; // an index into StepSchedule::ranges, on the same thread
};

struct TimedTask {
    const Task* task;
    int owner;                    // the innermost range, always an operator
    Span call;                    // on the owner's thread
    Span dispatch;                // on the queue thread; empty when the platform has none
    Span device;                  // empty for Synchronize
    std::int64_t transferStartNs; // of a collective: when the last rank joined
};

struct TimedMemoryChange {
    MemoryChange change;
    int owner;
    std::int64_t timeNs;
};

// Each list is in the host's order, which is also time order within a thread or a stream.
struct StepSchedule {
    int number = 0;
    // Added to indexes and sequence numbers, these make them unique within the rank.
    std::int64_t firstRangeId = 1, firstSequence = 1;
    std::vector<TimedRange> ranges;
    std::vector<TimedTask> tasks;
    std::vector<TimedMemoryChange> memory;

    Thread threadOf(int index) const { return ranges[index].range->thread; }
    Span hostTime() const { return ranges.front().time; }
    std::string stepName() const { return ranges.front().range->name + std::to_string(number); }
    std::int64_t sequenceOf(const Range& range) const {
        return range.sequence < 0 ? -1 : firstSequence + range.sequence;
    }
    // The innermost range of `kind` around the one at `index`, or noRange.
    int enclosing(int index, RangeKind kind) const {
        do
            index = ranges[index].parent;
        while (index != noRange && ranges[index].range->kind != kind);
        return index;
    }
};

} // namespace simulator
