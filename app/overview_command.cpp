#include "analysis/advice/advice_tables.h"
#include "analysis/overview/step_walls.h"
#include "app/table_command.h"

#include <deque>

namespace app {
namespace {

// For each rank by itself, as `advisor --rank` has it.
model::Table adviceOfEachRank(const Question& question, int threads) {
    namespace advice = analysis::advice;
    std::vector<advice::StepAdvice> all;
    for (std::size_t job = 0; job < question.jobs.size(); ++job) {
        const analysis::ClusterPtr cluster = question.clusterOf(job);
        for (const model::RankPtr& rank : question.jobs[job].ranks) {
            const auto graph = std::make_shared<const analysis::path::DependencyGraph>(
                std::vector{rank}, cluster.get(), threads);
            const model::StepWalls& walls = graph->walls(0);
            all.push_back(
                {std::make_shared<const advice::Advice>(advice::advise({.graph = graph,
                                                                        .cluster = cluster,
                                                                        .step = question.step,
                                                                        .judgesJob = false,
                                                                        .threads = threads})),
                 walls.steps.empty() ? std::nullopt : analysis::chosenStep(walls, question.step).number});
        }
    }
    return advice::overviewFindings(all);
}

std::vector<model::Table> overviewTables(const Question& question, int threads) {
    std::deque<model::StepWalls> devices;
    std::vector<const model::StepWalls*> walls;
    std::vector<analysis::StepReport> reports;
    std::vector<std::shared_ptr<const analysis::IdleTime>> idle;
    for (const model::RankOnAxis& on : question.scope().ranks) {
        std::vector<model::StepWalls> own = analysis::measureStepWalls(on.rank);
        if (own.empty())
            question.noteLack(*on.rank, model::Topic::Kernels);
        for (model::StepWalls& device : own) {
            const model::StepWalls& kept = *walls.emplace_back(&devices.emplace_back(std::move(device)));
            idle.push_back(
                reports.emplace_back(analysis::reportOnStep(kept, analysis::chosenStep(kept, question.step)))
                    .idle);
        }
    }
    std::vector<model::Table> tables = analysis::reportTables(reports);
    tables.insert(tables.begin() + 1,
                  {adviceOfEachRank(question, threads), analysis::wallTable(walls, question.step)});
    tables.push_back(analysis::idleTable(idle));
    return tables;
}

} // namespace

Command overviewCommand() {
    return {"overview",
            Cli::tr("Why a typical step, or the one that --step names, takes as long as it does."),
            Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                const Narrowing narrowing = Narrowing::from(parser);
                return printTables(narrowing, Output::from(parser), [&](const Question& question) {
                    return overviewTables(question, narrowing.threads);
                });
            }};
}

} // namespace app
