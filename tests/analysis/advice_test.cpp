// The rules on where a step's time goes: each fires where it should, with the saving that arithmetic gives,
// and stays quiet where it should not.
#include "analysis/advice/advice_tables.h"
#include "analysis/advice/job_rules.h"
#include "tests/support/advised_job.h"
#include "tests/support/events.h"
#include "tests/support/made_job.h"
#include "tests/support/suite.h"

#include <set>

namespace tests {

using namespace events;

class AdviceTest : public QObject {
    Q_OBJECT

    using Events = std::vector<std::string>;
    using Advice = analysis::advice::Advice;

    static analysis::advice::Request requestOf(const Events& events) {
        return {std::make_shared<const analysis::path::DependencyGraph>(std::vector{rankOf(events)})};
    }
    static Advice adviceOn(const Events& events) { return analysis::advice::advise(requestOf(events)); }

    // In milliseconds: "quiet", "lacks", "unknown" or the saving.
    static QString worth(const Advice& advice, std::string_view rule) {
        if (const analysis::advice::Finding* finding = findingOf(advice, rule))
            return finding->savingNs ? QString::number(qRound(static_cast<double>(*finding->savingNs) / 1e6))
                                     : "unknown";
        return std::ranges::count(advice.skipped, rule, &analysis::advice::SkippedRule::rule) > 0 ? "lacks"
                                                                                                  : "quiet";
    }
    static QString worth(const Events& events, std::string_view rule) {
        return worth(adviceOn(events), rule);
    }

    // Steps are written from left to right, in milliseconds.
    struct Script {
        Events events;
        double hostUs = 1000, deviceUs = 1000, stepUs = 1000;
        int id = 0, number = 0;

        Script& run(double ms, std::string_view name = "k", std::string_view category = "kernel",
                    double lateMs = 0) {
            deviceUs = std::max(deviceUs, hostUs + 8) + 1000 * lateMs;
            ++id;
            events.insert(events.end(), {op("aten::mul", hostUs, 9), launch(id, hostUs + 3),
                                         kernel(name, id, deviceUs, 1000 * ms, 7, category)});
            deviceUs += 1000 * ms;
            hostUs += 10;
            return *this;
        }
        Script& spend(double ms, std::string_view category = {}, std::string_view name = {}) {
            if (!name.empty())
                events.push_back(host(category, name, hostUs, 1000 * ms));
            hostUs += 1000 * ms + 1;
            return *this;
        }
        Script& sync() {
            return spend(std::max(0.0, deviceUs - hostUs) / 1000 + 0.002, "cuda_runtime",
                         "cudaStreamSynchronize");
        }
        Script& end() {
            sync().events.push_back(step(++number, stepUs, hostUs - stepUs));
            stepUs = hostUs;
            return *this;
        }
    };

    // The host does that between two kernels, while the first runs for `hidingMs`.
    static Events stalled(double ms, std::string_view category, std::string_view name,
                          double hidingMs = 0.001) {
        return Script().run(hidingMs).spend(ms, category, name).run(100).end().events;
    }

    static Advice adviceOn(const MadeJob& job) {
        return analysis::advice::advise({.cluster = job.cluster()});
    }

