// The tables of `cluster`, by name.
#pragma once

#include "analysis/cluster/cluster_tables.h"

#include <QStringList>

namespace pipelines {

// Those that end in "differences" need a baseline.
inline const QStringList clusterTableNames{"answer",           "stragglers", "slow_links", "rank_differences",
                                           "link_differences", "classes",    "ranks",      "collectives",
                                           "groups",           "steps",      "links"};

model::Table clusterTableNamed(const QString& name, const analysis::ClusterPtr& cluster,
                               const analysis::ClusterPtr& baseline, const analysis::ClusterScope& scope,
                               const analysis::ClusterVerdict& verdict);
// A rank is judged against all the others, so --rank only picks rows.
model::Table rowsAboutRanks(model::Table table, const analysis::Cluster& cluster, const QList<int>& ranks);

} // namespace pipelines
