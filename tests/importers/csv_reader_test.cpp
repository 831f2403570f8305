// CSV as profilers write it, as spreadsheets save it again, and damaged.
#include "importers/tables/csv_reader.h"
#include "importers/tables/text_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class CsvReaderTest : public QObject {
    Q_OBJECT
    using Row = std::vector<std::string>;
    static constexpr std::array<std::string_view, 2> expected{"Name", "Duration"};

    struct Read {
        QString rows; // "name=nanoseconds ..."
        model::Diagnostics said;
    };
    static Read read(std::string_view text) {
        const Scratch scratch;
        importers::CsvReader csv(scratch.write("t.csv", text), expected);
        const importers::CsvColumn name = csv.column({"Name"});
        const importers::CsvColumn duration = csv.column({"Duration"});
        QStringList rows;
        while (csv.next()) {
            const model::Nanos durationNs = csv.duration(duration).value_or(-1);
            rows << QString::fromStdString(std::string(csv.text(name)) + '=' + std::to_string(durationNs));
        }
        return {rows.join(' '), csv.diagnostics()};
    }

    static std::string utf16(const std::string& text, bool bigEndian) {
        std::string bytes;
        const QString wide = QChar(0xFEFF) + QString::fromStdString(text);
        for (const QChar c : wide)
            bytes.append({static_cast<char>(bigEndian ? c.row() : c.cell()),
                          static_cast<char>(bigEndian ? c.cell() : c.row())});
        return bytes;
    }

    struct Dialect {
        char separator;
        std::string lineEnd;
        bool quotesAll;

        std::string line(const Row& row) const {
            std::string text;
            for (const std::string& cell : row) {
                const bool quoted =
                    quotesAll ||
                    cell.find_first_of(std::string{'"', '\r', '\n', separator}) != std::string::npos;
                const char* quote = quoted ? "\"" : "";
                text.append(quote)
                    .append(QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString())
                    .append(quote)
                    .push_back(separator);
            }
            text.pop_back();
            return text + lineEnd;
        }
    };
    static Dialect randomDialect(Random& random) {
        return {",;\t" [random.index(3)], std::array { "\n", "\r\n", "\r" }[random.index(3)],
                random.oneIn(3)};
    }
    // Padding is no part of a cell, so it starts and ends with a letter.
    static std::string randomCell(Random& random) {
        constexpr std::array pieces{"a",    "7",  ",", ";",    "\t", "\"", "\n",
                                    "\r\n", "\r", " ", "算子", "😀",  "|"};
        std::string cell = "x";
        for (std::int64_t left = random.below(random.oneIn(200) ? 3000 : 12); left > 0; --left)
            cell += pieces[random.index(pieces.size())];
        return random.oneIn(8) ? "" : cell + 'y';
    }

