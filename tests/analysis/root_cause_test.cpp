// Which call is blamed, and for what, on runs of a few calls.
#include "tests/support/small_runs.h"
#include "tests/support/suite.h"

namespace tests {

class RootCauseTest : public QObject, public SmallRuns {
    Q_OBJECT

    using Kind = analysis::CauseKind;
    using Blame = analysis::Blame;
    using Run = analysis::RunComparison;

    // The tanh returns `factor` times too much, and the calls after it hand that on.
    static QStringList chain(double factor, const QString& dtype = "float32") {
        return {op("Torch.sin.0.forward", {Sized{1, dtype}}, {Sized{2, dtype}}),
                op("Torch.tanh.0.forward", {Sized{2, dtype}}, {Sized{3 * factor, dtype}}),
                op("Torch.cos.0.forward", {Sized{3 * factor, dtype}}, {Sized{4 * factor, dtype}})};
    }

    static void expect(const Run& run, const QString& name, Kind kind, const QString& words) {
        QCOMPARE(causesOf(run), name);
        QCOMPARE(run.causes.at(0).cause.kind, kind);
        QVERIFY2(saidOf(run).contains(words), qPrintable(saidOf(run)));
        QCOMPARE(analysis::answerOf(run).verdict, analysis::Verdict::Error);
    }

    static std::vector<Blame> blamesOf(const Run& run, std::size_t unit = 0) {
        std::vector<Blame> blames;
        for (const analysis::ComparedCall& call : run.kept.at(unit)->calls)
            blames.push_back(call.blame);
        return blames;
    }

private Q_SLOTS:
    void anOperationIsBlamedAndLaterCallsAreFolded() {
        const Run run = comparedCalls(chain(1.25), chain(1));
        expect(run, "Torch.tanh.0.forward", Kind::Operation, "output.0 is off by 25");
        QCOMPARE(blamesOf(run), (std::vector{Blame::None, Blame::Cause, Blame::Consequence}));
    }

    void otherDataIsNoFaultOfTheCall() {
        const auto calls = [](double size) {
            return QStringList{op("Torch.sin.0.forward", {Sized{size}}, {Sized{2 * size}})};
        };
        const Run run = comparedCalls(calls(1.5), calls(1));
        expect(run, "Torch.sin.0.forward", Kind::Input, "The inputs differ from the start");
    }

    void otherWeightsPointAtTheCheckpointOrTheOptimiser() {
        const auto calls = [](double size) {
            return QStringList{layer("Module.fc.Linear.forward.0", Sized{1}, Sized{size}, Sized{2 * size})};
        };
        expect(comparedCalls(calls(1.5), calls(1)), "Module.fc.Linear.forward.0", Kind::Weights,
               "checkpoint");
        const Run later = comparedRuns({{calls(1)}, {calls(1.5), {}, 1}}, {{calls(1)}, {calls(1), {}, 1}});
        expect(later, "Module.fc.Linear.forward.0", Kind::Weights, "optimiser");
        QCOMPARE(later.causes.at(0).step, 1);
    }

    void anArgumentIsBlamedOnlyIfItMatters() {
        const auto calls = [](const char* dim, double size) {
            return QStringList{op("Torch.cumsum.0.forward", {Sized{1}, small::scalar(dim)}, {Sized{size}})};
        };
        expect(comparedCalls(calls("1", 3), calls("0", 2)), "Torch.cumsum.0.forward", Kind::Argument,
               "input.1 is 1 against 0");
        QCOMPARE(causesOf(comparedCalls(calls("1", 2), calls("-1", 2))), "");
    }

    void oneCoarserDtypeIsBlamed() {
        const QString last = "Torch.abs.0.forward";
        expect(comparedCalls(chain(1) << op(last, {Sized{4}}, {Sized{5.001, "bfloat16"}}),
                             chain(1) << op(last, {Sized{4}}, {Sized{5}})),
               last, Kind::Dtype, "bfloat16 against float32");
    }

    void anotherShapeIsBlamed() {
        const auto calls = [](int rows) {
            return chain(1) << op("Torch.abs.0.forward", {Sized{4}}, {Sized{.size = 5, .rows = rows}});
        };
        expect(comparedCalls(calls(4), calls(8)), "Torch.abs.0.forward", Kind::Shape,
               "[4, 8] against [8, 8]");
    }

    void aCallOfOneSideIsBlamedIfItChangesAValue() {
        const auto with = [](double size) {
            return QStringList{chain(1)[0], op("Torch.abs.0.forward", {Sized{2}}, {Sized{size}}),
                               op("Torch.tanh.0.forward", {Sized{size}}, {Sized{1.5 * size}})};
        };
        const QStringList without = chain(1).first(2);
        expect(comparedCalls(with(3), without), "Torch.abs.0.forward", Kind::ExtraCall, "no such call");
        expect(comparedCalls(without, with(3)), "Torch.tanh.0.forward", Kind::MissingCall,
               "lacks the golden's Torch.abs.0.forward");
        QCOMPARE(causesOf(comparedCalls(with(2), without)), "");
    }

    void aProductThatHidesItsGradientsIsBlamed() {
        const auto calls = [](double size) {
            return QStringList{op("Torch.tanh.0.forward", {Sized{1}}, {Sized{2}}),
                               op("Functional.linear.0.forward", {Sized{2}, Sized{7}}, {Sized{3}}),
                               op("Functional.linear.0.backward", {Sized{4}}, {Sized{4}}),
                               op("Torch.tanh.0.backward", {Sized{size}}, {Sized{2 * size}})};
        };
        expect(comparedCalls(calls(6), calls(5)), "Functional.linear.0.backward", Kind::HiddenGradient,
               "lacks the gradients");
    }

