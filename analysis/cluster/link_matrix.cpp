// Lays a job's links out as a sparse matrix, each transport on its own scale.
#include "analysis/cluster/cluster_figures.h"
#include "analysis/cluster/link_pictures.h"

#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace analysis {
namespace {

using model::LinkMetric;

std::vector<ClusterLink> matrixSums(const Cluster& cluster, const ClusterScope& scope, bool forEachStep) {
    std::vector<ClusterLink> links = summedLinks(cluster, scope, LinkSum::OverAll);
    if (!forEachStep || scope.step)
        return links;
    std::vector<bool> linked(cluster.steps.size());
    for (const ClusterLink& link : cluster.links)
        linked[link.step] = true;
    const std::int64_t steps = std::ranges::count(linked, true);
    for (ClusterLink& link : links) {
        link.bytes /= steps;
        link.timeNs /= steps;
    }
    return links;
}

// Without names, a host ends before the first rank that reaches one of its ranks over RDMA.
void inferMatrixHosts(const Cluster& cluster, model::LinkMatrix& matrix) {
    std::vector<int> nearestRemote(matrix.ranks.size(), -1); // among the places before each
    for (const ClusterLink& link : cluster.links) {
        if (link.transport != model::Transport::Rdma || link.source == link.destination)
            continue;
        if (const int later = matrix.placeOf(std::max(link.source, link.destination)); later >= 0)
            nearestRemote[later] =
                std::max(nearestRemote[later], matrix.placeOf(std::min(link.source, link.destination)));
    }
    for (int place = 0; place < std::ssize(matrix.ranks); ++place) {
        if (matrix.hosts.empty() || nearestRemote[place] >= matrix.hosts.back().first)
            matrix.hosts.push_back({place});
        matrix.hosts.back().end = place + 1;
    }
    if (matrix.hosts.size() == 1)
        matrix.hosts.clear();
}

void findMatrixHosts(const Cluster& cluster, model::LinkMatrix& matrix) {
    if (cluster.hosts.size() == 1 && cluster.hosts[0].empty())
        return inferMatrixHosts(cluster, matrix);
    for (int place = 0; cluster.hosts.size() > 1 && place < std::ssize(matrix.ranks); ++place) {
        const auto rank = cluster.rankNumbered(matrix.ranks[place]);
        if (!rank)
            continue;
        const std::string& host = cluster.hosts[cluster.ranks[*rank].host];
        if (matrix.hosts.empty() || matrix.hosts.back().name != host)
            matrix.hosts.push_back({place, place, host});
        matrix.hosts.back().end = place + 1;
    }
}

// Both are sorted by their ends and transports.
void joinMatrixLinks(model::LinkMatrix& matrix, std::span<const ClusterLink> own,
                     std::span<const ClusterLink> base) {
    const auto key = [](const ClusterLink& link) {
        return std::tuple(link.source, link.destination, link.transport);
    };
    while (!own.empty() || !base.empty()) {
        const ClusterLink& next =
            base.empty() || (!own.empty() && key(own[0]) <= key(base[0])) ? own[0] : base[0];
        const auto take = [&](std::span<const ClusterLink>& links) -> std::optional<model::LinkAmount> {
            if (links.empty() || key(links[0]) != key(next))
                return std::nullopt;
            const ClusterLink& taken = std::exchange(links, links.subspan(1))[0];
            return model::LinkAmount{taken.bytes, taken.timeNs};
        };
        matrix.links.push_back({matrix.placeOf(next.source), matrix.placeOf(next.destination), next.transport,
                                false, take(own), take(base)});
    }
}

void scaleMatrixLinks(model::LinkMatrix& matrix) {
    constexpr double leastFullChange = 0.5; // of the largest value, so that noise stays pale
    std::map<model::Transport, double> highs;
    for (model::MatrixLink& link : matrix.links) {
        const std::optional<double> own = link.own ? link.own->of(matrix.metric) : std::nullopt;
        const std::optional<double> base = link.baseline ? link.baseline->of(matrix.metric) : std::nullopt;
        link.value = !matrix.compared ? own : own && base ? std::optional(*own - *base) : std::nullopt;
        double& high = highs[link.transport];
        high = std::max({high, std::abs(link.value.value_or(0)), leastFullChange * base.value_or(0)});
    }
    const bool lessIsWorse = matrix.metric == LinkMetric::Bandwidth || matrix.metric == LinkMetric::Transport;
    for (model::MatrixLink& link : matrix.links) {
        const double high = highs[link.transport];
        const auto share = static_cast<float>(high > 0 ? link.value.value_or(0) / high : 0);
        const float harm = lessIsWorse ? -share : share;
        link.share = matrix.compared ? harm : share;
        link.badness = link.slow ? harm + 3 : link.row == link.column || !link.value ? harm - 3 : harm;
    }
    for (const auto& [transport, high] : highs)
        matrix.scales.push_back({transport, std::string(transportName(transport)), high});
}

} // namespace

model::LinkMatrix linkMatrixOf(const Cluster& cluster, const Cluster* baseline, const ClusterScope& scope,
                               std::span<const SlowLink> slowLinks, LinkMetric metric) {
    model::LinkMatrix matrix{metric, baseline && !baseline->links.empty() && metric != LinkMetric::Transport};
    const std::vector<ClusterLink> own = matrixSums(cluster, scope, matrix.compared);
    std::vector<ClusterLink> base;
    if (baseline && matrix.compared)
        base = matrixSums(*baseline, scopeInBaseline(*baseline, cluster, scope), true);
    std::set<int> ranks;
    if (scope.group)
        ranks.insert(cluster.groups[*scope.group].ranks.begin(), cluster.groups[*scope.group].ranks.end());
    for (std::size_t rank = 0; !scope.group && rank < cluster.ranks.size(); ++rank)
        ranks.insert(cluster.ranks[rank].number);
    for (const auto* links : {&own, &std::as_const(base)})
        for (const ClusterLink& link : *links)
            ranks.insert({link.source, link.destination});
    matrix.ranks.assign(ranks.begin(), ranks.end());
    findMatrixHosts(cluster, matrix);
    joinMatrixLinks(matrix, own, base);

    std::set<std::pair<model::LinkEnds, model::Transport>> slow;
    for (const SlowLink& link : slowLinks) {
        slow.insert({{link.source, link.destination}, link.transport});
        if (!matrix.worst && matrix.find({link.source, link.destination}))
            matrix.worst = {link.source, link.destination};
    }
    for (model::MatrixLink& link : matrix.links)
        link.slow = slow.contains({matrix.endsOf(link), link.transport});
    scaleMatrixLinks(matrix);
    // Where none is slow: the one that takes the most time, or that lost the most.
    const auto cost = [](const model::MatrixLink& link) {
        return std::tuple(link.own.has_value(), link.row != link.column,
                          link.own.value_or(model::LinkAmount()).timeNs -
                              link.baseline.value_or(model::LinkAmount()).timeNs);
    };
    if (!matrix.worst && !matrix.links.empty())
        matrix.worst = matrix.endsOf(*std::ranges::max_element(matrix.links, {}, cost));
    return matrix;
}

} // namespace analysis
