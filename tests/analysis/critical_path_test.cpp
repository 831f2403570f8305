// Each kind of dependency in a trace made by hand, and random programs against a plain scheduler.
#include "tests/support/events.h"
#include "tests/support/path_graphs.h"
#include "tests/support/suite.h"

namespace tests {

class CriticalPathTest : public QObject {
    Q_OBJECT

    using Graph = analysis::path::DependencyGraph;
    using WhatIf = analysis::path::WhatIf;
    using Events = std::vector<std::string>;

    // "kind name µs", without the time between operators.
    static QString pathOf(const Graph& graph, std::uint32_t rank = 0) {
        QStringList parts;
        for (const analysis::path::Piece& piece : graph.criticalPath(rank, 0).pieces) {
            if (piece.kind == analysis::path::PieceKind::Host ||
                piece.kind == analysis::path::PieceKind::Runtime)
                continue;
            const std::string name(
                piece.slice != model::noSlice ? graph.ranks()[piece.rank]->name(piece.slice) : "-");
            parts << (piece.rank != rank ? QString("@%1 ").arg(piece.rank) : QString()) +
                         QString::fromStdString(kindId(piece.kind) + ' ' + name + ' ') +
                         QString::number(piece.time.durationNs() / 1000);
        }
        return parts.join(", ") + mistakeInUnchanged(graph);
    }
    static int savedUs(const Graph& graph, const WhatIf& whatIf) {
        return static_cast<int>(graph.savingNs(whatIf, 0, 0) / 1000);
    }
    static WhatIf faster(const char* name, double factor = 0.5) { return {.scales = {{name, factor}}}; }
    static model::SliceId idOf(const Graph& graph, const char* name) {
        return sliceNamed(*graph.ranks()[0], name);
    }
    static std::string call(const char* name, double ts, double dur, int id = 0) {
        return events::host("cuda_runtime", name, ts, dur, 1, R"("correlation":)" + std::to_string(id));
    }

    // A training loop of host operators, kernels, collectives on a second stream, waits for them, and syncs.
    struct Instruction {
        enum Kind { Operator, Kernel, Collective, WaitAndKernel, Sync, EndOfStep } kind;
        std::string name;
        int us;
    };
    struct Schedule {
        Events events;
        std::vector<model::Nanos> stepsNs;
    };

    static std::vector<Instruction> drawProgram(Random& random) {
        std::vector<Instruction> program;
        const std::int64_t hostUs = 20 + random.below(200), deviceUs = 20 + random.below(200);
        for (int i = 1; i <= 240; ++i) {
            const std::int64_t draw = random.below(40);
            const std::string tag = std::to_string(random.below(3));
            const int us = 2 * static_cast<int>(1 + random.below(draw < 17 ? hostUs : deviceUs));
            program.push_back(i % 80 == 0 ? Instruction{Instruction::EndOfStep, {}, 0}
                              : draw < 17 ? Instruction{Instruction::Operator, "aten::op" + tag, us}
                              : draw < 35 ? Instruction{Instruction::Kernel, "kernel" + tag, us}
                              : draw < 38 ? Instruction{Instruction::Collective, "nccl" + tag, 4 * us}
                              : draw < 39 ? Instruction{Instruction::WaitAndKernel, "kernel" + tag, us}
                                          : Instruction{Instruction::Sync, {}, 0});
        }
        return program;
    }

