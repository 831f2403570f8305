#include "model/slice_layout.h"

#include "model/free_rows.h"
#include "model/parallel.h"

namespace model {
namespace {

// Lays out one track in its own share of the columns.
class TrackLayout {
public:
    TrackLayout(TrackDraft& draft, SliceId firstId) : m_draft(&draft), m_firstId(firstId) {}

    void run(Slices& slices, FixedArray<std::uint32_t>& links) { fill(assignRows(), slices, links); }

    void finish(Slices& slices) const {
        slices.durationNs.adopt(m_longDurations);
        slices.selfNs.adopt(m_longSelfTimes);
    }

    std::size_t size() const { return m_draft->slices.size(); }

private:
    struct Open {
        Open(Nanos end, std::uint32_t at, Nanos self, Nanos coveredTo)
            : endNs(end), place(at), selfNs(self), coveredToNs(coveredTo) {}

        Nanos endNs;
        std::uint32_t place; // the row while rows are assigned, then the id
        Nanos selfNs;
        Nanos coveredToNs;
    };

    static bool encloses(const Open& open, const SliceDraft& slice) {
        return slice.startNs < open.endNs && slice.startNs + slice.durationNs <= open.endNs;
    }

    std::vector<SliceId> assignRows() {
        Track& track = m_draft->track;
        std::vector<SliceId> rows;
        rows.reserve(size());
        std::vector<SliceId> rowSizes;
        std::vector<Open> stack;
        FreeRows freeRows;
        m_draft->slices.forEach([&](const SliceDraft& draft) {
            const TimeRange time{draft.startNs, draft.startNs + draft.durationNs};
            while (!stack.empty() && !encloses(stack.back(), draft))
                stack.pop_back();
            const std::size_t wanted = stack.empty() ? 0 : stack.back().place + 1;
            const auto row = static_cast<SliceId>(freeRows.take(time, wanted));
            rows.push_back(row);
            track.irregular = track.irregular || row != wanted;
            if (row >= rowSizes.size())
                rowSizes.resize(row + 1);
            ++rowSizes[row];
            if (track.nests)
                stack.emplace_back(time.endNs, row, 0, 0);
        });
        track.rowStarts = {m_firstId};
        for (const SliceId rowSize : rowSizes)
            track.rowStarts.push_back(track.rowStarts.back() + rowSize);
        return rows;
    }

    void fill(const std::vector<SliceId>& rows, Slices& slices, FixedArray<std::uint32_t>& links) {
        std::vector<Open> stack;
        const auto close = [&] {
            slices.selfNs.set(stack.back().place, stack.back().selfNs, m_longSelfTimes);
            stack.pop_back();
        };
        std::vector<SliceId> nextInRow = m_draft->track.rowStarts;
        auto row = rows.begin();
        m_draft->slices.drain([&](const SliceDraft& draft) {
            const SliceId id = nextInRow[*row++]++;
            const Nanos endNs = draft.startNs + draft.durationNs;
            while (!stack.empty() && !(m_draft->track.nests && encloses(stack.back(), draft)))
                close();
            slices.parent.set(id, stack.empty() ? noSlice : stack.back().place);
            if (!stack.empty() && endNs > stack.back().coveredToNs) {
                stack.back().selfNs -= endNs - std::max(draft.startNs, stack.back().coveredToNs);
                stack.back().coveredToNs = endNs;
            }
            stack.emplace_back(endNs, id, draft.durationNs, draft.startNs);
            slices.startNs.set(id, draft.startNs);
            slices.durationNs.set(id, draft.durationNs, m_longDurations);
            slices.label.set(id, draft.label);
            slices.kind[id] = m_draft->kindByLabel[draft.label];
            slices.source.set(id, draft.source);
            links[id] = draft.link;
        });
        while (!stack.empty())
            close();
    }

    TrackDraft* m_draft;
    SliceId m_firstId;
    DurationColumn::LongValues m_longDurations;
    DurationColumn::LongValues m_longSelfTimes;
};

} // namespace

void measureRank(Rank& rank) {
    std::optional<TimeRange> work;
    std::optional<TimeRange> whole;
    const auto extend = [](std::optional<TimeRange>& total, TimeRange time) {
        total = total.value_or(time).united(time);
    };
    for (const Track& track : rank.tracks) {
        for (std::size_t row = 0; row < track.rowCount(); ++row) {
            const TimeRange time{rank.slices.startNs[track.row(row).begin],
                                 rank.slices.endNs(track.row(row).end - 1)};
            extend(whole, time);
            if (track.role != TrackRole::Instants && track.role != TrackRole::Markers)
                extend(work, time);
        }
    }
    for (const Counter& counter : rank.counters)
        extend(whole, {counter.samples().front().timeNs, counter.samples().back().timeNs});
    rank.wholeTime = whole.value_or(TimeRange{});
    rank.viewTime = work.value_or(rank.wholeTime);
}

FixedArray<std::uint32_t> layOutSlices(Rank& rank, std::vector<TrackDraft> drafts, int threads,
                                       const std::stop_token& stop) {
    std::vector<TrackLayout> layouts;
    std::size_t total = 0;
    SliceDrafts::Bounds bounds;
    for (TrackDraft& draft : drafts) {
        layouts.emplace_back(draft, static_cast<SliceId>(total));
        total += draft.slices.size();
        draft.slices.widen(bounds);
    }
    using Codec = SliceDraftCodec;
    const SliceDraft highest = Codec::recordOf(bounds.high);
    rank.slices = Slices(total, {bounds.low[Codec::Start], highest.startNs}, highest.label, highest.source);
    FixedArray<std::uint32_t> links(total);

    // Largest first, so that the threads finish together.
    std::ranges::stable_sort(layouts, std::greater{}, &TrackLayout::size);
    parallelFor(layouts.size(), threads, [&](std::size_t i) {
        if (!stop.stop_requested())
            layouts[i].run(rank.slices, links);
    });
    if (stop.stop_requested())
        return links;

    for (const TrackLayout& layout : layouts)
        layout.finish(rank.slices);
    for (TrackDraft& draft : drafts)
        rank.tracks.push_back(std::move(draft.track));
    rank.slices.buildIndex();
    measureRank(rank);
    return links;
}

FlowSet sortedFlows(const Slices& slices, std::string name, std::vector<Flow> flows) {
    const auto sortedBy = [&](std::vector<Flow> list, SliceId Flow::*end) {
        const auto before = [&](const Flow& a, const Flow& b) {
            return slices.startNs[a.*end] < slices.startNs[b.*end];
        };
        if (!std::is_sorted(list.begin(), list.end(), before))
            std::stable_sort(list.begin(), list.end(), before);
        return list;
    };
    std::vector<Flow> bySource = sortedBy(flows, &Flow::from);
    return {std::move(name), std::move(bySource), sortedBy(std::move(flows), &Flow::to)};
}

} // namespace model
