// Each link against the median of the others that moved messages of about its size over the same transport.
#include "analysis/cluster/slow_links.h"

#include "analysis/cluster/link_sizes.h"

#include <cmath>
#include <map>
#include <set>

namespace analysis {
namespace {

constexpr double slowLinkShare = 0.7;       // of the peers' bandwidth
constexpr double laggingLinkShare = 0.92;   // the same, for a link that is slow in every step
constexpr double leastLaggingLoss = 0.02;   // of a step
constexpr double slowLinkSpreads = 4;       // below the peers, in their own scatter
constexpr double leastLinkLossNs = 200'000; // in one step

// One link in one step, for one type of exchange in one group.
struct LinkSample {
    const ClusterLink* link = nullptr;
    std::uint64_t peers = 0; // its transport, type and class of size
    double bandwidth = 0;
    double peerBandwidth = 0; // 0 without peers
    double scatter = 0;       // of the peers, as a share of their bandwidth
};

std::vector<LinkSample> linkSamplesOf(const Cluster& cluster) {
    std::vector<LinkSample> samples;
    samples.reserve(cluster.links.size());
    for (const SizedLink& sized : sizedLinksOf(cluster)) {
        const ClusterLink& link = *sized.link;
        if (link.source != link.destination && link.transport != model::Transport::Local)
            samples.push_back({&link,
                               std::uint64_t{link.type} << 16 | static_cast<unsigned>(link.transport) << 8 |
                                   sized.sizeClass(),
                               sized.bandwidth()});
    }
    return samples;
}

// Of sorted values, without one of them.
double medianWithout(const std::vector<double>& values, std::size_t without) {
    const auto at = [&](std::size_t index) { return values[index < without ? index : index + 1]; };
    return (at((values.size() - 2) / 2) + at((values.size() - 1) / 2)) / 2;
}

// The samples are sorted by bandwidth.
void compareWithPeers(std::span<LinkSample> samples) {
    std::vector<double> bandwidths;
    std::set<std::pair<int, int>> links;
    for (const LinkSample& sample : samples) {
        bandwidths.push_back(sample.bandwidth);
        if (links.size() < 2)
            links.emplace(sample.link->source, sample.link->destination);
    }
    if (links.size() < 2)
        return;
    // Taken from the faster half, which the slow links cannot widen.
    const std::size_t middle = bandwidths.size() / 2;
    const double scatter = 1.5 * (bandwidths[(middle + bandwidths.size()) / 2] / bandwidths[middle] - 1);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index].peerBandwidth = medianWithout(bandwidths, index);
        samples[index].scatter = scatter;
    }
}

template <typename Key, typename Work>
void forEachRunOfSamples(std::span<LinkSample> samples, Key key, Work work) {
    for (auto begin = samples.begin(); begin != samples.end();) {
        const auto end = std::find_if(begin, samples.end(),
                                      [&](const LinkSample& next) { return key(next) != key(*begin); });
        work(std::span(begin, end));
        begin = end;
    }
}

// Sums over samples that have peers.
struct LinkBalance {
    double bytes = 0;
    double timeNs = 0;
    double peerTimeNs = 0;
    double scatterNs = 0;

    void add(const LinkSample& sample) {
        const double expectedNs = static_cast<double>(sample.link->bytes) / sample.peerBandwidth;
        bytes += static_cast<double>(sample.link->bytes);
        timeNs += static_cast<double>(sample.link->timeNs);
        peerTimeNs += expectedNs;
        scatterNs += expectedNs * sample.scatter;
    }
    bool isUnder(double share) const {
        return peerTimeNs < share * timeNs &&
               timeNs - peerTimeNs > std::max(leastLinkLossNs, slowLinkSpreads * scatterNs);
    }
};

// The samples are one link's, by step.
std::optional<SlowLink> judgeLink(std::span<LinkSample> samples, double share) {
    const ClusterLink& link = *samples[0].link;
    SlowLink slow{link.source, link.destination, link.transport};
    LinkBalance whileSlow;
    double steps = 0;
    forEachRunOfSamples(
        samples, [](const LinkSample& sample) { return sample.link->step; },
        [&](std::span<LinkSample> ofStep) {
            LinkBalance balance;
            for (const LinkSample& sample : ofStep)
                balance.add(sample);
            ++steps;
            if (!balance.isUnder(share))
                return;
            slow.steps.push_back(ofStep[0].link->step);
            for (const LinkSample& sample : ofStep)
                whileSlow.add(sample);
        });
    if (slow.steps.empty() || (share > slowLinkShare && static_cast<double>(slow.steps.size()) < steps))
        return std::nullopt;
    slow.gigabytesPerSecond = whileSlow.bytes / whileSlow.timeNs;
    slow.peerGigabytesPerSecond = whileSlow.bytes / whileSlow.peerTimeNs;
    slow.costNs = std::llround(
        std::min((whileSlow.timeNs - whileSlow.peerTimeNs) / steps, static_cast<double>(model::maxTimeNs)));
    return slow;
}

