// Times the dependency graph, the critical path of all steps, and each kind of replay.
#pragma once

#include "analysis/path/path_tables.h"
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"

#include <numeric>

namespace benchmark {

inline analysis::path::PathSetPtr measurePath(const model::RankPtr& rank) {
    namespace path = analysis::path;
    const int threads = model::defaultThreadCount();
    path::PathSetPtr set;
    timeQuestion("dependency graph and critical path", 600, "steps", [&] {
        set.reset();
        const auto graph = std::make_shared<const path::DependencyGraph>(std::vector{rank}, nullptr, threads);
        std::vector<std::size_t> steps(graph->walls(0).steps.size());
        std::iota(steps.begin(), steps.end(), 0);
        set = path::pathSetOf(graph, 0, std::move(steps), threads);
        return std::ssize(set->paths);
    });
    const auto named = std::ranges::find_if(
        set->totals, [](const path::OperatorTotal& total) { return !total.name.empty(); });
    const std::pair<const char*, path::WhatIf> replays[] = {
        {"replay, unchanged", {}},
        {"replay, an operator twice as fast",
         {.scales = {{named != set->totals.end() ? named->name : "", 0.5}}}},
        {"replay, no launch gaps", {.noLaunchGaps = true}}};
    for (const auto& replay : replays)
        timeQuestion(replay.first, 100, "ns saved a step",
                     [&] { return set->graph->savingNs(replay.second, 0); });
    return set;
}

} // namespace benchmark
