#include "ui/query/queried_job.h"

#include "pipelines/query_tables.h"
#include "ui/cluster/cluster_source.h"
#include "ui/config/config_view.h"
#include "ui/migration/migration_state.h"
#include "ui/monitor/monitor_answer.h"
#include "ui/precheck/precheck_stage.h"

namespace ui {
namespace {

using analysis::query::Work;

template <typename T>
pipelines::Given<T> alreadyKnown(T value) {
    return [value = std::move(value)](Work&) { return value; };
}

analysis::query::Once<analysis::ClusterPtr> clusterToQuery(const JobPtr& job, int threads) {
    return analysis::query::Once<analysis::ClusterPtr>(
        [source = clusterSourceOf(job), threads](Work& work) { return source.make(threads, work.stop); });
}

pipelines::RunRequest allPairsOf(const Job& baseline, const Job& job, int threads) {
    pipelines::RunRequest request{.jobs = {baseline.sources, job.sources},
                                  .pairs = pipelines::pairSources(baseline.sources, job.sources),
                                  .threads = threads};
    std::ranges::transform(baseline.members, std::back_inserter(request.open.base), &RankSlot::rank);
    std::ranges::transform(job.members, std::back_inserter(request.open.now), &RankSlot::rank);
    return request;
}

pipelines::QueriedProfile openProfileToQuery(const QueriedJob& queried, int threads) {
    const Job& job = *queried.job;
    const std::vector<model::RankPtr> ranks = job.ranks();
    const auto cluster = clusterToQuery(queried.job, threads);
    const auto advice = [=, baselines = queried.baselineRanks](Work& work) {
        analysis::advice::Request request{.cluster = cluster(work), .threads = threads};
        if (!ranks.empty())
            request.graph = std::make_shared<const analysis::path::DependencyGraph>(
                ranks, request.cluster.get(), threads, work.stop);
        request.baselines = pipelines::partnersAmong(baselines, ranks);
        return request;
    };
    pipelines::QueriedProfile profile{
        .jobs = alreadyKnown(std::vector<pipelines::OpenedJob>(ranks.empty() ? 0 : 1,
                                                               {job.sources.name, ranks, job.alignment()})),
        .clusterOfOpened = [cluster](const pipelines::OpenedJob&, Work& work) { return cluster(work); },
        .sampleRanks = alreadyKnown(ranks),
        .cluster = cluster,
        .advice = advice,
        .pairedByHand = queried.operatorPairs,
        .threads = threads};
    if (queried.baseline) {
        profile.baselineCluster = clusterToQuery(queried.baseline, threads);
        profile.runs = alreadyKnown(allPairsOf(*queried.baseline, job, threads));
    }
    return profile;
}

void addStageAnswer(analysis::query::Catalogue& catalogue, const QueriedJob& queried) {
    const StageAnswer* answer = queried.stage.get();
    if (const auto* monitor = dynamic_cast<const MonitorAnswer*>(answer); monitor && monitor->health)
        pipelines::addMonitor(catalogue, alreadyKnown(std::vector{monitor->health}));
    if (const auto* precheck = dynamic_cast<const PrecheckAnswer*>(answer))
        pipelines::addPrecheck(catalogue, alreadyKnown(precheck->review));
    if (const auto* migration = dynamic_cast<const MigrationAnswer*>(answer))
        pipelines::addMigration(catalogue, alreadyKnown(migration->reports), queried.job->stage->source,
                                queried.sourceFolder);
    if (const auto* config = dynamic_cast<const ConfigAnswer*>(answer)) {
        std::vector<model::Table> tables = config->tables;
        std::ranges::copy(config->sheets, std::back_inserter(tables));
        pipelines::addConfig(catalogue, alreadyKnown(std::move(tables)));
    }
}

} // namespace

QueriedJob QueriedJob::in(const Workspace& workspace) {
    const JobPtr& job = workspace.job();
    if (!job)
        return {};
    const JobPtr baseline = job->members.empty() ? nullptr : workspace.baseline();
    return {job,
            workspace.aligned().ranks,
            job->cluster,
            job->notes.layout,
            baseline,
            baseline ? baseline->ranks() : std::vector<model::RankPtr>(),
            baseline ? baseline->cluster : nullptr,
            job->notes.operatorPairs,
            job->dumps ? job->dumps->result : nullptr,
            job->stage ? job->stage->answer : nullptr,
            job->notes.sourceFolder};
}

analysis::query::CataloguePtr QueriedJob::catalogue(int threads) const {
    const auto tables = std::make_shared<analysis::query::Catalogue>();
    if (dumps) {
        pipelines::addDumps(*tables, dumps->isComparison(), alreadyKnown(dumps));
    } else if (stage) {
        addStageAnswer(*tables, *this);
    } else {
        const pipelines::QueriedProfile profile = openProfileToQuery(*this, threads);
        pipelines::addProfile(*tables, profile);
        pipelines::addRecordedTables(*tables, profile);
    }
    return tables;
}

} // namespace ui
