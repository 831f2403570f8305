// Wall time, the causes of idle time, and the tracks that are derived from the same work.
#include "analysis/overview/dispatch_table.h"
#include "analysis/overview/step_report.h"
#include "analysis/overview/step_walls.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <numeric>

namespace tests {

using namespace events;

class OverviewTest : public QObject {
    Q_OBJECT

    static analysis::StepReport reportOf(const std::vector<std::string>& events,
                                         std::optional<int> number = {}) {
        const model::StepWalls walls = analysis::measureStepWalls(rankOf(events)).at(0);
        return analysis::reportOnStep(walls, analysis::chosenStep(walls, number));
    }

    // "cause code line: microseconds/gaps", largest first.
    static QStringList idleOf(const std::vector<std::string>& events) {
        QStringList lines;
        const analysis::StepReport report = reportOf(events);
        for (const analysis::IdleGroup& group : report.idle->groups)
            lines << QString::fromStdString(analysis::causeId(group.cause) + ' ' + group.code + ' ' +
                                            group.line)
                             .simplified() +
                         QString(": %1/%2").arg(group.totalNs / 1000).arg(group.pieces.size());
        return lines;
    }

    enum Running { Compute = 1, Communication = 2, Copy = 4 };
    struct RandomJob {
        std::vector<std::string> events{step(1, 1000, 300), step(2, 1300, 300), step(3, 1600, 300)};
        std::vector<int> running = std::vector<int>(2400); // by microsecond, as is the depth
        std::vector<int> depth = std::vector<int>(2400);

        explicit RandomJob(std::uint64_t seed) {
            Random random(seed);
            for (int id = 1, at = 1001; at < 1890; ++id, at += 10 + static_cast<int>(random.below(50))) {
                const int kind = 1 << random.below(3);
                const int start = at + static_cast<int>(random.below(150));
                const int end = start + 1 + static_cast<int>(random.below(50));
                events.insert(
                    events.end(),
                    {op(random.oneIn(2) ? "aten::a" : "aten::b", at - 1, 6), launch(id, at),
                     kernel(kind == Communication ? "ncclKernel" : "k", id, start, end - start,
                            static_cast<int>(random.below(3)), kind == Copy ? "gpu_memcpy" : "kernel")});
                if (random.oneIn(5))
                    events.push_back(host("cuda_runtime",
                                          random.oneIn(2) ? "cudaStreamSynchronize" : "cuModuleLoad", at + 5,
                                          4));
                std::for_each(running.begin() + start, running.begin() + end,
                              [kind](int& kinds) { kinds |= kind; });
                std::for_each(depth.begin() + at, depth.begin() + start, [](int& waiting) { ++waiting; });
            }
        }

