// The verdicts and cells of msprobe's result table.
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"

#include <cmath>

namespace tests {

class MsprobeRulesTest : public QObject {
    Q_OBJECT

    using Broken = std::vector<analysis::BrokenRules>;
    using enum analysis::Rule;

    // Of one call with those arguments and results.
    static analysis::PairedDumps pairOf(const QStringList& target, const QStringList& golden,
                                        const QString& name = "Torch.add.0.forward") {
        return small::paired(small::dump({small::call(name, target[0], target[1])}),
                             small::dump({small::call(name, golden[0], golden[1])}));
    }

private Q_SLOTS:
    void normsAreJudgedAgainstTheInputs_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        QTest::addColumn<int>("broken");
        QTest::newRow("equal") << "1.0"
                               << "1.0" << 0;
        QTest::newRow("slight") << "1.0"
                                << "1.09" << 0;
        QTest::newRow("fresh") << "1.0"
                               << "1.5" << +bitOf(NormErrorGrew);
        QTest::newRow("large") << "1.0"
                               << "1.51" << (bitOf(NormError) | bitOf(NormErrorGrew));
        QTest::newRow("grown") << "1.001"
                               << "1.02" << +bitOf(NormErrorGrew);
        QTest::newRow("large, not grown") << "1.09"
                                          << "1.6" << +bitOf(NormError);
        QTest::newRow("inherited") << "1.2"
                                   << "2.0" << 0;
        QTest::newRow("NaN") << "1.0"
                             << "NaN" << +bitOf(NonFinite);
        QTest::newRow("Inf") << "1.0"
                             << "Infinity" << (bitOf(NonFinite) | bitOf(NormError));
    }

    void normsAreJudgedAgainstTheInputs() {
        QFETCH(QString, input);
        QFETCH(QString, output);
        QFETCH(int, broken);
        const Broken found = analysis::applyRules(
            pairOf({small::tensor(input), small::tensor(output)}, {small::tensor(), small::tensor()}));
        QCOMPARE(found.at(0), 0);
        QCOMPARE(found.at(1), broken);
    }

    void thresholdsCanBeChanged() {
        const analysis::PairedDumps pair = pairOf({"", small::tensor("1.05")}, {"", small::tensor()});
        QCOMPARE(analysis::applyRules(pair, {.outputNormError = 0.01}), Broken{bitOf(NormError)});
    }

    void someCallsAreExempt() {
        const QStringList target{small::scalar("2"), small::tensor("NaN", "torch.float16")};
        const QStringList golden{small::scalar("1"), small::tensor()};
        const auto under = [&](const QString& name) {
            return analysis::applyRules(pairOf(target, golden, name));
        };
        const auto both = static_cast<analysis::BrokenRules>(bitOf(NonFinite) | bitOf(Dtype));
        QCOMPARE(under("Torch.add.0.forward"), (Broken{bitOf(Scalar), both}));
        QCOMPARE(under("Tensor.to.0.forward"), (Broken{0, 0}));
        QCOMPARE(under("Distributed.all_to_all_single.0.forward"), (Broken{0, both}));
        QCOMPARE(under("Module.qkv.Linear.forward.0"), (Broken{bitOf(Scalar), bitOf(NonFinite)}));
        QCOMPARE(under("Module.a.output.Linear.forward.0").at(0) & bitOf(Scalar), 0);
    }

    void descriptionsAreCompared() {
        const QString other =
            small::tensor("1.0", "torch.float32", R"(,"requires_grad":true)").replace("[2]", "[3]");
        QCOMPARE(analysis::applyRules(pairOf({other, ""}, {small::tensor(), ""})).at(0),
                 bitOf(RequiresGrad) | bitOf(Shape));
    }

