// The rules about kernels: their cores, their clock, and what limits them.
#include "tests/support/made_capture.h"
#include "tests/support/suite.h"

namespace tests {

class KernelAdviceTest : public QObject {
    Q_OBJECT

    static MadeCapture withDevice() {
        return withFile("PROF_1/device_0/info.json.0",
                        R"({"DeviceInfo":[{"ai_core_num":24,"aiv_num":48,"aic_frequency":"1800"}]})");
    }
    static MadeCapture withFile(const QString& name, const std::string& text) {
        MadeCapture capture;
        capture.files[name] = text;
        return capture;
    }
    static std::string clockSample(int tsUs, int megahertz) {
        return R"({"ph":"C","name":"AI Core Freq","pid":5,"ts":)" + std::to_string(tsUs) +
               R"(,"args":{"MHz":)" + std::to_string(megahertz) + "}}";
    }
    static QString product(const std::string& shapes, double mac, double in,
                           const std::string& formats = "ND;ND", const std::string& dtypes = "FLOAT16") {
        return verdictOf(MadeCapture()
                             .add({"MatMulV2",
                                   "AI_CORE",
                                   100,
                                   {{"aic_mac", mac}, {"aic_mte2", in}},
                                   shapes,
                                   "8192,8192",
                                   dtypes,
                                   formats})
                             .ask("cube"),
                         {"seen", "shorter_ns"});
    }
    static QString attention(const std::string& type, const std::string& shapes, const std::string& outputs,
                             const std::map<std::string, double>& busy) {
        return verdictOf(
            MadeCapture().add({type, "MIX_AIC", 100, busy, shapes, outputs}).ask("flash_attention"),
            {"seen", "shorter_ns"});
    }

private Q_SLOTS:
    void aiCpuKernelsAreListedWithAHint() {
        const RuleOutcome outcome = MadeCapture()
                                        .add({.type = "Cast", .core = "AI_CPU", .us = 20, .dtypes = "DOUBLE"})
                                        .add({"NonZero", "AI_CPU", 10})
                                        .add({"Add"})
                                        .ask("aicpu");
        QCOMPARE(verdictOf(outcome), "Cast|18000; NonZero|9000");
        QVERIFY(verdictOf(outcome, {"seen"}).startsWith("Takes float64"));
        QCOMPARE(outcome.observations.at(0).details->evidence(1).rank->name(
                     outcome.observations.at(0).details->evidence(1).id),
                 "NonZero");
    }
    void aLongKernelElsewhereDoesNotMakeTheAiCpuSlow() {
        QCOMPARE(verdictOf(MadeCapture().add({"Cast", "AI_CPU", 19}).add({"Add"}).ask("aicpu")), "quiet");
        QCOMPARE(verdictOf(MadeCapture().add({"GetNext", "AI_CPU"}).ask("aicpu")), "quiet");
        QCOMPARE(verdictOf(MadeCapture().add({"Add", "N/A"}).ask("aicpu")), "lacks");
    }

    void blocksAreComparedWithTheirOwnKindOfCore() {
        MadeCapture capture = withDevice();
        capture.add({.type = "Conv", .core = "AI_CORE", .blocks = 24})
            .add({.type = "Mixed", .core = "MIX_AIC", .blocks = 24});
        capture.add({.type = "Add", .blocks = 96}).add({.type = "Tiny", .us = 2, .blocks = 1});
        QCOMPARE(verdictOf(capture.ask("block_dim")), "quiet");
        capture.add({.type = "Half", .blocks = 24}).add({.type = "Tail", .core = "AI_CORE", .blocks = 36});
        capture.add({.type = "Reading", .busy = {{"aiv_mte2", 0.9}}, .blocks = 12});
        QCOMPARE(verdictOf(capture.ask("block_dim")), "Half|50000; Tail|25000; Reading|10000");
        capture.files.clear();
        QVERIFY(capture.ask("block_dim").needs.find("info.json") != std::string::npos);
    }

