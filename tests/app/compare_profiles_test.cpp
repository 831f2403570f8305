// `stepscope compare -bp -d` on small profiles, and its totals against msprof-analyze's where those are at
// hand.
#include "tests/support/program.h"
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests {

class CompareProfilesTest : public QObject {
    Q_OBJECT

    struct Outcome : ProgramRun {
        qint64 at(const char* table, int row, const char* column) const {
            return rows(table).at(row)[column].toInteger(-1);
        }
    };

    Scratch m_scratch;

    Outcome compare(const QString& base, const QString& now, const QStringList& more = {"--json"}) const {
        return {runProgram(QStringList{"compare", "-bp", base, "-d", now, "--no-cache"} + more,
                           m_scratch.path())};
    }

    void write(const QString& job, int rank, const std::vector<int>& kernelsUs,
               const char* name = "aten::mm") const {
        std::vector<profiles::Step> steps;
        steps.reserve(kernelsUs.size());
        for (const int kernelUs : kernelsUs)
            steps.push_back({{name, {{"gemm", kernelUs}}}});
        m_scratch.write(QString("%1/rank-%2.json").arg(job).arg(rank),
                        profiles::traceOfSteps(steps, {.rank = rank}));
    }

private Q_SLOTS:
    void initTestCase() {
        for (const int rank : {0, 1, 2})
            write("base", rank, {5000, 1000, 1010, 990});
        write("slow", 0, {1100, 1110, 1090});
        write("slow", 1, {1300, 1310, 1290});
        write("noisy", 0, {900, 1300, 1100});
        write("renamed", 0, {1000}, "npu::npu_mm");
    }

    void theAnswerComesFirst() {
        const Outcome plain = compare("base", "slow", {});
        QCOMPARE(plain.status, 0);
        QVERIFY2(plain.out.startsWith("The step is 200.0 µs slower (20%): 1.217 ms against 1.017 ms."),
                 plain.out);
        QVERIFY2(plain.out.contains("aten::mm changed most: +200.0 µs.") && plain.out.contains("Warm-up"),
                 plain.out);
        QVERIFY2(plain.errors.contains("left out: 1 of 3") &&
                     plain.errors.contains("Neither run has allocations"),
                 plain.errors);
        QVERIFY(!QFileInfo::exists(m_scratch.path("output")));
    }

    void ranksAndStepsAreChosen() {
        QCOMPARE(compare("base", "slow").at("overall", 0, "diff_ns"), 200'000);
        QCOMPARE(compare("base", "slow", {"--json", "--rank", "1"}).at("operators", 0, "diff_ns"), 300'000);
        QCOMPARE(compare("base/rank-2.json", "slow", {"--json", "--rank", "1"}).at("kernels", 0, "diff_ns"),
                 300'000);
        QCOMPARE(compare("base", "slow", {"--json", "--step", "1"}).at("kernels", 0, "diff_ns"), -3'800'000);
        QCOMPARE(compare("base", "slow", {"--json", "--base_step", "4", "--comparison_step", "2"})
                     .at("overall", 1, "diff_ns"),
                 220'000);
        const Outcome totals = compare("base", "slow", {"--json", "--totals", "--enable_kernel_compare"});
        QCOMPARE(totals.at("kernels", 0, "base_ns"), 8'000'000);
        QCOMPARE(totals.at("kernels", 0, "base_count"), 4);
        QVERIFY(totals.rows("operators").isEmpty());

        const Outcome missing = compare("base", "slow", {"--json", "--step", "4"});
        QVERIFY2(missing.status == 1 && missing.out.contains("has no step 4"), missing.out);
        QCOMPARE(compare("base", "slow", {"--rank", "2"}).status, 1);
    }

    void theGateTripsOnlyBeyondTheShareAndTheNoise() {
        QCOMPARE(compare("base", "slow", {"--fail-on", "5%"}).status, 3);
        QCOMPARE(compare("base", "slow", {"--fail-on", "20%"}).status, 0);
        QCOMPARE(compare("slow", "base", {"--fail-on", "5%"}).status, 0);
        QCOMPARE(compare("base", "noisy", {"--fail-on", "5%"}).status, 0);
        const QString empty = m_scratch.write("empty/trace.json", traceOf({slice("a", 1, 1)}));
        QCOMPARE(compare("base", empty, {"--fail-on", "5%"}).status, 3);
        const Outcome reason = compare("base", empty);
        QVERIFY2(reason.status == 0 && reason.out.contains("no step time to compare"), reason.out);
    }

    void namesAreMappedInEitherOrder() {
        QCOMPARE(compare("base", "renamed").rows("operators").size(), 2);
        for (const char* map : {"{'aten::mm': 'npu::npu_mm'}", R"({"npu::npu_mm":"aten::mm", "a":"b",})"}) {
            const QJsonArray rows =
                compare("base", "renamed", {"--json", "--op_name_map", map}).rows("operators");
            QCOMPARE(rows.size(), 1);
            QCOMPARE(rows[0]["why"].toString(), "replaced");
        }
    }

    void wrongUsageIsRefused() {
        const QByteArray before = QByteArray::number(QDir(m_scratch.path("slow")).count());
        for (const QStringList& wrong : QList<QStringList>{{"--fail-on", "5"},
                                                           {"--fail-on", "error"},
                                                           {"--fail-on", "-1%"},
                                                           {"--base_step", "1"},
                                                           {"--op_name_map", "{a: b}"},
                                                           {"-gp", "base"},
                                                           {"noisy"},
                                                           {"-o", "slow/results"},
                                                           {"--export", "slow/rank-0.json"}})
            QVERIFY2(compare("base", "slow", wrong).status == 2, qPrintable(wrong.join(' ')));
        QCOMPARE(QByteArray::number(QDir(m_scratch.path("slow")).count()), before);
        QCOMPARE(compare("nowhere", "slow").status, 1);
    }

    void totalsAreThoseOfMsprofAnalyze() {
        const QDir data(STEPSCOPE_SOURCE "/../shared/data");
        if (!data.exists("analyze/compare"))
            QSKIP("the real captures are not in ../shared/data");
        for (const auto& [sheets, base, now] :
             {std::tuple("db-rank0-vs-rank1", "ascend/db-level2/rank0_ascend_pt",
                         "ascend/db-level2/rank1_ascend_pt"),
              std::tuple("gpu-legacy-2021-vs-level2", "kineto/legacy-2021",
                         "ascend/text-level2/rank0_ascend_pt")}) {
            const Outcome ours = compare(data.filePath(base), data.filePath(now), {"--json", "--totals"});
            QFile sheet(data.filePath(QString("analyze/compare/%1/OverallMetrics.csv").arg(sheets)));
            QVERIFY(sheet.open(QIODevice::ReadOnly));
            const QString text = sheet.readAll();
            int row = 0;
            for (const char* title :
                 {"\nE2E Time,", "\nComputing Time,", "\nUncovered Communication Time,", "\nFree Time,"}) {
                const QStringList cells = text.section(title, 1).split(',');
                QVERIFY2(std::abs(static_cast<double>(ours.at("overall", row, "base_ns")) -
                                  cells[0].toDouble() * 1e6) < 1000,
                         title);
                QVERIFY2(std::abs(static_cast<double>(ours.at("overall", row++, "new_ns")) -
                                  cells[3].toDouble() * 1e6) < 1000,
                         title);
            }
        }
    }
};

STEPSCOPE_SUITE(CompareProfilesTest);

} // namespace tests

#include "compare_profiles_test.moc"