    static Schedule schedule(const std::vector<Instruction>& program,
                             const std::map<std::string, double>& factors) {
        Schedule made;
        double host = 0, compute = 0, collective = 0, stepStart = 0, wallEnd = 0;
        int id = 0;
        for (const Instruction& one : program) {
            const double us = one.us * (factors.contains(one.name) ? factors.at(one.name) : 1);
            if (one.kind == Instruction::Operator) {
                made.events.push_back(events::op(one.name, std::exchange(host, host + us), us));
            } else if (one.kind == Instruction::Sync) {
                const double end = std::max({host, compute, collective}) + 3;
                made.events.push_back(call("cudaDeviceSynchronize", host, end - host));
                host = end;
            } else if (one.kind == Instruction::EndOfStep) {
                made.events.push_back(
                    events::step(static_cast<int>(made.stepsNs.size()), stepStart, host + 1 - stepStart));
                stepStart = host += 1;
                const double end = std::max({host, compute, collective});
                made.stepsNs.push_back(std::llround(1000 * (end - std::exchange(wallEnd, end))));
            } else {
                const bool joins = one.kind != Instruction::Kernel,
                           second = one.kind == Instruction::Collective;
                if (joins)
                    made.events.push_back(call("cudaStreamWaitEvent", std::exchange(host, host + 1), 1));
                made.events.push_back(events::launch(++id, std::exchange(host, host + 2)));
                const double start = std::max({host, compute, joins ? collective : 0});
                made.events.push_back(events::kernel(one.name, id, start, us, second ? 9 : 7));
                (second ? collective : compute) = start + us;
            }
            host += 1;
        }
        return made;
    }

private Q_SLOTS:
    void aSyncGetsShorterWithWhatItWaitsFor() {
        using namespace events;
        const Graph graph(
            {rankOf({step(1, 0, 1200), op("aten::mm", 0, 20), launch(1, 10), kernel("gemm", 1, 17, 983),
                     op("aten::add", 30, 70), op("aten::item", 100, 910),
                     call("cudaStreamSynchronize", 105, 900), op("aten::log", 1010, 190)})});
        QCOMPARE(pathOf(graph),
                 "operator aten::mm 12, launch gemm 5, compute gemm 983, sync cudaStreamSynchronize 5, "
                 "operator aten::item 5, operator aten::log 190");
        QCOMPARE(savedUs(graph, {.cuts = {{0, idOf(graph, "gemm"), 300'000}}}), 300);
        QCOMPARE(savedUs(graph, faster("gemm", 0)), 895); // then the host is what is left
        QCOMPARE(savedUs(graph, faster("gemm", 2)), -983);
        QCOMPARE(savedUs(graph, faster("aten::mm", 0)), 915); // with its kernel
        QCOMPARE(savedUs(graph, faster("aten::add", 0)), 0);  // hidden behind the kernel
        QCOMPARE(savedUs(graph, faster("aten::item", 0)), 5); // blocked time is not its own
        QCOMPARE(savedUs(graph, {.unblocked = {{0, idOf(graph, "aten::item")}}}), 200);
        QCOMPARE(savedUs(graph, {.skips = {{0, {1'100'000, 1'150'000}}}}), 50);
        const WhatIf::Cut log{0, idOf(graph, "aten::log")};
        QCOMPARE(savedUs(graph, {.cuts = {log, log}, .scales = {{"aten::log", 0.5}}}), 190);
    }

    void launchGapsGoButDataLoadingStays() {
        using namespace events;
        const Graph graph(
            {rankOf({step(1, 0, 1000), host("user_annotation", "enumerate(DataLoader)#next", 0, 300),
                     op("aten::a", 300, 200), launch(1, 498), kernel("a", 1, 500, 50),
                     op("aten::b", 500, 500), launch(2, 998), kernel("b", 2, 1000, 50)})});
        QCOMPARE(pathOf(graph), "data_loading enumerate(DataLoader)#next 300, operator aten::a 200, operator "
                                "aten::b 500, compute b 50");
        QCOMPARE(savedUs(graph, {.noLaunchGaps = true}), 650);
        QCOMPARE(savedUs(graph, {.launchedInTime = {{0, idOf(graph, "b")}}}), 450);
        QCOMPARE(savedUs(graph, faster("a", 0)), 0);
    }

    void streamsWaitForEachOthersEvents() {
        using namespace events;
        const Graph graph(
            {rankOf({step(1, 0, 50), launch(1, 0), kernel("grad", 1, 2, 400), launch(2, 10),
                     kernel("ncclAllReduce", 2, 402, 500, 9), launch(3, 20), kernel("beside", 3, 402, 300),
                     launch(4, 30), kernel("update", 4, 902, 100)})});
        QCOMPARE(pathOf(graph), "compute grad 400, communication ncclAllReduce 500, compute update 100");
        QCOMPARE(savedUs(graph, faster("ncclAllReduce", 0)), 200);
        QCOMPARE(savedUs(graph, faster("beside", 0)), 0);
    }

    void aBlockingCopyHoldsItsCall() {
        using namespace events;
        const Graph graph(
            {rankOf({step(1, 0, 1000), launch(1, 0), kernel("a", 1, 2, 400), launch(2, 4),
                     kernel("b", 2, 402, 400), call("cudaMemcpyAsync", 10, 800, 3),
                     kernel("Memcpy DtoH", 3, 802, 4, 7, "gpu_memcpy"), op("aten::log", 810, 190)})});
        QCOMPARE(pathOf(graph), "compute a 400, compute b 400, copy Memcpy DtoH 4, sync cudaMemcpyAsync 4, "
                                "operator aten::log 190");
        QCOMPARE(savedUs(graph, faster("a")), 200);
    }

    void aFullQueueHoldsTheLaunches() {
        using namespace events;
        Events all{step(1, 0, 10'020)};
        for (int id = 1; id <= 1100;
             ++id) { // a launch returns when the kernel a thousand before it has ended
            const double endUs = id <= 1000 ? 0.05 * id : 100.0 * (id - 1000) + 2,
                         us = id <= 1000 ? 0.04 : 40;
            all.insert(all.end(), {call("cudaLaunchKernel", endUs - us, us, id),
                                   kernel(id <= 100 ? "early" : "late", id,
                                          id <= 100 ? 100.0 * id - 99 : 10'001 + 0.01 * (id - 101),
                                          id <= 100 ? 100 : 0.01)});
        }
        const Graph graph({rankOf(all)});
        QCOMPARE(mistakeInUnchanged(graph), "");
        QVERIFY(savedUs(graph, faster("early", 0.7)) > 2900);
    }

    void autogradTakesOverFromTheMainThread() {
        using namespace events;
        const Graph graph(
            {rankOf({step(1, 0, 1000), op("aten::mm", 0, 100), op("autograd::engine::A", 120, 300, 2),
                     op("autograd::engine::B", 430, 400, 2), op("aten::add_", 850, 150)})});
        QCOMPARE(pathOf(graph), "operator aten::mm 100, operator autograd::engine::A 300, operator "
                                "autograd::engine::B 400, operator aten::add_ 150");
        QCOMPARE(savedUs(graph, faster("autograd::engine::B")), 200);
        QCOMPARE(savedUs(graph, faster("aten::mm")), 50);
    }

    void level0GoesThroughTheQueueAndReadsBack() {
        using namespace events;
        const auto flow = [](const char* kind, int id, double fromTs, double toTs, const char* to) {
            const QString end(R"({"ph":"%1","cat":"%2","name":"%2","id":%3,"bp":"e","ts":%4,%5})");
            return (end.arg("s", kind).arg(id).arg(fromTs).arg(R"("pid":1,"tid":1)") + ',' +
                    end.arg("f", kind).arg(id).arg(toTs).arg(to))
                .toStdString();
        };
        const Graph graph({rankOf({step(1, 0, 1000), op("aten::mm", 0, 20), host("enqueue", "Enqueue", 10, 5),
                                   host("dequeue", "Dequeue", 25, 75, 3), kernel("MatMul", 0, 110, 790),
                                   flow("async_task_queue", 1, 10, 25, R"("pid":1,"tid":3)"),
                                   flow("async_npu", 2, 0, 110, R"("pid":2,"tid":7)"),
                                   op("aten::_local_scalar_dense", 30, 900)})});
        QCOMPARE(pathOf(graph), "operator aten::mm 15, launch Dequeue 10, launch MatMul 10, compute MatMul "
                                "790, operator aten::_local_scalar_dense 30");
        QCOMPARE(savedUs(graph, faster("Dequeue", 0)), 75);
    }

    void withoutLaunchesOrStepsTheDeviceIsThePath() {
        using namespace events;
        const Graph graph(
            {rankOf({kernel("a", 0, 0, 100), kernel("b", 0, 102, 100), kernel("c", 0, 700, 100)})});
        QCOMPARE(pathOf(graph),
                 "compute a 100, between_kernels b 2, compute b 100, unknown c 498, compute c 100");
        QCOMPARE(savedUs(graph, faster("b")), 50);
        QVERIFY(Graph({rankOf({slice("other", 0, 5)})}).walls(0).steps.empty());
    }

    void glooLeadsToTheLateRankOnAnotherClock() {
        using namespace events;
        const Scratch scratch;
        for (const int rank : {0, 1}) {
            const double at = rank * 7e9, late = rank * 4000;
            scratch.write(
                QString("job/rank-%1.json").arg(rank),
                traceOf({step(1, at, 6000), op("aten::mm", at, 1000 + late),
                         op("c10d::allreduce_", at + 1000 + late, 10),
                         host("user_annotation", "gloo:all_reduce", at + 1020 + late, 4500 - late, 5),
                         op("aten::add_", at + 5530, 470)}));
        }
        const analysis::path::GraphPtr graph = dependencyGraphIn(scratch.path("job"));
        QCOMPARE(pathOf(*graph),
                 "@1 operator aten::mm 5000, @1 operator c10d::allreduce_ 10, @1 launch gloo:all_reduce 10, "
                 "communication gloo:all_reduce 500, operator aten::add_ 470");
        QCOMPARE(graph->peerWaitNs(0, idOf(*graph, "gloo:all_reduce")), 4'000'000);
        QCOMPARE(savedUs(*graph, {.scales = {{"aten::mm", 0, 0}}}), 0);
        QCOMPARE(savedUs(*graph, {.scales = {{"aten::mm", 0, 1}}}), 4000); // until rank 0 is the last
        QCOMPARE(savedUs(*graph, {.likePeers = {1}}), 4000);
        QCOMPARE(savedUs(*graph, {.noPeerWaits = true}), 4000);
    }

    void replaysAsAPlainSchedulerRuns() {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const std::vector<Instruction> program = drawProgram(random);
            const Graph graph({events::rankOf(schedule(program, {}).events)});
            QCOMPARE(mistakeInUnchanged(graph), "");
            for (int round = 0; round < 5; ++round) {
                std::map<std::string, double> factors;
                for (int i = 0; i < round * 2; ++i)
                    factors[program[random.index(program.size())].name] =
                        0.5 * static_cast<double>(random.below(6));
                WhatIf whatIf;
                for (const auto& [name, factor] : factors)
                    whatIf.scales.push_back({name, factor});
                QVERIFY2(graph.replay(whatIf)[0] == schedule(program, factors).stepsNs,
                         qPrintable(QString::number(seed)));
            }
        }
    }

    // Times at random make waits overlap, sources come too late, and dependencies run in circles.
    void anyTimesGiveAWholePath() {
        using namespace events;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            Events all;
            for (int id = 1; id < 60; ++id) {
                const auto us = [&](std::int64_t most) { return static_cast<double>(random.below(most)); };
                const Events choices{
                    step(id, us(3000), us(1500)),
                    op("aten::copy_", us(3000), us(400)),
                    op("autograd::engine::A", us(3000), us(300), 2),
                    op("aten::pin", us(3000), us(100), 4),
                    call("cudaDeviceSynchronize", us(3000), us(400)),
                    op("c10d::allreduce_", us(3000), 5),
                    host("user_annotation", "gloo:all_reduce", us(3000), us(500), 5),
                    launch(id, us(3000), 1 + id % 2) + ',' +
                        kernel(id % 3 == 0 ? "nccl" : "k", id, us(3000), us(300), 7 + id % 3)};
                all.push_back(choices[std::min(seed % 2 + random.index(12), choices.size() - 1)]);
            }
            const Graph graph({rankOf(all)});
            QCOMPARE(mistakeInUnchanged(graph), "");
            const analysis::path::StepTimes times =
                graph.replay({.scales = {{"k", 0}}, .noLaunchGaps = true});
            QVERIFY(std::ranges::all_of(times[0], [](model::Nanos ns) { return ns >= 0 && ns < 5'000'000; }));
        }
    }
};

STEPSCOPE_SUITE(CriticalPathTest);

} // namespace tests

#include "critical_path_test.moc"
