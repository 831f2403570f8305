// The monitor's rules, on simulated runs and on curves that are given by a formula.
#include "analysis/monitor/health_tables.h"
#include "analysis/monitor/health_words.h"
#include "analysis/monitor/pictures.h"
#include "tests/support/monitor_runs.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class MonitorHealthTest : public QObject {
    Q_OBJECT

    using Plan = simulator::MonitorPlan;
    using Fault = Plan::Fault;
    using Shape = std::function<double(int)>; // NaN at a step that was not recorded

    // The layers "a", "b" and so on, with a little noise.
    static model::monitor::RunPtr runOf(const std::vector<Shape>& shapes, int steps = 200,
                                        float resolution = 0) {
        const auto run = std::make_shared<model::monitor::Run>(model::monitor::Run{.ranks = {0}});
        for (int layer = 0; layer < std::ssize(shapes); ++layer) {
            model::monitor::Curve curve{.name = std::string(1, static_cast<char>('a' + layer)),
                                        .scope = model::monitor::Scope::Reduced,
                                        .order = layer,
                                        .resolution = resolution,
                                        .statistics =
                                            std::make_shared<const std::vector<std::string>>(1, "norm")};
            for (int step = 0; step < steps; ++step) {
                const double value =
                    shapes[static_cast<std::size_t>(layer)](step) * (1 + 0.1 * std::sin(step * step + layer));
                if (std::isnan(value))
                    continue;
                curve.steps.push_back(step);
                curve.values.push_back(
                    static_cast<float>(resolution > 0 ? std::round(value / resolution) * resolution : value));
            }
            run->steps = curve.steps;
            run->curves.push_back(std::make_shared<const model::monitor::Curve>(curve));
        }
        return run;
    }

    static QString found(const model::monitor::RunPtr& run) {
        return cellsOf(analysis::monitor::anomaliesTable({analysis::monitor::judgeRun({run})}),
                       {"step", "name", "kind", "consequences"});
    }
    static double steady(int) { return 1; }

