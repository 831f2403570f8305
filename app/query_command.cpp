// `query`: SQL on whatever the paths hold. Files are read when a table needs them.
#include "analysis/query/query.h"
#include "app/cluster_job.h"
#include "app/query_inputs.h"
#include "app/run_question.h"
#include "app/stage_command.h"
#include "importers/job_loader.h"
#include "importers/migration/report_reader.h"
#include "pipelines/query_tables.h"

namespace app {
namespace {

using analysis::query::Work;

pipelines::QueriedProfile profileToQuery(const importers::Discovery& discovery, const QueriedPaths& asked) {
    const Narrowing& narrowing = asked.narrowing;
    const analysis::query::Once<OpenedJobs> opened(
        [&](Work& work) { return openJobs(discovery, narrowing, work.diagnostics); });
    const auto clusterAt = [&](const QStringList& paths) {
        return [&, paths](Work& work) {
            const auto job = findClusterJob(paths, {}, {}, work.diagnostics);
            const importers::DigestOptions reading{.threads = narrowing.threads, .useCache = asked.useCache};
            return job ? openCluster(*job, reading, {}, work.diagnostics).cluster : nullptr;
        };
    };
    const auto sampleRanks = [&, opened](Work& work) {
        constexpr std::size_t fewRanks = 16;
        std::vector<model::RankPtr> ranks;
        if (discovery.jobs.front().sources.size() > fewRanks && narrowing.ranks.isEmpty()) {
            if (const model::RankPtr first =
                    importers::loadSource(discovery.jobs.front(), 0, {narrowing.threads}).rank)
                ranks.push_back(first);
            return ranks;
        }
        for (const OpenedJob& job : opened(work).jobs)
            std::ranges::copy(job.ranks, std::back_inserter(ranks));
        return ranks;
    };
    pipelines::QueriedProfile profile{
        .jobs = [opened](Work& work) { return opened(work).jobs; },
        .clusterOfOpened = [opened](const OpenedJob& job, Work& work) { return opened(work).clusterOf(job); },
        .sampleRanks = sampleRanks,
        .cluster = clusterAt(narrowing.paths),
        .advice = [&](Work& work) { return adviceRequestFor(asked, work.diagnostics); },
        .step = narrowing.step,
        .onlyRanks = narrowing.ranks,
        .threads = narrowing.threads};
    if (!asked.baseline.isEmpty()) {
        profile.baselineCluster = clusterAt({asked.baseline});
        profile.runs = [&](Work& work) { return runRequestFor(asked, work.diagnostics); };
    }
    return profile;
}

void addStagesToQuery(analysis::query::Catalogue& catalogue, const importers::Discovery& discovery,
                      const QueriedPaths& asked) {
    const auto firstOf = [&](model::Stage stage) {
        const auto found = std::ranges::find(discovery.stages, stage, &importers::StageSource::stage);
        return found != discovery.stages.end() ? &*found : nullptr;
    };
    if (!discovery.dumps.empty())
        pipelines::addDumps(
            catalogue, !asked.baseline.isEmpty() || discovery.dumps.front().sources.front().isResult,
            [&](Work& work) {
                const auto question = runQuestionFor(asked, work.diagnostics);
                return question ? std::make_shared<const analysis::RunComparison>(answerQuestion(
                                      *question, [](const auto&, const auto&) {}, work.diagnostics))
                                : nullptr;
            });
    if (firstOf(model::Stage::Monitor))
        pipelines::addMonitor(
            catalogue, [&](Work& work) { return monitorRunsFor(asked, work.diagnostics); },
            asked.narrowing.step, asked.narrowing.ranks);
    if (firstOf(model::Stage::Precheck))
        pipelines::addPrecheck(catalogue, [&](Work& work) {
            analysis::precheck::ReviewPtr review = precheckReviewFor(asked, work.diagnostics);
            if (review)
                std::ranges::copy(review->diagnostics, std::back_inserter(work.diagnostics));
            return review;
        });
    if (firstOf(model::Stage::Config))
        pipelines::addConfig(catalogue, [&](Work& work) { return configTablesFor(asked, work.diagnostics); });
    if (const importers::StageSource* first = firstOf(model::Stage::Migration)) {
        const auto reports = [&](Work& work) {
            const auto only =
                findStageSource(asked.narrowing.paths, model::Stage::Migration, {}, work.diagnostics);
            return only ? importers::migration::readReports(*only, work.diagnostics)
                        : model::migration::Reports();
        };
        pipelines::addMigration(catalogue, reports, *first);
    }
}

int runQuery(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() < 2)
        throw UsageError{
            Cli::tr("Name the data and then the SQL, as in: stepscope query PATH \"SELECT * FROM schema\"")};
    QueriedPaths asked{Narrowing::from(parser), parser.value("baseline"), !parser.isSet("no-cache")};
    const std::string sql = asked.narrowing.paths.takeLast().toStdString();
    const Output output = Output::from(parser);
    analysis::query::Limits limits;
    if (output.top)
        limits.rows = static_cast<std::size_t>(*output.top);
    if (const std::optional<int> megabytes = integerOption(parser, "memory", 1))
        limits.bytes = std::int64_t{*megabytes} << 20;

    const importers::Discovery discovery = importers::discover(asked.narrowing.paths);
    refuseExportOver(discovery, output);
    exporters::Report report{{}, discovery.diagnostics};
    const auto isEmpty = [](const importers::Discovery& own) {
        return own.jobs.empty() && own.dumps.empty() && own.stages.empty();
    };
    if (!asked.baseline.isEmpty()) {
        const importers::Discovery baseline = importers::discover({asked.baseline});
        refuseExportOver(baseline, output);
        if (isEmpty(baseline))
            return printReport({{}, baseline.diagnostics}, output);
    }
    if (isEmpty(discovery))
        return printReport(std::move(report), output);

    analysis::query::Catalogue catalogue;
    const pipelines::QueriedProfile profile = profileToQuery(discovery, asked);
    if (!discovery.jobs.empty())
        pipelines::addProfile(catalogue, profile);
    addStagesToQuery(catalogue, discovery, asked);
    if (!discovery.jobs.empty())
        pipelines::addRecordedTables(catalogue, profile);
    analysis::query::Outcome outcome = analysis::query::run(catalogue, sql, limits);
    std::ranges::copy(outcome.diagnostics, std::back_inserter(report.diagnostics));
    if (outcome.fault)
        report.diagnostics.push_back({model::Severity::Error, {}, {}, outcome.fault->message});
    else
        report.tables = {std::move(outcome.table)};
    return printReport(std::move(report), output);
}

} // namespace

Command queryCommand() {
    const QList<QCommandLineOption> own{
        {"baseline", Cli::tr("The golden dump, or the run to compare with."), "PATH"},
        {"memory", Cli::tr("How many megabytes the query and its result may take. The default is 1024."),
         "MB"}};
    return {"query", Cli::tr("Run SQL, given after PATH, on the slices and on the tables of every command."),
            own + Output::options() + Narrowing::options(), runQuery};
}

} // namespace app