// A link that lags only a little counts if it loses a fair part of a step, or shares an end with one that
// does.
void dropHarmlessLinks(const Cluster& cluster, std::vector<SlowLink>& links) {
    const std::vector<model::DigestStep>& steps = cluster.ranks.front().digest->steps;
    double stepNs = 0;
    for (const model::DigestStep& step : steps) {
        for (const model::Nanos partNs : {step.computingNs, step.exposedCommunicationNs, step.freeNs})
            stepNs += static_cast<double>(partNs) / static_cast<double>(steps.size());
    }
    std::set<int> ends;
    for (const SlowLink& link : links) {
        if (stepNs > 0 && static_cast<double>(link.costNs) > leastLaggingLoss * stepNs)
            ends.insert({link.source, link.destination});
    }
    std::erase_if(links, [&](const SlowLink& link) {
        return link.gigabytesPerSecond >= slowLinkShare * link.peerGigabytesPerSecond &&
               !ends.contains(link.source) && !ends.contains(link.destination);
    });
}

// A rank is suspect when nearly all its links over one transport are slow, to or from at least two others.
void nameSuspectRanks(std::vector<SlowLink>& slow, const std::vector<const ClusterLink*>& judged) {
    using End = std::tuple<int, model::Transport, bool>;
    std::map<End, std::pair<int, int>> counts; // slow, all
    for (const SlowLink& link : slow) {
        ++counts[{link.source, link.transport, true}].first;
        ++counts[{link.destination, link.transport, false}].first;
    }
    for (const ClusterLink* link : judged)
        for (const End& end :
             {End{link->source, link->transport, true}, End{link->destination, link->transport, false}})
            if (const auto found = counts.find(end); found != counts.end())
                ++found->second.second;
    for (SlowLink& link : slow) {
        int most = 1;
        for (const End& end :
             {End{link.source, link.transport, true}, End{link.destination, link.transport, false}}) {
            const auto [slowOnes, all] = counts[end];
            if (slowOnes > most && 4 * slowOnes >= 3 * all) {
                most = slowOnes;
                link.suspect = std::get<0>(end);
            }
        }
    }
}

} // namespace

std::vector<SlowLink> findSlowLinks(const Cluster& cluster, const ClusterScope& scope) {
    // Peers come from the whole job, whatever the scope.
    std::vector<LinkSample> samples = linkSamplesOf(cluster);
    std::ranges::sort(samples, {}, [](const LinkSample& sample) {
        return std::tuple(sample.peers, sample.bandwidth, sample.link);
    });
    forEachRunOfSamples(
        samples, [](const LinkSample& sample) { return sample.peers; }, compareWithPeers);
    // Only the links of a rank that was slow somewhere can be slow, or make their rank a suspect.
    std::set<int> doubtful;
    for (const LinkSample& sample : samples) {
        if (sample.bandwidth < laggingLinkShare * sample.peerBandwidth)
            doubtful.insert({sample.link->source, sample.link->destination});
    }
    if (doubtful.empty())
        return {};
    std::erase_if(samples, [&](const LinkSample& sample) {
        return sample.peerBandwidth <= 0 || !scope.includes(*sample.link) ||
               !(doubtful.contains(sample.link->source) || doubtful.contains(sample.link->destination));
    });
    const auto ends = [](const LinkSample& sample) {
        return std::tuple(sample.link->source, sample.link->destination, sample.link->transport);
    };
    std::ranges::sort(samples, {}, [&](const LinkSample& sample) {
        return std::tuple(ends(sample), sample.link->step, sample.link);
    });
    std::vector<SlowLink> slow;
    std::vector<const ClusterLink*> judged;
    forEachRunOfSamples(samples, ends, [&](std::span<LinkSample> ofLink) {
        judged.push_back(ofLink[0].link);
        std::optional<SlowLink> link = judgeLink(ofLink, slowLinkShare);
        // A link near that limit crosses it in some steps by chance, and is as slow in the others.
        if (!link ||
            link->gigabytesPerSecond > slowLinkShare * laggingLinkShare * link->peerGigabytesPerSecond) {
            if (std::optional<SlowLink> lagging = judgeLink(ofLink, laggingLinkShare))
                link = std::move(lagging);
        }
        if (link)
            slow.push_back(std::move(*link));
    });
    dropHarmlessLinks(cluster, slow);
    nameSuspectRanks(slow, judged);
    std::ranges::stable_sort(slow, std::greater{}, &SlowLink::costNs);
    return slow;
}

} // namespace analysis
