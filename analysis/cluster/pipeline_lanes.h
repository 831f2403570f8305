// A pipeline's step as its sends and receives show it.
#pragma once

#include "analysis/cluster/cluster.h"
#include "model/pipeline.h"

namespace analysis {

// The pipeline that this rank is part of, in that step among the cluster's. It has no lanes if the job has
// one stage, or if none of those ranks sends or receives.
model::Pipeline pipelineThrough(const Cluster& cluster, std::uint32_t rank, std::uint32_t step);

} // namespace analysis
