// What is needed of a job to put its ranks together on another thread.
#pragma once

#include "ui/job.h"

namespace ui {

struct ClusterSource {
    analysis::ClusterPtr known;
    model::RankPtr onlyRank;
    importers::Source source; // of that rank
    std::optional<analysis::TypedLayout> layout;
    std::string path;

    analysis::ClusterPtr make(int threads, const std::stop_token& stop) const;
};

// Of a job that has one rank, and so no cluster yet. The job may be null.
model::RankPtr onlyRankOf(const JobPtr& job);
ClusterSource clusterSourceOf(const JobPtr& job);

} // namespace ui