    void aSecondCauseOnAnotherBranchIsListed() {
        const QString other = "Torch.abs.0.forward";
        const Run run = comparedCalls(chain(1.25) << op(other, {Sized{10}}, {Sized{30}}),
                                      chain(1) << op(other, {Sized{10}}, {Sized{20}}));
        QCOMPARE(causesOf(run), "Torch.tanh.0.forward " + other);
        QVERIFY(run.causes[0].cause.first && !run.causes[1].cause.first);
    }

    void theInnermostCallIsPreferred() {
        const auto step = [](double size) {
            return Step{{op("Functional.gelu.0.forward", {Sized{1}}, {Sized{size}}),
                         op("Module.mlp.act.GELU.forward.0", {Sized{1}}, {Sized{size}}),
                         op("Module.mlp.Mlp.forward.0", {Sized{1}}, {Sized{size}})},
                        R"("Module.mlp.Mlp.forward.0":null,)"
                        R"("Module.mlp.act.GELU.forward.0":"Module.mlp.Mlp.forward.0",)"
                        R"("Functional.gelu.0.forward":"Module.mlp.act.GELU.forward.0")"};
        };
        expect(comparedRuns({step(3)}, {step(2)}), "Functional.gelu.0.forward", Kind::Operation, "mlp.act");
    }

    void aFaultIsCarriedAcrossSteps() {
        const auto step = [](int number, double weight, double factor) {
            return Step{chain(factor) << layer("Module.fc.Linear.forward.0", Sized{9}, Sized{weight},
                                               Sized{9 * weight}),
                        {},
                        number};
        };
        const Run run = comparedRuns({step(0, 1, 1), step(1, 1, 1.5), step(2, 1.2, 1.5)},
                                     {step(0, 1, 1), step(1, 1, 1), step(2, 1, 1)});
        expect(run, "Torch.tanh.0.forward", Kind::Operation, "step 1");
        QCOMPARE(run.causes[0].elsewhere, 1);
        QCOMPARE(blamesOf(run, 2).back(), Blame::Consequence);
    }

    void aFaultIsFollowedThroughACollective() {
        const auto rank = [](int number, double factor, double sum) {
            return Step{chain(factor)
                            << op("Distributed.all_reduce.0.forward", {Sized{4 * factor}}, {Sized{sum}}),
                        {},
                        0,
                        number};
        };
        const Run run = comparedRuns({rank(0, 1, 10), rank(1, 1.5, 10)}, {rank(0, 1, 8), rank(1, 1, 8)});
        expect(run, "Torch.tanh.0.forward", Kind::Operation, "rank 1");
        QCOMPARE(blamesOf(run).back(), Blame::Received);
        expect(comparedRuns({rank(0, 1, 10)}, {rank(0, 1, 8)}), "Distributed.all_reduce.0.forward",
               Kind::Received, "other ranks");
    }

    void unwrittenMemoryIsPassedOver() {
        const auto calls = [](double litter, double factor) {
            return QStringList{
                       op("Torch.empty.0.forward", {}, {Sized{litter}}),
                       op("Tensor.view.0.forward", {Sized{litter}}, {Sized{litter}}),
                       op("Tensor.__setitem__.0.forward", {Sized{litter}, Sized{7}}, {Sized{litter / 2}}),
                       op("Tensor.copy_.0.forward", {Sized{litter / 2}, Sized{1}}, {Sized{1}})} +
                   chain(factor);
        };
        QCOMPARE(causesOf(comparedCalls(calls(1e30, 1), calls(1e-20, 1))), "");
        QCOMPARE(causesOf(comparedCalls(calls(1e30, 2), calls(1e-20, 1))), "Torch.tanh.0.forward");
    }

    void theLimitFollowsTheDtype_data() {
        QTest::addColumn<QString>("dtype");
        QTest::addColumn<double>("noise");
        QTest::addColumn<double>("fault");
        QTest::newRow("float32") << "float32" << 1e-5 << 1e-4;
        QTest::newRow("float16") << "float16" << 1e-3 << 5e-3;
        QTest::newRow("bfloat16") << "bfloat16" << 0.01 << 0.03;
    }
    void theLimitFollowsTheDtype() {
        QFETCH(QString, dtype);
        QFETCH(double, noise);
        QFETCH(double, fault);
        const Run quiet = comparedCalls(chain(1 + noise, dtype), chain(1, dtype));
        QVERIFY2(saidOf(quiet).startsWith("No root cause"), qPrintable(saidOf(quiet)));
        QCOMPARE(causesOf(comparedCalls(chain(1 + fault, dtype), chain(1, dtype))), "Torch.tanh.0.forward");
        QCOMPARE(causesOf(comparedRuns({{chain(1 + fault, dtype)}}, {{chain(1, dtype)}}, {.noise = 10})), "");
    }

    void anErrorThatGrowsSlowlyIsDrift() {
        QStringList target;
        QStringList golden;
        double error = 1e-5;
        for (int call = 0; call < 16; ++call, error *= 2) {
            const QString name = QString("Torch.sin.%1.forward").arg(call);
            target << op(name, {Sized{(call + 1) * (1 + error / 2)}}, {Sized{(call + 2) * (1 + error)}});
            golden << op(name, {Sized{call + 1.0}}, {Sized{call + 2.0}});
        }
        const Run run = comparedCalls(target, golden);
        QCOMPARE(causesOf(run), "");
        QCOMPARE(analysis::answerOf(run).verdict, analysis::Verdict::Warning);
    }
};

STEPSCOPE_SUITE(RootCauseTest);

} // namespace tests

#include "root_cause_test.moc"
