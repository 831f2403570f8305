// Links that are slower than others of the same transport and message size.
#pragma once

#include "analysis/cluster/cluster.h"

namespace analysis {

struct SlowLink {
    int source = 0;
    int destination = 0;
    model::Transport transport = model::Transport::Unknown;
    double gigabytesPerSecond = 0;
    double peerGigabytesPerSecond = 0;
    model::Nanos costNs = 0;          // for each step, against its peers' speed
    std::vector<std::uint32_t> steps; // in which it was slow
    std::optional<int> suspect;       // a rank whose whole row or column is slow
};

// Worst first; empty when all are alike.
std::vector<SlowLink> findSlowLinks(const Cluster& cluster, const ClusterScope& scope = {});

} // namespace analysis
