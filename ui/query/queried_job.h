// What SQL can read of an open job. When any of it changes, the tables have to be made again.
#pragma once

#include "analysis/query/catalogue.h"
#include "ui/workspace.h"

namespace ui {

struct QueriedJob {
    JobPtr job;
    std::vector<model::RankOnAxis> ranks;
    analysis::ClusterPtr cluster;
    std::optional<analysis::TypedLayout> layout;
    JobPtr baseline; // of a profile
    std::vector<model::RankPtr> baselineRanks;
    analysis::ClusterPtr baselineCluster;
    std::vector<std::pair<std::string, std::string>> operatorPairs;
    std::shared_ptr<const analysis::RunComparison> dumps;
    StageAnswerPtr stage;
    QString sourceFolder;

    static QueriedJob in(const Workspace& workspace);
    bool isEmpty() const { return ranks.empty() && !cluster && !dumps && !stage; }
    // It owns what it reads.
    analysis::query::CataloguePtr catalogue(int threads) const;

    bool operator==(const QueriedJob&) const = default;
};

} // namespace ui
