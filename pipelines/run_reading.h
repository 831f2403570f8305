// Sums the costs of two jobs a few ranks at a time, so that jobs of any size fit into memory.
#pragma once

#include "analysis/compare/run_costs.h"
#include "importers/job_sources.h"

namespace pipelines {

struct RunRequest {
    analysis::compare::Sides<importers::JobSources> jobs;
    // By source, or empty. A rank that is not open is read, and let go again.
    analysis::compare::Sides<std::vector<model::RankPtr>> open;
    std::vector<analysis::compare::Sides<std::size_t>> pairs; // of sources
    analysis::compare::Sides<analysis::compare::Extent> extents;
    bool findsBaseStep = false; // the baseline's step is whichever pairs with the other's
    bool keepsFirst = false;
    int threads = 1;
};

struct RunsRead {
    // Null if no pair could be read.
    analysis::compare::Sides<std::shared_ptr<const analysis::compare::RunCosts>> runs;
    std::vector<analysis::compare::Sides<std::size_t>> pairs; // those that are in them
    analysis::compare::Sides<model::RankPtr> first;           // if it was asked for
    model::Diagnostics diagnostics;
};

std::vector<analysis::compare::Sides<std::size_t>> pairSources(const importers::JobSources& base,
                                                               const importers::JobSources& now);

// For each of the ranks, the baseline's that pairs with it, or null.
std::vector<model::RankPtr> partnersAmong(const std::vector<model::RankPtr>& baselines,
                                          const std::vector<model::RankPtr>& ranks);

RunsRead readRuns(const RunRequest& request, const std::stop_token& stop = {});

} // namespace pipelines
