#include "pipelines/profile_tables.h"

#include "analysis/advice/advice_tables.h"
#include "analysis/overview/dispatch_table.h"
#include "analysis/overview/step_walls.h"
#include "analysis/ranks/rank_facts.h"
#include "analysis/steps/step_breakdown.h"
#include "analysis/words.h"

#include <deque>

namespace pipelines {

namespace path = analysis::path;
using analysis::Words;

analysis::Scope Question::scope(std::optional<model::TimeRange> range) const {
    analysis::Scope all{{}, step, range};
    for (const OpenedJob& job : jobs) {
        const model::AlignBy by =
            model::clocksOverlap(job.ranks) ? model::AlignBy::Clock : model::AlignBy::StepStart;
        std::ranges::copy(model::alignRanks(job.ranks, job.alignment.value_or(model::Alignment{by})).ranks,
                          std::back_inserter(all.ranks));
    }
    return all;
}

void Question::noteLack(const model::Rank& rank, model::Topic topic) const {
    const auto said = std::ranges::find(diagnostics, rank.remedy(topic), &model::Diagnostic::message);
    if (said != diagnostics.end())
        ++said->count;
    else
        diagnostics.push_back({model::Severity::Note, rank.path, {}, rank.remedy(topic)});
}

std::vector<model::Table> describeRanks(const Question& question) {
    std::vector<analysis::RankFacts> rows;
    for (const OpenedJob& job : question.jobs) {
        for (const model::RankPtr& rank : job.ranks)
            rows.emplace_back(analysis::countRank(rank, question.step)).job = job.name.toStdString();
    }
    return {analysis::ranksTable(std::move(rows))};
}

std::vector<model::Table> breakDownJobs(const Question& question) {
    const std::optional<int> step = question.step;
    std::vector<analysis::Breakdown> steps;
    std::vector<analysis::Breakdown> totals;
    for (const OpenedJob& job : question.jobs) {
        for (const model::RankPtr& rank : job.ranks) {
            std::ranges::copy_if(analysis::breakDownSteps(rank), std::back_inserter(steps),
                                 [step](const analysis::Breakdown& row) {
                                     return !step || (row.step && row.step->number == step);
                                 });
            std::ranges::copy(analysis::breakDownRank(rank, step), std::back_inserter(totals));
        }
    }
    return {analysis::stepsTable(std::move(steps)), analysis::totalsTable(std::move(totals))};
}

model::Table adviceOfEachRank(const Question& question, int threads) {
    namespace advice = analysis::advice;
    std::vector<advice::StepAdvice> all;
    for (std::size_t job = 0; job < question.jobs.size(); ++job) {
        const analysis::ClusterPtr cluster = question.clusterOf(job);
        for (const model::RankPtr& rank : question.jobs[job].ranks) {
            const auto graph = std::make_shared<const analysis::path::DependencyGraph>(
                std::vector{rank}, cluster.get(), threads, question.stop);
            if (question.stop.stop_requested())
                return {};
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

std::vector<model::Table> overviewTables(const Question& question) {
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
    tables.insert(tables.begin() + 1, analysis::wallTable(walls, question.step));
    tables.push_back(analysis::idleTable(idle));
    std::vector<analysis::DispatchedStep> steps;
    steps.reserve(walls.size());
    for (const model::StepWalls* device : walls)
        steps.push_back({device, &analysis::chosenStep(*device, question.step)});
    tables.push_back(analysis::dispatchTable(steps));
    return tables;
}

std::vector<model::Table> operatorsOf(const Question& question, std::optional<analysis::OperatorsOf> of,
                                      analysis::OperatorQuery query, std::optional<model::TimeRange> range) {
    const analysis::Scope scope = question.scope(range);
    query.of = of.value_or(analysis::defaultOperators(scope.ranks));
    model::Table table = analysis::operatorsTable(scope, query);
    for (const model::RankOnAxis& on : scope.ranks) {
        if (const std::optional<model::Topic> lack = analysis::lackFor(*on.rank, query))
            question.noteLack(*on.rank, *lack);
        if (!query.counters || !on.rank->hardwareCounters)
            continue;
        for (const model::Diagnostic& problem : on.rank->hardwareCounters->of(*on.rank).diagnostics) {
            if (std::ranges::find(question.diagnostics, problem) == question.diagnostics.end())
                question.diagnostics.push_back(problem);
        }
    }
    return {std::move(table)};
}

std::vector<model::Table> memoryTables(const Question& question, const MemoryOptions& options) {
    const analysis::Scope scope = question.scope();
    std::vector<analysis::PoolRef> mainPools;
    std::vector<analysis::PoolRef> allPools;
    std::vector<std::pair<analysis::PoolRef, analysis::MemoryMoment>> peaks;
    std::vector<std::pair<analysis::PoolRef, analysis::MemoryMoment>> moments;
    for (const model::RankOnAxis& on : scope.ranks) {
        for (std::size_t index = 0; index < on.rank->memory.size(); ++index)
            allPools.push_back({on, index});
        if (on.rank->memory.empty() || !on.rank->memory.front().allocated) {
            question.noteLack(*on.rank, model::Topic::Memory);
            continue;
        }
        const analysis::PoolRef& ref = mainPools.emplace_back(analysis::PoolRef{on});
        peaks.emplace_back(ref, analysis::peakOf(ref, scope.step));
        if (options.atNs)
            moments.emplace_back(ref, analysis::momentAt(ref, *options.atNs + on.shiftNs));
    }
    std::vector<model::Table> tables{analysis::peaksTable(scope.ranks, scope.step),
                                     analysis::aliveTable("alive_at_peak", peaks, options.by),
                                     analysis::stepLevelsTable(mainPools, scope.step),
                                     analysis::growthTable(mainPools, options.by),
                                     analysis::componentsTable(scope.ranks, scope.step)};
    if (options.atNs)
        tables.insert(tables.begin(), analysis::aliveTable("alive", moments, options.by));
    if (options.allocations)
        tables.push_back(analysis::allocationsTable(allPools, scope.step));
    return tables;
}

std::optional<std::uint32_t> placeOfRankNumbered(const OpenedJob& job, int number) {
    const auto found = std::ranges::find(job.ranks, number, &model::Rank::number);
    return found != job.ranks.end() ? std::optional(static_cast<std::uint32_t>(found - job.ranks.begin()))
                                    : std::nullopt;
}

path::PathSetPtr pathsOfJob(const Question& question, std::size_t index, std::optional<int> endRank,
                            int threads) {
    const OpenedJob& job = question.jobs[index];
    const auto graph = std::make_shared<const path::DependencyGraph>(
        job.ranks, question.clusterOf(index).get(), threads, question.stop);
    if (question.stop.stop_requested())
        return nullptr;
    const auto fail = [&](const std::string& message) {
        question.diagnostics.push_back({model::Severity::Error, job.ranks.front()->path, {}, message});
    };
    std::uint32_t rank = 0;
    while (rank + 1 < job.ranks.size() && graph->walls(rank).steps.empty())
        ++rank;
    const std::optional<std::uint32_t> end = endRank ? placeOfRankNumbered(job, *endRank) : rank;
    if (!end) {
        fail(Words::tr("No rank here matches --end-rank."));
        return nullptr;
    }
    const std::vector<model::StepWall>& walls = graph->walls(*end).steps;
    std::vector<std::size_t> steps;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        if (!question.step || walls[i].number == question.step)
            steps.push_back(i);
    }
    if (!steps.empty())
        return path::pathSetOf(graph, *end, std::move(steps), threads);
    fail(Words::tr("This has neither kernels nor operators, so there is no critical path."));
    question.noteLack(*job.ranks[*end], model::Topic::Kernels);
    return nullptr;
}

} // namespace pipelines