private Q_SLOTS:
    void healthyTrainingRaisesNoAlarm() {
        for (std::uint64_t seed = 0; seed < 8; ++seed)
            QCOMPARE(found(simulatedMonitorRun({.seed = seed,
                                                .ranks = 4,
                                                .stages = 1 << (seed % 3),
                                                .steps = 300,
                                                .stepInterval = seed == 5 ? 3 : 1,
                                                .older = seed % 2 == 1,
                                                .weights = true,
                                                .noise = 0.2,
                                                .rough = true})),
                     "");
    }

    void anExpertThatStartsBusyDoesNotVanish() {
        QCOMPARE(found(simulatedMonitorRun({.seed = 88,
                                            .ranks = 4,
                                            .stages = 2,
                                            .layers = 12,
                                            .steps = 40,
                                            .weights = true,
                                            .noise = 0.05 + 0.05 * 3,
                                            .rough = true})),
                 "");
    }

    void aPlantedFaultIsNamedAndItsConsequencesFold() {
        const std::tuple<Fault, const char*, int> cases[] = {
            {Fault::Explosion, "exploding|unreduced", 0},   {Fault::Spike, "exploding|unreduced", 0},
            {Fault::SlowGrowth, "exploding|unreduced", 15}, {Fault::Vanishing, "vanishing|backward", 0},
            {Fault::SlowDecay, "vanishing|backward", 15},   {Fault::Death, "dead|unreduced", 0},
            {Fault::Nan, "non_finite|forward", 0},          {Fault::OffRank, "parted|unreduced", 2},
            {Fault::Unsynced, "parted|reduced", 0}};
        for (const auto& [fault, what, slack] : cases) {
            for (const int rank : {1, 2}) {
                const Plan plan{.ranks = 4,
                                .stages = 2,
                                .steps = 260,
                                .older = rank == 2,
                                .weights = true,
                                .fault = fault,
                                .faultRank = rank};
                const auto health =
                    analysis::monitor::judgeRun({.run = simulatedMonitorRun(plan), .threads = 2});
                QCOMPARE(cellsOf(analysis::monitor::anomaliesTable({health}), {"kind", "scope"}), what);
                QVERIFY2(namesPlantedFault(*health, plan, slack),
                         analysis::monitor::answerOf(*health).headline.c_str());
            }
        }
    }

    void whatAllLayersShareIsNoFault() {
        const Shape converges = [](int step) { return std::pow(0.96, step); };
        const Shape hardBatch = [](int step) { return step == 70 ? 15 : 1; };
        QCOMPARE(found(runOf({converges, converges, converges})), "");
        QVERIFY(found(runOf({converges, steady, steady})).endsWith("|a|vanishing|0"));
        QCOMPARE(found(runOf({hardBatch, hardBatch, hardBatch})), "");
        QCOMPARE(found(runOf({steady, hardBatch, steady})), "70|b|exploding|0");
    }

    void growthFromZeroIsNoExplosion() {
        QCOMPARE(found(runOf({[](int step) { return 1e-6 * std::pow(std::min(step, 60), 4); }, steady})), "");
        QVERIFY(
            found(runOf({[](int step) { return std::pow(1.05, step); }, steady})).endsWith("|a|exploding|0"));
    }

    void clippingDoesNotBlameTheClipped() {
        const Shape clipped = [](int step) { return step < 50 ? 1 : 1e-3; };
        QCOMPARE(found(runOf({[](int step) { return step < 50 ? 1 : 20; }, clipped, clipped})),
                 "50|a|exploding|2");
    }

    void unrelatedFaultsStayApart() {
        QCOMPARE(found(runOf({[](int step) { return step < 40 ? 1 : 0; },
                              [](int step) { return step == 90 ? 500 : 1; },
                              [](int step) { return step < 150 ? 1 : INFINITY; }})),
                 "40|a|dead|0; 90|b|exploding|0; 150|c|non_finite|0");
    }

    void roundedZerosAreNoDeath() {
        const Shape faint = [](int step) { return step < 90 ? 4e-6 : 3e-7; };
        QCOMPARE(found(runOf({faint, steady}, 200, 1e-6F)), "");
        QCOMPARE(found(runOf({[](int step) { return step < 90 ? 0.1 : 0; }, steady}, 200, 1e-6F)),
                 "90|a|dead|0");
    }

    void aLongGapExplainsAChangeButNotAnExplosion() {
        const auto across = [](double after) {
            return found(
                runOf({[after](int step) { return step < 30     ? 1
                                                  : step < 3000 ? NAN
                                                                : after; }}, 3030));
        };
        QCOMPARE(across(0.005), "");
        QCOMPARE(across(1e7), "3000|a|exploding|0");
    }

    void aBaselineSaysWhereTheRunsPart() {
        Plan plan{.fault = Fault::OffRank};
        const auto partings = [&](const Plan& baseline) {
            model::Table table = analysis::monitor::partingsTable(
                {analysis::monitor::judgeRun({simulatedMonitorRun(plan), simulatedMonitorRun(baseline)})});
            return cellsOf(table, {"step", "rank", "name", "scope"});
        };
        QCOMPARE(partings(plan), "");
        for (const bool older : {false, true})
            QVERIFY2(partings({.older = older}).startsWith("80|1|layers.3.mlp.weight|unreduced; 80|"),
                     qPrintable(partings({.older = older})));
        // Other batches differ by chance.
        const auto health = analysis::monitor::judgeRun(
            {runOf(
                 {steady, [](int step) { return (step < 60 ? 1 : 3) + 0.2 * std::sin(7.0 * step * step); }}),
             runOf({steady, steady})});
        QCOMPARE(cellsOf(analysis::monitor::partingsTable({health}), {"step", "name"}), "60|b");
    }

    void picturesKeepTheExtremes() {
        const auto health = analysis::monitor::judgeRun(
            {simulatedMonitorRun({.layers = 20, .steps = 900, .activations = false, .fault = Fault::Spike})});
        const analysis::monitor::CurveQuery query{model::monitor::Scope::Unreduced, 0, "norm"};
        const analysis::monitor::LayerMap map = analysis::monitor::layerMap(health, query, 0, 900);
        QVERIFY(map.steps.size() < 900);
        const auto [curve, step] =
            map.sources[static_cast<std::size_t>(std::ranges::max_element(map.cells) - map.cells.begin())];
        QCOMPARE(std::pair(curve, step), std::pair(health->anomalies.at(0).cause.curve, 80));
        const analysis::monitor::CurvePicture picture =
            analysis::monitor::curvePicture(health, query, curve->name, 1, false);
        QCOMPARE(picture.curves[picture.chosen], curve);
        QCOMPARE(picture.matching, 40U);
        QCOMPARE(picture.highest.rangeOf(0, 900).high, curve->values[80]);
    }
};

STEPSCOPE_SUITE(MonitorHealthTest);

} // namespace tests

#include "monitor_health_test.moc"