    void tensorsAreJudgedByTheirFigures() {
        using enum model::TensorMetrics::State;
        const QStringList values{small::tensor(), small::tensor() + ',' + small::tensor()};
        analysis::PairedDumps pair = pairOf(values, values);
        pair.mode = model::DumpMode::Tensors;
        pair.metrics = {{.state = Compared, .cosine = 0.99999951, .withinThousandth = 0.95},
                        {.state = OneElement, .maxAbsError = INFINITY},
                        {.state = Compared, .cosine = 0.8, .maxAbsError = 1.0 / 3, .withinThousandth = 0.05}};
        QCOMPARE(analysis::applyRules(pair).at(1), bitOf(FewElementsClose) | bitOf(CosineFell));
        const model::Table table = analysis::msprobeResult(pair);
        QCOMPARE(small::cells(table, "Cosine"), (QStringList{"1.0", "unsupported", "0.8"}));
        QCOMPARE(small::cells(table, "MaxAbsErr"), (QStringList{"0.0", " inf", "0.333333333333"}));
        QCOMPARE(small::cells(table, "Result"), (QStringList{"pass", "error", "pass"}));
        QCOMPARE(small::cells(table, "Data_name").at(0), "['-1', '-1']");
        pair.metrics[2].withinThousandth = 0.5;
        QCOMPARE(analysis::applyRules(pair).at(1), bitOf(CosineFell));
    }

    void checksumsAreJudgedAlone() {
        const auto sum = [](const QString& text) {
            return small::tensor("NaN", "torch.float32", R"(,"md5":")" + text + '"');
        };
        const model::Table table =
            analysis::msprobeResult(pairOf({sum("aa"), sum("bb") + ',' + sum("cc")}, {sum("aa"), sum("xx")}));
        QCOMPARE(small::cells(table, "BENCH MD5"), (QStringList{"aa", "xx", "N/A"}));
        QCOMPARE(small::cells(table, "Err_message"),
                 (QStringList{"[]", R"(["error: The checksums differ."])",
                              R"(["warning: Only one side has a checksum."])"}));
    }

    void differencesAreWordedAsMsprobeDoes() {
        const std::vector<QStringList> rows{// target, golden, NPU max, Max diff, MaxRelativeErr
                                            {"3", "2", "3", "1.0", "50.0%"},
                                            {"NaN", "NaN", "Nan", "0", "0"},
                                            {"1.0", "NaN", "1.0", "Nan", "Nan"},
                                            {"-Infinity", "1.0", " -inf", "-inf", "-inf"},
                                            {"1e-05", "Infinity", "1e-05", "-inf", "-inf"},
                                            {"-2.0", "0.0", "-2.0", "-2.0", "inf"},
                                            {"true", "false", "True", "Diff", "Diff"},
                                            {R"("npu:0")", R"("cpu")", "npu:0", "N/A", "N/A"},
                                            {R"("a")", R"("b")", "a", "Diff", "Diff"}};
        for (const QStringList& row : rows) {
            const auto scalar = [type = (row[0] + row[1]).contains('.') ? "float"
                                                                        : "int"](const QString& value) {
                return small::scalar(value).replace("int", type);
            };
            const model::Table table =
                analysis::msprobeResult(pairOf({scalar(row[0]), ""}, {scalar(row[1]), ""}));
            QCOMPARE(small::cells(table, "NPU max") + small::cells(table, "Max diff") +
                         small::cells(table, "MaxRelativeErr"),
                     row.mid(2));
        }
    }

    void onlyPassesHaveRowsAndTheFirstHasTheStack() {
        const model::DumpPtr dump = small::dump(
            {small::call("Optimizer.step.0"), small::call("Torch.add.0.forward", small::tensor())}, {},
            R"("Torch.add.0.forward":["a\n b","it's"])");
        QCOMPARE(small::cells(analysis::msprobeResult(small::paired(dump, dump)), "NPU_Stack_Info"),
                 (QStringList{R"(['a\n b', "it's"])", "N/A"}));
        QCOMPARE(analysis::msprobeResult(small::paired(dump, dump), {}, 1).rowCount, 1);
    }
};

STEPSCOPE_SUITE(MsprobeRulesTest);

} // namespace tests

#include "msprobe_rules_test.moc"
