// The matrix of a job's links, and one link among its peers.
#pragma once

#include "analysis/cluster/slow_links.h"
#include "model/communication_pictures.h"

#include <set>

namespace analysis {

// With a baseline, which may be null, the values are changes.
model::LinkMatrix linkMatrixOf(const Cluster& cluster, const Cluster* baseline, const ClusterScope& scope,
                               std::span<const SlowLink> slowLinks, model::LinkMetric metric);

struct BandwidthPictures {
    model::BandwidthPicture bySize;
    model::BandwidthPicture bySteps; // all of them, whatever the scope's
};

// Its peers are the other links of that transport, in the whole job.
BandwidthPictures linkPicturesOf(const Cluster& cluster, const Cluster* baseline, const ClusterScope& scope,
                                 model::LinkEnds ends, model::Transport transport,
                                 const std::stop_token& stop = {});

// With no series yet.
model::BandwidthPicture pictureOverSteps(const Cluster& cluster);

// Of the points that would be drawn in one spot, the first is enough.
class PointSpots {
public:
    bool take(double bytes, double bandwidth);

private:
    std::set<std::pair<long, long>> m_taken;
};

} // namespace analysis
