// Dependency graphs of folders, and their paths as text.
#pragma once

#include "analysis/cluster/rank_summary.h"
#include "analysis/path/dependency_graph.h"
#include "importers/digest/digest_loader.h"
#include "importers/discovery.h"

namespace tests {

// Of all the folder's ranks, with their cluster.
inline analysis::path::GraphPtr dependencyGraphIn(const QString& folder) {
    std::vector<model::DigestPtr> digests;
    std::vector<model::RankPtr> ranks;
    importers::digestJob(importers::discover({folder}).jobs.at(0),
                         {.summarise = analysis::summariseRank,
                          .wantsTimeline = [](std::size_t) { return true; },
                          .useCache = false},
                         {}, {.finished = [&](std::size_t, const importers::Digested& one) {
                             digests.push_back(one.digest);
                             ranks.push_back(one.rank);
                         }});
    std::ranges::stable_sort(ranks, {}, &model::Rank::number);
    const analysis::Cluster cluster = analysis::clusterOf(std::move(digests), folder.toStdString());
    return std::make_shared<const analysis::path::DependencyGraph>(std::move(ranks), &cluster, 2);
}

// Empty if the replay of no change gives every step's wall time, and every path is just as long.
inline QString mistakeInUnchanged(const analysis::path::DependencyGraph& graph) {
    const analysis::path::StepTimes replayed = graph.replay({});
    for (std::uint32_t rank = 0; rank < graph.ranks().size(); ++rank) {
        for (std::size_t step = 0; step < graph.walls(rank).steps.size(); ++step) {
            const model::Nanos wallNs = graph.walls(rank).steps[step].time.durationNs();
            model::Nanos pathNs = 0;
            for (const analysis::path::Piece& piece : graph.criticalPath(rank, step).pieces)
                pathNs += std::max<model::Nanos>(1, piece.time.durationNs());
            if (pathNs != wallNs || replayed[rank][step] != wallNs)
                return QString("rank %1, step %2: wall %3, path %4, replay %5")
                    .arg(rank)
                    .arg(step)
                    .arg(wallNs)
                    .arg(pathNs)
                    .arg(replayed[rank][step]);
        }
    }
    return {};
}

} // namespace tests
