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

    // Any layout, vendor, form and skew. The first three are pipelines of four stages in databases.
    // STEPSCOPE_SEEDS asks for more.
    void predictsFaultsOfDrawnJobs() {
        std::vector<std::uint64_t> seeds{44, 93, 104};
        for (int seed = 1; seed <= std::max(12, qEnvironmentVariableIntValue("STEPSCOPE_SEEDS")); ++seed)
            seeds.push_back(static_cast<std::uint64_t>(seed));
        std::size_t tried = 0, wrong = 0;
        for (const std::uint64_t seed : seeds) {
            const simulator::JobSpec spec = simulator::drawJob(seed, true);
            const simulator::JobTruth truth = simulator::truthOf(spec);
            if (truth.fault.kind == FaultKind::Link || truth.fault.scope != simulator::FaultScope::Rank)
                continue;
            const analysis::path::GraphPtr graph = graphOf(spec);
            QCOMPARE(mistakeInUnchanged(*graph), "");
            const auto culprit = static_cast<std::uint32_t>(truth.culprits.front());
            const double share =
                (meanStepNs(graph->replay({})) - meanStepNs(graph->replay({.likePeers = {culprit}}))) /
                static_cast<double>(truth.costNs);
            ++tried;
            if (std::abs(share - 1) > 0.1) {
                qInfo("%.2f of the cost: %s", share, simulator::optionsOf(spec).c_str());
                ++wrong;
            }
        }
        qInfo("off by more than a tenth in %zu of %zu", wrong, tried);
        QVERIFY(tried > 5 && wrong == 0);
    }

    void nothingChangedGivesTheMeasuredSteps() {
        for (const bool host : {true, false})
            QCOMPARE(
                mistakeInUnchanged(*graphOf({.layers = 1, .form = simulator::Form::Database, .host = host})),
                "");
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
