// Workbooks put together here from their XML.
#include "importers/tables/xlsx_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <archive.h>
#include <archive_entry.h>

namespace tests {

class XlsxReaderTest : public QObject {
    Q_OBJECT

    static std::string workbook(const std::string& rows, const std::string& strings = {}) {
        std::string bytes(rows.size() + strings.size() + 4096, '\0');
        std::size_t used = 0;
        archive* zip = archive_write_new();
        archive_write_set_format_zip(zip);
        archive_write_set_bytes_in_last_block(zip, 1);
        archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
        for (const auto& [name, text] :
             {std::pair("xl/worksheets/sheet1.xml",
                        "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"),
              std::pair("xl/sharedStrings.xml", "<sst>" + strings + "</sst>")}) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, name);
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_entry_set_size(entry, std::ssize(text));
            archive_write_header(zip, entry);
            archive_write_data(zip, text.data(), text.size());
            archive_entry_free(entry);
        }
        archive_write_free(zip);
        return bytes.substr(0, used);
    }

    // "number:cell|cell" for each row, and last any damage.
    static QStringList linesOf(const std::string& bytes) {
        const Scratch scratch;
        importers::XlsxReader reader(scratch.write("book.xlsx", bytes));
        QStringList lines;
        while (reader.nextSheet()) {
            while (reader.nextRow()) {
                QStringList cells;
                for (const std::string& cell : reader.cells())
                    cells << QString::fromStdString(cell);
                lines << QString::number(reader.rowNumber()) + ':' + cells.join('|');
            }
        }
        return reader.damage().isEmpty() ? lines : lines << reader.damage();
    }

private Q_SLOTS:
    void everyKindOfCellReads() {
        QCOMPARE(
            linesOf(workbook(
                R"(<row r="2"><c r="B2" t="s"><v>1</v></c><c t="s"><v>0</v></c><c r="E2" s="3"><v>0.05</v></c></row>
            <row><c s="1"/></row><row><c t="b"><v>1</v></c><c t="inlineStr"><is><t>a&lt;_x0009_b</t></is></c><c t="str"><f>A1</f><v>x</v></c></row>)",
                "<si><t>层</t></si><si><r><rPr><b/></rPr><t>bo</t></r><r><t>ld</t></r><rPh><t>no</t></rPh></"
                "si>")),
            (QStringList{"2:|bold|层||0.05", "4:TRUE|a<\tb|x"}));
    }

    void damageIsNamedAndEarlierRowsStay() {
        const std::string first = "<row><c><v>1</v></c></row>";
        for (const char* second :
             {R"(<row><c t="s"><v>4000000000</v></c></row>)",
              R"(<row><c r="ZZZZZZZZZZZZZZZZ2"><v>1</v></c></row>)", "<row><c><v>1</c></row>"}) {
            const QStringList lines = linesOf(workbook(first + second));
            QCOMPARE(lines.front(), "1:1");
            QVERIFY2(lines.back().startsWith("Sheet 1, row 2: "), qPrintable(lines.back()));
        }
    }

    void aCutFileNeverPassesForWhole() {
        Random random(2);
        std::string rows;
        for (int row = 0; row < 3000; ++row)
            rows += "<row><c><v>" + std::to_string(random.below(1'000'000'000)) + "</v></c></row>";
        const std::string bytes = workbook(rows);
        const QStringList whole = linesOf(bytes);
        QCOMPARE(whole.size(), 3000);
        for (int round = 0; round < 20; ++round) {
            QStringList lines = linesOf(bytes.substr(0, 100 + random.index(bytes.size() - 1000)));
            QVERIFY(!lines.isEmpty() && lines.takeLast().contains("damaged"));
            QCOMPARE(lines, whole.first(lines.size()));
        }
    }
};

STEPSCOPE_SUITE(XlsxReaderTest);

} // namespace tests

#include "xlsx_reader_test.moc"
