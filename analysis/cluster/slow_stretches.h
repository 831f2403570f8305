// Where within its steps a suspect lost its time.
#pragma once

#include "analysis/cluster/replay.h"
#include "analysis/cluster/stragglers.h"
#include "analysis/cluster/suspects.h"

namespace analysis {

// Spreads each step's excess over the stretches in which the rank took longer than its peer.
std::vector<Saving> savingsOf(const Cluster& cluster, const OwnWork& work, const Suspect& suspect);
// The worst of them; none without timelines.
std::optional<StragglerEvidence> evidenceOf(const Cluster& cluster, const OwnWork& work,
                                            const Suspect& suspect);

} // namespace analysis
