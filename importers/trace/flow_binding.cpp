#include "importers/trace/flow_binding.h"

#include "importers/trace/slice_kinds.h"
#include "model/parallel.h"
#include "model/slice_finder.h"

#include <mutex>
#include <tuple>

namespace importers::trace {
namespace {

using model::noSlice;
using model::SliceId;
using PointsOfFlow = std::span<FlowPoint>;

bool endsFlow(const FlowPoint& point) {
    return point.phase == FlowPoint::End || point.phase == FlowPoint::EndOnNext;
}

bool startsFlow(const FlowPoint& point) {
    return point.phase == FlowPoint::Start;
}

// Binds flows of one category.
class alignas(64) FlowBinder { // threads use neighbouring ones
public:
    FlowBinder(const model::Rank& rank, const BuiltTracks& tracks, std::string_view category,
               bool idsSpanFiles)
        : m_rank(rank), m_tracks(tracks), m_finder(rank), m_byProfiler(isProfilerFlow(category)),
          m_byConnection(category == "HostToDevice"), m_idsSpanFiles(idsSpanFiles) {}

    bool ofOneFlow(const FlowPoint& a, const FlowPoint& b) const {
        return a.idLow == b.idLow && a.idHigh == b.idHigh &&
               (m_idsSpanFiles || fileOf(a.place) == fileOf(b.place));
    }

    void bindWaiting() {
        for (std::size_t first = 0, end = 0; first < waiting.size(); first = end) {
            while (end < waiting.size() && ofOneFlow(waiting[first], waiting[end]))
                ++end;
            bindFlow(std::span(waiting).subspan(first, end - first));
        }
        waiting.clear();
    }

    std::vector<FlowPoint> waiting; // of whole flows
    std::vector<model::Flow> flows;
    std::int64_t recorded = 0;
    Problems problems;

private:
    void bindFlow(PointsOfFlow flow) {
        const std::int64_t ends = std::ranges::count_if(flow, endsFlow);
        if (ends == 0 || std::ranges::none_of(flow, startsFlow))
            return;
        recorded += ends;
        if (m_byProfiler)
            bindProfilerFlow(flow);
        else
            bindPlainFlow(flow);
    }

    // Every end is an arrow from the start written before it.
    void bindProfilerFlow(PointsOfFlow flow) {
        const FlowPoint* start = &*std::ranges::find_if(flow, startsFlow);
        for (const FlowPoint& point : flow) {
            start = startsFlow(point) ? &point : start;
            const SliceId to = endsFlow(point) ? profilerSlice(point, 0) : noSlice;
            const SliceId from =
                to != noSlice ? profilerSlice(*start, m_byConnection ? m_tracks.links[to] : 0) : noSlice;
            if (from != noSlice)
                flows.push_back({from, to});
        }
    }

    // In order of preference: the slice with that link; one that starts at the point, and of those the one
    // whose correlation is the flow's id; the shortest.
    SliceId profilerSlice(const FlowPoint& point, std::uint32_t link) {
        const std::uint32_t track = m_tracks.threadTracks[point.lane][0];
        SliceId best = noSlice;
        if (track == noTrack)
            return best;
        std::tuple<bool, bool, bool, model::Nanos> bestScore;
        m_finder.forEachAt(track, point.timeNs, [&](SliceId id) {
            const bool exact = m_rank.slices.startNs[id] == point.timeNs;
            const std::uint32_t own = m_tracks.links[id];
            const std::tuple score(link != 0 && own == link, exact,
                                   exact && own != 0 && own == linkOf(point.idLow),
                                   -m_rank.slices.durationNs[id]);
            if (best == noSlice || score >= bestScore)
                std::tie(best, bestScore) = std::tie(id, score);
        });
        return best;
    }

    // The points form a chain in order of time.
    void bindPlainFlow(PointsOfFlow flow) {
        std::ranges::stable_sort(flow, {}, &FlowPoint::timeNs);
        std::vector<SliceId> bound;
        for (const FlowPoint& point : flow) {
            bound.push_back(point.phase == FlowPoint::EndOnNext ? nextSlice(point) : innermostSlice(point));
            if (bound.back() == noSlice) {
                problems.add(Problem::UnboundFlow, point.place);
                return;
            }
        }
        SliceId from = bound[static_cast<std::size_t>(std::ranges::find_if(flow, startsFlow) - flow.begin())];
        for (std::size_t i = 0; i < flow.size(); ++i) {
            if (!startsFlow(flow[i]) && from != bound[i])
                flows.push_back({from, bound[i]});
            from = endsFlow(flow[i]) ? from : bound[i];
        }
    }