    // Two ranks meet in one collective, at which the second arrives that much later.
    static Advice adviceOnPair(double lateMs, bool both = true) {
        const Scratch scratch;
        for (int rank = 0; rank < (both ? 2 : 1); ++rank) {
            Script script;
            for (int i = 0; i < 3; ++i)
                script.run(100)
                    .run(10 + (rank == 0 ? lateMs : 0), "ncclKernel_AllReduce_RING_LL_Sum_float", "kernel",
                         rank == 0 ? 0 : lateMs)
                    .end();
            scratch.write(QString("rank%1.json").arg(rank),
                          R"({"distributedInfo":{"backend":"nccl","world_size":2,"rank":)" +
                              std::to_string(rank) + R"(},"traceEvents":)" + traceOf(script.events) + '}');
        }
        analysis::advice::Request request = adviceRequestFor(scratch.path());
        request.judgesJob = false;
        return analysis::advice::advise(request);
    }

private Q_SLOTS:
    void aStallSavesWhatComputeDoesNotHide_data() {
        QTest::addColumn<QString>("category");
        QTest::addColumn<QString>("name");
        QTest::newRow("dataloader") << "user_annotation"
                                    << "enumerate(DataLoader)#_SingleProcessDataLoaderIter.__next__";
        QTest::newRow("gc") << "python_function"
                            << "<built-in function collect>";
        QTest::newRow("compilation") << "cuda_driver"
                                     << "cuModuleLoadData";
        QTest::newRow("memory_ops") << "cuda_runtime"
                                    << "cudaMalloc";
        QTest::newRow("host_stall") << "python_function"
                                    << "train.py(3): log";
    }
    void aStallSavesWhatComputeDoesNotHide() {
        QFETCH(QString, category);
        QFETCH(QString, name);
        const std::string rule = QTest::currentDataTag();
        const auto events = [&](double ms, double hidingMs) {
            return stalled(ms, category.toStdString(), name.toStdString(), hidingMs);
        };
        const Advice advice = adviceOn(events(30, 10));
        QCOMPARE(worth(advice, rule), "20");
        QVERIFY(advice.standsOut());
        QCOMPARE(findingOf(advice, rule)->timeline->name(findingOf(advice, rule)->evidence.front()),
                 name.toStdString());
        QCOMPARE(worth(events(0.9, 0.001), rule), "quiet");
        QVERIFY(QStringList({"0", "quiet"}).contains(worth(events(30, 50), rule)));
    }

