// Ways in which real training runs part by rounding alone, each beside a fault that looks much the same.
#include "tests/support/small_runs.h"
#include "tests/support/suite.h"

namespace tests {

class RoundingNoiseTest : public QObject, public SmallRuns {
    Q_OBJECT

    using Kind = analysis::CauseKind;

    static Sized bias(double size, const QString& dtype = "float32") { return {size, dtype, 0, 8}; }

    static QStringList backwardOfNorm(const QList<QString>& recorded, double handedOn) {
        return {op("Torch.tanh.0.forward", {Sized{1}}, {Sized{2}}),
                op("Functional.layer_norm.0.forward", {Sized{2}}, {Sized{3}}),
                op("Functional.layer_norm.0.backward", {Sized{4}}, recorded),
                op("Torch.tanh.0.backward", {Sized{handedOn}}, {Sized{2 * handedOn}})};
    }

    // A step whose result is off by `noise`, and then one with these weights.
    static std::vector<Step> trained(double noise, const Sized& weight, double output) {
        return {{{op("Torch.sin.0.forward", {Sized{1}}, {Sized{2 + noise}})}},
                {{layer("Module.fc.Linear.forward.0", Sized{1}, weight, Sized{output})}, {}, 1}};
    }

private Q_SLOTS:
    void backwardEntriesOfOtherNodesAreNotCompared_data() {
        QTest::addColumn<QList<QString>>("recorded");
        QTest::newRow("a cast") << QList<QString>{Sized{4, "float64"}};
        QTest::newRow("a product") << QList<QString>{Sized{7}, Sized{9}};
        QTest::newRow("another shape") << QList<QString>{Sized{.size = 4, .rows = 2}};
    }
    void backwardEntriesOfOtherNodesAreNotCompared() {
        QFETCH(QList<QString>, recorded);
        const QStringList golden = backwardOfNorm({Sized{5}}, 5);
        QCOMPARE(causesOf(comparedCalls(backwardOfNorm(recorded, 5), golden)), "");
        const QString said = saidOf(comparedCalls(golden, backwardOfNorm(recorded, 5)));
        QVERIFY2(said.section('.', 0, 0).endsWith(" agree") && !said.contains("differ from the start"),
                 qPrintable(said));
        const analysis::RunComparison wrong = comparedCalls(backwardOfNorm(recorded, 6), golden);
        QCOMPARE(causesOf(wrong), "Functional.layer_norm.0.backward");
        QCOMPARE(wrong.causes.at(0).cause.kind, Kind::HiddenGradient);
    }

    void aGradientThatArrivesRightClearsItsEntry() {
        const QStringList golden = backwardOfNorm({Sized{5}}, 5);
        QCOMPARE(causesOf(comparedCalls(backwardOfNorm({Sized{7}}, 5), golden)), "");
        QCOMPARE(causesOf(comparedCalls(backwardOfNorm({Sized{7}}, 7), golden)),
                 "Functional.layer_norm.0.backward");
        // One of two equal gradients is wrong, and the other arrives.
        QCOMPARE(causesOf(comparedCalls(backwardOfNorm({Sized{7}, Sized{5}}, 5),
                                        backwardOfNorm({Sized{5}, Sized{5}}, 5))),
                 "Functional.layer_norm.0.backward");
    }

    void aGradientThatCancelsOverTheBatchIsRounding() {
        const auto calls = [](double left) {
            const Sized arriving{1, "bfloat16", 4096};
            return QStringList{gradients("Module.conv.Conv2d.parameters_grad.0", bias(left, "bfloat16")),
                               op("Module.conv.Conv2d.backward.0", {arriving}, {Sized{2, "bfloat16"}})};
        };
        QCOMPARE(causesOf(comparedCalls(calls(0.3), calls(0.1))), "");
        QCOMPARE(causesOf(comparedCalls(calls(70), calls(60))), "Module.conv.Conv2d.parameters_grad.0");
    }

    void adamMovesBiasesByRounding() {
        const auto causes = [](double noise, const Sized& target, const Sized& golden, double output) {
            return causesOf(comparedRuns(trained(noise, target, output), trained(0, golden, 1)));
        };
        const QString blamed = "Module.fc.Linear.forward.0";
        QCOMPARE(causes(1e-7, bias(0.0012), bias(0.001), 1.0002), "");
        QCOMPARE(causes(0, bias(0.0012), bias(0.001), 1.0002), blamed);    // the gradients were the same
        QCOMPARE(causes(1e-7, bias(0.0012), bias(0.001), 1.05), blamed);   // more than the bias explains
        QCOMPARE(causes(1e-7, bias(0.01), bias(0.001), 1.0002), blamed);   // another learning rate
        QCOMPARE(causes(1e-7, Sized{0.1002}, Sized{0.1}, 1.0002), blamed); // a matrix
    }

    void roundingTurnsAFewElementsOfAGradient() {
        const auto calls = [](const QString& name, double noise, double size, double peak) {
            const auto wide = [](double own, double top = 3) { return Sized{own, "bfloat16", 64, 64, top}; };
            return QStringList{op(name + ".0.forward", {wide(1)}, {wide(2 + noise)}),
                               op(name + ".0.backward", {wide(3)}, {wide(size, peak)}),
                               op("Torch.sin.0.backward", {wide(size, peak)}, {wide(2 * size, peak)})};
        };
        const auto causes = [&](const QString& name, double size, double peak) {
            return causesOf(comparedCalls(calls(name, 0.01, size, peak), calls(name, 0, 4, 3)));
        };
        QCOMPARE(causes("Functional.max_pool2d", 4, 3.5), "");
        QCOMPARE(causes("Functional.max_pool2d", 4.5, 3), "Functional.max_pool2d.0.backward");
        QCOMPARE(causes("Functional.avg_pool2d", 4, 3.5), "Functional.avg_pool2d.0.backward");
    }

