// Simulated monitor runs in memory, and whether their planted fault was named.
#pragma once

#include "analysis/monitor/health.h"
#include "tests/simulator/stages/monitor_simulator.h"

#include <QByteArray>

#include <map>

namespace tests {

// With only the norm, of one micro-batch.
inline model::monitor::RunPtr simulatedMonitorRun(const simulator::MonitorPlan& plan) {
    using model::monitor::Curve;
    const auto statistics = std::make_shared<const std::vector<std::string>>(1, "norm");
    const auto run = std::make_shared<model::monitor::Run>();
    std::vector<Curve*> curves; // of the rank at hand, whose every step has the same rows
    std::pair<int, int> moment;
    std::size_t place = 0;
    std::map<std::pair<int, const char*>, int> counts;
    simulator::simulateMonitor(plan, [&](const simulator::MonitorRow& row) {
        if (row.rank != moment.first)
            curves.clear();
        place = row.rank == moment.first && row.step == moment.second ? place : 0;
        moment = {row.rank, row.step};
        if (place == curves.size()) {
            const auto& names = model::monitor::scopeNames;
            const auto made =
                std::make_shared<Curve>(Curve{.name = row.name.toStdString(),
                                              .scope = static_cast<model::monitor::Scope>(
                                                  std::ranges::find(names, row.scope) - names.begin()),
                                              .rank = row.rank,
                                              .order = counts[{row.rank, row.scope}]++,
                                              .resolution = plan.older ? 1e-6F : 0,
                                              .statistics = statistics});
            curves.push_back(made.get());
            run->curves.push_back(made);
        }
        Curve* curve = curves[place++];
        curve->steps.push_back(row.step);
        curve->values.push_back(static_cast<float>(plan.older ? std::round(row.norm * 1e6) / 1e6 : row.norm));
        ++run->rows;
    });
    std::ranges::stable_sort(run->curves, {}, &Curve::scope);
    run->steps = run->curves.front()->steps;
    for (int rank = 0; rank < plan.ranks; ++rank)
        run->ranks.push_back(rank);
    return run;
}

// Its rank and layer, and its step to within `slack`.
inline bool namesPlantedFault(const analysis::monitor::Health& health, const simulator::MonitorPlan& plan,
                              int slack) {
    if (health.anomalies.empty())
        return false;
    const analysis::monitor::Episode& cause = health.anomalies.front().cause;
    return cause.curve->rank == plan.faultRank &&
           std::abs(cause.step - plan.faultStep) <= slack * plan.stepInterval &&
           cause.curve->name.starts_with("layers." + std::to_string(plan.faultLayer) + '.');
}

} // namespace tests