    void aPrefetchingThreadIsNoSlowLoader() {
        Script script;
        script.run(100).end().events.push_back(
            host("python_function", "torch/utils/data/dataloader.py(9): _pin_memory_loop", 1000, 90'000, 2));
        QCOMPARE(worth(script.events, "dataloader"), "quiet");
    }

    void aLongSilenceIsTakenForACollectionUnlessSomethingExplainsIt() {
        const Advice advice = adviceOn(stalled(300, {}, {}));
        QCOMPARE(worth(advice, "conjectured_gc"), "300");
        QCOMPARE(worth(advice, "host_stall"), "quiet");
        QCOMPARE(worth(advice, "gc"), "lacks");
        QCOMPARE(worth(stalled(150, {}, {}), "conjectured_gc"), "quiet");
        QCOMPARE(worth(stalled(300, "GC", "GC"), "conjectured_gc"), "quiet");
        QCOMPARE(worth(stalled(300, "user_annotation", "enumerate(DataLoader)#Iter"), "conjectured_gc"),
                 "quiet");
    }

    void syncsCostTheHostWorkThatTheyExpose() {
        Script blocking, free;
        for (int i = 0; i < 20; ++i) {
            blocking.run(4).sync().spend(1, "cpu_op", "aten::view");
            free.run(4).spend(1, "cpu_op", "aten::view");
        }
        for (const char* rule : {"sync", "sync_stream"}) {
            QCOMPARE(worth(Script(blocking).run(4).end().events, rule), "20");
            QCOMPARE(worth(Script(free).run(4).end().events, rule), "quiet");
        }
    }

    void aSlowHostSavesTheGapsThatItLeaves() {
        Script slow, quick;
        for (int i = 0; i < 50; ++i) {
            slow.spend(1, "cpu_op", "aten::view").run(0.4);
            quick.spend(1, "cpu_op", "aten::view").run(2);
        }
        QCOMPARE(worth(slow.end().events, "late_launch"), "31");
        QCOMPARE(worth(quick.end().events, "late_launch"), "quiet");
    }

    void gapsOnTheDeviceAreToldApart() {
        QCOMPARE(worth(Script().run(50).run(50, "k", "kernel", 20).end().events, "stream_wait"), "20");
        Script gappy;
        for (int i = 0; i < 200; ++i)
            gappy.run(0.1, "k", "kernel", 0.02);
        QCOMPARE(worth(gappy.end().events, "between_kernels"), "4");
        QCOMPARE(worth({kernel("k", 1, 0, 50'000), kernel("k", 2, 80'000, 50'000)}, "unexplained_idle"),
                 "30");
        QCOMPARE(worth(Script().run(50).run(20, "Memcpy DtoD", "gpu_memcpy").end().events, "copies"), "20");
    }

    void briefGapsAndCopiesAreLetPass() {
        const Advice advice = adviceOn(Script()
                                           .run(50)
                                           .run(1, "Memcpy DtoD", "gpu_memcpy", 0.02)
                                           .run(50, "k", "kernel", 1)
                                           .end()
                                           .events);
        for (const char* rule : {"stream_wait", "between_kernels", "copies"})
            QCOMPARE(worth(advice, rule), "quiet");
        QCOMPARE(worth({kernel("k", 1, 0, 50'000), kernel("k", 2, 51'000, 50'000)}, "unexplained_idle"),
                 "quiet");
    }

    void aSavingBeyondTheIdleTimeSeenSaysWhy() {
        const auto explains = [](double lastMs) {
            Script script;
            for (const double ms : {20.0, 20.0, 20.0, lastMs})
                script.spend(ms, "user_annotation", "enumerate(DataLoader)#Iter").run(100).end();
            const Advice advice = adviceOn(script.events);
            return findingOf(advice, "dataloader")->assumption.find("exceeds") != std::string::npos;
        };
        QVERIFY(explains(60));
        QVERIFY(!explains(20));
    }

    void nothingStandsOutInABusyStep() {
        const Advice advice = adviceOn(
            Script().run(50).run(1, "Memcpy DtoD", "gpu_memcpy").run(50).run(1, "ncclKernel").end().events);
        QCOMPARE(analysis::advice::answerOf(advice).headline, "Nothing stands out.");
        QCOMPARE(advice.findings.size(), 1U);
        QCOMPARE(worth(advice, "overall"), "unknown");
        QCOMPARE(worth(stalled(300, {}, {}), "overall"), "quiet");
    }

    void waitingIsToldFromTransferAndRanksAreMerged() {
        const Advice late = adviceOnPair(40);
        QCOMPARE(worth(late, "collective_wait"), "40");
        QCOMPARE(findingOf(late, "collective_wait")->ranks, std::vector{0});
        QCOMPARE(worth(late, "exposed_communication"), "10");
        QCOMPARE(findingOf(late, "exposed_communication")->ranks, (std::vector{0, 1}));
        QCOMPARE(worth(adviceOnPair(0), "collective_wait"), "quiet");
        QCOMPARE(worth(adviceOnPair(40, false), "collective_wait"), "lacks");
    }

    void warmUpDoesNotCountButALaterSlowStepDoes() {
        const auto steps = [](std::initializer_list<double> lengthsMs) {
            Script script;
            for (const double ms : lengthsMs)
                script.run(ms).end();
            return script.events;
        };
        QCOMPARE(worth(steps({100, 100, 300, 100, 100}), "slow_step"), "40");
        analysis::advice::Request request = requestOf(steps({900, 100, 100, 100}));
        QCOMPARE(worth(analysis::advice::advise(request), "slow_step"), "quiet");
        request.step = 1;
        QCOMPARE(worth(analysis::advice::advise(request), "slow_step"), "800");
    }

    void memoryMustKeepGrowing() {
        const auto levels = [](std::initializer_list<std::int64_t> megabytes) {
            Script script;
            std::int64_t held = 0;
            for (const std::int64_t more : megabytes) {
                held += more << 20;
                script.events.push_back(memory(script.hostUs + 1, more << 20, held, held, held));
                script.run(10).end();
            }
            return worth(script.events, "memory_growth");
        };
        QCOMPARE(levels({500, 2, 2, 2}), "unknown");
        QCOMPARE(levels({500, 90, -3, 0}), "quiet");
        QCOMPARE(levels({500, 2}), "lacks");
    }

    void growthIsMeasuredAgainstABaseline() {
        const auto run = [](double hostMs, double kernelMs) {
            return Script().spend(hostMs, "cpu_op", "aten::view").run(kernelMs).run(20, "other").end().events;
        };
        const auto against = [&](double hostMs, double kernelMs) {
            analysis::advice::Request request = requestOf(run(hostMs, kernelMs));
            request.baselines = {rankOf(run(5, 50))};
            const Advice advice = analysis::advice::advise(request);
            return worth(advice, "kernel_compare") + ' ' + worth(advice, "api_compare");
        };
        QCOMPARE(against(5, 80), "30 quiet");
        QCOMPARE(against(25, 50), "quiet 20");
        QCOMPARE(against(1, 30), "quiet quiet");
        QCOMPARE(worth(run(5, 50), "kernel_compare"), "lacks");
    }

    void onlyASmallMessageThatTakesSecondsWasSentAgain() {
        const auto rdma = [](std::int64_t bytes, std::int64_t ms) {
            MadeJob job(2);
            for (int rank = 0; rank < 2; ++rank)
                job.call(rank, "g", "allreduce", 0, 1000 * ms + 5);
            job.ranks[1].packets.push_back({0, model::Transport::Rdma, bytes, 1, bytes, ms * 1'000'000});
            return worth(adviceOn(job), "retransmission");
        };
        QCOMPARE(rdma(250'000, 4200), "4200");
        QCOMPARE(rdma(250'000, 3000), "quiet");
        QCOMPARE(rdma(80'000'000'000, 4200), "quiet");
    }

    void summariesAloneStillNameTheLargestLoss() {
        const auto headline = [](model::Nanos exposedNs, model::Nanos freeNs) {
            MadeJob job(2);
            for (model::RankDigest& rank : job.ranks)
                rank.steps.push_back({.number = 1,
                                      .computingNs = 100'000'000,
                                      .exposedCommunicationNs = exposedNs,
                                      .freeNs = freeNs});
            return analysis::advice::answerOf(adviceOn(job)).headline;
        };
        QCOMPARE(headline(50'000'000, 9'000'000), "Much of a step is exposed communication.");
        QCOMPARE(headline(9'000'000, 50'000'000), "The devices are idle for much of a step.");
        QCOMPARE(headline(3'000'000, 3'000'000), "Nothing stands out.");
    }

    void theLargestPartOfASlowStepAlwaysHasAFinding() {
        int slow = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Script script;
            for (int i = 0; i < 12; ++i) {
                const auto ms = static_cast<double>(1 + random.below(3000)) / 500;
                const std::int64_t kind = random.below(8);
                if (kind < 4)
                    script.run(ms, kind == 1 ? "ncclKernel" : "k", kind == 2 ? "gpu_memcpy" : "kernel",
                               kind == 3 ? ms : 0);
                else
                    (random.oneIn(2) ? script.sync() : script)
                        .spend(ms, "cpu_op", std::array{"", "aten::view", "GC", "GetNext"}[kind - 4]);
            }
            const analysis::advice::Request request = requestOf(script.run(1).end().events);
            const analysis::advice::Subject subject(*request.graph, 0, nullptr);
            const Advice advice = analysis::advice::advise(request);
            slow += subject.report->isSlow() ? 1 : 0;
            QVERIFY2(std::ranges::any_of(advice.findings,
                                         [&](const analysis::advice::Finding& finding) {
                                             return finding.lead.part.value_or(finding.rule == "host_stall"
                                                                                   ? model::WallPart::Idle
                                                                                   : model::WallPart{9}) ==
                                                    subject.report->largestPart();
                                         }),
                     qPrintable(QString::number(seed)));
            QVERIFY(std::ranges::is_sorted(advice.findings, std::greater{},
                                           [](const auto& finding) { return finding.savingNs.value_or(0); }));
            QVERIFY(advice.findings.front().savingNs <= advice.stepNs);
            QVERIFY(advice.standsOut() || !subject.report->isSlow());
        }
        QVERIFY(slow > 50);
    }

    void theRegistryHasEachRuleOnce() {
        std::multiset<std::string> ids;
        for (const auto list : {analysis::advice::stepRules(), analysis::advice::operatorRules()})
            std::ranges::transform(list, std::inserter(ids, ids.end()), &analysis::advice::Rule::id);
        std::ranges::transform(analysis::advice::jobRules(), std::inserter(ids, ids.end()),
                               &analysis::advice::JobRule::id);
        QVERIFY(std::ranges::adjacent_find(ids) == ids.end());
        const Advice advice = adviceOn(MadeJob(2));
        QCOMPARE(advice.rulesRun + advice.skipped.size(), ids.size());
    }
};

STEPSCOPE_SUITE(AdviceTest);

} // namespace tests

#include "advice_test.moc"
