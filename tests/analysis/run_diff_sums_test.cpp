// The waterfall and the tables of run against run add up, and planted faults of simulated jobs come first.
#include "analysis/compare/call_pairs.h"
#include "analysis/compare/diff_tables.h"
#include "analysis/compare/diff_words.h"
#include "importers/discovery.h"
#include "pipelines/run_reading.h"
#include "tests/simulator/simulator.h"
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class RunDiffSumsTest : public QObject {
    Q_OBJECT

    using List = analysis::compare::List;
    using Side = analysis::compare::Side;
    using Change = analysis::compare::Change;
    using FaultKind = simulator::FaultKind;

    static profiles::Call randomCall(Random& random) {
        const char* kernels[] = {"gemm", "add", "Cast", "ncclKernel_AllReduce", "Memcpy HtoD"};
        profiles::Call call{"aten::op" + std::to_string(random.below(random.oneIn(6) ? 40 : 5)),
                            {},
                            std::to_string(1 + random.below(3)),
                            random.oneIn(4) ? "" : "Layer_" + std::to_string(random.below(3)),
                            static_cast<int>(random.below(20))};
        for (std::int64_t count = random.below(4); count > 0; --count)
            call.kernels.emplace_back(kernels[random.index(5)], 1 + random.below(200));
        return call;
    }

    static profiles::Step edited(profiles::Step step, Random& random) {
        for (std::int64_t edits = random.below(5); edits > 0; --edits) {
            const auto at = step.begin() + random.below(std::ssize(step) - 3);
            step.insert(step.erase(at, at + random.below(4)), randomCall(random));
        }
        return step;
    }

    // The naive model: the step's parts, from its list of calls.
    static analysis::compare::StepParts partsOf(const profiles::Step& step) {
        analysis::compare::StepParts parts{0, 0, 0, 4000};
        for (const profiles::Call& call : step) {
            parts[3] += model::Nanos{call.pauseUs + 13} * 1000;
            for (const auto& [name, durationUs] : call.kernels)
                parts[name.starts_with("nccl")     ? 1
                      : name.starts_with("Memcpy") ? 2
                                                   : 0] += model::Nanos{durationUs} * 1000;
        }
        return parts;
    }

    // Each row is rounded to a nanosecond.
    static bool addUpTo(const std::vector<Change>& rows, Side side, std::int64_t wantedNs) {
        for (const Change& row : rows)
            wantedNs -= row.costs[side].amount;
        return std::abs(wantedNs) <= std::ssize(rows) * 2;
    }

    analysis::compare::RunDiffPtr simulatedDiff(const simulator::JobSpec& base,
                                                const simulator::JobSpec& now) {
        const Scratch scratch;
        pipelines::RunRequest request{.threads = 2};
        for (const Side side : analysis::compare::bothSides) {
            const QString folder = scratch.path(side == Side::Base ? "base" : "now");
            simulator::writeJob(side == Side::Base ? base : now, folder.toStdU16String());
            request.jobs[side] = importers::discover({folder}).jobs.at(0);
        }
        request.pairs = pipelines::pairSources(request.jobs.base, request.jobs.now);
        return std::make_shared<const analysis::compare::RunDiff>(
            analysis::compare::diffRuns(pipelines::readRuns(request).runs));
    }

private Q_SLOTS:
    void everythingAddsUpWhateverIsPaired() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            analysis::compare::Sides<profiles::Step> steps;
            std::generate_n(std::back_inserter(steps.base), 25, [&] { return randomCall(random); });
            steps.now = edited(steps.base, random);
            analysis::compare::Sides<std::shared_ptr<const analysis::compare::RunCosts>> runs;
            for (const Side side : analysis::compare::bothSides) {
                auto run = std::make_shared<analysis::compare::RunCosts>();
                for (std::int64_t ranks = 1 + random.below(2); ranks > 0; --ranks)
                    run->add(analysis::compare::costsOf(
                        profiles::rankOfSteps(profiles::times(1 + random.index(3), steps[side]))));
                runs[side] = run;
            }
            analysis::compare::OperatorPairs byHand;
            for (std::int64_t count = random.below(4); count > 0; --count)
                byHand.emplace_back(randomCall(random).name, random.oneIn(4) ? "" : randomCall(random).name);
            const analysis::compare::RunDiff diff = analysis::compare::diffRuns(runs, {.byHand = byHand});

            for (const Side side : analysis::compare::bothSides) {
                const analysis::compare::StepParts parts = partsOf(steps[side]);
                QVERIFY2(diff.step && (*diff.step)[side] == parts, qPrintable(QString::number(seed)));
                QVERIFY(addUpTo(diff[List::Communication], side, parts[1]));
                for (const List list : {List::Operators, List::Pairs, List::Modules, List::Kernels}) {
                    QVERIFY2(addUpTo(diff[list], side, parts[0] + parts[1] + parts[2]),
                             qPrintable(QString::number(seed)));
                    for (const Change& row : diff[list])
                        QVERIFY(row.parts.empty() || addUpTo(row.parts, side, row.costs[side].amount));
                }
                double calls = 0;
                for (const Change& row : diff[List::Operators])
                    calls += row.costs[side].calls;
                QVERIFY(std::abs(calls - static_cast<double>(steps[side].size())) < 1e-6);
            }
            const model::Table overall = overallTable(diff);
            const auto change = [&](const char* metric) { return integerAt(overall, metric, "diff_ns"); };
            QCOMPARE(change("computing") + change("exposed_communication") + change("free"),
                     change("end_to_end"));
            QCOMPARE(change("exposed_copy") + change("idle"), change("free"));
        }
    }

    void aPlantedFaultComesFirst_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("row");
        QTest::newRow("slower kernels") << static_cast<int>(FaultKind::SlowerKernels) << "operators"
                                        << "|slower";
        QTest::newRow("more kernels") << static_cast<int>(FaultKind::MoreKernels) << "operators"
                                      << "|more_kernels";
        QTest::newRow("larger shapes") << static_cast<int>(FaultKind::LargerShapes) << "operators"
                                       << "|other_shapes";
        QTest::newRow("data loading") << static_cast<int>(FaultKind::DataLoading) << "apis"
                                      << "DataLoader";
        QTest::newRow("link") << static_cast<int>(FaultKind::Link) << "communication"
                              << "|slower";
    }

    void aPlantedFaultComesFirst() {
        QFETCH(int, kind);
        QFETCH(QString, list);
        QFETCH(QString, row);
        simulator::JobSpec healthy{
            .steps = 4, .layers = 2, .form = simulator::Form::Text, .cluster = simulator::ClusterSpec{}};
        simulator::JobSpec faulty = healthy;
        faulty.cluster->fault = {
            .kind = static_cast<FaultKind>(kind), .scope = simulator::FaultScope::Host, .percent = 100};
        const analysis::compare::RunDiffPtr diff = simulatedDiff(healthy, faulty);
        const model::Nanos costNs = simulator::truthOf(faulty).costNs;
        QVERIFY2(std::abs(diff->changeNs() - costNs) < costNs / 10,
                 qPrintable(QString("%1 %2").arg(diff->changeNs()).arg(costNs)));
        const analysis::compare::DiffAnswer answer = answerOf(*diff);
        QCOMPARE(QString::fromStdString(listName(answer.list)), list);
        QVERIFY(answer.row && diff->isSlowerBy(0.01));
        const QString found = cellsOf(listTable(diff, answer.list), {"name", "why"})
                                  .split("; ")
                                  .value(static_cast<int>(*answer.row));
        QVERIFY2(found.contains(row), qPrintable(found));
    }

    void anotherSeedIsNoRegression() {
        const analysis::compare::RunDiffPtr diff =
            simulatedDiff({.steps = 5, .layers = 1}, {.steps = 4, .layers = 1, .seed = 2});
        QVERIFY(!diff->isSlowerBy(0.05) && diff->limits.empty());
        QVERIFY(diff->unmatchedNs == analysis::compare::Sides<model::Nanos>());
    }

    void theSameModelPairsAcrossVendors() {
        const analysis::compare::RunDiffPtr diff =
            simulatedDiff({.vendor = simulator::Vendor::Kineto, .layers = 1, .memory = true},
                          {.layers = 1, .memory = true, .leakBytes = 1 << 30, .form = simulator::Form::Text});
        // All but the operator that fills the leaked block.
        QCOMPARE(diff->unmatchedNs.base, 0);
        QCOMPARE(std::ranges::count((*diff)[List::Pairs], analysis::compare::Why::New, &Change::why), 1);
        const Change& collective = (*diff)[List::Communication].at(0);
        QVERIFY(collective.name == "allreduce" && collective.costs.base.calls == collective.costs.now.calls);
        QCOMPARE((*diff)[List::Memory].at(0).diff(), 1 << 30);
        // No timeline outlives its turn.
        QVERIFY(std::ranges::all_of(diff->runs.now->ranks,
                                    [](const auto& rank) { return rank.timeline.expired(); }));
    }
};

STEPSCOPE_SUITE(RunDiffSumsTest);

} // namespace tests

#include "run_diff_sums_test.moc"