    void noisyGradientsDoNotHideALaterFault() {
        const auto calls = [](double noise, double factor) {
            const auto half = [](double size, int rows = 8) { return Sized{size, "bfloat16", rows}; };
            QStringList all{op("Torch.sin.0.forward", {half(1)}, {half(2 + noise / 100)})};
            for (int depth = 0; depth < 3; ++depth) {
                const QString name = QString("Module.conv%1.Conv2d.").arg(depth);
                all << gradients(name + "parameters_grad.0",
                                 half(0.1 * (1 + noise * 0.03 * std::pow(3, depth)), 0))
                    << op(name + "backward.0", {half(1, 4096)}, {half(1, 4096)});
            }
            return all << op("Torch.sin.0.backward", {half(1, 4096)}, {half(factor, 4096)});
        };
        QCOMPARE(causesOf(comparedCalls(calls(1, 1), calls(0, 1))), "");
        QCOMPARE(causesOf(comparedCalls(calls(1, 1.2), calls(0, 1))), "Torch.sin.0.backward");
    }

    void whatCancellingLeftIsFollowedThroughTheAveraging() {
        const auto calls = [](double left, double sum) {
            return QStringList{
                op("Torch.sin.0.forward", {Sized{1}}, {Sized{2 + left}}),
                op("Functional.conv2d.0.backward", {Sized{.rows = 4096}}, {Sized{3}, bias(left)}),
                op("Distributed.all_reduce.0.forward", {bias(left)}, {bias(sum)}),
                op("Tensor.div_.0.forward", {bias(sum), small::scalar("2")}, {bias(sum / 2)})};
        };
        QCOMPARE(causesOf(comparedCalls(calls(1e-6, 5e-6), calls(3e-6, 2e-6))), "");
        QStringList overflowing = calls(1e-6, 7).first(3);
        overflowing.last().replace("\"Max\":21.0", "\"Max\":Infinity");
        QCOMPARE(causesOf(comparedCalls(overflowing, calls(3e-6, 2e-6).first(3))),
                 "Distributed.all_reduce.0.forward");
    }

    void aDumpedOptimiserMayKeepRoundingInItsVectors() {
        const auto calls = [](double noise, const Sized& state, double factor) {
            Sized next = state;
            next.size *= 0.9;
            return QStringList{op("Torch.sin.0.backward", {Sized{1}}, {Sized{2 + noise}}),
                               op("Tensor.lerp_.0.forward", {state, bias(1e-8)}, {next}),
                               op("Tensor.lerp_.1.forward", {Sized{4}, Sized{5}}, {Sized{6 * factor}})};
        };
        const QStringList golden = calls(0, bias(1e-9), 1);
        QCOMPARE(causesOf(comparedCalls(calls(1e-7, bias(2e-9), 1), golden)), "");
        QCOMPARE(causesOf(comparedCalls(calls(1e-7, bias(2e-9), 1.1), golden)), "Tensor.lerp_.1.forward");
        QCOMPARE(causesOf(comparedCalls(calls(0, bias(2e-9), 1), golden)), "Tensor.lerp_.0.forward");
    }

    void weightsDoNotTakeOnTheErrorOfTheirStep() {
        const auto calls = [](double noise, double weight) {
            return QStringList{
                op("Torch.sin.0.forward", {Sized{1, "bfloat16"}}, {Sized{2 + noise, "bfloat16"}}),
                layer("Module.fc.Linear.forward.0", Sized{2 + noise, "bfloat16"}, Sized{weight, "bfloat16"},
                      Sized{3 * weight, "bfloat16"})};
        };
        QCOMPARE(comparedCalls(calls(0.02, 1.04), calls(0, 1)).causes.at(0).cause.kind, Kind::Weights);
    }

    void aChecksumTakenAfterAWriteInPlaceIsNoDifference() {
        const auto calls = [](const QString& checksum) {
            const auto summed = [](QString tensor, const QString& own) {
                return tensor.insert(1, QString(R"("md5":"%1",)").arg(own));
            };
            return QStringList{op("Tensor.add_.0.forward", {summed(indexes(5), checksum), small::scalar("1")},
                                  {summed(indexes(6), "0000000b")})};
        };
        QCOMPARE(causesOf(comparedCalls(calls("0000000b"), calls("0000000a"))), "");
        QCOMPARE(causesOf(comparedCalls(calls("0000000a"), calls("0000000b"))), "");
        QCOMPARE(causesOf(comparedCalls(calls("0000000c"), calls("0000000a"))), "Tensor.add_.0.forward");
    }

    void anExtraCallIsKnownBehindACast() {
        const QString first = op("Torch.sin.0.forward", {Sized{1, "bfloat16"}}, {Sized{2, "bfloat16"}});
        const QStringList target{first,
                                 op("Torch.abs.0.forward", {Sized{2, "bfloat16"}}, {Sized{3, "bfloat16"}}),
                                 op("Tensor.pow.0.forward", {Sized{.size = 3, .mean = 1e-4}}, {Sized{9}})};
        QCOMPARE(causesOf(comparedCalls(target, {first, op("Tensor.pow.0.forward", {Sized{2}}, {Sized{4}})})),
                 "Torch.abs.0.forward");
    }
};

STEPSCOPE_SUITE(RoundingNoiseTest);

} // namespace tests

#include "rounding_noise_test.moc"
