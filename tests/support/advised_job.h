// The advice on a job in a folder, with all its timelines open.
#pragma once

#include "analysis/advice/advice.h"
#include "analysis/cluster/rank_summary.h"
#include "importers/digest/digest_loader.h"
#include "importers/discovery.h"

namespace tests {

inline analysis::advice::Request adviceRequestFor(const QString& folder) {
    const importers::JobSources job = importers::discover({folder}).jobs.at(0);
    std::vector<model::DigestPtr> digests;
    std::vector<model::RankPtr> ranks;
    for (std::size_t index = 0; index < job.sources.size(); ++index) {
        const importers::Digested read = importers::digestCapture(job, index, {analysis::summariseRank}, {});
        digests.push_back(read.digest);
        ranks.push_back(read.rank);
    }
    const auto cluster = std::make_shared<const analysis::Cluster>(analysis::clusterOf(digests, ""));
    return {std::make_shared<const analysis::path::DependencyGraph>(ranks, cluster.get()), cluster};
}

// The first of that rule, or null.
inline const analysis::advice::Finding* findingOf(const analysis::advice::Advice& advice,
                                                  std::string_view rule) {
    const auto found = std::ranges::find(advice.findings, rule, &analysis::advice::Finding::rule);
    return found != advice.findings.end() ? &*found : nullptr;
}

} // namespace tests
