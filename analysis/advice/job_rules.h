// Rules on a job's ranks together. They read only digests, so any number of ranks fit.
#pragma once

#include "analysis/advice/rule.h"
#include "analysis/cluster/stragglers.h"

namespace analysis::advice {

struct JobSubject {
    JobSubject(ClusterPtr of, std::optional<int> step);

    ClusterPtr cluster;
    ClusterScope scope;
    ClusterVerdict verdict;
    model::Nanos stragglersCostNs = 0;
    const path::DependencyGraph* graph = nullptr; // of the timelines that are open, if any
};

struct JobRule {
    const char* id;
    Area area;
    const char* name;
    Outcome (*check)(const JobSubject&);
};

std::span<const JobRule> jobRules();

// Places among the cluster's ranks: the worst stragglers, their peers, and one of each other class.
std::vector<std::uint32_t> ranksWorthInspecting(const Cluster& cluster, const ClusterVerdict& verdict);

} // namespace analysis::advice
