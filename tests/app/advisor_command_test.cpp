// `stepscope advisor` on simulated jobs: of many ranks, of summaries alone, and with msprof-analyze's
// options.
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>

namespace tests {

class AdvisorCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    ProgramRun m_last;

    int run(const QStringList& arguments) {
        m_last = runProgram(arguments + QStringList{"--no-cache"}, m_scratch.path());
        return m_last.status;
    }

    QJsonArray rows(const char* table) const { return m_last.rows(table); }
    QJsonObject row(const char* table, const char* rule) const {
        for (const QJsonValue one : rows(table)) {
            if (one["rule"] == rule)
                return one.toObject();
        }
        return {};
    }

    void simulate(const QString& name, int ranks, const simulator::Fault& fault) const {
        simulator::writeJob({.ranks = ranks,
                             .layers = 1,
                             .stacks = false,
                             .form = simulator::Form::Text,
                             .cluster = simulator::ClusterSpec{.brief = true, .fault = fault}},
                            m_scratch.path(name).toStdU16String());
    }

    // The XML that lists the sheets of the one workbook under that folder.
    QByteArray sheetsIn(const QString& folder) const {
        const QDir log(m_scratch.path(folder + "/log"));
        QFile file(log.filePath(log.entryList({"mstt_advisor_*.xlsx"}).value(0)));
        const QByteArray zip = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const std::unique_ptr<archive, int (*)(archive*)> book(archive_read_new(), archive_read_free);
        archive_read_support_format_zip(book.get());
        archive_read_open_memory(book.get(), zip.data(), static_cast<std::size_t>(zip.size()));
        QByteArray xml(1 << 16, '\0');
        for (archive_entry* entry = nullptr; archive_read_next_header(book.get(), &entry) == ARCHIVE_OK;) {
            if (archive_entry_pathname(entry) == std::string_view("xl/workbook.xml"))
                return xml.left(
                    archive_read_data(book.get(), xml.data(), static_cast<std::size_t>(xml.size())));
        }
        return {};
    }

private Q_SLOTS:
    void initTestCase() {
        simulate("large", 24, {.kind = simulator::FaultKind::DataLoading, .target = 19});
        simulate("healthy", 2, {});
        simulate("slow", 4, {.kind = simulator::FaultKind::SlowerKernels, .target = 1, .percent = 60});
    }

    void aLargeJobHasOnlyItsSuspectsInspected() {
        QCOMPARE(run({"advisor", "large", "--json"}), 0);
        QCOMPARE(rows("answer").at(0)["ranks"].toInt(), 24);
        QVERIFY(rows("answer").at(0)["inspected_ranks"].toInt() <= 8);
        QCOMPARE(row("findings", "slow_rank")["ranks"].toArray(), QJsonArray{19});
        QCOMPARE(row("findings", "dataloader")["rank"].toInt(), 19);
        QVERIFY(row("skipped_rules", "memory_growth")["needs"].toString().contains("profile_memory"));
        QCOMPARE(run({"advisor", "large", "--rank", "3", "--json"}), 0);
        QVERIFY(row("findings", "slow_rank").isEmpty() && !row("findings", "collective_wait").isEmpty());
        QCOMPARE(run({"advisor", "large", "--step", "99"}), 1);
    }

    void summariesAloneNameTheSlowRank() {
        QCOMPARE(run({"cluster", "-d", "slow", "-o", "summary"}), 0);
        QCOMPARE(run({"advisor", "summary", "--json"}), 0);
        QCOMPARE(row("findings", "slow_rank")["rank"].toInt(), 1);
        QVERIFY(!row("skipped_rules", "dataloader").isEmpty());
    }

    void theOverviewHasTheSameFindings() {
        QCOMPARE(run({"advisor", "healthy", "--rank", "0", "--json"}), 0);
        const QJsonArray advice = rows("findings");
        QCOMPARE(run({"overview", "healthy", "--json"}), 0);
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(rows("findings").at(i)["title"].toString(), advice[i]["title"].toString());
            QCOMPARE(rows("findings").at(i)["at_stake_ns"].toInteger(), advice[i]["saving_ns"].toInteger());
        }
        QCOMPARE(run({"overview",
                      m_scratch.write("busy.json", traceOf({slice("gemm", 0, 900, R"("cat":"kernel")")})),
                      "--json"}),
                 0);
        QVERIFY(rows("findings").at(0)["saving_ns"].isNull());
        QCOMPARE(rows("findings").at(0)["at_stake_ns"].toInteger(-1), 0);
    }

    void msprofAnalyzesCommandLinesWriteItsFiles() {
        QCOMPARE(run({"advisor", "all", "-d", "slow", "-bp", "healthy", "-o", "en", "-l", "en", "-cv",
                      "8.0.0", "--force"}),
                 0);
        QVERIFY(m_last.out.contains("[kernel_compare]") && m_last.out.contains("In the baseline"));
        QCOMPARE(QDir(m_scratch.path("en")).entryList({"mstt_advisor_*.html"}).size(), 1);
        for (const char* sheet : {"\"problems\"", "\"Overall Summary\"", "\"slow rank\"",
                                  "\"Kernel compare of Rank1 Step", "\"Api compare of Rank", "\"slow_rank\""})
            QVERIFY2(sheetsIn("en").contains(sheet), sheet);
        QCOMPARE(run({"advisor", "schedule", "--profiling_path", "slow", "--output_path", "cn", "--agent"}),
                 0);
        QVERIFY(sheetsIn("cn").contains("问题综述") && row("findings", "slow_rank").isEmpty());
        QCOMPARE(run({"advisor", "all", "-d", "slow", "-o", "slow/out"}), 2);
        QCOMPARE(run({"advisor", "computation"}), 2);
        QCOMPARE(run({"advisor", "all", "-H"}), 0);
    }
};

STEPSCOPE_SUITE(AdvisorCommandTest);

} // namespace tests

#include "advisor_command_test.moc"
