// A cluster's tables, for the command and the window alike. A table keeps its cluster alive. Its `rank`,
// `src` and `dst` are ranks' numbers, and its `group` is a group's id.
#pragma once

#include "analysis/cluster/stragglers.h"
#include "model/table.h"

namespace analysis {

// The verdict, its reason, the slow links or why there are no links, and what the job is.
std::vector<std::string> clusterAnswer(const Cluster& cluster, const ClusterVerdict& verdict);
// "8 ranks on 2 hosts, as TP 2 × DP 2 × PP 2 (from the metadata)."
std::string clusterDescription(const Cluster& cluster);
// Why there is no matrix; empty if there is one.
std::string missingLinksText(const Cluster& cluster);

// One row, for scripts only.
model::Table clusterAnswerTable(const ClusterPtr& cluster, const ClusterVerdict& verdict);
// These two have the verdict's rows in its order.
model::Table stragglersTable(const ClusterPtr& cluster, const ClusterVerdict& verdict);
model::Table slowLinksTable(const ClusterPtr& cluster, const ClusterVerdict& verdict);
// In the order of classifyRanks.
model::Table rankClassesTable(const ClusterPtr& cluster, const ClusterScope& scope,
                              const ClusterVerdict& verdict);

// These three leave out the ranks that are not in the scope's group.
model::Table clusterRanksTable(const ClusterPtr& cluster, const ClusterScope& scope,
                               const ClusterVerdict& verdict);
model::Table clusterStepsTable(const ClusterPtr& cluster, const ClusterScope& scope);
model::Table rankDifferencesTable(const ClusterPtr& baseline, const ClusterPtr& cluster,
                                  const ClusterScope& scope);

model::Table clusterGroupsTable(const ClusterPtr& cluster, const ClusterScope& scope);
// By group and type, most time first.
model::Table collectivesTable(const ClusterPtr& cluster, const ClusterScope& scope);
model::Table clusterLinksTable(const ClusterPtr& cluster, const ClusterScope& scope);
// Like the ranks' differences: for each step, and the largest loss first. The scope is the cluster's.
model::Table linkDifferencesTable(const ClusterPtr& baseline, const ClusterPtr& cluster,
                                  const ClusterScope& scope);

} // namespace analysis
