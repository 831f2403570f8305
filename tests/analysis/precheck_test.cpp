// The pre-check's standards from both sides of each limit, its verdicts by call, and its concerns.
#include "analysis/precheck/review_words.h"
#include "tests/support/small_prechecks.h"
#include "tests/support/suite.h"

namespace tests::prechecks {

class PrecheckTest : public QObject {
    Q_OBJECT

    static QString judged(const std::string& api, const Cells& npu, const Cells& gpu,
                          const std::string& dtype = "torch.float32", const QString& columns = "verdict") {
        return callsOf(compare({forward("Torch." + api + ".0", npu, dtype)},
                               {forward("Torch." + api + ".0", gpu, dtype)}),
                       columns);
    }
    static std::string digits(double value) { return QString::number(value, 'g', 17).toStdString(); }

private Q_SLOTS:
    void benchmarkLimitsGoByLevel() {
        const std::array metrics{Metric::SmallValues, Metric::Rmse, Metric::MaxRelative,
                                 Metric::MeanRelative};
        const std::map<std::string, std::array<double, 4>> limits{{"gelu", {2, 2, 10, 2}},
                                                                  {"linalg.inv", {2, 2, 10, 2}},
                                                                  {"embedding", {2, 1.5, 5, 1.5}},
                                                                  {"matmul", {2, 1.2, 2, 1.2}}};
        for (const auto& [api, own] : limits) {
            for (std::size_t i = 0; i < metrics.size(); ++i) {
                QCOMPARE(judged(api, benchmark({{metrics[i], digits(own[i] / 8)}}), benchmark()), "pass");
                QCOMPARE(judged(api, benchmark({{metrics[i], digits(own[i] / 7.999)}}), benchmark()),
                         "error");
            }
        }
        QCOMPARE(judged("gelu", benchmark({{Metric::Balance, "1"}}), benchmark()), "pass");
    }

    void aSmallErrorOfTheGpuCountsAsItsDtypesLeast() {
        const Cells exact = benchmark({{Metric::Rmse, "0"}});
        for (const auto& [dtype, least] : std::map<std::string, double>{
                 {"torch.float32", 0x1p-14}, {"torch.float16", 0x1p-11}, {"torch.bfloat16", 0x1p-8}}) {
            QCOMPARE(judged("exp", benchmark({{Metric::Rmse, digits(2 * least)}}), exact, dtype), "pass");
            QCOMPARE(judged("exp", benchmark({{Metric::Rmse, digits(2.001 * least)}}), exact, dtype),
                     "error");
        }
    }

    void nonFiniteErrorsPassOnlyIfAlike() {
        const auto with = [](const char* npu, const char* gpu) {
            return judged("exp", benchmark({{Metric::Rmse, npu}}), benchmark({{Metric::Rmse, gpu}}),
                          "torch.float32", "verdict,concern_ids");
        };
        QCOMPARE(with("nan", "nan"), "pass|non_finite_on_both");
        QCOMPARE(with("inf", "inf"), "pass|non_finite_on_both");
        QCOMPARE(with("inf", "-inf") + with("nan", "inf") + with("0.1", "nan"), "error|error|error|");
    }

    void theDtypeAndTheFilledColumnsChooseTheStandard() {
        const auto with = [](const Cells& cells, const char* dtype) {
            return judged("exp", cells, {}, dtype, "verdict,standard");
        };
        QCOMPARE(with({{Metric::Unequal, "0"}}, "torch.int64"), "pass|binary");
        QCOMPARE(with({{Metric::Unequal, "1e-9"}}, "torch.bool"), "error|binary");
        QCOMPARE(with({{Metric::UlpShare, "0.0009"}}, "torch.float8_e5m2"), "pass|ulp");
        QCOMPARE(with({{Metric::UlpShare, "0.001"}}, "torch_npu.HiFloat8Tensor"), "error|ulp");
        Cells absolute{{Metric::NonFinite, "0"}, {Metric::Relative, "0"}, {Metric::Absolute, "0"}};
        QCOMPARE(with(absolute, "torch.float16"), "pass|absolute");
        absolute[Metric::Absolute] = "0.5";
        QCOMPARE(with(absolute, "torch.float16"), "error|absolute");
        QCOMPARE(with(benchmark(), "torch.complex64"), "skip|");
    }

