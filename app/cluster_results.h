// Writes what `msprof-analyze cluster` would.
#pragma once

#include "analysis/cluster/cluster.h"
#include "exporters/msprobe_files.h"

namespace app {

struct ClusterResultOptions {
    QString folder; // cluster_analysis_output itself, which is made if need be
    bool times = true;
    bool matrix = true;
    std::optional<std::uint32_t> step; // among the cluster's
};

// A database if any rank was read from one, or else text.
exporters::WrittenFiles writeClusterResults(const analysis::Cluster& cluster,
                                            const ClusterResultOptions& options);

} // namespace app
