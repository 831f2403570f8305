// Run against run, on small profiles with one planted change each.
#include "analysis/compare/call_pairs.h"
#include "analysis/compare/diff_tables.h"
#include "analysis/compare/diff_words.h"
#include "analysis/overview/step_walls.h"
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class RunDiffTest : public QObject {
    Q_OBJECT

    using List = analysis::compare::List;
    using Step = profiles::Step;
    using Steps = std::vector<Step>;
    using Diff = analysis::compare::RunDiffPtr;

    static Diff diffOf(const model::RankPtr& base, const model::RankPtr& now,
                       const analysis::compare::OperatorPairs& byHand = {}) {
        return std::make_shared<const analysis::compare::RunDiff>(
            analysis::compare::diffRanks({base, now}, {}, {.byHand = byHand}));
    }
    static Diff diffOf(const Steps& base, const Steps& now) {
        return diffOf(profiles::rankOfSteps(base), profiles::rankOfSteps(now));
    }
    static Diff migration(const analysis::compare::OperatorPairs& byHand = {}) {
        return diffOf(profiles::rankOfSteps(profiles::times(2, profiles::normedStep(false))),
                      profiles::rankOfSteps(profiles::times(3, profiles::normedStep(true)),
                                            {.npu = true, .around = "model::forward"}),
                      byHand);
    }
    static QString cells(const Diff& diff, List list, const QStringList& columns) {
        return cellsOf(analysis::compare::listTable(diff, list), columns);
    }
    static Step lasting(int kernelUs) { return {{"aten::mm", {{"gemm", kernelUs}}}}; }
    static QString limitsOf(const Diff& diff) {
        return QString::fromStdString(analysis::compare::joinedNames(diff->limits));
    }

private Q_SLOTS:
    void ranksPairByNumberOrElseInOrder() {
        using Pairs = std::vector<analysis::compare::Sides<std::size_t>>;
        QVERIFY(analysis::compare::pairRanks({0, 1, 2, 2}, {2, 5, 1}) == (Pairs{{2, 0}, {1, 2}}));
        QVERIFY(analysis::compare::pairRanks({3, std::nullopt}, {std::nullopt, 1, 2}) ==
                (Pairs{{0, 0}, {1, 1}}));
        QVERIFY(analysis::compare::pairRanks({}, {1}).empty());
    }

    void warmUpAndAStubAreLeftOut() {
        const Diff diff =
            diffOf({lasting(5000), lasting(3000), lasting(1000), lasting(1000), lasting(1000), {}},
                   {lasting(9000), lasting(1100)});
        QCOMPARE(diff->changeNs(), 100'000);
        QCOMPARE(cells(diff, List::Operators, {"base_ns", "new_ns", "base_count", "new_count"}),
                 "1000000|1100000|1|1");
        QCOMPARE(cellsOf(pairedStepsTable(*diff), {"base_step", "step", "left_out"}),
                 "3|2|; 1||warm_up; 2||warm_up; 4||; 5||; 6||cut_short; |1|warm_up");
        // A stub does not make warm-up of the only whole step, and a stall in the middle counts.
        QCOMPARE(diffOf({lasting(1000), {}}, {lasting(1000), lasting(1900), lasting(1000)})->changeNs(),
                 300'000);
    }

    void eachRowSaysWhy() {
        const Step base{{"aten::same", {{"a", 100}}},     {"aten::gone", {{"b", 600}}},
                        {"aten::slower", {{"c", 100}}},   {"aten::faster", {{"d", 400}}},
                        {"aten::more", {{"e", 200}}},     {"aten::fewer", {{"f", 100}}},
                        {"aten::fewer", {{"f", 100}}},    {"aten::wider", {{"g", 100}}, "4"},
                        {"aten::wider", {{"g", 50}}, "2"}};
        const Step now{{"aten::same", {{"a", 101}}},     {"aten::slower", {{"c", 500}}},
                       {"aten::faster", {{"d", 100}}},   {"aten::more", {{"e", 200}}},
                       {"aten::more", {{"e", 200}}},     {"aten::new", {{"h", 500}}},
                       {"aten::fewer", {{"f", 100}}},    {"aten::wider", {{"g", 150}}, "8"},
                       {"aten::wider", {{"g", 50}}, "2"}};
        const Diff diff = diffOf(profiles::times(2, base), profiles::times(3, now));
        QCOMPARE(cells(diff, List::Operators, {"name", "diff_ns", "why"}),
                 "aten::gone|-600000|gone; aten::new|500000|new; aten::slower|400000|slower; "
                 "aten::faster|-300000|faster; "
                 "aten::more|200000|more_calls; aten::fewer|-100000|fewer_calls; "
                 "aten::wider|50000|other_shapes; aten::same|1000|same");
        QCOMPARE(cells(diff, List::Kernels, {"name", "why"}),
                 "b|gone; h|new; c|slower; d|faster; e|more_calls; f|fewer_calls; g|other_shapes; a|same");
        QVERIFY(diff->unmatchedNs == (analysis::compare::Sides<model::Nanos>{700'000, 650'000}));
        QVERIFY(diff->aloneNs == (analysis::compare::Sides<model::Nanos>{600'000, 500'000}));
    }

    void theGateNeedsBothTheShareAndTheNoise() {
        const Steps steady{lasting(1000), lasting(1010), lasting(990)};
        const Diff slower = diffOf(steady, {lasting(1100), lasting(1110), lasting(1090)});
        QCOMPARE(slower->noiseNs, 20'967);
        QVERIFY(slower->isSlowerBy(0.05) && !slower->isSlowerBy(0.1));
        const Diff noisy = diffOf(steady, {lasting(900), lasting(1300), lasting(1100)});
        QCOMPARE(noisy->changeNs(), slower->changeNs());
        QVERIFY(!noisy->isSlowerBy(0.05));
        QVERIFY(answerOf(*noisy).trend == analysis::compare::DiffAnswer::Trend::WithinNoise);
        QVERIFY(!diffOf({lasting(1100)}, {lasting(1000)})->isSlowerBy(0));
        QVERIFY(!diffOf({lasting(1000)}, {lasting(1100)})->noiseNs);
    }

    void oneSlowStepDoesNotWidenTheNoise() {
        const auto withFourth = [](int us) {
            return Steps{lasting(1010), lasting(1020), lasting(980), lasting(us), lasting(1000)};
        };
        for (const int slowUs : {1030, 1300, 3000})
            QCOMPARE(diffOf(withFourth(slowUs), {lasting(1190)})->noiseNs, 20'967);
        QVERIFY(diffOf(withFourth(1300), {lasting(1190)})->isSlowerBy(0.05));
        QVERIFY(!diffOf(withFourth(1300), withFourth(1300))->isSlowerBy(0));
    }

    void aGpuMeetsAnNpuByOperatorModuleAndShape() {
        const Diff diff = migration();
        QCOMPARE(
            cells(diff, List::Operators,
                  {"name", "base_name", "base_ns", "new_ns", "base_count", "new_count", "why"}),
            "aten::nonzero|aten::nonzero|5000|400000|1|1|slower; "
            "npu::npu_rms_norm|aten::pow + aten::mean + aten::mul|60000|25000|3|1|fused; "
            "aten::linear|aten::linear|200000|220000|2|2|slower; aten::mul|aten::mul|5000|5000|1|1|same");
        QCOMPARE(cells(diff, List::Operators, {"added_ai_cpu_ns", "added_cast_ns", "added_layout_ns"}),
                 "400000|0|0; 0|0|0; 0|15000|25000; 0|0|0");
        QCOMPARE(
            cellsOf(listTable(diff, List::Operators).children(2), {"name", "base_ns", "new_ns", "overhead"}),
            "MatMulV2|0|180000|; TransData|0|25000|layout; Cast|0|15000|cast; gemm|200000|0|");
        QVERIFY(cells(diff, List::Pairs, {"module", "shapes", "diff_ns"})
                    .contains("Linear_0|4,8|30000; Linear_1|4,16|-10000"));
        QCOMPARE(cells(diff, List::Modules, {"name", "diff_ns"}),
                 "Head_0|395000; Norm_0|-35000; Linear_0|30000; Linear_1|-10000");
        QVERIFY(diff->unmatchedNs == analysis::compare::Sides<model::Nanos>());
    }

    void pairingsAreCorrectedByHand() {
        const Diff parted = migration({{"", "npu::npu_rms_norm"}});
        QVERIFY(cells(parted, List::Operators, {"name", "why"}).contains("npu::npu_rms_norm|new"));
        QVERIFY(parted->unmatchedNs == (analysis::compare::Sides<model::Nanos>{60'000, 25'000}));

        // The multiplication that both sides have stays with its namesake.
        analysis::compare::OperatorPairs pairs{{"", "npu::npu_rms_norm"}};
        analysis::compare::setByHand(pairs, {{"aten::mean", "aten::mul"}, {"npu::npu_rms_norm"}}, true);
        const QString rows = cells(migration(pairs), List::Operators, {"name", "base_ns", "new_ns", "why"});
        for (const char* row :
             {"npu::npu_rms_norm|50000|25000|fused", "aten::pow|10000|0|gone", "aten::mul|5000|5000|same"})
            QVERIFY2(rows.contains(row), qPrintable(rows));

        QVERIFY(cells(migration({{"aten::linear", ""}}), List::Operators, {"name", "why"})
                    .contains("aten::linear|new; aten::linear|gone"));
    }

    void callsPairInOrder() {
        const analysis::compare::Sides<model::RankPtr> ranks{
            profiles::rankOfSteps(profiles::times(2, profiles::normedStep(false))),
            profiles::rankOfSteps(profiles::times(2, profiles::normedStep(true)),
                                  {.npu = true, .around = "a::b"})};
        const auto paired = [&](const analysis::compare::OperatorPairs& byHand) {
            std::string text;
            for (const auto pair : analysis::compare::pairCalls(ranks, {1, 2}, byHand)) {
                const bool inSteps =
                    ranks.base->stepOf(pair.base)->number == 1 && ranks.now->stepOf(pair.now)->number == 2;
                text.append(ranks.base->name(pair.base))
                    .append(">")
                    .append(ranks.now->name(pair.now))
                    .append(inSteps ? " " : "!");
            }
            return QString::fromStdString(text).remove("aten::").remove("npu::npu_");
        };
        QCOMPARE(
            paired({}),
            "linear>linear pow>rms_norm mean>rms_norm mul>rms_norm linear>linear mul>mul nonzero>nonzero ");
        QCOMPARE(paired({{"aten::pow", "npu::npu_rms_norm"},
                         {"aten::mean", "npu::npu_rms_norm"},
                         {"aten::nonzero", ""}}),
                 "linear>linear pow>rms_norm mean>rms_norm linear>linear mul>mul ");
    }

    void namesPairAcrossVersionsAndWrappers() {
        using namespace analysis::compare;
        QCOMPARE(pairingName("autograd::engine::evaluate_function: CudnnBatchNormBackward0"),
                 pairingName("NativeBatchNormBackward"));
        QVERIFY(pairingName("AddBackward1") != pairingName("AddBackward0"));
        QCOMPARE(pairingModule("DistributedDataParallel_0/Net_0/Linear_1"), "Net_0/Linear_1");
        QCOMPARE(pairingShapes("[2,3],[4];;5;"), "2,3;4;5");
    }

    void whatCannotBeComparedGetsItsReason() {
        const model::RankPtr whole = profiles::rankOfSteps({lasting(100)});
        const Diff noSteps = diffOf(profiles::rankOfSteps({lasting(60)}, {.firstStep = {}}), whole);
        QVERIFY(limitsOf(noSteps).startsWith("The baseline has no steps"));
        QVERIFY(answerOf(*noSteps).headline.starts_with("The step times cannot be compared: a step takes"));
        QCOMPARE(cells(noSteps, List::Kernels, {"diff_ns"}), "40000");

        const Diff noDevice = diffOf(whole, profiles::rankOfSteps({{{"aten::mm"}, {"aten::mm"}}}));
        QVERIFY(limitsOf(noDevice).startsWith("The new run has no device work"));
        QCOMPARE(cells(noDevice, List::Operators, {"base_ns", "new_ns"}), "10000|20000");
        QCOMPARE(cellsOf(overallTable(*noDevice), {"base_ns"}), "117000; ; ; ; ; ");
        QVERIFY(noDevice->lacks[static_cast<std::size_t>(List::Kernels)].starts_with(
            "The new run has no kernels."));

        const Diff strangers = diffOf({lasting(100)}, {{{"aten::relu", {{"relu", 130}}}}});
        QVERIFY(limitsOf(strangers).contains("no operator or kernel in common"));
        QCOMPARE(strangers->changeNs(), 30'000);

        const Diff empty = diffOf(events::rankOf({slice("a", 1, 1)}), whole);
        QVERIFY(!empty->step && limitsOf(empty).contains("no step time to compare"));
        QCOMPARE(answerOf(*empty).headline, "The step times cannot be compared.");
    }

    void aRangeOrARuntimeThatOneSideLacksIsNoCause() {
        const Step late{{"aten::mm", {{"gemm", 100}}, "", "", 5000}};
        const Diff named =
            diffOf(profiles::rankOfSteps({lasting(100)}), profiles::rankOfSteps({late}, {.around = "train"}));
        QVERIFY(cells(named, List::Apis, {"name", "why"}).startsWith("train|new"));
        QCOMPARE(answerOf(*named).cause, "The largest part: Idle, +5.000 ms.");
        QVERIFY(!cells(migration(), List::Apis, {"name"}).contains("cudaLaunchKernel"));
    }

    void aProfileMatchesItselfEvenWithoutLaunches() {
        const model::RankPtr rank =
            events::rankOf({events::step(1, 0, 100), events::op("aten::mm", 1, 10), events::launch(1, 2),
                            events::kernel("gemm", 1, 20, 10), events::kernel("stray", 9, 40, 5)});
        const Diff diff = diffOf(rank, rank);
        QCOMPARE(cells(diff, List::Operators, {"name", "new_ns"}), "aten::mm|10000; (no operator)|5000");
        QCOMPARE(answerOf(*diff).unmatched, "");
    }

    void settingsThatDifferAreListed() {
        const auto with = [](const std::string& header) {
            return loadText('{' + header + ',' + profiles::traceOfSteps({lasting(100)}).substr(1)).rank;
        };
        const Diff diff =
            diffOf(with(R"("record_shapes":1,"with_stack":1,"traceName":"a")"),
                   with(R"("record_shapes":0,"with_stack":1,"traceName":"b","profile_memory":1)"));
        QCOMPARE(cellsOf(settingsTable(*diff), {"name", "base", "new"}),
                 "record_shapes|1|0; profile_memory||1");
    }
};

STEPSCOPE_SUITE(RunDiffTest);

} // namespace tests

#include "run_diff_test.moc"
