// A run's anomalies, each with what followed from it, and where the run parts from a baseline.
#pragma once

#include "analysis/monitor/episode.h"

namespace analysis::monitor {

struct Anomaly {
    Episode cause;
    std::vector<Episode> consequences; // cause before effect
};

struct HealthRequest {
    RunPtr run;
    RunPtr baseline;         // optional
    double tolerance = 0.05; // of a difference from the baseline
    // These narrow the answer. All ranks and steps are judged even so, as they are the yardstick.
    std::vector<int> ranks;
    std::optional<int> step;
    int threads = 1;
    std::stop_token stop;
};

struct Health {
    RunPtr run;
    RunPtr baseline;
    std::vector<Anomaly> anomalies; // earliest first
    std::vector<Episode> partings;  // from the baseline, one for each curve, earliest first
    std::size_t comparedCurves = 0;
    std::size_t zeroCurves = 0;     // zero from first to last, as those of frozen layers are
    std::size_t sizelessCurves = 0; // with neither a norm nor an extreme
    bool narrowed = false;
};

using HealthPtr = std::shared_ptr<const Health>;

HealthPtr judgeRun(const HealthRequest& request);

} // namespace analysis::monitor
