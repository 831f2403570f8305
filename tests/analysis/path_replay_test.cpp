// Replays of simulated jobs against the simulator's own answer, and of the real captures that are at hand.
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/path_graphs.h"
#include "tests/support/suite.h"

namespace tests {

class PathReplayTest : public QObject {
    Q_OBJECT

    using FaultKind = simulator::FaultKind;

    static analysis::path::GraphPtr graphOf(const simulator::JobSpec& spec) {
        const Scratch scratch;
        simulator::writeJob(spec, scratch.path().toStdU16String());
        return dependencyGraphIn(scratch.path());
    }

    static double meanStepNs(const analysis::path::StepTimes& times) {
        double totalNs = 0, count = 0;
        for (const std::vector<model::Nanos>& rank : times) {
            for (const model::Nanos stepNs : rank) {
                totalNs += static_cast<double>(stepNs);
                ++count;
            }
        }
        return totalNs / count;
    }

private Q_SLOTS:
    void predictsWhatAPlantedFaultCosts_data() {
        QTest::addColumn<simulator::Vendor>("vendor");
        QTest::addColumn<FaultKind>("fault");
        QTest::addColumn<int>("stages");
        for (const auto& [name, vendor] : {std::pair("Ascend", simulator::Vendor::Ascend),
                                           std::pair("Kineto", simulator::Vendor::Kineto)}) {
            QTest::addRow("%s, slower kernels", name) << vendor << FaultKind::SlowerKernels << 1;
            QTest::addRow("%s, more kernels", name) << vendor << FaultKind::MoreKernels << 1;
            QTest::addRow("%s, data loading", name) << vendor << FaultKind::DataLoading << 1;
            QTest::addRow("%s, collections", name) << vendor << FaultKind::GarbageCollection << 1;
            QTest::addRow("%s, host, in a pipeline", name) << vendor << FaultKind::Host << 2;
        }
    }

    void predictsWhatAPlantedFaultCosts() {
        QFETCH(simulator::Vendor, vendor);
        QFETCH(FaultKind, fault);
        QFETCH(int, stages);
        simulator::JobSpec spec{.vendor = vendor,
                                .ranks = 4 * stages,
                                .layers = 2,
                                .stacks = fault == FaultKind::GarbageCollection,
                                .cluster = simulator::ClusterSpec{
                                    .layout = {.tensor = 2, .pipeline = stages, .microBatches = stages},
                                    .ranksPerHost = 2,
                                    .kernelNoisePercent = 2,
                                    .hostNoisePercent = 2,
                                    .clockSkewNs = 3'000'000'000,
                                    .brief = true,
                                    .fault = {.kind = fault, .target = 2, .percent = 100}}};
        const analysis::path::GraphPtr graph = graphOf(spec);
        QCOMPARE(mistakeInUnchanged(*graph), "");
        const double predictedNs =
            meanStepNs(graph->replay({})) - meanStepNs(graph->replay({.likePeers = {2}}));
        const auto costNs = static_cast<double>(simulator::truthOf(spec).costNs);
        qInfo("predicted %.0f, simulated %.0f", predictedNs, costNs);
        QVERIFY(std::abs(predictedNs - costNs) < 0.1 * costNs);
        std::vector<model::Nanos> byRankNs(graph->ranks().size());
        for (const analysis::path::Piece& piece : graph->criticalPath(0, 1).pieces)
            byRankNs[piece.rank] += piece.time.durationNs();
        QVERIFY(static_cast<double>(byRankNs[2]) > 0.9 * costNs);
    }

    void nothingChangedGivesTheMeasuredSteps() {
        for (const bool host : {true, false})
            QCOMPARE(
                mistakeInUnchanged(*graphOf({.layers = 1, .form = simulator::Form::Database, .host = host})),
                "");
        for (std::uint64_t seed = 1; seed <= 8; ++seed)
            QCOMPARE(mistakeInUnchanged(*graphOf(simulator::drawJob(seed, seed % 2 == 0))), "");
    }

    void realCapturesReplayAsMeasured_data() {
        QTest::addColumn<int>("unused");
        for (const char* name :
             {"ascend/text-level0", "ascend/text-level2", "ascend/db-level2", "ascend/msprof-timeline-2023",
              "ascend/mindspore-legacy", "kineto/nccl", "kineto/multi-rank", "kineto/legacy-2021",
              "kineto/ns-resolution", "kineto/diff-pair/test", "kineto/mnist-cpu", "ddp/host-stall"})
            QTest::newRow(name) << 0;
    }

    void realCapturesReplayAsMeasured() {
        const QString folder = QString(STEPSCOPE_SOURCE "/../shared/data/") + QTest::currentDataTag();
        if (!QFileInfo::exists(folder))
            QSKIP("the real captures are not in ../shared/data");
        const analysis::path::GraphPtr graph = dependencyGraphIn(folder);
        QVERIFY(!graph->walls(0).steps.empty());
        QCOMPARE(mistakeInUnchanged(*graph), "");
    }
};

STEPSCOPE_SUITE(PathReplayTest);

} // namespace tests

#include "path_replay_test.moc"
