// How each command reads its data when it is given only paths. `query` reads the same way.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "analysis/advice/advice.h"
#include "analysis/monitor/health.h"
#include "analysis/precheck/review.h"
#include "app/command.h"
#include "pipelines/run_reading.h"

namespace app {

struct QueriedPaths {
    Narrowing narrowing;
    QString baseline; // may be empty
    bool useCache = true;
};

// What cannot be read is null or empty, and the diagnostics say why.
analysis::advice::Request adviceRequestFor(const QueriedPaths& asked, model::Diagnostics& diagnostics);
pipelines::RunRequest runRequestFor(const QueriedPaths& asked, model::Diagnostics& diagnostics);
std::optional<analysis::RunQuestion> runQuestionFor(const QueriedPaths& asked,
                                                    model::Diagnostics& diagnostics);
std::vector<analysis::monitor::HealthPtr> monitorRunsFor(const QueriedPaths& asked,
                                                         model::Diagnostics& diagnostics);
analysis::precheck::ReviewPtr precheckReviewFor(const QueriedPaths& asked, model::Diagnostics& diagnostics);
std::vector<model::Table> configTablesFor(const QueriedPaths& asked, model::Diagnostics& diagnostics);

} // namespace app
