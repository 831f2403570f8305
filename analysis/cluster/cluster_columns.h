// Columns that several of a cluster's tables have.
#pragma once

#include "analysis/cluster/cluster_figures.h"
#include "analysis/cluster/rank_ranges.h"
#include "analysis/words.h"

namespace analysis {

inline model::Cell bandwidthCell(std::int64_t bytes, model::Nanos timeNs) {
    return model::shareOf(static_cast<double>(bytes), static_cast<double>(timeNs));
}

// For a table whose rows point into the cluster.
inline model::Table keepingAlive(model::Table table, const ClusterPtr& cluster) {
    for (model::Column& column : table.columns)
        column.value = [cluster, value = std::move(column.value)](std::size_t row) { return value(row); };
    return table;
}

// As a list for scripts, and as ranges for people.
template <typename Row, typename Get>
void addRankListColumns(model::TableOf<Row>& of, Get numbersOf) { // NOLINT(*-value-param)
    of.add("ranks", "", model::Unit::IdList, [numbersOf](const Row& row) {
        std::string text;
        for (const int number : numbersOf(row))
            text += (text.empty() ? "" : ", ") + std::to_string(number);
        return '[' + text + ']';
    });
    of.add("rank_ranges", Words::tr("Ranks"), model::Unit::Text,
           [numbersOf](const Row& row) { return rankRangesText(numbersOf(row), 8); });
}

template <typename Row>
void addLinkEndColumns(model::TableOf<Row>& of) {
    of.add("src", Words::tr("From"), model::Unit::Id, &Row::source);
    of.add("dst", Words::tr("To"), model::Unit::Id, &Row::destination);
    of.add("transport", Words::tr("Transport"), model::Unit::Text,
           [](const Row& row) { return transportName(row.transport); });
}

// Places among the cluster's ranks.
inline std::vector<std::uint32_t> ranksInScope(const Cluster& cluster, const ClusterScope& scope) {
    std::vector<std::uint32_t> ranks;
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank)
        if (!scope.group ||
            std::ranges::binary_search(cluster.groups[*scope.group].ranks, cluster.ranks[rank].number))
            ranks.push_back(rank);
    return ranks;
}

} // namespace analysis