private Q_SLOTS:
    void savedFormsReadTheSame() {
        const std::string plain = "Name,Duration(us)\n算子,1234.5\nb,0.002\n";
        for (const std::string& text :
             std::vector<std::string>{plain, "\xEF\xBB\xBF" + plain, utf16(plain, false), utf16(plain, true),
                                      gzipped(plain), "Name;Duration(us)\r\n算子;1234,5\r\nb;0,002\r\n",
                                      "sep=;\nName;Duration(us)\n算子;1.234,5\nb;2E-03\n",
                                      "Name\tDuration(us)\r算子\t1 234.5\rb\t.002\r",
                                      "Name,Duration(us)\n算子,\"1,234.50\"\nb,=\"0.002\"\n",
                                      ("Kernels of Monday,,\n\n,,\nduration [US],Notes, NAME "
                                       "\n1234.5\t,x,算子\n,,\n\n0.002,,b\n\x1A"),
                                      "Name,Duration（us）\n算子　,１２３４．５\nb,0.002\n",
                                      "Name,Duration(ms)\n算子,1.2345\nb,0.000002\n",
                                      "Name,Duration(ms),Duration(us)\n算子,1.2,1234.5\nb,0,0.002\n",
                                      "Name,Duration(us)\n算子,1234.5\nName,Duration(us)\nb,0.002,,\n"}) {
            const Read got = read(text);
            QCOMPARE(got.rows, "算子=1234500 b=2");
            QCOMPARE(saidIn(got.said), "");
        }
    }

    void gbkIsToldByTheWholeFile() {
        // The second name is also valid UTF-8.
        QCOMPARE(read("Name,Duration(us)\n\xCB\xE3\xD7\xD3,1\n\xC4\xA3,2\n").rows, "算子=1000 模=2000");
    }

    void theFileSettlesWhatAMarkMeans() {
        const std::pair<const char*, const char*> cases[] = {
            {"Name,Duration(us)\na,\"1,234\"\nb,0.5\n", "a=1234000 b=500"},
            {"Name,Duration(us)\na,\"1,234\"\nb,\"1234,567\"\n", "a=1234 b=1234567"},
            {"Name;Duration(us)\na;1,234\n", "a=1234"},
            {"Name;Duration(us)\na;1.234\n", "a=1234"},
            {"Name;Duration(us)\na;1.234\nb;1.234.567\n", "a=1234000 b=1234567000"},
            {"Name;Duration(us)\na;1,234\nb;1,234.5\n", "a=1234000 b=1234500"},
            {"Name,Input Shapes,Duration(us)\na,\"64,3\",\"1,234\"\nb,,0.5\n", "a=1234000 b=500"}};
        for (const auto& [text, rows] : cases) {
            QCOMPARE(read(text).rows, rows);
            QCOMPARE(saidIn(read(text).said), "");
        }
    }

    void doubtsAndDamageNameLineValueAndCause() {
        const std::array<const char*, 3> cases[] = {
            {"Name,Duration(us)\na,\"1,234\"\n", "a=1234000", "Line 2: the mark in \"1,234\""},
            {"Name;Duration(us)\na;0,5\nb;1.234\n", "a=500 b=1234", "Line 3: the mark in \"1.234\""},
            {"Name,Duration(us)\r\"a\rb\",1\rc,#DIV/0!\r", "a\rb=1000 c=-1",
             "Line 4: \"#DIV/0!\" in column \"Duration(us)\""},
            {"Name,Duration(us)\na,1,5\nb,2\n", "b=2000",
             "Line 2: a row was dropped because it has more cells"},
            {"Name,Duration(us)\na,1\nb", "a=1000", "Line 3: the file ends in the middle"},
            {"Name,Duration(us)\na,1\nb,12", "a=1000 b=12000",
             "\"12\" in column \"Duration(us)\" may be cut short"},
            {"Name,Duration(us)\n\"a,1\nb,2\n", "b=2000", "Line 2: a row was dropped because a quote"},
            {"Name,Duration(us)\n\"a,1\nb,2\n\"c\",3\n", "b=2000 c=3000",
             "Line 2: a row was dropped because a quote"},
            {"", "", "empty"},
            {"PK\x03\x04 sheet", "", "workbook"},
            {"a,b\n1,2\n", "", "column names"}};
        for (const auto& [text, rows, cause] : cases) {
            const Read got = read(text);
            QCOMPARE(got.rows, rows);
            QCOMPARE(got.said.size(), 1U);
            VERIFY_SAID(got.said, cause);
        }
    }

    void aStrayWordDoesNotTurnAColumnIntoText() {
        const Scratch scratch;
        const QString path = scratch.write(
            "t.csv", "Name,Start(us),Size(KB),Ratio(%)\n007,1.73641E+15,0.5,12.5%\nb,1.73641E+15,#REF!,3\n");
        model::Diagnostics said;
        const model::Table table = importers::recordedCsv({"t", {path}}).read(said);
        QCOMPARE(cellsOf(table, {"name", "size_bytes", "ratio"}), "007|512|12.5; b||3");
        QCOMPARE(table.column("start_ns")->unit, model::Unit::ClockTime);
        VERIFY_SAID(said, "Line 3: \"#REF!\"");
        VERIFY_SAID(said, "rounded");
    }

    void randomCellsReadBackEqual() {
        const Scratch scratch;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Dialect dialect = randomDialect(random);
            const std::size_t bytes = seed % 10 == 0 ? 1'200'000 : seed % 2 == 0 ? 70'000 : 500;
            std::string text = (random.oneIn(3) ? "A title" + dialect.lineEnd : "") +
                               dialect.line({"Name", "Duration", "Third"});
            std::vector<Row> rows;
            while (text.size() < bytes) {
                rows.push_back({randomCell(random), std::to_string(rows.size()), randomCell(random)});
                text += dialect.line(rows.back()) + (random.oneIn(20) ? dialect.lineEnd : "");
            }
            importers::CsvReader csv(
                scratch.write("t.csv", random.oneIn(3) ? utf16(text, random.oneIn(2)) : text), expected);
            for (const Row& row : rows) {
                QVERIFY2(csv.next(), qPrintable(QString::number(seed)));
                for (std::size_t column = 0; column < row.size(); ++column)
                    QCOMPARE(std::string(csv.written({column})), row[column]);
            }
            QVERIFY(!csv.next());
            QCOMPARE(saidIn(csv.diagnostics()), "");
        }
    }

    void aBufferMayEndAtAnyByteOfARow() {
        const std::string header = "Name,Duration(us),Filling\r\n";
        const std::string row = "\"算\"\"\r\nb\",1.5,\r\n";
        for (const std::size_t edge : {std::size_t{64} << 10, std::size_t{64 + 1024} << 10}) {
            for (std::size_t into = 0; into <= row.size(); ++into) {
                std::string text = header + "a,1,";
                text.resize(edge - into - 2, 'x');
                const Read got = read(text.append("\r\n").append(row).append("c,bad,\r\n"));
                QCOMPARE(got.rows, "a=1000 算\"\r\nb=1500 c=-1");
                VERIFY_SAID(got.said, "Line 5: \"bad\"");
            }
        }
    }

    void randomDamageNeverCrashesOrHangs() {
        const std::pair<const char*, std::string> files[] = {
            {"kernel_details.csv",
             "Step Id,Name,Start Time(us),Duration(us),Wait Time(us),Input Shapes,aic_mac_ratio\n"
             "1,a,1736412474730135.222\t,5.5,0,\"\"\"1,2\"\"\",0.5\n2,hcom_b,1736412474730145\t,7,1,N/A,N/"
             "A\n"},
            {"operator_memory.csv",
             "Name,Size(KB),Allocation Time(us),Duration(us),Device\na,0.5,10.5,3,NPU:0\nb,8,11,,NPU:1\n"},
            {"memory_record.csv",
             "Component,Timestamp(us),Total Allocated(MB),Total Reserved(MB)\nPTA,1,2,3\nGE,2,3,4\n"},
            {"step_trace_time.csv",
             "Step,Computing,Communication(Not Overlapped),Communication,Free\n1,2,3,4,5\n2,2,3,4,5\n"}};
        constexpr std::array<std::string_view, 12> junk{
            "\"", ",", ";", "\n", "\r", {"\0", 1}, "\xFF", "\xEF\xBC", "-", "e999", "E+15", "99999999999999"};
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Scratch scratch;
            auto [name, text] = files[random.index(std::size(files))];
            for (std::int64_t left = 1 + random.below(6); left > 0; --left)
                text.replace(random.index(text.size()), random.index(4), junk[random.index(junk.size())]);
            text.resize(random.oneIn(5) ? random.index(text.size()) : text.size());
            const importers::Loaded loaded = loadFolder(scratch.write(name, text)).at(0);
            QVERIFY(loaded.rank || !loaded.diagnostics.empty());
            if (loaded.rank && loaded.rank->hardwareCounters)
                loaded.rank->hardwareCounters->of(*loaded.rank);
            if (loaded.rank)
                cellsOf(recordedTable(*loaded.rank, QFileInfo(name).baseName().toStdString()),
                        {"name", "duration_ns"});
        }
        // Every line seems to continue in the next.
        QVERIFY(!read("Name,Duration\n" + QByteArray("a\",\"b\n").repeated(5000).toStdString()).said.empty());
    }
};

STEPSCOPE_SUITE(CsvReaderTest);

} // namespace tests

#include "csv_reader_test.moc"