    void olderStandardsStandBesideTheVerdict() {
        const auto with = [](const char* api, const Cells& npu, const Cells& gpu = {},
                             const char* dtype = "torch.float32") {
            return judged(api, npu, gpu, dtype, "verdict,older_verdict");
        };
        const auto ulp = [](const char* mean, const char* share) {
            return Cells{{Metric::UlpMean, mean}, {Metric::UlpShare, share}};
        };
        QCOMPARE(with("mm", ulp("63.9", "0.9"), ulp("1", "0")), "pass|pass");
        QCOMPARE(with("mm", ulp("64", "0.049"), ulp("1", "0")), "pass|pass");
        QCOMPARE(with("mm", ulp("64", "0.05"), ulp("1", "0.051")), "pass|pass");
        QCOMPARE(with("mm", ulp("64", "0.05"), ulp("1", "0.05")), "pass|error");
        QCOMPARE(with("mm", ulp("1", "0"), ulp("inf", "0")), "pass|error");
        QCOMPARE(with("addmm_", ulp("1", "0.001"), ulp("1", "0"), "torch.float16"), "pass|error");
        QCOMPARE(with("addmm_", ulp("99", "0.0009"), ulp("1", "0"), "torch.float16"), "pass|pass");
        QCOMPARE(with("conv2d", {{Metric::Thousandth, "0.999"}}), "pass|pass");
        QCOMPARE(with("conv2d", {{Metric::Thousandth, "0.9989"}}), "pass|error");
        QCOMPARE(with("abs", {{Metric::Unequal, "0.5"}}), "pass|error");
        Cells summed{{Metric::NonFinite, "0"},
                     {Metric::Relative, "0"},
                     {Metric::Absolute, "0"},
                     {Metric::Balance, digits(0x1p-7)}};
        QCOMPARE(with("test_api", summed, {}, "torch.bfloat16"), "pass|pass");
        QCOMPARE(with("test_api", summed, {}, "torch.float16"), "pass|error");
        QCOMPARE(with("conv2d", benchmark({{Metric::Thousandth, "0.5"}}), benchmark()), "pass|");
        QCOMPARE(with("conv2d", benchmark({{Metric::Thousandth, "0.5"}, {Metric::Rmse, " "}}), benchmark()),
                 "pass|");
        // They held every other API to the lowest level.
        const simulator::CheckedOutput listed = forward("Torch.abs.0", {{Metric::Unequal, "0"}});
        QCOMPARE(callsOf(compare({listed, forward("Torch.sum.0", benchmark({{Metric::Rmse, "0.2"}}))},
                                 {listed, forward("Torch.sum.0")}),
                         "verdict,older_verdict"),
                 "error|pass; pass|pass");
    }

    void concernsNameWhatTheVerdictOverlooks() {
        const Cells off = benchmark({{Metric::Rmse, "1"}});
        const simulator::CheckedOutput wide{"T.hidden.0.backward.output.0", {}, "torch.float64"};
        const auto review = compare(
            {forward("T.fine.0"), forward("T.hidden.0", off), wide,
             forward("T.own.0", benchmark(), "torch.float32", "error"), forward("T.blank.0", {}),
             forward("T.bad.0", {}, "torch.int64"), forward("T.npu_only.0"), forward("T.skipped.0", {}, " "),
             forward("T.floor.0"), forward("T.half.0"), forward("T.twice.0")},
            {forward("T.fine.0"), forward("T.hidden.0"), wide, forward("T.own.0"), forward("T.blank.0"),
             forward("T.bad.0", {}, "torch.int64"), forward("T.gpu_only.0"), forward("T.skipped.0"),
             forward("T.floor.0", {}, " "), forward("T.half.0", benchmark(), "torch.float16"),
             forward("T.twice.0"), forward("T.twice.0", off)});
        QCOMPARE(
            callsOf(review, "api,verdict,concern_ids"),
            "T.floor.0|error|blank_on_gpu; T.hidden.0|skip|hidden_by_last_row; T.own.0|pass|acc_check_error; "
            "T.blank.0|pass|blank_metrics; T.bad.0.forward.output.0|skip|bad_row; "
            "T.npu_only.0|skip|missing_on_gpu; "
            "T.gpu_only.0|skip|missing_on_npu; T.skipped.0|skip|skipped_on_npu; "
            "T.half.0|pass|other_dtype_or_shape; "
            "T.twice.0|pass|repeated; T.fine.0|pass|");
        QCOMPARE(warningsIn(review->diagnostics), 6);
        QCOMPARE(analysis::precheck::answerOf(*review).headline,
                 "The NPU fails the comparison with the GPU in 1 of 11 calls.");
    }

