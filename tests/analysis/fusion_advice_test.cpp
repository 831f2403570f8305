// The rules about work that could be fused or left out, and about the environment.
#include "analysis/advice/operators/fusion_patterns.h"
#include "tests/support/made_capture.h"
#include "tests/support/suite.h"

namespace tests {

class FusionAdviceTest : public QObject {
    Q_OBJECT

    // Each operator is "name type input...".
    static std::string graphOf(const QStringList& operators) {
        QString text = "name: \"model\"\ngraph {\n  name: \"g\"\n";
        for (const QString& one : operators) {
            const QStringList words = one.split(' ');
            text += QString("  op {\n    name: \"%1\"\n    type: \"%2\"\n").arg(words[0], words[1]);
            for (const QString& input : words.mid(2))
                text += QString("    input: \"%1\"\n").arg(input.contains(':') ? input : input + ":0");
            text += "    attr {\n      key: \"k\"\n      value { s: \"} \\\" {\" }\n    }\n    input_desc "
                    "{\n      name: \"x\"\n    }\n  }\n";
        }
        return (text + "}\n").toStdString();
    }
    static MadeCapture withGraph(const std::string& graph) {
        MadeCapture capture;
        capture.add({.type = "MatMulV2", .core = "AI_CORE", .name = "a"})
            .add({.type = "BiasAdd", .us = 30, .name = "b"});
        capture.files["pid_1/ge_proto_00000071_graph_0_Build.txt"] = graph;
        return capture;
    }
    static QString passesIn(const QStringList& operators) {
        return verdictOf(withGraph(graphOf(operators)).ask("graph_fusion"), {"name"});
    }
    static QString fusedCallsFor(const QString& calls) {
        return verdictOf(MadeCapture().calls(calls, 0).ask("affinity_api"), {"name"});
    }
    static RuleOutcome withVariables(const std::string& members) {
        MadeCapture capture;
        capture.add({"Add"}).files["profiler_metadata.json"] = R"({"ENV_VARIABLES":{)" + members + "}}";
        return capture.ask("environment");
    }

private Q_SLOTS:
    void aSubgraphIsFoundWithItsKernels() {
        const std::string graph = graphOf({"x Data", "a MatMulV2 x", "b BiasAdd a x"});
        QCOMPARE(verdictOf(withGraph(graph).ask("graph_fusion")), "MatMulBiasAddFusionPass|30000");
        const QByteArray saved = "\xEF\xBB\xBF" + QByteArray::fromStdString(graph).replace("\n", "\r\n");
        QCOMPARE(verdictOf(withGraph(saved.toStdString()).ask("graph_fusion")),
                 "MatMulBiasAddFusionPass|30000");
        QCOMPARE(verdictOf(MadeCapture().add({"Add"}).ask("graph_fusion")), "lacks");
    }
    void onlyOperatorsThatFeedEachOtherFuse() {
        QCOMPARE(passesIn({"a MatMulV2", "b BiasAdd"}), "quiet");
        QCOMPARE(passesIn({"a MatMulV2", "b BiasAdd a:-1"}), "quiet");
        QCOMPARE(passesIn({"a Add a"}), "quiet");
        QCOMPARE(passesIn({"s StridedSliceD", "c ConcatD s s"}), "quiet");
        QCOMPARE(passesIn({"c Conv2D", "r ReluV2", "s Sigmoid c", "m Mul s", "q Quant m"}), "quiet");
        // The longest pattern takes the operators.
        QCOMPARE(passesIn({"a MatMul", "m Mul a", "s SoftmaxV2 m", "b MatMul s"}),
                 "FlashAttentionFusionPass");
    }
    void everyPatternMatchesItsOwnGraph() {
        QStringList operators;
        for (const analysis::advice::tuning::FusionPattern& pattern :
             analysis::advice::tuning::fusionPatterns) {
            QString types = pattern.types;
            for (const auto& set : analysis::advice::tuning::fusionTypeSets)
                types.replace(set[0], set[1]);
            const qsizetype first = operators.size();
            for (const QString& choices : types.split(' ')) {
                const qsizetype at = operators.size() - first;
                QString one = QString("n%1 %2").arg(first + at).arg(choices.section('|', -1));
                if (at > (pattern.wiring == analysis::advice::tuning::Wiring::Join ? 1 : 0))
                    one += QString(" n%1").arg(first + at - 1);
                operators << (at == 2 && pattern.wiring != analysis::advice::tuning::Wiring::Chain
                                  ? one + QString(" n%1").arg(first)
                                  : one);
            }
        }
        const RuleOutcome outcome = withGraph(graphOf(operators)).ask("graph_fusion");
        QVERIFY(outcome.observations.at(0).seen.find(" 69.") != std::string::npos);
    }
    void aGraphThatIsCutShortSaysSoAndStillCounts() {
        const std::string graph = graphOf({"a MatMulV2", "b BiasAdd a", "c Relu b"});
        const RuleOutcome outcome = withGraph(graph.substr(0, graph.find("Relu"))).ask("graph_fusion");
        QCOMPARE(verdictOf(outcome, {"name"}), "MatMulBiasAddFusionPass");
        QVERIFY(QString::fromStdString(outcome.needs)
                    .contains(QRegularExpression("Build.txt, byte [0-9]+: The graph is cut short")));
        QVERIFY(withGraph("notes").ask("graph_fusion").needs.find("holds no operator") != std::string::npos);
    }

