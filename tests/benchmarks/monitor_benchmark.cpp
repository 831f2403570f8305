// Times the monitor's charts, and counts what its rules find in simulated runs.
#include "analysis/monitor/health_words.h"
#include "importers/discovery.h"
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/monitor_runs.h"
#include "ui/monitor/monitor_answer.h"
#include "ui/monitor/monitor_pictures.h"

#include <QCoreApplication>
#include <QWheelEvent>

namespace benchmark {
namespace {

using simulator::MonitorPlan;

MonitorPlan variedPlan(int seed) {
    return {.seed = static_cast<std::uint64_t>(seed),
            .ranks = seed % 3 == 0 ? 8 : 4,
            .stages = seed % 3 == 2 ? 1 : 2,
            .layers = 12,
            .steps = 400,
            .older = seed % 4 == 3,
            .weights = true,
            .noise = 0.05 + 0.05 * (seed % 5),
            .rough = seed % 2 == 0,
            .faultStep = 100 + seed * 7 % 100,
            .faultRank = seed % 4,
            .faultLayer = std::array{2, 3, 5, 8, 9}[static_cast<std::size_t>(seed % 5)]};
}

void sayFirstAnomaly(const analysis::monitor::Health& health, const MonitorPlan& plan) {
    const analysis::monitor::HealthAnswer answer = analysis::monitor::answerOf(health);
    QTextStream(stdout) << QString("  seed %1 (step %2, rank %3, layer %4): ")
                               .arg(plan.seed)
                               .arg(plan.faultStep)
                               .arg(plan.faultRank)
                               .arg(plan.faultLayer)
                        << QString::fromStdString(answer.headline + ' ' + answer.reason) << '\n';
}

} // namespace

void countMonitorAlarms(int runs) {
    std::int64_t points = 0;
    int alarms = 0;
    for (int seed = 0; seed < runs; ++seed) {
        MonitorPlan plan = variedPlan(seed);
        plan.steps = std::array{40, 150, 400, 1200}[static_cast<std::size_t>(seed / 2 % 4)];
        plan.stages = seed % 7 == 0 ? plan.ranks : plan.stages;
        const auto health = analysis::monitor::judgeRun({tests::simulatedMonitorRun(plan)});
        points += health->run->rows;
        if (!health->anomalies.empty()) {
            ++alarms;
            sayFirstAnomaly(*health, plan);
        }
    }
    QTextStream(stdout)
        << QString("healthy: an alarm in %1 of %2 runs, %3 points\n").arg(alarms).arg(runs).arg(points);
}

void countMonitorFaults(int seeds) {
    const QStringList names{"",           "explosion", "spike", "slow growth",   "vanishing",
                            "slow decay", "death",     "NaN",   "rank off by 4", "unsynchronised"};
    for (int fault = 1; fault < names.size(); ++fault) {
        int found = 0;
        int named = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            MonitorPlan plan = variedPlan(seed);
            plan.fault = static_cast<MonitorPlan::Fault>(fault);
            const auto health = analysis::monitor::judgeRun({tests::simulatedMonitorRun(plan)});
            found += health->anomalies.empty() ? 0 : 1;
            const bool right = tests::namesPlantedFault(*health, plan,
                                                        names[fault].startsWith("slow")   ? 20
                                                        : names[fault].startsWith("rank") ? 3
                                                                                          : 0);
            right ? static_cast<void>(++named) : sayFirstAnomaly(*health, plan);
        }
        QTextStream(stdout) << QString("%1: found in %2 of %3 runs, with its step, rank and layer in %4\n")
                                   .arg(names[fault])
                                   .arg(found)
                                   .arg(seeds)
                                   .arg(named);
    }
}

bool writeLargeMonitorRun(const QString& folder, int ranks, int layers) {
    const int steps = 10'000'000 / (2 * ranks * layers);
    return simulator::writeMonitorRun(folder, {.ranks = ranks,
                                               .layers = layers,
                                               .steps = steps,
                                               .stepsPerFile = std::max(1, steps * ranks / 10'000),
                                               .activations = false,
                                               .rough = true,
                                               .fault = MonitorPlan::Fault::Explosion,
                                               .faultStep = steps * 9 / 10,
                                               .faultRank = ranks - 1});
}

bool measureMonitorCharts(const QString& folder) {
    const std::vector<importers::StageSource> sources = importers::discover({folder}).stages;
    if (sources.size() != 1)
        return false;
    ui::StageReading reading{.source = sources.front(), .context = {model::defaultThreadCount()}};
    reading.earlier = ui::readMonitor(reading);
    const analysis::monitor::HealthPtr health =
        std::dynamic_pointer_cast<const ui::MonitorAnswer>(reading.earlier)->health;
    report("look for new rows", millisecondsOf([&] { ui::readMonitor(reading); }), 500);
    const analysis::monitor::CurveQuery query{model::monitor::Scope::Unreduced, 0, "norm"};
    widgets::CurveChart chart;
    widgets::HeatMap map;
    chart.resize(1150, 600);
    map.resize(730, 600);
    timeQuestion("prepare the curves", 500, "curves", [&] {
        const auto picture = std::make_shared<const analysis::monitor::CurvePicture>(
            analysis::monitor::curvePicture(health, query, {}, {}, true));
        chart.setSeries(ui::curveSeriesOf(picture, query, true));
        return static_cast<std::int64_t>(picture->matching);
    });
    timeQuestion("prepare the heat map", 500, "cells", [&] {
        const auto layers = std::make_shared<const analysis::monitor::LayerMap>(
            analysis::monitor::layerMap(health, query, 0, INFINITY));
        map.setGrid(ui::heatGridOf(layers, query));
        return std::ssize(layers->cells);
    });
    QImage image(chart.size(), QImage::Format_RGB32);
    std::array<std::vector<double>, 2> frames;
    for (int frame = 0; frame < 300; ++frame) {
        QWheelEvent wheel({100.0 + 2 * frame, 300}, {}, {}, {0, frame % 100 < 50 ? 60 : -60}, Qt::NoButton,
                          {}, Qt::NoScrollPhase, false);
        frames[0].push_back(millisecondsOf([&] {
            QCoreApplication::sendEvent(&chart, &wheel);
            chart.render(&image);
        }));
        frames[1].push_back(millisecondsOf([&] { map.render(&image); }));
    }
    for (std::size_t part = 0; part < frames.size(); ++part)
        report(part == 0 ? "curves, frame p99" : "heat map, frame p99", percentile(frames[part], 99), 16,
               QString("median %1 ms").arg(percentile(frames[part], 50), 0, 'f', 1));
    return true;
}

} // namespace benchmark
