// All that the cluster view draws, put together off the GUI thread.
#pragma once

#include "analysis/cluster/peer_comparison.h"
#include "analysis/cluster/rank_blocks.h"
#include "analysis/cluster/rank_metrics.h"
#include "model/pipeline.h"
#include "ui/cluster/cluster_state.h"
#include "widgets/charts/rank_bars.h"
#include "widgets/charts/rank_map.h"

namespace ui {

// What the user has chosen. Where nothing is, or this job lacks it, the verdict decides.
struct ClusterLook {
    std::optional<analysis::RankMetric> metric;
    std::optional<analysis::RanksBy> by;
    std::optional<analysis::RankMetric> order; // of the bars; none for the ranks' numbers
    std::optional<int> rank;
};

struct ClusterScene {
    std::shared_ptr<const ClusterAnswer> answer;
    std::shared_ptr<const analysis::ClusterReport> report;
    analysis::RankMetric metric{};
    analysis::RanksBy by{};
    std::uint32_t rank = 0; // in question
    std::optional<std::uint32_t> peer;
    std::vector<analysis::PeerFigure> figures;
    bool ranksAcross = false; // in the heat map
    widgets::HeatGrid heat;
    widgets::RankTiles tiles;
    std::vector<widgets::RankBar> bars;
    model::Pipeline pipeline;

    int numberOf(std::uint32_t of) const { return answer->cluster->ranks[of].number; }
    std::optional<widgets::HeatCell> cellOf(std::uint32_t of, std::uint32_t step) const;
    // Its rank and its step, among the cluster's.
    std::pair<std::uint32_t, std::uint32_t> placeOf(widgets::HeatCell cell) const;
    // Where the rank is, and its value of that metric.
    QString hintOn(int number, std::optional<analysis::RankMetric> shown) const;
};

// The cluster has a rank at least. `report` is of the same answer, or null.
ClusterScene clusterSceneOf(const std::shared_ptr<const ClusterAnswer>& answer,
                            std::shared_ptr<const analysis::ClusterReport> report, const ClusterLook& look);

} // namespace ui
