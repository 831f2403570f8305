#include "widgets/timeline/paint/silhouette.h"

namespace widgets {
namespace {

constexpr double leastActivity = 0.001;

struct ActivitySource {
    const TrackNode* node;
    std::uint32_t index;
    bool counter;
};

void collectSources(const TrackNode& node, std::size_t limit, std::vector<ActivitySource>& sources) {
    for (std::size_t i = 0; !node.rank && i < node.children.size(); ++i)
        collectSources(*node.children[i], limit, sources);
    for (std::size_t i = 0; i < node.tracks.size() && sources.size() < limit; ++i)
        sources.push_back({&node, node.tracks[i], false});
    for (std::size_t i = 0; node.tracks.empty() && i < node.counters.size() && sources.size() < limit; ++i) {
        const model::Counter& counter = node.rank->counters[node.counters[i]];
        const model::ValueRange all =
            counter.extremes(0, counter.samples().size(), model::CounterMode::Value);
        if (all.high > all.low)
            sources.push_back({&node, node.counters[i], true});
    }
}

void addTrackActivity(const model::Rank& rank, const model::Track& track,
                      const std::vector<model::Nanos>& edgesNs, std::vector<double>& activity) {
    // A step's own slice spans all its work, so the row under it says more.
    const bool underSteps =
        track.rowCount() > 1 && rank.slices.kind[track.row(0).begin] == model::SliceKind::Step;
    model::SliceRange rest =
        rank.slices.touching(track.row(underSteps ? 1 : 0), {edgesNs.front(), edgesNs.back()});
    for (std::size_t i = 0; i < activity.size() && !rest.empty(); ++i) {
        const model::TimeRange stretch{edgesNs[i], edgesNs[i + 1]};
        if (rank.slices.startNs[rest.begin] > stretch.endNs)
            continue;
        const model::SliceRange inside = rank.slices.touching(rest, stretch);
        if (inside.empty())
            continue;
        const auto busyNs = static_cast<double>(rank.slices.busyNs(inside, stretch));
        activity[i] += stretch.durationNs() > 0
                           ? std::max(leastActivity, busyNs / static_cast<double>(stretch.durationNs()))
                           : 1;
        rest.begin = inside.end - 1;
    }
}

void addCounterActivity(const model::Counter& counter, const std::vector<model::Nanos>& edgesNs,
                        double weight, std::vector<double>& activity) {
    const model::ValueRange all = counter.extremes(0, counter.samples().size(), model::CounterMode::Value);
    std::size_t before = counter.countUpTo(edgesNs.front());
    for (std::size_t i = 0; i < activity.size() && edgesNs[i] <= counter.samples().back().timeNs; ++i) {
        const std::size_t through = counter.countUpTo(edgesNs[i + 1], before);
        if (through > 0) {
            const double high =
                counter.extremes(std::max<std::size_t>(before, 1) - 1, through, model::CounterMode::Value)
                    .high;
            activity[i] += std::max(leastActivity, weight * (high - all.low) / (all.high - all.low));
        }
        before = through;
    }
}

} // namespace

std::vector<double> activityOf(const Scene& scene, const TrackNode& node, const TimeAxis& axis, int budget) {
    constexpr int fewestStretches = 120;
    std::vector<ActivitySource> sources;
    collectSources(node, static_cast<std::size_t>(std::max(1, budget / fewestStretches)), sources);
    if (sources.empty())
        return {};
    const int stretches =
        std::max(1, std::min(budget / static_cast<int>(sources.size()), static_cast<int>(axis.width() / 2)));
    std::vector<double> activity(static_cast<std::size_t>(stretches));
    std::vector<model::Nanos> edgesNs(activity.size() + 1);
    const model::Rank* rank = nullptr;
    int ranks = 0;
    for (const ActivitySource& source : sources) {
        if (std::exchange(rank, source.node->rank.get()) != source.node->rank.get()) {
            ++ranks;
            const model::Nanos shiftNs = scene.on(source.node->rank).shiftNs;
            for (std::size_t i = 0; i < edgesNs.size(); ++i)
                edgesNs[i] =
                    axis.timeAt(axis.left() + axis.width() * static_cast<double>(i) / stretches) + shiftNs;
        }
        if (source.counter)
            addCounterActivity(rank->counters[source.index], edgesNs,
                               1.0 / static_cast<double>(sources.size()), activity);
        else
            addTrackActivity(*rank, rank->tracks[source.index], edgesNs, activity);
    }
    for (double& share : activity)
        share = share > 0 ? std::min(1.0, share / ranks) : 0;
    return activity;
}

void paintSilhouette(const std::vector<double>& activity, Band band, const Raster& raster, QRgb colour) {
    if (activity.empty())
        return;
    const int height = raster.device(band.bottom()) - raster.device(band.top);
    std::vector<Raster::Column> columns(static_cast<std::size_t>(raster.width()));
    for (std::size_t x = 0; x < columns.size(); ++x) {
        if (const double share = activity[x * activity.size() / columns.size()]; share > 0)
            columns[x] = {height - std::max(raster.device(2), static_cast<int>(share * height)), height};
    }
    raster.fillColumns(band, columns, colour);
}

} // namespace widgets
