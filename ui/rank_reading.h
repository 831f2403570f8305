// The background half of loading a job: its digests, the timelines that fit, and the cluster as it grows.
#pragma once

#include "importers/digest/digest_loader.h"
#include "ui/job_loading.h"

#include <mutex>

namespace ui {

struct RankMailbox {
    std::mutex mutex;
    std::vector<double> progress;
    std::vector<std::pair<std::size_t, importers::Digested>> finished;
    analysis::ClusterPtr cluster;
};

// A lone timeline is shown sooner without a digest.
bool needsCluster(const importers::JobSources& job);

void readRanks(const importers::JobSources& job, const JobLoading::Options& options, RankMailbox& mailbox,
               const std::stop_token& stop);

// Null unless at least two could be measured.
std::shared_ptr<const model::MeasuredClocks> measuredClocksOf(const analysis::Cluster& cluster);

} // namespace ui
