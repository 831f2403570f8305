// The first NaN or Inf of small dumps written here.
#include "analysis/accuracy/non_finite.h"
#include "importers/msprobe/dump_reader.h"
#include "model/units.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tests {

class NonFiniteTest : public QObject {
    Q_OBJECT
    using Calls = std::vector<std::string>;
    using Run = std::vector<analysis::DumpHealth>;

    // Every norm has overflowed, which is no flaw.
    static std::string tensor(const std::string& max, const std::string& min,
                              const std::string& shape = "2, 4") {
        return R"({"type":"torch.Tensor","dtype":"torch.float16","shape":[)" + shape + R"(],"Max":)" + max +
               R"(,"Min":)" + min + R"(,"Mean":0.0,"Norm":Infinity})";
    }
    static std::string number(const std::string& value) {
        return R"({"type":"float","value":)" + value + '}';
    }
    // A name without a pass is that of an API's first forward call.
    static std::string call(std::string name, const Calls& inputs, const Calls& outputs,
                            const std::string& more = {}) {
        name += name.find("ward") == std::string::npos ? ".0.forward" : "";
        return '"' + name + R"(":{"input_args":)" + traceOf(inputs) + R"(,"output":)" + traceOf(outputs) +
               more + '}';
    }
    static analysis::DumpHealth check(const Calls& calls, int step = 0, int rank = 0,
                                      const std::string& structure = "{}") {
        const Scratch scratch;
        const std::string list = traceOf(calls);
        scratch.write("construct.json", structure);
        model::Diagnostics diagnostics;
        const auto dump = importers::msprobe::readDump(
            scratch.write("dump.json",
                          R"({"task":"statistics","data":{)" + list.substr(1, list.size() - 2) + "}}"),
            diagnostics);
        if (!dump || !diagnostics.empty())
            qFatal("the fixture is no dump");
        dump->step = step;
        dump->rank = rank;
        return analysis::checkDump(*dump);
    }
    // "step rank op arrival" for each origin.
    static QString originsOf(const Run& run) {
        const model::Table origins = analysis::nonFiniteTables(run).front();
        std::string text;
        for (std::size_t row = 0; row < origins.rowCount; ++row) {
            for (const char* column : {"step", "rank", "op", "arrival"})
                text += model::exactText(origins.column(column)->value(row)) + ' ';
        }
        return QString::fromStdString(text).trimmed();
    }
    static QString firstOf(const Calls& calls, const std::string& structure = "{}") {
        return originsOf({check(calls, 0, 0, structure)}).mid(4);
    }
    static QString answerOf(const Run& run) { return QString::fromStdString(analysis::nonFiniteAnswer(run)); }

    const std::string m_fine = tensor("2.0", "-1.0");
    const std::string m_nan = tensor("NaN", "NaN");
    const std::string m_plus = tensor("Infinity", "-1.0");
    const std::string m_minus = tensor("2.0", "-Infinity");
    const std::string m_mask = tensor("0.0", "-Infinity");
    const std::string m_clean = call("Torch.tanh", {m_fine}, {m_fine});

