#include "exporters/exporters.h"
#include "importers/io/archive_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

#include <cmath>

namespace tests {

class XlsxTest : public QObject {
    Q_OBJECT

    static model::Table column(const std::string& name, std::vector<model::Cell> cells) {
        model::TableOf<model::Cell> of(name, std::move(cells));
        of.add("the_id", "Title", model::Unit::Text, std::identity());
        return of.table;
    }

    QByteArray part(const QString& name) const {
        importers::ArchiveReader reader(m_path, {});
        QByteArray bytes;
        while (const auto member = reader.next()) {
            if (member->name != "xl/" + name + ".xml")
                continue;
            while (const auto block = reader.read())
                bytes.append(block->bytes.data(), std::ssize(block->bytes));
        }
        return bytes;
    }

    // A text in quotes, and a number without.
    QStringList cellsOf(int sheet) const {
        QStringList cells;
        QXmlStreamReader xml(part(QString("worksheets/sheet%1").arg(sheet)));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"t")
                cells << '"' + xml.readElementText() + '"';
            else if (xml.isStartElement() && xml.name() == u"v")
                cells << xml.readElementText();
        }
        return xml.hasError() ? QStringList{xml.errorString()} : cells;
    }

    QStringList sheetNames() const {
        QStringList names;
        for (QXmlStreamReader xml(part("workbook")); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"sheet")
                names << xml.attributes().value("name").toString();
        }
        return names;
    }

    Scratch m_scratch;
    QString m_path = m_scratch.write("结果 1.XLSX", "old");

private Q_SLOTS:
    void noDigitIsLostAndNothingRuns() {
        const model::Table table = column("t", {std::int64_t{-999'999'999'999'999},
                                                std::int64_t{1736412474730135222},
                                                std::numeric_limits<std::int64_t>::min(),
                                                0.5,
                                                std::nan(""),
                                                -HUGE_VAL,
                                                {},
                                                "=1+1",
                                                "http://a/<b>",
                                                "前向"});
        QCOMPARE(exporters::exportReport(m_path, {{table}}), QString());
        QCOMPARE(cellsOf(1).join(' '),
                 R"("the_id" -999999999999999 "1736412474730135222" "-9223372036854775808" )"
                 R"(0.5 "NaN" "-Infinity" "=1+1" "http://a/<b>" "前向")");
        const QByteArray sheet = part("worksheets/sheet1");
        QVERIFY(sheet.contains(R"(state="frozen")") && sheet.contains(R"(<autoFilter ref="A1:A11"/>)"));
        QVERIFY(!sheet.contains("<f>") && !sheet.contains("hyperlink"));
        QVERIFY(part("styles").contains("<b/>"));
    }

    void anyTextIsSafe() {
        const model::Table table = column("t", {std::string("a\0\x1b\xff\xef\xbf\xbf", 7), "_x0041_",
                                                QString("长").repeated(32'767).toStdString(),
                                                QString("😀").repeated(20'000).toStdString()});
        QCOMPARE(exporters::exportReport(m_path, {{table}}), QString());
        const QStringList cells = cellsOf(1);
        QCOMPARE(cells.value(1), "\"a␀␛\uFFFD\uFFFD\"");
        QCOMPARE(cells.value(2), "\"_x005F_x0041_\"");
        QCOMPARE(cells.value(3).count("长"), 32'767);
        QVERIFY(cells.value(4).endsWith("😀… [cut]\"") && cells.value(4).size() <= 32'767 + 2);
    }

    void sheetNamesAreValidAndUnique() {
        exporters::Report report;
        const std::string longName(40, 'n');
        for (const std::string& name :
             std::vector<std::string>{"a/b", "A:B", "", "History", "q1", longName, longName})
            report.tables.push_back(column(name, {}));
        QCOMPARE(exporters::exportReport(m_path, report), QString());
        QCOMPARE(sheetNames(), (QStringList{"a_b", "A_B (2)", "_", "History (2)", "_q1", QString(31, 'n'),
                                            QString(27, 'n') + " (2)"}));
    }

    void aLongTableGoesOn() {
        const model::Table table{
            "rows", 1'048'577, {{"n", "", model::Unit::Count, model::toCell<std::size_t>}}};
        QCOMPARE(exporters::exportReport(m_path, {{table}}), QString());
        QCOMPARE(sheetNames(), (QStringList{"rows", "rows (2)"}));
        QVERIFY(part("worksheets/sheet1").contains("<v>1048574</v></c></row></sheetData>"));
        QCOMPARE(cellsOf(2).join(' '), R"("n" 1048575 1048576)");
    }

    void aFailureKeepsTheOldFile() {
        const QString path = m_scratch.write("kept.xlsx", "old");
        model::Table tooWide = column("t", {});
        tooWide.columns.resize(16'385, model::Column(tooWide.columns.front()));
        QVERIFY(exporters::exportReport(path, {{tooWide}}).contains("cannot be written"));
        QCOMPARE(QFileInfo(path).size(), 3);
        QVERIFY(exporters::exportReport(m_scratch.path("no/such.xlsx"), {}).contains("cannot be written"));
    }
};

STEPSCOPE_SUITE(XlsxTest);

} // namespace tests

#include "xlsx_test.moc"
