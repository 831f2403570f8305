// Times each analysis over a whole rank, and frames of the memory chart.
#include "analysis/flame/flame.h"
#include "analysis/memory/allocations.h"
#include "analysis/operators/operators.h"
#include "analysis/overview/step_report.h"
#include "analysis/overview/step_walls.h"
#include "analysis/steps/step_breakdown.h"
#include "tests/benchmarks/timing.h"
#include "widgets/plots/memory_chart.h"

#include <QApplication>

#include <random>

namespace benchmark {
namespace {

void timeAnalysis(const QString& what, const std::function<std::size_t()>& ask) {
    timeQuestion(what, 1000, "rows", [&] { return static_cast<std::int64_t>(ask()); });
}

} // namespace

void measureAnalyses(const model::RankPtr& rank) {
    using analysis::OperatorsOf;
    const analysis::Scope scope{{{rank}}};
    timeAnalysis("steps", [&] {
        return analysis::breakDownSteps(rank).size() + analysis::breakDownRank(rank).size();
    });
    for (const bool whole : {false, true}) {
        timeAnalysis(whole ? "overview, all as one step" : "overview", [&] {
            const model::StepWalls walls = analysis::measureStepWalls(rank).at(0);
            const model::StepWall all{{}, walls.steps.front().time.united(walls.steps.back().time)};
            return analysis::reportOnStep(walls, whole ? all : analysis::chosenStep(walls, {}))
                .idle->groups.size();
        });
    }
    const QStringList keys{"name", "type", "shape", "module", "core", "operator", "stack"};
    for (const auto& [name, of] :
         {std::pair("kernels", OperatorsOf::Kernels), std::pair("host operators", OperatorsOf::Host)}) {
        for (int by = 0; by < keys.size(); ++by) {
            const analysis::OperatorQuery query{of, static_cast<analysis::GroupBy>(by)};
            timeAnalysis(QString("%1 by %2").arg(name, keys[by]),
                         [&] { return analysis::operatorsTable(scope, query).rowCount; });
        }
    }
    timeAnalysis("all slices by name",
                 [&] { return analysis::operatorsTable(scope, {OperatorsOf::Slices}).rowCount; });
    if (rank->hardwareCounters) {
        report("hardware counters, read once", millisecondsOf([&] { rank->hardwareCounters->of(*rank); }),
               1000);
        timeAnalysis("kernels with hardware counters",
                     [&] { return analysis::operatorsTable(scope, {.counters = true}).rowCount; });
    }
    const std::pair<const char*, analysis::FlameQuery> flames[] = {
        {"host time", {false, analysis::FlameStacks::AllFrames}},
        {"device time, bottom-up", {true, analysis::FlameStacks::AllFrames, true}},
        {"host time by module", {false, analysis::FlameStacks::Modules}}};
    for (const auto& flame : flames)
        timeAnalysis(QString("flame graph, ") + flame.first,
                     [&] { return analysis::flameTree(scope, flame.second).nodes.size(); });
    if (const analysis::PoolRef ref{{rank}}; !rank->memory.empty()) {
        timeAnalysis("memory: peak, alive and growth by module", [&] {
            return analysis::aliveTable("alive", {{ref, analysis::summariseMemory(ref).peak}},
                                        analysis::OriginBy::Module)
                       .rowCount +
                   analysis::growthTable({ref}, analysis::OriginBy::Module).rowCount;
        });
    }
}

void measureMemoryChart() {
    constexpr std::size_t records = 10'000'000;
    constexpr int frames = 1200;
    std::mt19937 random(1);
    const auto rank = std::make_shared<model::Rank>();
    std::vector<model::CounterSample> allocated(records);
    std::vector<model::CounterSample> reserved(records);
    for (std::size_t i = 0; i < records; ++i) {
        const auto timeNs = static_cast<model::Nanos>(i * 5000 + random() % 5000);
        allocated[i] = {timeNs,
                        1e9 + static_cast<double>(i % 40'000) * 5e5 +
                            static_cast<double>(random() % 1000 == 0 ? random() : random() % 100'000'000)};
        reserved[i] = {timeNs, std::max(allocated[i].value, i > 0 ? reserved[i - 1].value : 0)};
        if (i % 40'000 == 0)
            rank->steps.push_back({static_cast<int>(rank->steps.size()), {timeNs, timeNs + 199'990'000}});
    }
    rank->counters.emplace_back(std::move(allocated));
    rank->counters.emplace_back(std::move(reserved));
    widgets::MemoryChart chart;
    chart.resize(1920, 800);
    chart.show();
    const model::RankOnAxis on{rank};
    chart.setScene({on, rank->counters.data(), &rank->counters[1],
                    rank->counters[0].samples()[rank->counters[0].firstHighest(0, records)]});
    QApplication::processEvents();
    std::vector<double> times(frames);
    for (int frame = 0; frame < frames; ++frame) {
        times[static_cast<std::size_t>(frame)] = millisecondsOf([&] {
            chart.moveView([&](widgets::TimeAxis& axis) {
                axis.zoom(frame % 300 < 150 ? 1.08 : 1 / 1.08,
                          axis.left() + axis.width() * (0.3 + 0.4 * frame / frames));
                axis.pan(frame % 100 < 50 ? 15 : -15);
            });
            chart.repaint();
        });
    }
    report("frame p99, 10 million memory records", percentile(times, 99), 16,
           QString("median %1 ms").arg(percentile(times, 50), 0, 'f', 1));
}

} // namespace benchmark
