// compare, overflow and overflow_check, as scripts use them. The names here are promised not to change.
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "tests/support/tensor_files.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tests {

class DumpCommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QString out;
        QString errors;

        QJsonValue json(const char* key) const { return QJsonDocument::fromJson(out.toUtf8())[key]; }
        // "a|b; a|b", with "?" for a column that is missing.
        QString cells(const char* table, const QString& columns) const {
            QStringList rows;
            for (const auto& row : json("tables")[table].toArray()) {
                QStringList own;
                for (const QString& id : columns.split(' '))
                    own << (row.toObject().contains(id) ? row.toObject()[id].toVariant().toString() : "?");
                rows << own.join('|');
            }
            return json("tables")[table].isArray() ? rows.join("; ") : "no table";
        }
    };

    // In the scratch folder. A tilde stands for a space.
    Outcome run(const QString& line) const {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path());
        process.start(STEPSCOPE_PROGRAM, line.split(' ').replaceInStrings("~", " "));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    // exp gives `middle`, which log takes.
    void writeDump(const QString& folder, const QString& middle = "2.0", int number = 0) const {
        const QStringList calls{
            small::call(QString("Torch.exp.%1.forward").arg(number), small::tensor(), small::tensor(middle)),
            small::call("Torch.log.0.forward", small::tensor(middle), small::tensor(middle))};
        m_scratch.write(folder + "/dump.json",
                        R"({"task":"statistics","data":{)" + calls.join(',').toStdString() + "}}");
    }

    // With # for the time in their names. The folder is gone afterwards.
    QString takeFiles(const QString& name) const {
        QDir folder(m_scratch.path(name));
        QStringList files;
        for (QDirIterator walk(folder.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            files << folder.relativeFilePath(walk.next()).replace(QRegularExpression(R"(\d{14,})"), "#");
        files.sort();
        folder.removeRecursively();
        return files.join(' ');
    }
    QByteArray firstFileIn(const QString& name) const {
        QFile file(QDir(m_scratch.path(name)).entryInfoList(QDir::Files).value(0).filePath());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Scratch m_scratch;
    const QString m_faulty = "compare -tp 目标~run -gp golden ";

private Q_SLOTS:
    void initTestCase() {
        for (const QString unit : {"/step0/rank0", "/step0/rank1", "/step1/rank0", "/step1/rank1"}) {
            writeDump("golden" + unit);
            writeDump("目标 run" + unit, unit == "/step1/rank1" ? "9.0" : "2.0");
            writeDump("nan" + unit, unit == "/step1/rank1" ? "NaN" : "2.0");
            writeDump("broken" + unit);
        }
        m_scratch.write("broken/step1/rank1/dump.json", "{");
        writeDump("renumbered/step0/rank0", "2.0", 5);
        writeDump("later/step7/rank1");
        writeDump("later/step8/rank1", "9.0");
    }

    void compareHasItsTablesAndColumns() {
        const Outcome outcome = run(m_faulty + "--json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json("schema").toInt(), 1);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.cells("root_causes", "step rank op kind"), "1|1|Torch.exp.0.forward|operation");
        QVERIFY(outcome.cells("root_causes", "reason").size() > 10);
        QCOMPARE(outcome.cells("dumps", "step rank matched_calls"), "0|0|2; 0|1|2; 1|0|2; 1|1|2");
        QCOMPARE(outcome.cells("start", "topic"), "inputs; weights; dtypes; shapes");
        QCOMPARE(outcome.cells("rows", "step rank target_name golden_name verdict max_difference")
                     .split("; ")
                     .value(13),
                 "1|1|Torch.exp.0.forward.output.0|Torch.exp.0.forward.output.0|error|7");
        QCOMPARE(run(m_faulty + "--json --step 0").cells("root_causes", "op"), "");
        QCOMPARE(run(m_faulty + "--json --rank 1 --top 5").cells("rows", "step rank"),
                 "0|1; 0|1; 0|1; 0|1; 1|1");
        const QString plain = run(m_faulty.trimmed()).out;
        QVERIFY2(plain.startsWith("Accuracy is first lost at Torch.exp.0.forward") &&
                     !plain.contains("log.0"),
                 qPrintable(plain));
        QVERIFY(run(m_faulty + "--rows").out.contains("Torch.log.0.forward.output.0"));
    }

    void stepAndRankAreTheTargets() {
        const Outcome outcome = run("compare -tp later -gp golden --step 8 --json");
        QCOMPARE(outcome.cells("root_causes", "step rank"), "8|1");
        QVERIFY2(outcome.errors.contains("golden's step 1"), qPrintable(outcome.errors));
    }

    void matchingCanBeChosenAndCorrected() {
        const auto verdicts = [&](const QString& options) {
            return run("compare -tp renumbered -gp golden/step0/rank0 --json " + options)
                .cells("dumps", "matched_calls");
        };
        m_scratch.write("映射 file.yaml", "Torch.exp.5.forward.output.0: Torch.exp.0.forward.output.0");
        for (const char* all :
             {"--match align", "-fm", "--match name --pair Torch.exp.5.forward=Torch.exp.0.forward",
              "-dm 映射~file.yaml", "-am", "-cm --api_mapping --jobs 1"})
            QVERIFY2(verdicts(all) == "2", all);
        for (const char* one : {"--match name", "--pair Torch.log.0.forward=", "-am --match name"})
            QVERIFY2(verdicts(one) == "1", one);
        QVERIFY(run(m_faulty + "--pair Torch.typo.0.forward=").errors.contains("changes nothing"));
    }

    void theGateTripsOnFaultsAndOnWhatWasNotChecked() {
        // The exit statuses with no gate, with error, and with warning.
        const std::pair<const char*, const char*> cases[] = {{"compare -tp golden -gp golden", "000"},
                                                             {"compare -tp 目标~run -gp golden", "033"},
                                                             {"compare -tp broken -gp golden", "033"},
                                                             {"compare -tp golden/step0 -gp golden", "003"},
                                                             {"compare -tp gone -gp golden", "111"},
                                                             {"overflow golden", "000"},
                                                             {"overflow nan", "033"},
                                                             {"overflow broken", "033"}};
        for (const auto& [line, expected] : cases) {
            QString statuses;
            for (const QString gate : {"", " --fail-on error", " --fail-on warning"})
                statuses += QString::number(run(line + gate).status);
            QCOMPARE(line + statuses, QString(line) + expected);
        }
    }

    void resultFilesHaveMsprobesNames() {
        const QString step = "compare -tp 目标~run/step1 -gp golden/step1 ";
        QCOMPARE(run(step + "--rank 1 -o 结果~1/a").status, 0);
        const QByteArray csv = firstFileIn("结果 1/a");
        QVERIFY(csv.startsWith("NPU Name,Bench Name,") && csv.count('\n') == 5 && csv.count(",error,") == 1);
        QCOMPARE(run("compare 结果~1 --json").cells("root_causes", "rank op"), "1|Torch.exp.0.forward");
        for (const QString line : {"compare 结果~1 -fm", "compare golden -gp 结果~1"})
            QCOMPARE(run(line).status, 2);
        QCOMPARE(takeFiles("结果 1"), "a/compare_result_rank1_#.csv");
        const std::pair<QString, const char*> cases[] = {
            {step + "--json", ""},
            {step + "-o", "compare_result_rank0_#.csv compare_result_rank1_#.csv"},
            {step + "--output_path --rank 0", "compare_result_rank0_#.csv"},
            {step + "--xlsx --rank 0", "compare_result_rank0_#.xlsx"},
            {step + "-da", "compare_result_rank0_#.json compare_result_rank1_#.json diff_analyze_#.json"},
            {m_faulty + "-o --rank 0", "step0/compare_result_rank0_#.csv step1/compare_result_rank0_#.csv"},
            {"overflow nan", ""},
            {"overflow_check -i golden/step1", ""},
            {"overflow_check -i nan/step1", "anomaly_analyze_#.json"},
            {"overflow_check --input_path nan", "step1/anomaly_analyze_#.json"}};
        for (const auto& [line, files] : cases) {
            QCOMPARE(run(line).status, 0);
            QCOMPARE(takeFiles("output"), files);
        }
        QCOMPARE(run(m_faulty + "--export table.json").status, 0);
        QVERIFY(QFileInfo(m_scratch.path("table.json")).size() > 1000);
    }

    void overflowHasItsTablesAndItsFile() {
        QCOMPARE(run("overflow golden --json").cells("origins", "op"), "");
        const Outcome outcome = run("overflow nan --json");
        QCOMPARE(outcome.cells("origins", "step rank op"), "1|1|Torch.exp.0.forward");
        QCOMPARE(outcome.cells("grid", "op"), "; ; ; Torch.exp.0.forward");
        QCOMPARE(run("overflow_check -i nan/step1 -o 结果~2 --json").cells("origins", "rank"), "1");
        const QByteArray file = firstFileIn("结果 2");
        QVERIFY2(file.contains("\"rank_1\"") && file.contains("Torch.exp.0.forward") && file.contains("NaN"),
                 file);
    }

    void twoTensorFilesAreCompared() {
        m_scratch.write("a.npy", npyFile("|u1", {3}, "\1\2\7"));
        m_scratch.write("b.npy", npyFile("|u1", {3}, "\1\2\3"));
        QCOMPARE(run("compare -tp a.npy -gp b.npy --json -o pair").cells("rows", "max_abs_error"), "4");
        QCOMPARE(takeFiles("pair"), "compare_result_#.csv");

        m_scratch.write("cut.npy", npyFile("|u1", {3}, "\1"));
        const QString errors = run("compare -tp cut.npy -gp b.npy").errors;
        QVERIFY2(errors.count("cut.npy") == 1 && errors.contains("The file cannot be read at byte"),
                 qPrintable(errors));
    }

    void inputFoldersAreNeverWrittenTo() {
        QStringList lines{m_faulty + "-o golden", m_faulty + "-o 目标~run/step0/../new/deep",
                          "compare -tp nan/step0/rank0/dump.json -gp later/step7 -o nan/step0/rank0",
                          "overflow_check -i nan -o nan/",
                          m_faulty + "--export golden/step0/rank0/dump.json"};
        if (QFile::link(m_scratch.path("golden/step0"), m_scratch.path("link")) &&
            QFileInfo(m_scratch.path("link")).isDir())
            lines << m_faulty + "-o link/new";
        for (const QString& line : lines) {
            const Outcome outcome = run(line);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains("input"), qPrintable(line));
        }
        QVERIFY(!QFileInfo::exists(m_scratch.path("目标 run/new")));
        QCOMPARE(run(m_faulty + "-o golden-results").status, 0);
    }

    void wrongUsageIsStatusTwo() {
        QStringList lines{"compare",  "compare -tp golden",  "compare -gp golden",
                          "overflow", "overflow_check -o x", "overflow nan --fail-on never"};
        for (const char* option :
             {"--match best", "-fm --match name", "--noise 0", "--growth x", "--pair a", "--pair =a",
              "--fail-on", "-dm", "-m kernel", "--rank a", "--export a.txt"})
            lines << m_faulty + option;
        for (const QString& line : lines) {
            const Outcome outcome = run(line);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.errors.isEmpty(),
                     qPrintable(line));
        }
    }

    void badInputIsStatusOneWithItsCause() {
        m_scratch.write("trace.json", traceOf({slice("a", 0, 1)}));
        m_scratch.write("bad.yaml", "[");
        m_scratch.write("bare/dump.json", R"({"task":"structure","data":{"a.0.forward":{"output":[null]}}})");
        const std::pair<QString, const char*> cases[] = {
            {"compare -tp golden -gp gone", "no such file"},
            {"compare -tp trace.json -gp golden", "a profile"},
            {"compare golden nan -gp golden", "2 runs"},
            {"compare -tp broken/step1/rank1 -gp golden", "cut short"},
            {"compare -tp golden -gp golden/step0 --step 1", "in common"},
            {m_faulty + "--step 5", "No rank here"},
            {m_faulty + "-cm bad.yaml", "bad.yaml"},
            {m_faulty + "-o trace.json", "cannot be written"},
            {"overflow_check -i nan -o trace.json", "cannot be written"},
            {"overflow bare", "no maxima"},
            {"overflow nan --rank 7", "No rank here"}};
        for (const auto& [line, cause] : cases) {
            const Outcome outcome = run(line + " --json");
            QVERIFY2(outcome.status == 1 && outcome.errors.contains(cause),
                     qPrintable(line + outcome.errors));
            QVERIFY2(QJsonDocument(outcome.json("diagnostics").toArray()).toJson().contains("\"error\""),
                     qPrintable(line));
        }
    }
};

STEPSCOPE_SUITE(DumpCommandsTest);

} // namespace tests

#include "dump_commands_test.moc"