    void aLowClockCountsWhileAKernelRuns() {
        MadeCapture capture = withDevice();
        capture.add({"Before"}).add({.type = "After", .gapUs = 900}).add({.type = "Slow", .gapUs = 900});
        capture.events = {clockSample(0, 1800), clockSample(1500, 800), clockSample(1900, 1800)};
        QCOMPARE(verdictOf(capture.ask("frequency")), "quiet");
        capture.events.push_back(clockSample(2900, 1620));
        QCOMPARE(verdictOf(capture.ask("frequency")), "Slow|10000");
        capture.files.clear(); // the highest sample stands for the rated clock
        QCOMPARE(verdictOf(capture.ask("frequency")), "Slow|10000");
        capture.events.clear();
        QCOMPARE(verdictOf(capture.ask("frequency")), "lacks");
    }
    void aClockThatIsAlwaysLowShowsAgainstTheRatedOne() {
        MadeCapture capture = withDevice();
        capture.add({"Add"}).events = {clockSample(0, 900), clockSample(1050, 1350)};
        QCOMPARE(verdictOf(capture.ask("frequency"), {"seen"}), "1,125 MHz");
    }

    void noBoundLooksAtEveryUnitAndEveryRow() {
        // The rare vector kernel is bound by its own mte2, and no row comes first by right.
        MadeCapture capture;
        capture.add({"Conv2D", "AI_CORE", 10'000, {{"aic_mac", 0.9}}})
            .add({"Rare", "AI_VECTOR_CORE", 50, {{"aiv_mte2", 0.95}, {"aiv_vec", 0.1}}});
        capture.add({"Short", "AI_CORE", 20, {{"aic_mac", 0.1}}});
        QCOMPARE(verdictOf(capture.ask("no_bound")), "quiet");
        capture.add({"Waiting", "AI_CORE", 100, {{"aic_mac", 0.2}, {"aic_mte2", 0.4}}});
        QCOMPARE(verdictOf(capture.ask("no_bound")), "Waiting|50000");
        QCOMPARE(verdictOf(MadeCapture().add({"Add"}).ask("no_bound")), "lacks");
    }

    void productsAreUnalignedBoundOrHaveRoom() {
        QCOMPARE(product("512,500;512,512", 0.4, 0.96), "The inner size 500 is no multiple of 256|50000");
        QCOMPARE(product("512,512;512,512", 0.4, 0.95), "At its limit: aic_mte2 95%|");
        QCOMPARE(product("512,512;512,512", 0.4, 0.38), "Has room: aic_mac 40%, aic_mte2 38%|50000");
        QCOMPARE(product("32,30,16,16;512,512", 0.4, 0.4, "FRACTAL_NZ;ND"),
                 "The inner size 480 is no multiple of 256|50000");
        QCOMPARE(
            verdictOf(
                MadeCapture().add({"MatMulV2", "AI_CORE", 100, {{"aic_mac", 0.1}}, "8,5;5,3"}).ask("cube")),
            "quiet");
    }
    void aBusyCubeIsBoundAndBatchesCanBeAligned() {
        QCOMPARE(product("512,512;512,512", 0.8, 0.5), "At its limit: aic_mac 80%|");
        QVERIFY(product("3,500,512;3,512,512", 0.4, 0.5).startsWith("Has room"));
        QVERIFY(product("2,3,500,512;2,3,512,512", 0.4, 0.5).startsWith("Has room"));
        QVERIFY(product("512,128;128,128", 0.4, 0.5, "ND;ND", "FLOAT;FLOAT").startsWith("Has room"));
    }

    void attentionNamesTheUnitThatLimitsIt() {
        const std::string forward = "FlashAttentionScore";
        QCOMPARE(attention(forward, "4096,2,512", "2,4,4096,8", {{"aic_mte2", 0.85}}),
                 "At its limit: aic_mte2 85%|");
        QCOMPARE(attention(forward, "4096,2,512", "2,8,4096,8", {{"aic_mte2", 0.85}}),
                 "The head size 64 is no multiple of 128|");
        QCOMPARE(attention(forward, "2,4,1000,128", "2,4,1000,8", {{"aiv_vec", 0.3}}),
                 "The sequence length 1000 is no multiple of 128|");
        QCOMPARE(attention("Softmax", "4096,2,500", "2,4,4096,8", {{"aiv_vec", 0.3}}), "quiet");
    }
    void backwardAttentionTakesItsHeadsFromTheStatistics() {
        const std::string backward = "FlashAttentionScoreGrad";
        QCOMPARE(attention(backward, "4096,3,512;4096,3,512;3,4,4096,8", "4096,3,512",
                           {{"aic_mte2", 0.4}, {"aic_fixpipe", 0.3}}),
                 "Has room: aic_mte2 40%, aic_fixpipe 30%|50000");
        QCOMPARE(attention(backward, "4096,2,512;4096,2,512;2,8,4096,8", "4096,2,512", {{"aic_mte2", 0.4}}),
                 "The head size 64 is no multiple of 128|");
    }

    void vectorKernelsAreRankedByTheTimeToGain() {
        MadeCapture capture;
        capture.add({"Tiny", "AI_VECTOR_CORE", 10, {{"aiv_vec", 0.07}}})
            .add({"Large", "AI_VECTOR_CORE", 200, {{"aiv_mte2", 0.35}}});
        capture.add(
            {"InTurns", "AI_VECTOR_CORE", 100, {{"aiv_vec", 0.3}, {"aiv_mte2", 0.3}, {"aiv_mte3", 0.3}}});
        capture.add({"Rare", "AI_VECTOR_CORE", 1, {{"aiv_vec", 0.01}}});
        QCOMPARE(verdictOf(capture.ask("vector")), "Large|100000; Tiny|9000; InTurns|");
        QCOMPARE(verdictOf(capture.ask("no_bound")), "quiet");
        QCOMPARE(verdictOf(MadeCapture().add({"Conv2D", "AI_CORE", 100, {{"aic_mac", 0.2}}}).ask("vector")),
                 "quiet");
    }

    void tensorCoresAreMissedOnlyWhereTheGpuHasThem() {
        MadeCapture capture;
        capture.launch("maxwell_sgemm_128x64_nn", 0, 10, 100)
            .launch("void gemv2T_kernel<float>()", 3, 200, 100);
        capture.launch("void fbgemm_gpu::permute_kernel()", 6, 400, 100)
            .launch("cutlass_ImplicitGemmConvolution_MmaTensorOp", 9, 600, 100);
        const auto on = [&](int generation) {
            capture.header =
                R"("deviceProperties":[{"id":0,"computeMajor":)" + std::to_string(generation) + "}]";
            return capture.ask("tensor_cores");
        };
        QCOMPARE(verdictOf(on(6)), "quiet");
        QCOMPARE(verdictOf(on(7)), "maxwell_sgemm_128x64_nn|50000");
        QVERIFY(advises(on(8), "TF32") && !advises(on(7), "TF32"));
        capture.launch("ampere_fp16_s16816gemm_fp16", 12, 800, 2000);
        QCOMPARE(verdictOf(on(8)), "quiet");
    }

    void shapesAreDynamicOnlyIfTheyChange() {
        const auto run = [](const std::vector<int>& lengths) {
            MadeCapture capture;
            int step = 0;
            for (const int length : lengths)
                capture.add({.type = "Add", .shapes = std::to_string(length), .step = ++step})
                    .add({.type = "Norm", .step = step});
            return capture.ask("dynamic_shape");
        };
        QCOMPARE(verdictOf(run({100, 101, 102, 100}), {"name", "count"}), "Add|2");
        QVERIFY(advises(run({100, 101}), "jit_compile"));
        QCOMPARE(verdictOf(run({100, 100, 100})), "quiet");
        QCOMPARE(verdictOf(run({100, 100, 100, 100, 7})), "quiet");
        QCOMPARE(verdictOf(run({100})), "lacks");
    }
    void newShapesOnAGpuCostTheirCompilation() {
        MadeCapture capture;
        for (int step = 0; step < 3; ++step) {
            capture.call("ProfilerStep#" + std::to_string(step), 1000 * step, 900)
                .call("f (dynamo_timed)", 1000 * step + 10, 300);
            capture.call("aten::mm", 1000 * step + 500, 10, 1,
                         R"("Input Dims":[[)" + std::to_string(step + 5) + "]]");
            capture.launch("k", 1000 * step + 501, 1000 * step + 520, 5);
        }
        const RuleOutcome outcome = capture.ask("dynamic_shape");
        QCOMPARE(verdictOf(outcome), "Compilation|600000; aten::mm|");
        QVERIFY(advises(outcome, "cudnn") && !advises(outcome, "npu"));
    }
};

STEPSCOPE_SUITE(KernelAdviceTest);

} // namespace tests

#include "kernel_advice_test.moc"
