// Lists the tables of every command for SQL. The command line and the window differ only in where they get
// the data, which is not asked for until a table needs it.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "analysis/advice/advice.h"
#include "analysis/compare/run_diff.h"
#include "analysis/monitor/health.h"
#include "analysis/precheck/review.h"
#include "analysis/query/catalogue.h"
#include "importers/stage_sources.h"
#include "model/migration.h"
#include "pipelines/profile_tables.h"
#include "pipelines/run_reading.h"

namespace pipelines {

template <typename T>
using Given = std::function<T(analysis::query::Work&)>;

// Whatever cannot be had is null or empty, and the diagnostics say why.
struct QueriedProfile {
    Given<std::vector<OpenedJob>> jobs;
    std::function<analysis::ClusterPtr(const OpenedJob&, analysis::query::Work&)> clusterOfOpened;
    Given<std::vector<model::RankPtr>> sampleRanks; // whose profiler's tables are offered
    Given<analysis::ClusterPtr> cluster;            // of all ranks, opened or not
    Given<analysis::advice::Request> advice;
    Given<analysis::ClusterPtr> baselineCluster; // these two only if there is a baseline
    Given<RunRequest> runs;
    analysis::compare::OperatorPairs pairedByHand;
    std::optional<int> step;
    QList<int> onlyRanks;
    int threads = 1;
};

void addProfile(analysis::query::Catalogue& catalogue, const QueriedProfile& profile);
// After all else, as to know their names takes a rank.
void addRecordedTables(analysis::query::Catalogue& catalogue, const QueriedProfile& profile);

void addDumps(analysis::query::Catalogue& catalogue, bool compared,
              const Given<std::shared_ptr<const analysis::RunComparison>>& run);
void addMonitor(analysis::query::Catalogue& catalogue,
                const Given<std::vector<analysis::monitor::HealthPtr>>& runs, std::optional<int> step = {},
                const QList<int>& onlyRanks = {});
void addPrecheck(analysis::query::Catalogue& catalogue, const Given<analysis::precheck::ReviewPtr>& review);
void addConfig(analysis::query::Catalogue& catalogue, const Given<std::vector<model::Table>>& tables);
void addMigration(analysis::query::Catalogue& catalogue, const Given<model::migration::Reports>& reports,
                  const importers::StageSource& source, const QString& sourceFolder = {});

} // namespace pipelines
