// Result files under msprobe's names.
#include "exporters/msprobe_files.h"
#include "importers/io/archive_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace tests {

class MsprobeFilesTest : public QObject {
    Q_OBJECT

    using Format = exporters::ResultFormat;

    static model::Table tableOf(std::vector<std::string> cells) {
        model::TableOf<std::string> of("t", std::move(cells));
        of.add("NPU max", {}, model::Unit::Number, std::identity());
        return of.table;
    }

    static QByteArray contents(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static bool named(const QString& path, const QString& pattern) {
        return QRegularExpression('/' + pattern + '$').match(path).hasMatch();
    }

    Scratch m_scratch;

private Q_SLOTS:
    void formulasStayTextAndNumbersStayNumbers() {
        const model::Table table =
            tableOf({"-1.5", "-1e-05", " -inf", "-inf", "=1+1", "-2+3", "@a", "[1, \"2\"]"});
        const QString path =
            writeMsprobeResult(m_scratch.path("new/out"), "rank3", table, Format::Csv).paths.at(0);
        QVERIFY(named(path, R"(new/out/compare_result_rank3_\d{14}\.csv)"));
        QCOMPARE(contents(path),
                 "NPU max\n-1.5\n-1e-05\n -inf\n-inf\n'=1+1\n'-2+3\n'@a\n\"[1, \"\"2\"\"]\"\n");
        QVERIFY(writeMsprobeResult(m_scratch.path("new/out"), "rank3", table, Format::Csv).paths.at(0) !=
                path);
    }

    void longResultsAreSplit() {
        const QStringList paths =
            writeMsprobeResult(m_scratch.path(), {}, tableOf({"a", "b", "c"}), Format::Csv, 2).paths;
        QCOMPARE(paths.size(), 2);
        QVERIFY(named(paths[1], R"(compare_result_\d{14}_part_2\.csv)"));
        QCOMPARE(contents(paths[0]) + contents(paths[1]), "NPU max\na\nb\nNPU max\nc\n");
    }

    void workbooksHoldNumbers() {
        const QString path =
            writeMsprobeResult(m_scratch.path(), {}, tableOf({"-1.5", "=A1", "Nan"}), Format::Xlsx, 2)
                .paths.at(0);
        QVERIFY(named(path, R"(compare_result_\d{14}\.xlsx)"));
        QByteArray xml;
        for (importers::ArchiveReader reader(path, {}); reader.next();) {
            while (const auto block = reader.read())
                xml.append(block->bytes.data(), std::ssize(block->bytes));
        }
        for (const char* wanted : {"<v>-1.5</v>", "<t>=A1</t>", "<t>Nan</t>", "name=\"part_1\""})
            QVERIFY2(xml.contains(wanted), wanted);
    }

    void findingsAreWrittenOnlyIfThereAreAny() {
        QVERIFY(exporters::writeDiffAnalysis(m_scratch.path(), {}).paths.isEmpty());
        QVERIFY(named(exporters::writeDiffAnalysis(m_scratch.path(), "{}").paths.at(0),
                      R"(diff_analyze_\d{19}\.json)"));
        QCOMPARE(contents(exporters::writeAnomalyAnalysis(m_scratch.path(), "{}").paths.at(0)), "{}");
        QVERIFY(named(
            exporters::writeMsprobeCalls(m_scratch.path(), "rank0", [](QIODevice& out) { out.write("{}"); })
                .paths.at(0),
            R"(compare_result_rank0_\d{14}\.json)"));
    }

    void aFailureNamesTheFolder() {
        const exporters::WrittenFiles files =
            writeMsprobeResult(m_scratch.write("a file", ""), {}, tableOf({"a"}), Format::Csv);
        QVERIFY(files.paths.isEmpty() && files.error.contains("a file cannot be written"));
    }
};

STEPSCOPE_SUITE(MsprobeFilesTest);

} // namespace tests

#include "msprobe_files_test.moc"
