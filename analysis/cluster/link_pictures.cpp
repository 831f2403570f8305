// One link's bandwidth beside its peers', against message size and over steps.
#include "analysis/cluster/link_pictures.h"

#include "analysis/cluster/cluster_figures.h"
#include "analysis/words.h"

#include <cmath>
#include <map>

namespace analysis {
namespace {

using SeriesRole = model::BandwidthSeries::Role;

// One link in one step, for one type of exchange in one group.
struct SizedLink {
    const ClusterLink* link = nullptr;
    double sizeLog = 0; // of its messages, to base 2

    double bandwidth() const { return static_cast<double>(link->bytes) / static_cast<double>(link->timeNs); }
    model::LinkEnds ends() const { return {link->source, link->destination}; }
    auto peerKey() const { return std::tuple(link->step, link->type, std::lround(sizeLog)); }
};

// Sized as findSlowLinks does: by the packets of either end, weighted by their bytes.
std::vector<SizedLink> sizedLinksOf(const Cluster& cluster, model::Transport transport,
                                    const std::stop_token& stop) {
    std::map<std::tuple<int, std::uint32_t, std::string_view>, std::pair<double, double>> sizes;
    for (const ClusterRank& rank : cluster.ranks) {
        if (stop.stop_requested())
            return {};
        for (const model::DigestPackets& packets : rank.digest->packets) {
            if (packets.transport != transport || packets.packetBytes <= 0 || packets.bytes <= 0)
                continue;
            auto& [sum, weight] =
                sizes[{rank.number, cluster.matches[rank.matchOf[packets.exchange]].group,
                       rank.digest->strings[rank.digest->exchanges[packets.exchange].type]}];
            sum += std::log2(packets.packetBytes) * static_cast<double>(packets.bytes);
            weight += static_cast<double>(packets.bytes);
        }
    }
    std::vector<SizedLink> sized;
    for (const ClusterLink& link : cluster.links) {
        if (link.figure != model::LinkFigure::Total || link.transport != transport || link.bytes <= 0 ||
            link.timeNs <= 0)
            continue;
        auto found = sizes.find({link.source, link.group, cluster.types[link.type]});
        if (found == sizes.end())
            found = sizes.find({link.destination, link.group, cluster.types[link.type]});
        const double whole = std::log2(link.bytes);
        sized.push_back({&link, found != sizes.end()
                                    ? std::min(whole, found->second.first / found->second.second)
                                    : whole});
    }
    return sized;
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
    std::map<decltype(SizedLink().peerKey()), std::vector<double>> peerSpeeds;
    const ClusterScope anyStep{std::nullopt, scope.group, scope.type};
    for (const SizedLink& sized : sizedLinksOf(cluster, transport, stop)) {
        if (sized.ends() != ends) {
            peers.push_back(sized);
            peerSpeeds[sized.peerKey()].push_back(sized.bandwidth());
        } else if (anyStep.includes(*sized.link)) {
            own.push_back(sized);
        }
    }
    const auto peerMedian = [&](const SizedLink& sized) {
        std::vector<double>& speeds = peerSpeeds[sized.peerKey()];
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