    void sidesWithNothingInCommonAreAnError() {
        const auto review = compare({forward("Torch.exp.0")}, {forward("Torch.log.0")});
        QCOMPARE(review->diagnostics.at(0).severity, model::Severity::Error);
        QCOMPARE(analysis::precheck::answerOf(*review).headline, "No call was judged.");
    }

    void failuresAreGroupedByApiAndDtype() {
        const auto side = [](const char* rmse) {
            const Cells cells = benchmark({{Metric::Rmse, rmse}});
            return Outputs{forward("Torch.exp.0"), forward("Torch.exp.1", cells), forward("Torch.log.0"),
                           forward("Torch.exp.2", cells, "torch.float16")};
        };
        const auto review = compare(side("0.375"), side("0.125"));
        QCOMPARE(cellsOf(analysis::precheck::failuresTable(review), "name,dtype,calls,errors,worst_call"),
                 "Torch.exp|float32|2|1|Torch.exp.1; Torch.exp|float16|1|1|Torch.exp.2");
        QVERIFY(callsOf(review, "reason").startsWith("RMS error: 3× the GPU's; must be at most 2×.;"));
    }

    // Against a plain model of the rules for runs of rows, with dropped, bad and float64 rows among them.
    void resultRowsFollowTheRunsOfCountedOutputs() {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            Outputs npu{forward("T.first.0")};
            Outputs gpu = npu;
            QStringList rows;
            std::string open = "T.first.0";
            std::array<std::size_t, 2> worst{2, 0};
            bool endsWide = false;
            const auto close = [&] {
                const QStringList words{" ", "SKIP", "pass", "error"};
                const auto word = [&](std::size_t pass) {
                    return words[endsWide ? 1 : static_cast<int>(worst[pass])];
                };
                rows << QString::fromStdString(open) + '|' + word(0) + '|' + word(1);
                worst = {};
            };
            for (int row = 0; row < 14; ++row) {
                const std::string call = "T.exp." + std::to_string(random.below(2));
                const std::size_t pass = random.index(2);
                const std::size_t kind = random.index(6); // wide, skipped, passing, failing, bad, dropped
                const std::string name =
                    call + (pass == 0 ? ".forward.output." : ".backward.output.") + std::to_string(row);
                const char* dtypes[] = {"torch.float64", " ",          "torch.bool",
                                        "torch.bool",    "torch.bool", "torch.bool"};
                npu.push_back({name,
                               {{Metric::Unequal, kind == 3   ? "1"
                                                  : kind == 4 ? " "
                                                              : "0"}},
                               dtypes[kind]});
                if (kind != 5)
                    gpu.push_back(npu.back());
                if (kind == 4)
                    rows << QString::fromStdString(name) + "|SKIP|SKIP";
                if (kind >= 4)
                    continue;
                if (call != open)
                    close();
                open = call;
                endsWide = kind == 0;
                worst[pass] = std::max(worst[pass], kind);
            }
            close();
            QCOMPARE(cellsOf(analysis::precheck::msprobeTables(compare(npu, gpu)).front(),
                             "API Name,Forward Test Success,Backward Test Success"),
                     rows.join("; "));
        }
    }

    void oneSideKeepsAccChecksVerdicts() {
        const Scratch scratch;
        scratch.write("accuracy_checking_details_1.csv",
                      simulator::precheckDetails(
                          {forward("Torch.sort.0", {{Metric::Cosine, "0.5"}}, "torch.float32", "error"),
                           forward("Torch.exp.0",
                                   {{Metric::Cosine, "1"},
                                    {Metric::MaxAbsolute, "0.1"},
                                    {Metric::Hundredth, "1"},
                                    {Metric::Thousandth, "0.9"}},
                                   "torch.float16", "warning")}));
        scratch.write("accuracy_checking_result_1.csv",
                      "API name,Forward Test Success,Backward Test Success,Message\n"
                      "Torch.sort.0,warning, \nTorch.exp.0,warning,pass\nTorch.dropout.0,pass,error\n");
        QCOMPARE(callsOf(analysis::precheck::reviewOf(read(scratch.path()).npu, nullptr),
                         "api,verdict,concern_ids,reason"),
                 "Torch.dropout.0|error||; Torch.sort.0|warning|overwritten_error|Cosine: 0.5; must be above "
                 "0.99.; "
                 "Torch.exp.0|warning||Elements within 0.1%: 90%; must be above 99.9%.");
    }
};

STEPSCOPE_SUITE(PrecheckTest);

} // namespace tests::prechecks

#include "precheck_test.moc"