    void aRunIsReportedOnceAndWhole() {
        const auto repeated = [](int times, double gapUs, const std::map<std::string, double>& busy = {}) {
            MadeCapture capture;
            for (int i = 0; i < times; ++i) {
                for (const char* type : {"A", "B", "C", "D"})
                    capture.add({.type = type, .us = 10, .busy = busy, .gapUs = gapUs});
                capture.add({"Index", "AI_CPU", 10});
            }
            return verdictOf(capture.ask("fusible_sequence"), {"name", "count", "total_ns", "shorter_ns"});
        };
        QCOMPARE(repeated(6, 100), "A, B, C, D|6|2040000|"); // and its time is not multiplied by 1000
        QCOMPARE(repeated(5, 100), "quiet");
        QCOMPARE(repeated(6, 1), "quiet");
        QCOMPARE(repeated(6, 1, {{"aiv_mte2", 0.6}, {"aiv_mte3", 0.3}}), "A, B, C, D|6|258000|54000");
    }
    void productsAndLoopsOverSeparateTensorsDoNotFuse() {
        QCOMPARE(
            verdictOf(MadeCapture().add({.type = "Add", .us = 1, .gapUs = 50}, 30).ask("fusible_sequence"),
                      {"count"}),
            "10");
        QCOMPARE(verdictOf(MadeCapture()
                               .add({.type = "MatMul", .core = "AI_CORE", .us = 1, .gapUs = 50}, 30)
                               .ask("fusible_sequence")),
                 "quiet");
        QCOMPARE(
            verdictOf(
                MadeCapture().add({.type = "Add", .busy = {{"aiv_mte2", 0.9}}}, 30).ask("fusible_sequence")),
            "quiet");
    }
    void gapsBeforeKernelsThatWereLaunchedInTimeAreNotTheHosts() {
        const auto launched = [](double everyUs) {
            MadeCapture capture;
            for (int i = 0; i < 18; ++i)
                capture.call("aten::add", everyUs * i, 4)
                    .launch(std::string(1, static_cast<char>('a' + i % 3)), everyUs * i + 1, 100 * i + 95, 3);
            return capture.ask("fusible_sequence");
        };
        QCOMPARE(verdictOf(launched(100), {"count", "shorter_ns"}), "6|48000");
        QVERIFY(advises(launched(100), "torch.compile"));
        QCOMPARE(verdictOf(launched(5)), "quiet");
    }

    void runsOfOperatorsHaveTheirFusedCall_data() {
        QTest::addColumn<QString>("call");
        const std::pair<const char*, const char*> rows[] = {
            {"permute contiguous view", "torch_npu.npu_confusion_transpose"},
            {"reshape transpose", "torch_npu.npu_confusion_transpose"},
            {"gelu", "torch_npu.fast_gelu"},
            {"softmax mul add", "torch_npu.npu_scaled_masked_softmax"},
            {"matmul add softmax dropout matmul", "torch_npu.npu_fusion_attention"},
            {"chunk neg cat mul mul add", "torch_npu.npu_rotary_mul"},
            {"pow mean add rsqrt mul", "torch_npu.npu_rms_norm"},
            {"slice mul sigmoid mul", "torch_npu.npu_swiglu"},
            {"chunk gelu mul", "torch_npu.npu_geglu"},
            {"group_norm silu", "torch_npu.npu_group_norm_silu"},
            {"add layer_norm", "torch_npu.npu_add_layer_norm"},
            {"mul mul add", "torch.addcmul"},
            {"add reciprocal mul", "optimizer.clip_grad_norm_fused_"},
            {"add relu layer_norm rsqrt", "quiet"}};
        for (const auto& [calls, call] : rows)
            QTest::newRow(calls) << call;
    }
    void runsOfOperatorsHaveTheirFusedCall() { QTEST(fusedCallsFor(QTest::currentDataTag()), "call"); }
    void runsDoNotCrossThreadsOrLieInsideAnOperator() {
        QCOMPARE(verdictOf(MadeCapture().calls("add", 0, 1).calls("layer_norm", 20, 2).ask("affinity_api")),
                 "quiet");
        QCOMPARE(
            verdictOf(
                MadeCapture().call("aten::linear", 0, 100).calls("view transpose", 0).ask("affinity_api")),
            "quiet");
        QCOMPARE(verdictOf(MadeCapture().add({"Add"}).ask("affinity_api")), "lacks");
    }
    void aGpuGetsItsOwnFusedCalls() {
        MadeCapture capture;
        capture.calls("rsqrt mul gelu", 0).launch("rsqrt", 21, 100, 5).launch("mul", 41, 110, 8);
        capture.call("Optimizer.step#Adam.step", 200, 100).calls("add_ add_ add_ sqrt", 200);
        const RuleOutcome outcome = capture.ask("affinity_api");
        QCOMPARE(verdictOf(outcome),
                 "torch.optim.Adam(fused=True)|20000; torch.nn.functional.rms_norm|15000");
        QVERIFY(!advises(outcome, "npu"));
    }
    void anOptimiserIsLeftAloneIfItIsFused() {
        MadeCapture capture;
        capture.call("Optimizer.step#AdamW.step", 0, 100).call("Optimizer.step#Lion.step", 200, 100);
        QCOMPARE(verdictOf(capture.ask("affinity_api")), "torch_npu.optim.NpuFusedAdamW|");
        QCOMPARE(verdictOf(capture.calls("_fused_adamw_", 0).ask("affinity_api")), "quiet");
    }