    SliceId innermostSlice(const FlowPoint& point) {
        SliceId best = noSlice;
        for (const std::uint32_t track : m_tracks.threadTracks[point.lane]) {
            if (track == noTrack)
                continue;
            m_finder.forEachAt(track, point.timeNs, [&](SliceId id) {
                if (best == noSlice || m_rank.slices.durationNs[id] <= m_rank.slices.durationNs[best])
                    best = id;
            });
        }
        return best;
    }

    SliceId nextSlice(const FlowPoint& point) const {
        SliceId best = noSlice;
        for (const std::uint32_t track : m_tracks.threadTracks[point.lane]) {
            for (std::size_t index = 0; track != noTrack && index < m_rank.tracks[track].rowCount();
                 ++index) {
                const model::SliceRange row = m_rank.tracks[track].row(index);
                const SliceId id = m_rank.slices.firstStartingFrom(row, point.timeNs);
                if (id < row.end &&
                    (best == noSlice || m_rank.slices.startNs[id] < m_rank.slices.startNs[best]))
                    best = id;
            }
        }
        return best;
    }

    const model::Rank& m_rank;
    const BuiltTracks& m_tracks;
    model::SliceFinder m_finder;
    bool m_byProfiler;
    bool m_byConnection;
    bool m_idsSpanFiles;
};

// Deals the points out in stretches, which the binders work on side by side. The flows keep their order.
std::vector<model::Flow> bindWith(std::vector<FlowBinder>& binders, FlowPoints& points) {
    constexpr std::size_t stretch = 8192;
    std::vector<model::Flow> flows;
    std::size_t next = 0;
    const auto bindDealt = [&] {
        model::parallelFor(next + 1, static_cast<int>(binders.size()),
                           [&](std::size_t i) { binders[i].bindWaiting(); });
        for (FlowBinder& binder : binders) {
            flows.insert(flows.end(), binder.flows.begin(), binder.flows.end());
            binder.flows.clear();
        }
    };
    points.drain([&](const FlowPoint& point) {
        if (const FlowBinder& binder = binders[next];
            binder.waiting.size() >= stretch && !binder.ofOneFlow(binder.waiting.back(), point)) {
            if (next + 1 == binders.size())
                bindDealt();
            next = (next + 1) % binders.size();
        }
        binders[next].waiting.push_back(point);
    });
    bindDealt();
    return flows;
}

} // namespace

void bindFlows(TraceData& data, const BuiltTracks& tracks, bool idsSpanFiles, model::Rank& rank,
               int threads) {
    std::size_t allPoints = 1;
    for (const FlowPoints& points : data.flowPoints)
        allPoints += points.size();
    std::mutex resultMutex;
    model::parallelFor(data.flowPoints.size(), threads, [&](std::size_t kind) {
        const std::string_view category = data.keys.flowKinds[static_cast<std::uint32_t>(kind)][0];
        // Most of a trace's flows may be of one category, so each gets its share of the threads.
        const std::size_t share =
            (static_cast<std::size_t>(threads) * data.flowPoints[kind].size() + allPoints / 2) / allPoints;
        std::vector binders(std::max<std::size_t>(share, 1),
                            FlowBinder(rank, tracks, category, idsSpanFiles));
        model::FlowSet set =
            model::sortedFlows(rank.slices, category.empty() ? "flow" : std::string(category),
                               bindWith(binders, data.flowPoints[kind]));

        const std::lock_guard lock(resultMutex);
        for (const FlowBinder& binder : binders) {
            rank.recordedFlows += binder.recorded;
            data.problems.add(binder.problems);
        }
        if (!set.bySource.empty())
            rank.flows.push_back(std::move(set));
    });
    std::ranges::sort(rank.flows, {}, &model::FlowSet::name);
}

} // namespace importers::trace
