#include "exporters/exporters.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace tests {

class ExportersTest : public QObject {
    Q_OBJECT

    static model::Table sample() {
        struct Row {
            std::string name;
            std::optional<std::int64_t> timeNs;
            double score;
        };
        model::TableOf<Row> of("sample", {{"=cmd(\"x\"),y", 1736412474730135222, 0.5},
                                          {"前向\x1b", -1500, std::nan("")},
                                          {"a", {}, -HUGE_VAL}});
        of.add("name", "Name", model::Unit::Text, &Row::name);
        of.add("time_ns", "Time", model::Unit::Duration, &Row::timeNs);
        of.add("score", "", model::Unit::Number, &Row::score);
        return of.table;
    }

    template <typename Content>
    static QString written(void (*write)(QIODevice&, const Content&), const Content& content) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        write(buffer, content);
        return QString::fromUtf8(buffer.buffer().replace("\xEF\xBB\xBF", "BOM"));
    }

private Q_SLOTS:
    void jsonIsExactAndNamesWhatItCannotHold() {
        const exporters::Report report{{sample()}, {{model::Severity::Warning, "f", 12, "m", 3}}};
        QCOMPARE(
            written(exporters::writeJson, report).remove('\n'),
            R"({"schema":1,"tables":{"sample":[{"name":"=cmd(\"x\"),y","time_ns":1736412474730135222,"score":0.5},)"
            R"({"name":"前向\u001b","time_ns":-1500,"score":"NaN"},{"name":"a","time_ns":null,"score":"-Infinity"}]},)"
            R"("diagnostics":[{"severity":"warning","file":"f","position":12,"message":"m","count":3}]})");
    }

    void csvKeepsNamesAsText() {
        QCOMPARE(written(exporters::writeCsv, sample()),
                 "BOMname,time_ns,score\r\n\"'=cmd(\"\"x\"\"),y\",1736412474730135222,0.5\r\n前向\x1b,-1500,"
                 "NaN\r\na,,-Infinity\r\n");
    }

    void textIsAlignedAndSendsNoCommandsToTheTerminal() {
        QCOMPARE(written(exporters::writeText, sample()), "Name                   Time\n"
                                                          "=cmd(\"x\"),y  1736412474.7 s\n"
                                                          "前向␛             -1.500 µs\n"
                                                          "a                         -\n");
    }

    void aDiagnosticNamesFilePlaceAndCause() {
        QCOMPARE(exporters::diagnosticLine({model::Severity::Warning, "f.json", 12, "Cause.", 3}),
                 "warning: f.json, byte 12: Cause. (3 times)");
    }

    void furtherTablesGoBesideACsvFile() {
        const Scratch scratch;
        QCOMPARE(exporters::exportReport(scratch.path("out.csv"), {{sample(), sample()}}), QString());
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), (QStringList{"out-sample.csv", "out.csv"}));
        QVERIFY(exporters::exportReport(scratch.path("no/such/out.json"), {{sample()}})
                    .contains("cannot be written"));
    }
};

STEPSCOPE_SUITE(ExportersTest);

} // namespace tests

#include "exporters_test.moc"
