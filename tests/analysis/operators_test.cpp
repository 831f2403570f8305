// Operators by every key, and flame graphs, on one small training step.
#include "analysis/flame/flame.h"
#include "analysis/operators/operators.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"

namespace tests {

using namespace events;

class OperatorsTest : public QObject {
    Q_OBJECT
    using By = analysis::GroupBy;
    using Of = analysis::OperatorsOf;

    model::RankPtr m_rank =
        rankOf({step(1, 1000, 1000),
                frame("train.py(3): step", 1000, 500),
                frame("nn.Module: Net_0", 1010, 300),
                frame("torch/nn/module.py(9): _call_impl", 1015, 290),
                frame("nn.Module: Linear_0", 1020, 100),
                op("aten::linear", 1030, 80),
                op("aten::mm", 1040, 60, 1, R"("Input Dims":[[8,64],[64,4]],"Input type":["float","float"])"),
                launch(1, 1050),
                kernel("s16816gemm", 1, 1100, 30),
                op("aten::relu", 1200, 20),
                launch(2, 1205),
                kernel("relu_kernel", 2, 1210, 4),
                op("autograd::engine::evaluate_function: MmBackward0", 1600, 200, 2),
                op("MmBackward0", 1610, 150, 2),
                forwardToBackward(1, 1040, 1610),
                op("aten::mm", 1620, 50, 2, R"("Input Dims":[[4,8],[8,64]],"Input type":["float","float"])"),
                launch(3, 1630, 2),
                kernel("sgemm", 3, 1700, 50),
                op("aten::mm", 1680, 50, 2, R"("Input Dims":[[4,8],[8,64]],"Input type":["float","float"])"),
                launch(4, 1690, 2),
                kernel("sgemm", 4, 1750, 20),
                op("aten::sum", 1770, 20, 2),
                launch(5, 1775, 2),
                kernel("reduce_kernel", 5, 1800, 7)});

    // "name: microseconds", in the table's order.
    static QStringList lines(const model::Table& table, const char* name = "name",
                             const char* time = "total_ns") {
        QStringList all;
        for (std::size_t row = 0; row < table.rowCount; ++row)
            all << QString::fromStdString(std::get<std::string>(table.column(name)->value(row))) + ": " +
                       QString::number(std::get<std::int64_t>(table.column(time)->value(row)) / 1000);
        return all;
    }

    model::Table table(analysis::OperatorQuery query) const {
        return analysis::operatorsTable({{{m_rank}}}, query);
    }

