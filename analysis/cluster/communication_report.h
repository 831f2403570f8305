// What the communication view says first, and the tables that only it has.
#pragma once

#include "analysis/cluster/single_collectives.h"
#include "model/table.h"

namespace analysis {

struct CommunicationAnswer {
    std::string headline;   // waiting or transfer
    std::string links;      // which are slow, or why there is no matrix
    std::string uncaptured; // which ranks, and what follows from that
    std::string change;     // against the baseline
    bool mostlyWaiting = false;
};

// The baseline may be null.
CommunicationAnswer communicationAnswerOf(const Cluster& cluster, const Cluster* baseline,
                                          const ClusterScope& scope, std::span<const SlowLink> slowLinks);

// The verdict's, which are of all types, or else those of the scope's type.
std::vector<SlowLink> slowLinksInScope(const Cluster& cluster, const ClusterScope& scope,
                                       const ClusterVerdict& verdict);

// Most waiting first. Its `match` is a place among the cluster's.
model::Table singleCollectivesTable(const ClusterPtr& cluster, const ClusterScope& scope);
// By group and type, for each call, and the largest loss first. Groups are paired by their ranks.
model::Table collectiveDifferencesTable(const ClusterPtr& baseline, const ClusterPtr& cluster,
                                        const ClusterScope& scope);
// Adds the baseline's bandwidth to the table of these slow links.
void addBaselineBandwidth(model::Table& table, std::span<const SlowLink> slowLinks, const Cluster& baseline,
                          const ClusterScope& baselineScope);

} // namespace analysis