    // Each is harmless on its own, and in any company.
    std::vector<Calls> harmless() const {
        const std::string softmax = call("Functional.softmax", {m_minus}, {m_fine});
        const std::string lowest = tensor("0.0", "-65504.0");
        return {{m_clean},
                {call("Tensor.masked_fill", {m_fine, number("-Infinity")}, {m_minus}),
                 call("Tensor.__mul__", {m_minus}, {m_minus}), softmax},
                {call("Torch.full", {number("-1e9")}, {tensor("-Infinity", "-Infinity")}),
                 call("Torch.triu", {tensor("-Infinity", "-Infinity")}, {m_mask})},
                {call("Torch.add", {m_fine, m_mask}, {m_minus}),
                 call("Functional.log_softmax", {m_minus}, {tensor("-0.1", "-Infinity")})},
                {call("Torch.add", {m_fine, lowest}, {m_minus}), softmax},
                {call("Tensor.half", {tensor("0.0", "-3.4028234663852886e38")}, {m_mask})},
                {call("Torch.mul", {tensor("3.0", "-Infinity")}, {m_minus}), softmax},
                {call("Tensor.__neg__", {m_mask}, {tensor("Infinity", "0.0")}),
                 call("Torch.min", {tensor("Infinity", "0.0")}, {m_fine})},
                {call("Torch.norm", {m_fine, number("Infinity")}, {m_fine})},
                {call("NPU.npu_fusion_attention", {m_fine}, {m_fine, m_minus, m_fine})},
                {call("Primitive.fa.FlashAttentionScore", {m_fine},
                      {m_minus, m_fine, tensor("NaN", "NaN", "1"), m_fine})},
                {call("Torch.empty", {}, {tensor("NaN", "NaN", "8")}),
                 call("Tensor.view", {tensor("NaN", "NaN", "8")}, {tensor("NaN", "NaN", "4, 2")}),
                 call("Tensor.copy_", {tensor("NaN", "NaN", "4, 2"), m_fine}, {m_fine})},
                {call("Tensor.__setitem__", {m_nan, m_fine}, {"null"})},
                {call("Torch.baddbmm", {m_nan, m_fine}, {m_fine})},
                {call("Distributed.all_gather_into_tensor", {m_nan, m_fine}, {m_fine, m_fine})},
                {call("Distributed.irecv", {m_nan}, {m_nan}), m_clean},
                {call("Module.causal.Builder.forward.0", {m_fine}, {m_mask}),
                 call("Module.s.Scores.forward.0", {m_fine, m_mask}, {m_minus})}};
    }

private Q_SLOTS:
    void theInnermostProducerIsNamedWithItsModulesAndLeadUp() {
        const Run run{
            check(
                {call("Torch.exp", {m_fine}, {tensor("60000.0", "0.0")}),
                 call("Torch.mm", {tensor("60000.0", "0.0")}, {"[{\"type\":" + m_plus + "}]"}),
                 call("Module.net.fc.Linear.forward.0", {m_fine}, {m_plus})},
                2, 0,
                R"({"Torch.mm.0.forward":"Module.net.fc.Linear.forward.0","Module.net.fc.Linear.forward.0":"Module.net.Net.forward.0"})"),
            check({call("Torch.add", {m_nan}, {m_nan})}, 10)};
        QCOMPARE(originsOf(run), "2 0 Torch.mm.0.forward produced");
        const analysis::FirstNonFinite& first = *run[0].first;
        QCOMPARE(first.call, 1U);
        QCOMPARE(first.module, "net.fc");
        QCOMPARE(first.modules, (Calls{"Module.net.Net.forward.0", "Module.net.fc.Linear.forward.0"}));
        QCOMPARE(first.leadUp.size(), 2U);
        QCOMPARE(first.leadUp[0].largest, 60000.0);
        QCOMPARE(first.leadUp[0].limit, 65504.0);
        QVERIFY(answerOf(run).startsWith(
            "Inf first appears in Torch.mm.0.forward (net.fc) at step 2 on rank 0."));
        QCOMPARE(analysis::nonFiniteTables(run)[2].rowCount, 2U);
    }

