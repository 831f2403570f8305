// The workbook of `compare -bp -d -o` as a script reads it, and `flame --baseline`.
#include "exporters/xlsx_exporter.h"
#include "importers/tables/xlsx_reader.h"
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace tests {

class CompareFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QByteArray m_output;

    int run(const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(STEPSCOPE_PROGRAM, arguments + QStringList{"--no-cache"});
        const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
        m_output = process.readAll();
        return ended ? process.exitCode() : -1;
    }

    int compare(const QStringList& more) {
        return run(QStringList{"compare", "-bp", "old", "-d", "new"} + more);
    }

    // For each sheet, "number:cell|cell" for each row.
    static QList<QStringList> sheetsIn(const QString& path) {
        QList<QStringList> sheets;
        for (importers::XlsxReader reader(path); reader.nextSheet();) {
            sheets.emplace_back();
            while (reader.nextRow()) {
                QStringList cells;
                for (const std::string& cell : reader.cells())
                    cells << QString::fromStdString(cell);
                sheets.back() << QString::number(reader.rowNumber()) + ':' + cells.join('|');
            }
        }
        return sheets;
    }

    QFileInfoList filesIn(const char* folder) const {
        return QDir(m_scratch.path(folder)).entryInfoList(QDir::Files, QDir::Name);
    }

private Q_SLOTS:
    void initTestCase() {
        m_scratch.write("old/a.json",
                        profiles::traceOfSteps(profiles::times(2, {{"aten::mm", {{"gemm", 1000}}}})));
        m_scratch.write("new/a.json", profiles::traceOfSteps(profiles::times(
                                          3, {{"aten::mm", {{"gemm", 1500}}}, {"=1+1", {{"add", 100}}}})));
    }

    void theWorkbookHasThatToolsNameAndHeader() {
        QCOMPARE(compare({"--output_path", "one", "--enable_operator_compare", "--disable_details"}), 0);
        QCOMPARE(filesIn("one").size(), 1);
        QVERIFY(QRegularExpression(R"(^performance_comparison_result_\d{14}\.xlsx$)")
                    .match(filesIn("one")[0].fileName())
                    .hasMatch());
        const QList<QStringList> sheets = sheetsIn(filesIn("one")[0].filePath());
        QCOMPARE(sheets.size(), 1);
        QVERIFY2(QRegularExpression(R"(^1:\|\|Base Profiling: .*old.*\|\|Comparison Profiling: .*new)")
                     .match(sheets[0][0])
                     .hasMatch(),
                 qPrintable(sheets[0][0]));
        QCOMPARE(sheets[0].mid(1),
                 QStringList({"3:Top|Operator Name|Base Device Duration(ms)|Base Operator Number|Comparison "
                              "Device Duration(ms)|Comparison Operator Number|Diff Duration(ms)|Diff Ratio",
                              "4:1|aten::mm|2|2|4.5|3|2.5|2.25", "5:2|=1+1|0|0|0.3|3|0.3|INF"}));
    }

    void aSecondRunReplacesNothing() {
        QCOMPARE(compare({"-o", "two"}), 0);
        QCOMPARE(compare({"-o", "two", "--base_step", "1", "--comparison_step", "2"}), 0);
        QCOMPARE(filesIn("two").size(), 2);
        QCOMPARE(sheetsIn(filesIn("two")[0].filePath()).size(), 7);
        QVERIFY(sheetsIn(filesIn("two")[1].filePath())[0][2].startsWith("4:Computing Time|1|"));
    }

    void whatCannotBeDoneIsSaid() {
        QCOMPARE(compare({"-o", "three", "--max_kernel_num", "3"}), 2);
        QCOMPARE(compare({"-o", "three", "--enable_communication_compare"}), 1);
        QVERIFY2(m_output.contains("nothing for its sheets"), m_output);
        QVERIFY(filesIn("three").isEmpty());
        m_scratch.write("file", "");
        QCOMPARE(compare({"-o", "file/below"}), 1);
    }

    void aLongSheetGoesOnUnderItsHeader() {
        const model::Table table{
            "Long",
            exporters::rowsInASheet(true) + 1,
            {{"b:n", "N", model::Unit::Id, [](std::size_t row) { return model::toCell(row); }}}};
        QCOMPARE(exporters::saveWorkbook(m_scratch.path("long.xlsx"), {table}, {{"b:", "Base"}}), "");
        importers::XlsxReader reader(m_scratch.path("long.xlsx"));
        QVERIFY(reader.nextSheet() && reader.nextSheet());
        for (const char* cell : {"Base", "N", "1048573"}) {
            QVERIFY(reader.nextRow());
            QCOMPARE(reader.cells().at(0), cell);
        }
        QVERIFY(!reader.nextRow());
    }

    void flamesAreComparedByTheStep() {
        QCOMPARE(run({"flame", "new", "--baseline", "old", "--time", "device", "--json"}), 0);
        QVERIFY2(
            m_output.contains(
                R"("total_ns":1600000,"self_ns":0,"base_total_ns":1000000,"base_self_ns":0,"diff_ns":600000)"),
            m_output);
        QCOMPARE(run({"flame", "new", "--baseline", "old", "--from", "1ms"}), 2);
        QCOMPARE(run({"flame", "new", "--baseline", "old/a.json", "--export", "old/a.json"}), 2);
        QCOMPARE(run({"flame", "new", "--baseline", "missing"}), 1);
    }
};

STEPSCOPE_SUITE(CompareFilesTest);

} // namespace tests

#include "compare_files_test.moc"
