// One rank against the others of its pipeline stage.
#pragma once

#include "analysis/cluster/own_work.h"
#include "analysis/cluster/stragglers.h"
#include "model/table.h"

namespace analysis {

// Null if that rank is none.
const Straggler* stragglerAt(const ClusterVerdict& verdict, std::uint32_t rank);

// A healthy rank of its stage to put beside it; failing that, one of the nearest stage.
std::optional<std::uint32_t> peerOfRank(const Cluster& cluster, const ClusterVerdict& verdict,
                                        std::span<const RankClass> classes, std::uint32_t rank);

struct PeerFigure {
    std::string name;
    model::Unit unit = model::Unit::Duration;
    double own = 0;
    double peers = 0;
    bool worse = false; // by enough to matter
};

// For each step, and only what was recorded. A straggler's figures are those of its slow steps, and end with
// its work between the collective at which it is latest and the one before.
std::vector<PeerFigure> figuresAgainstPeers(const Cluster& cluster, const OwnWork& work,
                                            const ClusterScope& scope, const ClusterVerdict& verdict,
                                            std::uint32_t rank);

model::Table peerFiguresTable(int number, std::vector<PeerFigure> figures);

} // namespace analysis
