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

// What a rank sends to one other in each round of an exchange.
struct Hop {
    int peer; // its place in the group
    bool remote;
    std::int64_t bytes, durationNs;
};

// An exchange once its last rank has joined. In each round, data moves within the hosts and then between
// them.
struct Transfer {
    static constexpr std::int64_t handshakeNs = 12'000; // before the first round, and after the last

    Span time;
    std::int64_t localNs = 0, remoteNs = 0; // the slowest hops of the whole group
};

constexpr int roundsOf(Exchange exchange) {
    return exchange == Exchange::AllReduce ? 2 : 1;
}

struct TimedTask {
    const Task* task;
    int owner;             // the innermost range, always an operator
    Span call;             // on the owner's thread
    Span dispatch;         // on the queue thread; empty when the platform has none
    Span device;           // empty for Synchronize
    Transfer transfer;     // of an exchange
    std::vector<Hop> hops; // likewise, in a cluster
};

struct TimedMemoryChange {
    MemoryChange change;
    int owner;
    std::int64_t timeNs;
};

// Each list is in the host's order, which is also time order within a thread or a stream.
struct StepSchedule {
    int number = 0;
    int clockPercent = 100; // as in the step's Program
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
