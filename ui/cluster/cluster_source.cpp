#include "ui/cluster/cluster_source.h"

#include "analysis/cluster/rank_summary.h"
#include "importers/digest/recorded_communication.h"

namespace ui {

analysis::ClusterPtr ClusterSource::make(int threads, const std::stop_token& stop) const {
    std::vector<model::DigestPtr> digests;
    if (known ? !layout : !onlyRank)
        return known;
    if (known) {
        for (const analysis::ClusterRank& rank : known->ranks)
            digests.push_back(rank.digest);
    } else {
        model::RankDigest digest = importers::readCommunication(source, *onlyRank, stop);
        analysis::summariseRank(onlyRank, digest);
        digests.push_back(std::make_shared<const model::RankDigest>(std::move(digest)));
    }
    return std::make_shared<const analysis::Cluster>(
        analysis::clusterOf(std::move(digests), path, layout, threads, stop));
}

model::RankPtr onlyRankOf(const JobPtr& job) {
    return job && !job->cluster && job->members.size() == 1 ? job->members.front().rank : nullptr;
}

ClusterSource clusterSourceOf(const JobPtr& job) {
    if (!job || job->members.empty())
        return {};
    return {job->cluster, onlyRankOf(job), job->sources.sources.front(), job->notes.layout,
            job->sources.path.toStdString()};
}

} // namespace ui
