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

// How many ranks a host has, if all hosts have as many and in a row; or else 0.
int ranksInRowOnHost(const Cluster& cluster) {
    std::vector<int> counts(cluster.hosts.size());
    int most = 1;
    for (const ClusterRank& rank : cluster.ranks)
        most = std::max(most, ++counts[rank.host]);
    const auto misfit =
        std::ranges::adjacent_find(cluster.ranks, [most](const ClusterRank& a, const ClusterRank& b) {
            return (a.host == b.host) != (a.number / most == b.number / most);
        });
    return cluster.hosts.size() > 1 && misfit == cluster.ranks.end() ? most : 0;
}

std::string hostBlockTitle(const Cluster& cluster, const std::vector<int>& numbers) {
    if (cluster.hosts.size() == 1 && (cluster.hosts[0].empty() || !cluster.missingRanks.empty()))
        return Words::tr("All ranks");
    for (const int number : numbers) {
        if (const auto rank = cluster.rankNumbered(number);
            rank && !cluster.ranks[*rank].digest->host.empty())
            return cluster.ranks[*rank].digest->host;
    }
    return "?";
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
    const int inRow = by == RanksBy::Host ? ranksInRowOnHost(cluster) : 0;
    for (const ClusterRank& rank : cluster.ranks)
        placed[inRow > 0 ? rank.number / inRow : placeOnAxis(rank, by)].push_back(rank.number);
    const std::size_t missing = std::min(cluster.missingRanks.size(), mostMissingRanksPlaced);
    for (const int number : std::span(cluster.missingRanks).first(missing)) {
        if (by == RanksBy::Host && (inRow > 0 || cluster.hosts.size() == 1))
            placed[inRow > 0 ? number / inRow : 0].push_back(number);
        else if (by != RanksBy::Host && cluster.layoutSource != LayoutSource::Unknown)
            placed[placeOnAxis(placeInLayout(cluster.layout, number), by)].push_back(number);
        else
            unplaced.push_back(number);
    }
    std::vector<RankBlock> blocks;
    std::size_t largest = 1;
    for (auto& [place, numbers] : placed) {
        std::ranges::sort(numbers);
        largest = std::max(largest, numbers.size());
        blocks.push_back(
            {by == RanksBy::Host ? hostBlockTitle(cluster, numbers) : axisPlaceText(by, place), numbers});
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
