// One link's bandwidth beside its peers', against message size and over steps.
#include "analysis/cluster/link_pictures.h"

#include "analysis/cluster/cluster_figures.h"
#include "analysis/cluster/link_sizes.h"
#include "analysis/words.h"

#include <cmath>
#include <map>

namespace analysis {
namespace {

using SeriesRole = model::BandwidthSeries::Role;

auto peerKeyOf(const SizedLink& sized) {
    return std::tuple(sized.link->step, sized.link->type, sized.sizeClass());
}

std::vector<model::BandwidthPoint> pointsBySize(const Cluster& cluster, std::span<const SizedLink> links) {
    std::vector<model::BandwidthPoint> points;
    PointSpots spots;
    for (const SizedLink& sized : links) {
        if (!spots.take(std::exp2(sized.sizeLog), sized.bandwidth()))
            continue;
        const std::optional<int> step = cluster.steps[sized.link->step];
        points.push_back({std::exp2(sized.sizeLog), sized.bandwidth(),
                          filled(step ? Words::tr("%1 → %2, %3, step %4") : "%1 → %2, %3%4",
                                 std::to_string(sized.link->source), std::to_string(sized.link->destination),
                                 cluster.types[sized.link->type], step ? std::to_string(*step) : "")});
    }
    std::ranges::stable_sort(points, {}, &model::BandwidthPoint::x);
    return points;
}

// `speedOf` gives the bandwidth at which to count a link's bytes, or 0 to leave it out.
template <typename Speed>
std::vector<model::BandwidthPoint> pointsBySteps(std::span<const SizedLink> links, Speed speedOf) {
    std::map<std::uint32_t, std::pair<double, double>> sums;
    for (const SizedLink& sized : links) {
        if (const double speed = speedOf(sized); speed > 0) {
            sums[sized.link->step].first += static_cast<double>(sized.link->bytes);
            sums[sized.link->step].second += static_cast<double>(sized.link->bytes) / speed;
        }
    }
    std::vector<model::BandwidthPoint> points;
    points.reserve(sums.size());
    for (const auto& [step, sum] : sums)
        points.push_back({static_cast<double>(step), sum.first / sum.second});
    return points;
}

} // namespace

model::BandwidthPicture pictureOverSteps(const Cluster& cluster) {
    model::BandwidthPicture picture;
    for (const std::optional<int> step : cluster.steps)
        picture.steps.push_back(step ? std::to_string(*step) : Words::tr("Whole capture"));
    return picture;
}

bool PointSpots::take(double bytes, double bandwidth) {
    return m_taken.emplace(std::lround(8 * std::log2(bytes)), std::lround(40 * std::log2(bandwidth))).second;
}

BandwidthPictures linkPicturesOf(const Cluster& cluster, const Cluster* baseline, const ClusterScope& scope,
                                 model::LinkEnds ends, model::Transport transport,
                                 const std::stop_token& stop) {
    std::vector<SizedLink> own;
    std::vector<SizedLink> peers;
    std::map<decltype(peerKeyOf({})), std::vector<double>> peerSpeeds;
    const ClusterScope anyStep{std::nullopt, scope.group, scope.type};
    for (const SizedLink& sized : sizedLinksOf(cluster, transport, stop)) {
        if (sized.ends() != ends) {
            peers.push_back(sized);
            peerSpeeds[peerKeyOf(sized)].push_back(sized.bandwidth());
        } else if (anyStep.includes(*sized.link)) {
            own.push_back(sized);
        }
    }
    const auto peerMedian = [&](const SizedLink& sized) {
        std::vector<double>& speeds = peerSpeeds[peerKeyOf(sized)];
        std::ranges::nth_element(speeds, speeds.begin() + std::ssize(speeds) / 2);
        return speeds.empty() ? 0 : speeds[speeds.size() / 2];
    };
    BandwidthPictures pictures{{}, pictureOverSteps(cluster)};
    auto& bySize = pictures.bySize.series;
    auto& bySteps = pictures.bySteps.series;
    bySize.push_back({SeriesRole::Peers, Words::tr("Peers"), pointsBySize(cluster, peers)});
    bySteps.push_back({SeriesRole::Peers, Words::tr("Peers' median"), pointsBySteps(own, peerMedian)});
    if (baseline) {
        const ClusterScope same = scopeInBaseline(*baseline, cluster, anyStep);
        std::vector<SizedLink> before = sizedLinksOf(*baseline, transport, stop);
        std::erase_if(before, [&](const SizedLink& sized) {
            return sized.ends() != ends || !same.includes(*sized.link);
        });
        bySize.push_back({SeriesRole::Baseline, Words::tr("Baseline"), pointsBySize(*baseline, before)});
        bySteps.push_back({SeriesRole::Baseline, Words::tr("Baseline")});
        for (const model::BandwidthPoint& point :
             pointsBySteps(before, [](const SizedLink& sized) { return sized.bandwidth(); })) {
            const auto step =
                std::ranges::find(cluster.steps, baseline->steps[static_cast<std::size_t>(point.x)]);
            if (step != cluster.steps.end())
                bySteps.back().points.push_back(
                    {static_cast<double>(step - cluster.steps.begin()), point.gigabytesPerSecond});
        }
    }
    bySteps.push_back({SeriesRole::Own, Words::tr("This link"),
                       pointsBySteps(own, [](const SizedLink& sized) { return sized.bandwidth(); })});
    std::erase_if(own, [&](const SizedLink& sized) { return !scope.includes(*sized.link); });
    bySize.push_back({SeriesRole::Own, Words::tr("This link"), pointsBySize(cluster, own)});
    pictures.bySize.whyEmpty = pictures.bySteps.whyEmpty = Words::tr("This link moved no data.");
    return pictures;
}

} // namespace analysis
