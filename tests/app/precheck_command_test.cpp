// api_precision_compare, as scripts use it. The names here are promised not to change.
#include "importers/tables/csv_syntax.h"
#include "tests/support/program.h"
#include "tests/support/small_prechecks.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests::prechecks {

class PrecheckCommandTest : public QObject {
    Q_OBJECT

    ProgramRun run(const QStringList& arguments) const {
        return runProgram(QStringList("api_precision_compare") + arguments, m_scratch.path());
    }
    ProgramRun run(const char* line) const { return run(QString(line).split(' ')); }
    static QString verdictsOf(const ProgramRun& outcome) {
        QStringList all = outcome.cells("apis", {"api", "verdict"}).split(", ");
        all.sort();
        return all.join("; ");
    }

    // The bytes of every cell. Of a message, which is in our own words, only whether there is one.
    static QStringList recordsIn(const QDir& folder, const QString& part) {
        QFile file(folder.filePath(folder.entryList({"api_precision_compare_" + part + "_*.csv"}).value(0)));
        const std::string whole = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
        QStringList records;
        importers::RawCells cells;
        for (std::string_view text = whole; !text.empty();) {
            const std::string_view record = text.substr(0, importers::splitRecord(text, ',', cells).length);
            const auto messageStart = static_cast<std::size_t>(cells.back().data() - record.data());
            const bool explained =
                !cells.back().empty() && record.find(",pass,标杆") == std::string_view::npos;
            records << QString::fromLatin1(record.data(), static_cast<qsizetype>(messageStart)) +
                           (explained ? "why" : "") + (record.ends_with("\r\n") ? " CRLF" : "");
            text.remove_prefix(record.size());
        }
        return records;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(simulator::writePrecheckSample(m_scratch.path("faulty")));
        QVERIFY(simulator::writePrecheck(m_scratch.path("healthy"), {.faulty = false}));
    }

    void findsThePlantedFault() {
        const ProgramRun named = run("-npu faulty/npu -gpu faulty/gpu --json");
        QCOMPARE(named.status, 0);
        const QJsonArray apis = named.rows("apis");
        QCOMPARE(apis.size(), 48);
        QCOMPARE(verdictsOf(named).count("error"), 1);
        QVERIFY(verdictsOf(named).contains("Functional.gelu.2 error"));
        QCOMPARE(apis[1]["concern_ids"], "blank_on_gpu");
        QVERIFY(apis.last().toObject().value("concern").isNull());
        QCOMPARE(run("faulty --json").rows("apis"), apis);
        QVERIFY(run("faulty").out.startsWith("The NPU fails the comparison with the GPU in 1 of 48 calls."));
        QCOMPARE(run("faulty --call Functional.gelu.2 --json").rows("metrics").size(), 10);
    }

    void oneSideShowsItsOwnVerdicts() {
        QVERIFY(run("-npu faulty/npu").out.startsWith("acc_check finds an error in 1 of 48 calls."));
        QVERIFY(verdictsOf(run("faulty/gpu --json")).contains("Functional.softmax.3 skip"));
    }

    void statuses() {
        QCOMPARE(run("healthy --fail-on warning").status, 0);
        QCOMPARE(run("faulty --fail-on error").status, 3);
        QCOMPARE(run("-npu healthy/gpu -gpu healthy/npu --fail-on warning").status, 3);
        QCOMPARE(run("-npu healthy/npu -gpu nowhere").status, 1);
        QCOMPARE(run("healthy/npu -o never").status, 1);
        QCOMPARE(run("healthy --call nothing").status, 1);
        QCOMPARE(run("healthy -o healthy/out").status, 2);
        QVERIFY(run(".").errors.contains("4 sets of results"));
        QVERIFY(!QFileInfo::exists(m_scratch.path("never")) &&
                !QFileInfo::exists(m_scratch.path("healthy/out")));
    }

    void theNewestTimeStampCounts() {
        for (const char* day : {"1", "2"})
            m_scratch.write(QString("twice/accuracy_checking_details_2026010") + day + "120000.csv",
                            simulator::precheckDetails({forward(std::string("Torch.exp.") + day)}));
        const ProgramRun outcome = run("twice --json");
        QCOMPARE(verdictsOf(outcome), "Torch.exp.2 pass");
        QVERIFY(outcome.errors.contains("Left out for the newer"));
    }

    void writtenFilesOpenAgainAndAreNeverReplaced() {
        const ProgramRun first = run("faulty -o out --json");
        QCOMPARE(run("faulty -o out").status, 0);
        QCOMPARE(QDir(m_scratch.path("out")).entryList(QDir::Files).size(), 4);
        QCOMPARE(verdictsOf(run("out --json")), verdictsOf(first));
    }

    void filesEqualTheReferencesCellByCell_data() {
        QTest::addColumn<bool>("unused");
        for (const char* name : {"healthy", "faults", "standards", "blind-spots", "bad-rows"})
            QTest::newRow(name) << true;
    }
    void filesEqualTheReferencesCellByCell() {
        const QString folder =
            QString(STEPSCOPE_SOURCE "/../shared/data/precheck/") + QTest::currentDataTag();
        if (!QFileInfo::exists(folder))
            QSKIP("msprobe's results are not in ../shared/data");
        const QString out = m_scratch.path(QString("of ") + QTest::currentDataTag());
        QCOMPARE(run({"-npu", folder + "/npu", "-gpu", folder + "/gpu", "-o", out}).status, 0);
        for (const char* part : {"result", "details"}) {
            QVERIFY(recordsIn(out, part).size() > 1);
            QCOMPARE(recordsIn(out, part), recordsIn(folder + "/reference", part));
        }
        const QJsonDocument expected = [&] {
            QFile file(folder + "/expected.json");
            return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
        }();
        const QJsonObject verdicts = expected["verdicts"].toObject();
        QStringList wanted;
        for (auto verdict = verdicts.begin(); verdict != verdicts.end(); ++verdict)
            wanted << verdict.key() + ' ' + verdict.value().toString();
        wanted.sort();
        QCOMPARE(verdictsOf(run({folder + "/reference", "--json"})), wanted.join("; "));
    }
};

STEPSCOPE_SUITE(PrecheckCommandTest);

} // namespace tests::prechecks

#include "precheck_command_test.moc"
