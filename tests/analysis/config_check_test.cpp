// msprobe's verdicts on two packs, and the differences that it overlooks.
#include "analysis/config_check/similarity.h"
#include "tests/support/config_packs.h"
#include "tests/support/suite.h"

namespace tests {

class ConfigCheckTest : public QObject {
    Q_OBJECT

    static ComparedPacks one(const QString& member, const QByteArray& bench, const QByteArray& cmp) {
        return {{{member, bench}}, {{member, cmp}}};
    }
    static ComparedPacks parameters(const QByteArray& bench, const QByteArray& cmp) {
        return one("hyperparameters/hyperparameters_static.json", bench, cmp);
    }
    static QByteArray tensor(const QByteArray& norm, const QByteArray& max = "1") {
        return R"({"max": )" + max + R"(, "min": -1, "mean": 0.5, "norm": )" + norm + '}';
    }
    static QByteArray draws(const QByteArray& frame, int count) {
        return R"({"torch.manual_seed": [{"count": )" + QByteArray::number(count) + R"(, "stack": [")" +
               frame + R"("]}]})";
    }

private Q_SLOTS:
    // The figures are those of Python's difflib.
    void similarityIsDifflibs() {
        analysis::config::Similarity ratio;
        QCOMPARE(ratio("warmup_steps", "warmup_step"), 22.0 / 23);
        QCOMPARE(ratio("tide", "diet"), 0.25);
        QCOMPARE(ratio("diet", "tide"), 0.5);
        QCOMPARE(ratio("学习率", "学习"), 0.8);
        QCOMPARE(ratio('x' + std::string(250, 'a'), std::string(250, 'a')),
                 0.0); // a frequent letter starts no match
    }

    void thePlantedFaultsComeFirst() {
        using simulator::PackSide;
        const ComparedPacks faulty(packMembers(PackSide::Gpu), packMembers(PackSide::FaultyNpu));
        QCOMPARE(faulty.verdicts(),
                 "env|error; pip|pass; dataset|pass; weights|error; hyperparameters|error; random|pass");
        QVERIFY2(faulty.differences().startsWith(
                     "lr-warmup-iters|100|10|numerics|error; NCCL_DETERMINISTIC / "
                     "HCCL_DETERMINISTIC|true||numerics|error; "
                     "apex||0.1|numerics|overlooked; embed.weight|norm 4.509|norm 4.59|consequence|error"),
                 qPrintable(faulty.differences()));
        QVERIFY(faulty.differences("key impact").endsWith("HOSTNAME|noise; MASTER_PORT|noise"));
        const ComparedPacks alike(packMembers(PackSide::Gpu), packMembers(PackSide::Npu));
        QVERIFY(alike.verdicts().startsWith("env|warning; pip|pass"));
        QCOMPARE(answerOf(alike.result, alike.found).tone, model::RowLook::Tone::Good);
    }

    void unsetIsAnErrorForMsprobeButHarmless() {
        const ComparedPacks packs =
            one("env", R"({"CUDA_LAUNCH_BLOCKING": "0", "NVIDIA_TF32_OVERRIDE": "0"})", "{}");
        QCOMPARE(packs.verdicts(), "env|error");
        QCOMPARE(packs.differences(),
                 "NVIDIA_TF32_OVERRIDE|0||numerics|overlooked; CUDA_LAUNCH_BLOCKING|0||harmless|error");
    }

    void packagesOffTheListLeaveTheVerdict() {
        const ComparedPacks packs =
            one("pip", "Flash_Attn=2.5\ntorch_npu=2.1\r\ntqdm=4\n", "flash-attn=2.5\ntorch_npu=2.6\ntqdm=5");
        QCOMPARE(packs.verdicts(), "pip|pass");
        QCOMPARE(packs.differences(), "torch_npu|2.1|2.6|numerics|overlooked; tqdm|4|5|noise|overlooked");
        QCOMPARE(one("pip", "torch=2.6+cu124", "torch=2.6").differences("impact msprobe"), "harmless|error");
    }

    void hyperparametersArePairedAsInMsprobe() {
        QCOMPARE(parameters(R"({"a.lr": 0.00001, "x": true, "l": [1, 2.0]})",
                            R"({"learning-rate": "1e-05", "x": "True", "l": [1.0, 2]})")
                     .verdicts(),
                 "hyperparameters|pass");
        QCOMPARE(parameters(R"({"lr": "1e-4"})", R"({"lr": 0.0001})").differences("impact msprobe"),
                 "harmless|error");
        QCOMPARE(parameters(R"({"x": null})", R"({"x": "None"})").verdicts(), "hyperparameters|error");
        QCOMPARE(parameters(R"({"warmup_steps": 1})", R"({"warmup_step": 2, "fp16": true})")
                     .differences("key msprobe"),
                 "warmup_steps / warmup_step|error; fp16|warning");
    }

    void whatPairingHidesIsListed() {
        const ComparedPacks types = parameters(R"({"bf16": true})", R"({"fp32": true})");
        QCOMPARE(types.verdicts(), "hyperparameters|pass");
        QCOMPARE(types.differences("key impact"), "bf16 / fp32|numerics");
        QCOMPARE(parameters(R"({"actor.lr": 1, "critic.lr": 2})", R"({"actor.lr": 3, "critic.lr": 2})")
                     .differences(),
                 "actor.lr|1|3|numerics|warning");
        const ComparedPacks contested =
            parameters(R"({"adam_beta2": 2, "adam_beta1": 1})", R"({"adam_beta1": 1})");
        QCOMPARE(contested.differences("key msprobe"), "adam_beta2|warning");
        VERIFY_SAID(contested.said, "match adam_beta1");
    }

    void oneSidedParametersAndStepsPass() {
        const QByteArray weights = R"({"w": )" + tensor("2") + '}';
        const ComparedPacks packs(
            {{"weights/step0/rank0/weight.json", weights}, {"weights/step1/rank0/weight.json", weights}},
            {{"weights/step0/rank0/weight.json", R"({"scale": )" + tensor("3") + ", " + weights.mid(1)}});
        QCOMPARE(packs.verdicts(), "weights|pass");
        QCOMPARE(packs.differences(), "scale||norm 3|numerics|overlooked; steps|0-1|0|possible|overlooked");
    }

    void roundingInSumsIsHarmless() {
        const auto impact = [](const QByteArray& cmp) {
            return one("weights/step0/rank0/weight.json", R"({"w": )" + tensor("2") + '}',
                       R"({"w": )" + cmp + '}')
                .differences("impact msprobe");
        };
        QCOMPARE(impact(tensor("2.0000002")), "harmless|error");
        QCOMPARE(impact(tensor("2", "1.0000001")), "numerics|error");
    }

    void nanEqualsItselfOnlyAmongInputs() {
        const QByteArray text = R"({"x": )" + tensor("NaN", "Infinity") + '}';
        QCOMPARE(one("weights/step0/rank0/weight.json", text, text).verdicts(), "weights|error");
        QCOMPARE(one("dataset/step0/rank0/dataset.json", text, text).verdicts(), "dataset|pass");
    }

    void aMaskOnOneSideIsListed() {
        const ComparedPacks packs = one("dataset/step0/rank0/dataset.json", R"({"kwargs": {"mask": ""}})",
                                        R"({"kwargs": {"mask": )" + tensor("2") + "}}");
        QCOMPARE(packs.verdicts(), "dataset|pass");
        QCOMPARE(packs.differences("key impact"), "kwargs.mask|numerics");
    }

    void randomCallsMatchByFileFunctionAndCode() {
        const auto against = [](const QByteArray& frame, int count) {
            return one("random/rank0.json", draws("File /a/t.py, line 1, in f, torch.manual_seed(1)", 1),
                       draws(frame, count));
        };
        const ComparedPacks seed = against("File /b/t.py, line 9, in f, torch.manual_seed(2)", 1);
        QCOMPARE(seed.verdicts(), "random|pass");
        QCOMPARE(seed.differences("bench cmp"), "torch.manual_seed(1)|torch.manual_seed(2)");
        QCOMPARE(against("File /b/t.py, line 1, in f, torch.manual_seed(1)", 2).differences("bench cmp"),
                 "1 call|2 calls");
        QCOMPARE(against("File /a/t.py, line 1, in g, torch.manual_seed(1)", 1).differences("bench cmp"),
                 "1 call|; |1 call");
    }

    void mismatchedSidesAreNamed() {
        const ComparedPacks packs({{"env", "{}"}, {"pip", ""}, {"weights/step0/rank0/weight.json", "{}"}},
                                  {{"env", "{}"}, {"weights/step0/rank1/weight.json", "{}"}});
        QCOMPARE(packs.verdicts(), "env|pass; weights|pass");
        VERIFY_SAID(packs.said, "This pack lacks pip");
        VERIFY_SAID(packs.said, "share no step and rank");
    }
};

STEPSCOPE_SUITE(ConfigCheckTest);

} // namespace tests

#include "config_check_test.moc"