        model::Nanos countNs(model::TimeRange time, int mask, int wanted) const {
            return 1000 * std::count_if(running.begin() + time.startNs / 1000,
                                        running.begin() + time.endNs / 1000,
                                        [=](int kinds) { return (kinds & mask) == wanted; });
        }
    };

private Q_SLOTS:
    void partsMatchCountingMicrosecondsAndAllAddsUp() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const RandomJob job(seed);
            const model::StepWalls walls = analysis::measureStepWalls(rankOf(job.events)).at(0);
            model::Nanos reachedNs = 1'000'000;
            for (const model::StepWall& wall : walls.steps) {
                QCOMPARE(wall.time.startNs, std::exchange(reachedNs, wall.time.endNs));
                QVERIFY(
                    (wall.partsNs ==
                     std::array{job.countNs(wall.time, 1, Compute), job.countNs(wall.time, 3, Communication),
                                job.countNs(wall.time, 7, Copy), job.countNs(wall.time, 7, 0)}));
                QCOMPARE(wall.overlappedNs, job.countNs(wall.time, 3, 3));
                const analysis::StepReport report = analysis::reportOnStep(walls, wall);
                const auto sum = [](const auto& values) { return std::reduce(values.begin(), values.end()); };
                QCOMPARE(sum(report.byClassNs), wall[model::WallPart::Compute]);
                QCOMPARE(sum(report.byPhaseNs), wall[model::WallPart::Compute]);
                QCOMPARE(sum(report.idle->byCauseNs), wall[model::WallPart::Idle]);
            }
            QCOMPARE(job.countNs({reachedNs, 2'400'000}, 7, 0),
                     2'400'000 - reachedNs); // no work lies beyond the last step
        }
    }

    void derivedTracksMatchCountingMicroseconds() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const RandomJob job(seed);
            const model::RankPtr rank = rankOf(job.events);
            std::map<std::string, model::Nanos> sums;
            for (const model::Track& track : rank->tracks)
                sums[track.name] = track.derived ? rank->slices.sumNs(track.all()) : 0;
            const model::TimeRange all{0, 2'400'000};
            QCOMPARE(sums["Computing"], job.countNs(all, 1, Compute));
            QCOMPARE(sums["Communication"], job.countNs(all, 2, Communication));
            QCOMPARE(sums["Communication(Overlapped)"], job.countNs(all, 3, 3));
            QCOMPARE(sums["Communication(Not Overlapped)"], job.countNs(all, 3, Communication));
            const model::Counter& depth = rank->counters.at(rank->queueDepth.value());
            for (std::size_t us = 1001; us < job.depth.size(); ++us)
                QCOMPARE(depth.samples()[depth.countUpTo(static_cast<model::Nanos>(us) * 1000) - 1].value,
                         job.depth[us]);
        }
    }

    void launchDelayAndFreeTimeByExample() {
        const model::RankPtr rank =
            rankOf({launch(1, 100), launch(2, 110), kernel("k", 1, 105, 50), kernel("k", 2, 175, 5)});
        QCOMPARE(rank->counters.at(1).name, "Launch delay");
        QCOMPARE(rank->counters[1].samples().at(1).value, 65.0);
        QCOMPARE(rank->slices.time(sliceNamed(*rank, "Free")), (model::TimeRange{155'000, 175'000}));
        QCOMPARE(rank->recordedSlices().size(), 4U);
    }

    void anOperatorsSecondLaunchIsPreparedFromTheEndOfItsFirst() {
        const model::StepWalls walls =
            analysis::measureStepWalls(
                rankOf({step(1, 1000, 200), op("aten::mm", 1010, 40), launch(1, 1020),
                        kernel("a", 1, 1030, 5), launch(2, 1028), kernel("b", 2, 1050, 5),
                        op("aten::add", 1100, 9), launch(3, 1103), kernel("c", 3, 1104, 5)}))
                .at(0);
        const model::Table table = analysis::dispatchTable({{&walls, &walls.steps.at(0)}});
        QCOMPARE(cellsOf(table, {"operator", "launches", "host_ns", "prepare_ns", "queued_ns", "launch_ns",
                                 "pending_ns"}),
                 "aten::mm|2|20000|8000|0|2000|14000; aten::add|1|5000|3000|0|2000|0");
        QCOMPARE(cellsOf(table.children(0), {"work", "prepare_ns", "pending_ns"}),
                 "a|10000|8000; b|6000|20000");
    }

    void aCallThatStartsSeveralKernelsCountsOnce() {
        const model::StepWalls walls =
            analysis::measureStepWalls(rankOf({step(1, 1000, 200), op("replay", 1010, 40), launch(1, 1020),
                                               kernel("a", 1, 1030, 5), kernel("b", 1, 1050, 5)}))
                .at(0);
        QCOMPARE(cellsOf(analysis::dispatchTable({{&walls, &walls.steps.at(0)}}),
                         {"operator", "launches", "host_ns", "pending_ns"}),
                 "replay|1|12000|8000");
    }

    void manySmallGapsFromOneLineOutweighOneLongGap() {
        std::vector<std::string> events{
            step(1, 1000, 4500), frame("train.py(9): loop", 1000, 4000),
            frame("torch/nn/x.py(1): inner", 1000, 4000),
            host("user_annotation", "enumerate(DataLoader)#Iter.__next__", 5000, 500)};
        for (int i = 0; i < 100; ++i)
            events.insert(events.end(), {op("aten::add", 1000 + 40 * i, 40), launch(i + 1, 1025 + 40 * i),
                                         kernel("k", i + 1, 1030 + 40 * i, 10)});
        QCOMPARE(idleOf(events), (QStringList{"late_launch aten::add train.py(9): loop: 3000/100",
                                              "data_loading enumerate(DataLoader)#Iter.__next__: 500/1"}));
        const analysis::StepReport report = reportOf(events);
        QCOMPARE(
            report.sentence,
            "Step 1 takes 4.500 ms. The device is idle for 3.500 ms (78%), led by late launch at 3.000 ms.");
    }

    void eachCauseIsToldApart() {
        QCOMPARE(idleOf({step(1, 1000, 2000), launch(1, 990), kernel("k", 1, 1000, 100),
                         // The host waits for the kernel, and launches the next one only then.
                         op("aten::item", 1010, 100), host("cuda_runtime", "cudaStreamSynchronize", 1020, 85),
                         launch(2, 1190), kernel("k", 2, 1200, 100), host("GC", "GC", 1300, 300),
                         host("cuda_driver", "cuModuleLoadData", 1600, 200), launch(3, 1800),
                         kernel("k", 3, 1820, 100),
                         // These two are in the queue in good time.
                         launch(4, 1830), kernel("k", 4, 1925, 75), launch(5, 1840),
                         kernel("k", 5, 2400, 100), kernel("k", 99, 2950, 50)}),
                 (QStringList{"unknown: 450/1", "stream_wait cudaLaunchKernel: 400/1", "gc GC: 300/1",
                              "compilation cuModuleLoadData: 200/1", "sync aten::item: 100/1",
                              "late_launch cudaLaunchKernel: 20/1", "between_kernels: 5/1"}));
    }

    void computeIsSplitByClassAndPhase() {
        const analysis::StepReport report = reportOf(
            {step(1, 1000, 1000), op("aten::cudnn_convolution", 1000, 20), launch(1, 1005),
             kernel("ampere_sgemm", 1, 1010, 100), op("aten::mm", 1020, 20), launch(2, 1025),
             kernel("ampere_sgemm", 2, 1110, 200), op("autograd::engine::evaluate_function: X", 1100, 50, 2),
             launch(3, 1105, 2), kernel("flash_bwd", 3, 1310, 600),
             host("user_annotation", "Optimizer.step#SGD.step", 1200, 50), launch(4, 1210),
             kernel("convert_kernel(ConvArgs)", 4, 1910, 40)});
        QVERIFY((report.byClassNs == std::array<model::Nanos, 5>{200'000, 600'000, 100'000, 40'000, 0}));
        QVERIFY((report.byPhaseNs == std::array<model::Nanos, 3>{300'000, 600'000, 40'000}));
        QCOMPARE(report.sentence, "Step 1 takes 1.000 ms. 94% of it is compute, led by attention.");
    }

    void warmUpIsAnOutlierAndATypicalStepIsChosen() {
        std::vector<std::string> events;
        double at = 1000;
        for (const double length : {900, 101, 99, 100, 104}) {
            const int number = static_cast<int>(events.size() / 3);
            events.insert(events.end(), {step(number, at, length), launch(number + 1, at + 1),
                                         kernel("k", number + 1, at + 5, 90)});
            at += length;
        }
        const model::StepWalls walls = analysis::measureStepWalls(rankOf(events)).at(0);
        QCOMPARE(walls.medianNs, 101'000);
        QCOMPARE(walls.typical, 1U);
        QCOMPARE(std::ranges::count(walls.steps, true, &model::StepWall::outlier), 1);
        events.resize(6);
        QVERIFY(analysis::measureStepWalls(rankOf(events)).at(0).steps.front().outlier);
    }

    void withoutADeviceTheOperatorsAreTheCompute() {
        const analysis::StepReport report =
            reportOf({step(1, 1000, 100), op("aten::linear", 1010, 50), op("aten::addmm", 1020, 30),
                      host("user_annotation", "gloo:all_reduce", 1050, 30, 2)});
        QVERIFY(report.onHost);
        QVERIFY((report.step.partsNs == std::array<model::Nanos, 4>{50'000, 20'000, 0, 30'000}));
        QVERIFY(analysis::measureStepWalls(rankOf({slice("anything", 1, 1)})).empty());
    }
};

STEPSCOPE_SUITE(OverviewTest);

} // namespace tests

#include "overview_test.moc"
