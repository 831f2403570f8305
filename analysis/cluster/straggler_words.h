// What a verdict on a cluster says.
#pragma once

#include "analysis/cluster/own_work.h"
#include "analysis/cluster/stragglers.h"

namespace analysis {

// The evidence: what it did more of than its peers.
std::string stragglerText(const Straggler& straggler, const OwnWork& work, bool wholeStage);
std::string slowLinkText(const SlowLink& link);
std::string stragglerAdvice(const Straggler& straggler, StragglerPattern pattern, bool fromTimelines);
// "slow in compute"
std::string slownessText(StragglerCause cause);
// Fills the headline and the reason. `costNs` is what all the stragglers together cost for each step.
void wordVerdict(const Cluster& cluster, const OwnWork& work, model::Nanos costNs, ClusterVerdict& verdict);

} // namespace analysis
