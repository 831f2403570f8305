// config_check and migration, as scripts use them. The names here are promised not to change.
#include "importers/tables/csv_reader.h"
#include "importers/tables/xlsx_reader.h"
#include "tests/simulator/stages/config_simulator.h"
#include "tests/simulator/stages/migration_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests {

class PortingCommandsTest : public QObject {
    Q_OBJECT

    ProgramRun run(const QString& line) const { return runProgram(line.split(' '), m_scratch.path()); }

    // With numbers to 12 digits, as a workbook keeps no more than 16.
    static QString plainRow(const std::vector<std::string>& cells) {
        QStringList row;
        for (const std::string& cell : cells) {
            bool number = false;
            const double value = QString::fromStdString(cell).toDouble(&number);
            row << (number ? QString::number(value + 0.0, 'g', 12) : QString::fromStdString(cell).toLower());
        }
        return row.join('|').remove(QRegularExpression(R"(\|+$)"));
    }

    std::vector<QStringList> sheetsOf(const QString& name) const {
        std::vector<QStringList> sheets;
        for (importers::XlsxReader book(m_scratch.path(name)); book.nextSheet();) {
            for (sheets.emplace_back(); book.nextRow();)
                sheets.back() << plainRow(book.cells());
        }
        return sheets;
    }

    static QStringList rowsOfCsv(const QString& path) {
        importers::CsvReader csv(path);
        QStringList rows{plainRow(csv.header())};
        while (csv.next()) {
            std::vector<std::string> cells(csv.header().size());
            for (std::size_t i = 0; i < cells.size(); ++i)
                cells[i] = csv.written({i});
            rows << plainRow(cells);
        }
        return rows;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(simulator::writeConfigSample(m_scratch.path("packs")));
        QVERIFY(simulator::writeMigrationSample(m_scratch.path("ported")));
        m_scratch.write("alike.zip",
                        simulator::zippedPack(packMembers(simulator::PackSide::Npu)).toStdString());
    }

    void theWorkbookHasMsprobesSwappedSidesAndOpensAgain() {
        const ProgramRun packs =
            run("config_check -c packs/bench_gpu.zip packs/cmp_npu.zip -o out --json --rows");
        QCOMPARE(packs.status, 0);
        QVERIFY(packs.cells("env", {"bench_env_name", "bench_value"}).startsWith("NCCL_DETERMINISTIC true"));
        QVERIFY(packs.out.contains("HF_TOKEN") && !packs.out.contains("simulated-secret"));
        QCOMPARE(sheetsOf("out/result.xlsx").at(1).at(1),
                 "hccl_deterministic|nccl_deterministic|false|true|error");

        const ProgramRun book = run("config_check out --json");
        QCOMPARE(book.cells("checks", {"check", "result"}), packs.cells("checks", {"check", "result"}));
        QVERIFY(book.cells("differences", {"key", "bench", "cmp"})
                    .startsWith("lr-warmup-iters 100 10, NCCL_DETERMINISTIC / HCCL_DETERMINISTIC true False, "
                                "embed.weight  norm off by 1.8%"));
        QCOMPARE(run("config_check out/result.xlsx -o out").status, 2);
        QCOMPARE(run("config_check packs --json").rows("differences"), packs.rows("differences"));
    }

    void configGatesAndStatuses() {
        QCOMPARE(run("config_check packs --fail-on error").status, 3);
        QCOMPARE(run("config_check -c packs/bench_gpu.zip alike.zip --fail-on error").status, 0);
        QCOMPARE(run("config_check -c packs/bench_gpu.zip alike.zip --fail-on warning").status, 3);
        QCOMPARE(run("config_check -c alike.zip").status, 2);
        QCOMPARE(run("config_check -c alike.zip nowhere.zip").status, 1);
        QVERIFY(run("config_check alike.zip --json")
                    .cells("contents", {"key", "value"})
                    .contains("torch_npu 2.6.0"));
        QVERIFY(run("config_check packs --step 0 --json")
                    .cells("checks", {"check", "result"})
                    .contains("weights pass"));

        const QByteArray whole = simulator::zippedPack(packMembers(simulator::PackSide::Npu));
        m_scratch.write("cut.zip", whole.left(whole.size() / 2).toStdString());
        const ProgramRun cut = run("config_check -c alike.zip cut.zip --fail-on error --json");
        QCOMPARE(cut.status, 3);
        QVERIFY(cut.errors.contains("cut.zip") &&
                cut.cells("checks", {"check", "result"}).startsWith("env pass"));
    }

    void realWorkbooksAgreeCellByCell() {
        const QDir data(STEPSCOPE_SOURCE "/../shared/data/config-check");
        if (!data.exists())
            QSKIP("msprobe's results are not in ../shared/data");
        for (const QString& name : data.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir folder(data.filePath(name));
            runProgram({"config_check", "-c", folder.filePath("bench.zip"), folder.filePath("cmp.zip"), "-o",
                        m_scratch.path(name)});
            std::vector<QStringList> sheets = sheetsOf(name + "/result.xlsx");
            const QStringList summary = sheets.at(0);
            QCOMPARE(std::ssize(sheets), summary.size());
            for (qsizetype index = 0; index < summary.size(); ++index) {
                const QString check = index == 0 ? "summary" : summary[index].section('|', 0, 0);
                QStringList& ours = sheets[static_cast<std::size_t>(index)];
                QStringList theirs = rowsOfCsv(folder.filePath("result/" + check + ".csv"));
                if (check == "weights" || check == "random") { // msprobe has them in no fixed order
                    ours.sort();
                    theirs.sort();
                }
                QCOMPARE(ours, theirs);
            }
        }
    }

    void migrationHasATableForEachReport() {
        const ProgramRun ported = run("migration ported --json -o copy");
        QCOMPARE(ported.status, 0);
        QCOMPARE(ported.cells("unsupported_api", {"file", "start_line", "end_line", "op"}),
                 "model.py 14 14 torch.cdist");
        QVERIFY(ported.rows("api_performance_advice").at(0)["start_line"].isNull());
        QVERIFY(ported.cells("by_api", {"api", "unsupported"}).startsWith("torch.cdist 1"));
        const ProgramRun copy = run("migration copy --json --source ported/simulated");
        for (const char* table : {"unsupported_api", "unknown_api", "api_performance_advice", "change_list"})
            QCOMPARE(copy.rows(table), ported.rows(table));
        QVERIFY(copy.cells("items", {"source"}).startsWith("spread = "));
        QCOMPARE(run("migration ported -o ported/out").status, 2);
    }

    void migrationGatesAndProfile() {
        QCOMPARE(run("migration ported --fail-on error").status, 3);
        m_scratch.write("mild/unknown_api.csv", "File,Start Line,End Line,OP,Tips\na.py,1,1,torch._x\n");
        QCOMPARE(run("migration mild --fail-on error").status, 0);
        QCOMPARE(run("migration mild --fail-on warning").status, 3);
        QVERIFY(run("migration packs").errors.contains("The command for it is config_check"));
        m_scratch.write("trace.json", traceOf({slice("aten::linear", 0, 30, R"("cat":"cpu_op","pid":1)")}));
        QVERIFY(run("migration ported --profile trace.json --json")
                    .cells("advice", {"api", "time_ns", "operator"})
                    .startsWith("torch.nn.Linear 30000 aten::linear"));
    }
};

STEPSCOPE_SUITE(PortingCommandsTest);

} // namespace tests

#include "porting_commands_test.moc"
