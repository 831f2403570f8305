// What to fix: runs every rule, works out what each remedy saves, and ranks the findings.
#pragma once

#include "analysis/advice/rule.h"

namespace analysis::advice {

// An observation, of one rank or of several alike. Its texts and evidence are those of the worst.
struct Finding : Observation {
    std::string rule;
    Area area = Area::Overall;
    model::RankPtr timeline; // which the evidence is in; null for a rule on the whole job
    std::optional<int> rank;
    std::optional<int> step; // that its figures are of
    bool onHost = false;
    bool standsOut = false; // it saves a twentieth of the step, or is the largest loss of a slow one
};

struct SkippedRule {
    std::string rule;
    std::string name;
    std::string needs;
};

struct Request {
    path::GraphPtr graph; // of the ranks to inspect; null if there are only digests
    ClusterPtr cluster;   // or null
    std::optional<int> step;
    std::vector<model::RankPtr> baselines; // one for each of the graph's ranks, which may be null; or none
    std::vector<Area> areas;               // empty for all
    std::vector<int> onlyRanks;            // what the rules on the whole job find must concern one of these
    bool judgesJob = true;
    int threads = 1;
};

struct Advice {
    std::vector<Finding>
        findings; // the largest saving first, then those of unknown worth, then those of none
    std::vector<SkippedRule> skipped;
    std::optional<int> step;
    model::Nanos stepNs = 0; // that step, or the mean without warm-up; 0 if there is nothing to measure
    std::size_t inspectedRanks = 0;
    std::size_t jobRanks = 0;
    std::size_t rulesRun = 0;

    bool standsOut() const { return std::ranges::any_of(findings, &Finding::standsOut); }
};

using AdvicePtr = std::shared_ptr<const Advice>;

Advice advise(const Request& request, const std::stop_token& stop = {});

} // namespace analysis::advice
