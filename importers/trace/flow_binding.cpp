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

// Binds the flows of one category.
class FlowBinder {
public:
    FlowBinder(const model::Rank& rank, const BuiltTracks& tracks)
        : m_rank(rank), m_tracks(tracks), m_finder(rank) {}

    void bindAll(FlowPoints& points, std::string_view category, bool idsSpanFiles) {
        const auto flowKey = [idsSpanFiles](const FlowPoint& point) {
            return std::tuple(point.idLow, point.idHigh, idsSpanFiles ? 0 : fileOf(point.place));
        };
        m_byProfiler = isProfilerFlow(category);
        m_byConnection = category == "HostToDevice";
        std::vector<FlowPoint> flow;
        points.drain([&](const FlowPoint& point) {
            if (!flow.empty() && flowKey(flow.back()) != flowKey(point)) {
                bindFlow(flow);
                flow.clear();
            }
            flow.push_back(point);
        });
        bindFlow(flow);
    }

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
    bool m_byProfiler = false;
    bool m_byConnection = false;
};

} // namespace

void bindFlows(TraceData& data, const BuiltTracks& tracks, bool idsSpanFiles, model::Rank& rank,
               int threads) {
    std::mutex resultMutex;
    model::parallelFor(data.flowPoints.size(), threads, [&](std::size_t kind) {
        const std::string_view category = data.keys.flowKinds[static_cast<std::uint32_t>(kind)][0];
        FlowBinder binder(rank, tracks);
        binder.bindAll(data.flowPoints[kind], category, idsSpanFiles);
        model::FlowSet set = model::sortedFlows(
            rank.slices, category.empty() ? "flow" : std::string(category), std::move(binder.flows));

        const std::lock_guard lock(resultMutex);
        rank.recordedFlows += binder.recorded;
        data.problems.add(binder.problems);
        if (!set.bySource.empty())
            rank.flows.push_back(std::move(set));
    });
    std::ranges::sort(rank.flows, {}, &model::FlowSet::name);
}

} // namespace importers::trace