    // The microseconds under that path of names.
    static model::Nanos under(const model::FlameTree& tree, std::initializer_list<std::string_view> path) {
        const model::FlameNode* node = tree.nodes.data();
        for (const std::string_view name : path) {
            const auto child = std::ranges::find(
                node->children, name, [&](std::uint32_t id) { return tree.names[tree.nodes[id].name]; });
            if (child == node->children.end())
                return -1;
            node = &tree.nodes[*child];
        }
        return node->totalNs / 1000;
    }

private Q_SLOTS:
    void aTypeLeadsToItsShapesAndTheWorstInstance() {
        const model::Table types = table({Of::Kernels, By::Type});
        QCOMPARE(lines(types), (QStringList{"aten::mm: 100", "aten::sum: 7", "aten::relu: 4"}));
        QCOMPARE(integerAt(types, "aten::mm", "median_ns"), 30'000);
        QVERIFY(types.column("matrix_core_share")->value(0) == model::Cell{0.3});
        QCOMPARE(m_rank->slices.startNs[types.evidence(0).id], 1'700'000);
        QCOMPARE(lines(types.children(0), "shapes"), (QStringList{"4,8;8,64: 70", "8,64;64,4: 30"}));
        QCOMPARE(types.children(0).children(0).rowCount, 2U);
        QCOMPARE(lines(table({Of::Kernels, By::Core})), (QStringList{"CUDA Core: 81", "Tensor Core: 30"}));
    }

    void theBackwardPassCountsForItsModule() {
        const model::Table modules = table({Of::Kernels, By::Module});
        QCOMPARE(lines(modules), (QStringList{"Net_0/Linear_0: 107", "Net_0: 4"}));
        QCOMPARE(integerAt(modules, "Net_0/Linear_0", "backward_ns"), 77'000);
        QCOMPARE(lines(table({Of::Host, By::Module})), (QStringList{"Net_0/Linear_0: 280", "Net_0: 20"}));
        QCOMPARE(lines(table({Of::Kernels, By::Stack})), QStringList{"train.py(3): step: 111"});
        QCOMPARE(lines(table({Of::Kernels, By::Operator})).at(1), "aten::linear: 30");
    }

    void hostSlicesAreCreditedWithWhatTheyLaunch() {
        const model::Table host = table({Of::Host});
        QCOMPARE(integerAt(host, "aten::linear", "device_ns"), 30'000);
        QCOMPARE(integerAt(host, "aten::linear", "device_self_ns"), 0);
        QCOMPARE(integerAt(host, "aten::mm", "device_self_ns"), 100'000);
        QCOMPARE(integerAt(table({Of::Runtime}), "cudaLaunchKernel", "device_ns"), 111'000);
    }

    void aClassAPhaseAndARangeNarrow() {
        QCOMPARE(
            lines(table({Of::Compute, By::Name, model::ComputeClass::Matmul, analysis::Phase::Backward})),
            QStringList{"sgemm: 70"});
        const analysis::Scope range{{{m_rank, 1'000'000}}, {}, model::TimeRange{200'000, 720'000}};
        QCOMPARE(lines(analysis::operatorsTable(range, {})), (QStringList{"sgemm: 50", "relu_kernel: 4"}));
        QCOMPARE(analysis::lackFor(*m_rank, {.counters = true}), model::Topic::HardwareCounters);
        QCOMPARE(analysis::lackFor(*m_rank, {Of::Kernels, By::Module}), std::nullopt);
    }

    void transfersSayHowMuchOfThemIsExposed() {
        const analysis::Scope scope{{{rankOf({kernel("k", 1, 100, 50), kernel("ncclKernel", 2, 130, 70, 8),
                                              kernel("Memcpy", 3, 190, 15, 9, "gpu_memcpy")})}}};
        QCOMPARE(lines(analysis::operatorsTable(scope, {Of::Collectives}), "name", "exposed_ns"),
                 QStringList{"ncclKernel: 50"});
        QCOMPARE(lines(analysis::operatorsTable(scope, {Of::Copies}), "name", "exposed_ns"),
                 QStringList{"Memcpy: 5"});
    }

    void stacksOfOldTracesAreReadFromTheirText() {
        const Scratch scratch;
        const model::RankPtr rank =
            loadFile(
                scratch.write(
                    "t.json",
                    traceOf({op("aten::mm", 10, 20, 1,
                                R"x("Call stack":"/x/site-packages/torch/a.py(1): f;run.py(54): <module>")x"),
                             launch(1, 15), kernel("k", 1, 40, 9)})))
                .rank;
        QCOMPARE(lines(analysis::operatorsTable({{{rank}}}, {Of::Kernels, By::Stack})),
                 QStringList{"run.py(54): <module>: 9"});
    }

    void mediansMatchSorting() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Random random(seed);
            const model::RankPtr rank = randomRank(random, 200);
            std::map<std::string, std::vector<model::Nanos>> durations;
            for (model::SliceId id = 0; id < rank->slices.size(); ++id)
                durations[std::string(rank->name(id))].push_back(rank->slices.durationNs[id]);
            const model::Table all = analysis::operatorsTable({{{rank}}}, {Of::Slices});
            for (auto& [name, values] : durations) {
                std::ranges::sort(values);
                QCOMPARE(integerAt(all, name, "median_ns"),
                         (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2);
            }
        }
    }

    void flamesGoBothWaysByHostAndDeviceTime() {
        const analysis::Scope scope{{{m_rank}}};
        const model::FlameTree host = analysis::flameTree(scope, {});
        QCOMPARE(under(host, {}), 700);
        QCOMPARE(under(host,
                       {"Main thread", "train.py(3): step", "Net_0", "Linear_0", "aten::linear", "aten::mm"}),
                 60);
        QCOMPARE(under(analysis::flameTree(scope, {false, analysis::FlameStacks::AllFrames}),
                       {"Main thread", "train.py(3): step", "Net_0", "torch/nn/module.py(9): _call_impl"}),
                 290);
        const model::FlameTree device = analysis::flameTree(scope, {true, analysis::FlameStacks::Modules});
        QCOMPARE(under(device, {"Net_0", "Linear_0"}), 107);
        QCOMPARE(under(device, {"Net_0", "aten::relu", "relu_kernel"}), 4);
        const model::FlameTree turned =
            analysis::flameTree(scope, {true, analysis::FlameStacks::OwnCode, true});
        QCOMPARE(under(turned, {}), 111);
        QCOMPARE(under(turned, {"sgemm", "aten::mm", "MmBackward0"}), 70);
    }

    void aRangeThatCrossesFramesStillAddsUp() {
        const model::RankPtr rank =
            rankOf({frame("a.py(1): outer", 100, 100), frame("a.py(2): enter", 110, 20),
                    host("user_annotation", "range", 120, 50), frame("a.py(3): exit", 160, 20)});
        const model::FlameTree tree = analysis::flameTree({{{rank}}}, {});
        QCOMPARE(under(tree, {}), 100);
        QCOMPARE(under(tree, {"a.py(1): outer", "range"}), 40);
    }
};

STEPSCOPE_SUITE(OperatorsTest);

} // namespace tests

#include "operators_test.moc"
