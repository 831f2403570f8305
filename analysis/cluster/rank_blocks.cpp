#include "analysis/cluster/rank_blocks.h"

#include "analysis/cluster/rank_order.h"
#include "analysis/words.h"

#include <map>

namespace analysis {
namespace {

// A world size in a damaged file could ask for millions.
constexpr std::size_t mostMissingRanksPlaced = 16'384;

int placeOnAxis(const LayoutPlace& place, RanksBy by) {
    return std::array{
        0, place.stage, place.data, place.tensor, place.context, place.expert}[static_cast<std::size_t>(by)];
}

int placeOnAxis(const ClusterRank& rank, RanksBy by) {
    return by == RanksBy::Host
               ? static_cast<int>(rank.host)
               : placeOnAxis(LayoutPlace{rank.tensor, rank.context, rank.data, rank.stage, rank.expert}, by);
}

std::string axisPlaceText(RanksBy by, int place) {
    return by == RanksBy::Stage
               ? filled(Words::tr("Stage %1"), std::to_string(place))
               : std::array{"", "", "DP ", "TP ", "CP ", "EP "}[static_cast<std::size_t>(by)] +
                     std::to_string(place);
}

// Launchers number a host's ranks in a row, so a gap between two of them is on that host too.
std::optional<int> placeOfMissingRank(const Cluster& cluster, int number, RanksBy by) {
    if (by != RanksBy::Host)
        return cluster.layoutSource != LayoutSource::Unknown
                   ? std::optional(placeOnAxis(placeInLayout(cluster.layout, number), by))
                   : std::nullopt;
    if (cluster.hosts.size() == 1)
        return 0;
    const auto next = std::ranges::lower_bound(cluster.ranks, number, {}, &ClusterRank::number);
    return next != cluster.ranks.begin() && next != cluster.ranks.end() && next->host == (next - 1)->host
               ? std::optional(static_cast<int>(next->host))
               : std::nullopt;
}

std::string hostBlockTitle(const Cluster& cluster, std::size_t host) {
    if (cluster.hosts.size() == 1 && (cluster.hosts[0].empty() || !cluster.missingRanks.empty()))
        return Words::tr("All ranks");
    return cluster.hosts[host].empty() ? Words::tr("Unknown host") : cluster.hosts[host];
}

} // namespace

std::string ranksByTitle(RanksBy by) {
    return std::array{
        Words::tr("By host"), Words::tr("By stage"), Words::tr("By DP"),
        Words::tr("By TP"),   Words::tr("By CP"),    Words::tr("By EP")}[static_cast<std::size_t>(by)];
}

std::vector<RanksBy> waysToArrange(const Cluster& cluster) {
    const model::ParallelSizes& sizes = cluster.layout.sizes;
    const LayoutPlace extent{sizes.tensor, sizes.context, sizes.data, cluster.stages, sizes.expert};
    std::vector ways{RanksBy::Host};
    for (const RanksBy by :
         {RanksBy::Stage, RanksBy::Data, RanksBy::Tensor, RanksBy::Context, RanksBy::Expert}) {
        const int size = placeOnAxis(extent, by);
        if (size > 1 && (by == RanksBy::Stage ||
                         (cluster.layoutSource != LayoutSource::Unknown && size < ranksOfLayout(sizes))))
            ways.push_back(by);
    }
    return ways;
}

std::vector<RankBlock> rankBlocksOf(const Cluster& cluster, RanksBy by) {
    std::map<int, std::vector<int>> placed;
    std::vector<int> unplaced;
    for (const ClusterRank& rank : cluster.ranks)
        placed[placeOnAxis(rank, by)].push_back(rank.number);
    for (const int number : std::span(cluster.missingRanks)
                                .first(std::min(cluster.missingRanks.size(), mostMissingRanksPlaced))) {
        const std::optional<int> place = placeOfMissingRank(cluster, number, by);
        (place ? placed[*place] : unplaced).push_back(number);
    }
    std::vector<RankBlock> blocks;
    std::size_t largest = 1;
    for (auto& [place, numbers] : placed) {
        std::ranges::sort(numbers);
        largest = std::max(largest, numbers.size());
        blocks.push_back({by == RanksBy::Host ? hostBlockTitle(cluster, static_cast<std::size_t>(place))
                                              : axisPlaceText(by, place),
                          std::move(numbers)});
    }
    std::ranges::sort(blocks, {}, [](const RankBlock& block) { return block.numbers.front(); });
    for (std::size_t index = 0; index < unplaced.size(); ++index) {
        if (index % largest == 0)
            blocks.push_back({"?"});
        blocks.back().numbers.push_back(unplaced[index]);
    }
    return blocks;
}

std::string rankPlaceText(const Cluster& cluster, std::uint32_t rank) {
    const ClusterRank& own = cluster.ranks[rank];
    std::string text = own.digest->host;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : " · ") + part; };
    if (own.digest->device)
        add(filled(Words::tr("Device %1"), std::to_string(*own.digest->device)));
    for (const RanksBy by : waysToArrange(cluster)) {
        if (by != RanksBy::Host)
            add(axisPlaceText(by, placeOnAxis(own, by)));
    }
    return text;
}

} // namespace analysis
