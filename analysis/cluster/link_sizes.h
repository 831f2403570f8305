// How large the messages were that each link moved. Only links of one class of size are peers.
#pragma once

#include "analysis/cluster/cluster.h"
#include "model/communication_pictures.h"

#include <cmath>

namespace analysis {

// One link in one step, for one type of exchange in one group.
struct SizedLink {
    const ClusterLink* link = nullptr;
    double sizeLog = 0; // of its messages, to base 2

    std::uint8_t sizeClass() const { return static_cast<std::uint8_t>(std::lround(sizeLog)); }
    double bandwidth() const { return static_cast<double>(link->bytes) / static_cast<double>(link->timeNs); }
    model::LinkEnds ends() const { return {link->source, link->destination}; }
};

// The totals that moved something, over that transport or any. Empty if it was stopped.
std::vector<SizedLink> sizedLinksOf(const Cluster& cluster, std::optional<model::Transport> transport = {},
                                    const std::stop_token& stop = {});

} // namespace analysis