    void twentyCompilingCallsAreTooMany() {
        MadeCapture capture;
        QCOMPARE(verdictOf(capture.calls("add", 0).ask("op_dispatch")), "lacks");
        capture.inProcess("CANN", 2, 2, "AscendCL@aclnnAdd", 0, 10);
        for (int i = 1; i < 20; ++i)
            capture.inProcess("CANN", 2, 2, "AscendCL@aclopCompileAndExecute", 200 * i, 100);
        QCOMPARE(verdictOf(capture.ask("op_dispatch")), "quiet");
        capture.inProcess("CANN", 2, 2, "AscendCL@aclopCompileAndExecute", 5000, 100);
        QCOMPARE(verdictOf(capture.ask("op_dispatch"), {"count", "shorter_ns"}), "20|1800000");
    }

    void synchronisedNormsCostTheirCollectives() {
        MadeCapture capture;
        capture.launch("ncclKernel_AllReduce", 0, 10, 50);
        for (int i = 1; i <= 20; ++i) {
            QVERIFY(i < 20 || verdictOf(capture.ask("sync_batchnorm")) == "quiet");
            capture.call("SyncBatchNorm", 100 * i, 20).call("c10d::allgather_", 100 * i + 1, 10);
            capture.launch("ncclKernel_AllGather", 100 * i + 2, 100 * i + 10, 30);
        }
        QCOMPARE(verdictOf(capture.ask("sync_batchnorm")), "SyncBatchNorm|600000");
    }

    void everyFlaggedVariableHasAdvice() {
        const RuleOutcome outcome = withVariables(
            R"("ASCEND_GLOBAL_LOG_LEVEL":"1","HCCL_RDMA_TC":"132","HCCL_RDMA_SL":"4","ACLNN_CACHE_LIMIT":"9999",
               "HOST_CACHE_CAPACITY":"","PYTORCH_NPU_ALLOC_CONF":"","ASCEND_LAUNCH_BLOCKING":"1","HCCL_ALGO":"ring")");
        QCOMPARE(outcome.observations.at(0).details->rowCount, 8U);
        for (const QString& name : verdictOf(outcome, {"name"}).split("; "))
            QVERIFY(advises(outcome, name.toStdString()));
        QCOMPARE(verdictOf(withVariables(
                     R"("ASCEND_GLOBAL_LOG_LEVEL":"4","HCCL_RDMA_TC":"","ACLNN_CACHE_LIMIT":"10000",
            "HOST_CACHE_CAPACITY":"20","PYTORCH_NPU_ALLOC_CONF":"expandable_segments:True","CUDA_LAUNCH_BLOCKING":"1")")),
                 "quiet");
        QCOMPARE(verdictOf(withVariables("")), "lacks");
    }
    void aGpuHasItsOwnVariables() {
        MadeCapture capture;
        QCOMPARE(verdictOf(capture.launch("k", 0, 5, 5).ask("environment")), "lacks");
        capture.header +=
            R"(,"CUDA_LAUNCH_BLOCKING":"1","env":{"NCCL_P2P_DISABLE":"0","NCCL_ALGO":"Tree","HCCL_ALGO":"ring"})";
        QCOMPARE(verdictOf(capture.ask("environment"), {"name"}), "CUDA_LAUNCH_BLOCKING; NCCL_ALGO");
    }
};

STEPSCOPE_SUITE(FusionAdviceTest);

} // namespace tests

#include "fusion_advice_test.moc"
