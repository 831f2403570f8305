// Visits the slices of many rows, of any ranks, in order of their start on the axis.
//
// Rows are sorted already, so this is a merge: log(rows) a slice. To use several cores, cut the time into
// windows and merge each on its own.
#pragma once

#include "model/selection.h"

namespace analysis {

struct RowCursor {
    const model::Slices* slices = nullptr;
    model::Nanos shiftNs = 0;
    std::uint32_t rank = 0;
    model::SliceRange rest;
};

// Disjoint windows that make up `time`; each includes its start, and only the last its end.
inline std::vector<model::TimeRange> cutIntoWindows(model::TimeRange time, int threads) {
    const model::Nanos count = std::clamp<model::Nanos>(time.durationNs(), 1, model::Nanos{threads} * 8);
    std::vector<model::TimeRange> windows;
    for (model::Nanos i = 0; i < count; ++i) {
        const model::Nanos startNs = time.startNs + time.durationNs() / count * i;
        windows.push_back({startNs, i + 1 == count ? time.endNs : startNs + time.durationNs() / count});
    }
    return windows;
}

// next(cursor) gives the cursor's first wanted slice or noSlice; visit(cursor, id, axisStartNs) gets each
// one.
template <typename Next, typename Visit>
void mergeByStart(std::vector<RowCursor>&& cursors, const Next& next, const Visit& visit) {
    struct Head {
        model::Nanos startNs;
        std::size_t cursor;
        bool operator>(const Head& other) const {
            return startNs != other.startNs ? startNs > other.startNs : cursor > other.cursor;
        }
    };
    const auto advance = [&](Head& head) {
        RowCursor& cursor = cursors[head.cursor];
        cursor.rest.begin = next(cursor);
        if (!cursor.rest.empty())
            head.startNs = cursor.slices->startNs[cursor.rest.begin] - cursor.shiftNs;
        return !cursor.rest.empty();
    };
    std::vector<Head> heap;
    for (std::size_t i = 0; i < cursors.size(); ++i) {
        if (Head head{0, i}; advance(head))
            heap.push_back(head);
    }
    std::make_heap(heap.begin(), heap.end(), std::greater{});
    while (!heap.empty()) {
        Head head = heap.front();
        RowCursor& cursor = cursors[head.cursor];
        visit(cursor, cursor.rest.begin++, head.startNs);
        if (!advance(head)) {
            head = heap.back();
            heap.pop_back();
        }
        // The next slice is usually in a row that was just used, so sinking from the top ends early.
        std::size_t at = 0;
        for (std::size_t child = 1; child < heap.size(); child = 2 * at + 1) {
            child += child + 1 < heap.size() && heap[child] > heap[child + 1] ? 1 : 0;
            if (!(head > heap[child]))
                break;
            heap[at] = heap[child];
            at = child;
        }
        if (!heap.empty())
            heap[at] = head;
    }
}

} // namespace analysis
