// All of a job's ranks, also the missing ones, in blocks by host or by their place on an axis of the layout.
#pragma once

#include "analysis/cluster/cluster.h"

namespace analysis {

enum class RanksBy : std::uint8_t { Host, Stage, Data, Tensor, Context, Expert };

struct RankBlock {
    std::string title;
    std::vector<int> numbers; // in order
};

std::string ranksByTitle(RanksBy by);
// Those that tell this job's ranks apart; by host in any case.
std::vector<RanksBy> waysToArrange(const Cluster& cluster);
// Missing ranks whose place is not known come last, in blocks no larger than the others.
std::vector<RankBlock> rankBlocksOf(const Cluster& cluster, RanksBy by);
// "node-3 · Device 5 · Stage 1 · DP 0 · TP 1"
std::string rankPlaceText(const Cluster& cluster, std::uint32_t rank);

} // namespace analysis