    void aFaultIsFoundAmongAnyMasksAndBuffers() {
        const std::vector<Calls> parts = harmless();
        for (const Calls& part : parts)
            QCOMPARE(firstOf(part), "");
        const Calls faults{call("Torch.log", {m_fine}, {m_mask}),
                           call("Torch.mm", {m_fine}, {m_minus}),
                           call("Torch.exp", {m_fine}, {m_plus}),
                           call("Functional.softmax", {m_mask}, {m_nan}),
                           call("Torch.mean", {m_mask}, {m_mask}),
                           call("Torch.mul", {m_mask, m_fine}, {tensor("Infinity", "-Infinity")}),
                           call("Torch.add", {m_fine, number("NaN")}, {m_nan}),
                           call("Tensor.half", {tensor("9.0", "-70000.0")}, {m_minus}),
                           call("NPU.npu_fusion_attention", {m_fine, m_mask}, {m_minus}),
                           call("Torch.div.0.backward", {m_fine}, {m_mask}),
                           call("Module.fc.Linear.forward.0", {m_fine}, {tensor("2.5", "-Infinity")})};
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            Calls calls;
            for (int count = 0; count < 8; ++count)
                std::ranges::copy(parts[random.index(parts.size())], std::back_inserter(calls));
            QCOMPARE(firstOf(calls), "");
            calls.insert(calls.end(),
                         {faults[random.index(faults.size())], call("Torch.sum", {m_nan}, {m_nan})});
            const analysis::DumpHealth health = check(calls);
            QVERIFY(health.first && health.first->arrival == analysis::Arrival::Produced);
            QCOMPARE(health.first->call, calls.size() - 2);
        }
    }

    void aModuleMayReturnWhatItMasked() {
        const Calls calls{call("Tensor.__setitem__", {m_fine, number("-Infinity")}, {"null"}),
                          call("Module.head.Head.forward.0", {m_fine}, {m_minus})};
        QCOMPARE(firstOf(calls, R"({"Tensor.__setitem__.0.forward":"Module.head.Head.forward.0"})"), "");
        QCOMPARE(firstOf(calls), "Module.head.Head.forward.0 produced");
    }

    void whatAnUndumpedCallMadeShowsInTheNextInput() {
        QCOMPARE(firstOf({call("Torch.mm", {m_plus}, {m_nan})}), "Torch.mm.0.forward in_input");
        QCOMPARE(firstOf({call("Torch.relu", {tensor("50000.0", "-Infinity")}, {m_fine}), m_clean}), "");
        QCOMPARE(firstOf({call("Torch.add", {tensor("50000.0", "-Infinity")}, {m_minus})}),
                 "Torch.add.0.forward in_input");
        QCOMPARE(firstOf({call("Torch.add", {m_minus}, {m_minus}),
                          call("Functional.layer_norm", {m_minus}, {m_nan})}),
                 "Torch.add.0.forward in_input");
    }

    void computingOnABufferIsAFault() {
        QVERIFY(answerOf({check({call("Torch.empty", {}, {m_nan}), call("Torch.mm", {m_nan}, {m_nan})})})
                    .contains("never have been written"));
    }

    void whatACollectiveBringsIsTracedToItsSender() {
        const Calls receiver{call("Distributed.all_reduce", {m_fine}, {m_plus})};
        const Run run{check(receiver),
                      check({m_clean, m_clean, call("Torch.exp", {m_fine}, {m_plus})}, 0, 10)};
        QCOMPARE(originsOf(run), "0 10 Torch.exp.0.forward produced");
        QVERIFY(answerOf(run).endsWith("It then reaches rank 0."));
        QCOMPARE(originsOf({run[0]}), "0 0 Distributed.all_reduce.0.forward received");
        QCOMPARE(firstOf({call("Primitive.sum.AllReduce", {m_fine}, {m_nan})}),
                 "Primitive.sum.AllReduce.0.forward received");
        const Calls broadcast{call("Distributed.broadcast", {m_nan}, {m_nan},
                                   R"(,"input_kwargs":{"src":{"type":"int","value":1}})"),
                              call("Torch.mm", {m_nan}, {m_nan})};
        QCOMPARE(originsOf({check(broadcast), check(broadcast, 0, 1)}),
                 "0 1 Distributed.broadcast.0.forward in_input");
        QVERIFY(answerOf({check(broadcast)}).endsWith("from rank 1."));
    }

    void spoiltWeightsLeadToTheStepBefore() {
        const analysis::DumpHealth spoilt = check({call("Functional.linear", {m_fine, m_nan}, {m_nan}),
                                                   call("Module.fc.Linear.forward.0", {m_fine}, {m_nan},
                                                        R"(,"parameters":{"weight":)" + m_nan + '}')},
                                                  4);
        const std::string gradient = R"("Module.fc.Linear.parameters_grad.0":{"weight":[)" + m_nan + "]}";
        QCOMPARE(originsOf({spoilt, check({m_clean, gradient}, 3)}),
                 "3 0 Module.fc.Linear.parameters_grad.0 produced");
        QCOMPARE(originsOf({spoilt, check({m_clean}, 3)}), "4 0 Functional.linear.0.forward in_weights");
        QVERIFY(answerOf({spoilt, check({m_clean}, 3)}).contains("Step 3 is clean"));
        // Older dumps list the gradients before the backward pass.
        QCOMPARE(firstOf({gradient, m_clean, call("Torch.log.0.backward", {m_fine}, {m_nan})}),
                 "Torch.log.0.backward produced");
    }

    void anOverflowUnderLossScalingIsToldApart() {
        const Calls overflow{m_clean, call("Torch.mm.0.backward", {m_fine}, {m_plus})};
        Run run{check(overflow, 0), check(overflow, 1)};
        QVERIFY(!answerOf(run).contains("loss scaling"));
        run.insert(run.end(), {check({m_clean}, 2), check({call("Torch.log", {m_fine}, {m_nan})}, 3)});
        QVERIFY(answerOf(run).endsWith("step 2 is clean, which is normal for float16 with loss scaling. Look "
                                       "at Torch.log.0.forward at step 3 on rank 0 instead."));
        QCOMPARE(analysis::nonFiniteOrigins(run).size(), 3U);
    }

    void aCleanRunAndOneWithoutNumbersSaySo() {
        QCOMPARE(answerOf({check({m_clean, m_clean})}), "No NaN or Inf in 2 calls.");
        QVERIFY(
            answerOf({check({call("Torch.add", {}, {tensor("null", "null")})})}).contains("no statistics"));
    }

    void realDumpsGiveWhatWasPlanted() {
        const QDir data(STEPSCOPE_SOURCE "/../shared/data/msprobe");
        if (!data.exists())
            QSKIP("the real dumps are not in ../shared/data");
        int planted = 0;
        for (QDirIterator files(data.path(), {"dump.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QStringList parts = data.relativeFilePath(files.next()).split('/');
            QFile notes(data.filePath(parts[0] + "/expected.json"));
            QVERIFY(notes.open(QIODevice::ReadOnly));
            const QJsonArray ops =
                QJsonDocument::fromJson(notes.readAll())["first_nonfinite"]["ops"].toArray();
            model::Diagnostics diagnostics;
            const auto first =
                analysis::checkDump(*importers::msprobe::readDump(files.filePath(), diagnostics)).first;
            QCOMPARE(first ? QString::fromStdString(first->op) : "",
                     parts[1] == "target" ? ops.at(0).toString() : "");
            planted += first ? 1 : 0;
        }
        QVERIFY(planted >= 2);
    }
};

STEPSCOPE_SUITE(NonFiniteTest);

} // namespace tests

#include "non_finite_test.moc"
