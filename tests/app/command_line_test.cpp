// The built program, as scripts use it. The names here are promised not to change.
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#ifdef QT_GUI_LIB
#include <QImage>
#endif

namespace tests {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QByteArray out;
        QByteArray errors;

        QJsonValue json(const char* key) const { return QJsonDocument::fromJson(out)[key]; }
        QJsonArray table(const char* name) const { return json("tables")[name].toArray(); }
    };

    Outcome run(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("XDG_CONFIG_HOME", m_scratch.path("config"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(STEPSCOPE_PROGRAM, arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QStringList filesOfJob() const {
        QStringList files;
        for (QDirIterator walk(m_job, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             walk.hasNext();)
            files << walk.next();
        return files;
    }

    Scratch m_scratch;
    QString m_job = m_scratch.path("job");
    std::vector<simulator::RankTruth> m_truths =
        simulator::writeJob({.steps = 2, .layers = 1}, QDir(m_job).filesystemPath());

private Q_SLOTS:
    void infoHasItsFixedColumns() {
        const Outcome outcome = run({"info", m_job, "--json", "--jobs", "1", "--no-cache"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json("schema").toInt(), 1);
        QCOMPARE(outcome.table("ranks").size(), 2);
        const QJsonObject rank = outcome.table("ranks").at(1).toObject();
        for (const char* column :
             {"rank", "device", "format", "path", "slices", "instants", "counter_samples", "flows",
              "start_ns", "end_ns", "total_duration_ns", "kernels"})
            QVERIFY2(rank.contains(column), column);
        QCOMPARE(rank["start_ns"].toInteger(), m_truths[1].startNs);
    }

    void everyAnalysisHasItsTablesAndColumns() {
        const QString job = m_scratch.path("with memory");
        const simulator::RankTruth truth =
            simulator::writeJob(
                {.ranks = 1, .steps = 2, .layers = 1, .memory = true, .form = simulator::Form::Text},
                QDir(job).filesystemPath())
                .at(0);
        const std::tuple<const char*, const char*, const char*> promised[] = {
            {"memory", "peaks", "rank peak_allocated_bytes peak_reserved_bytes allocations"},
            {"memory", "alive_at_peak", "rank name size_bytes"},
            {"memory --at 20ms --by module", "alive", "rank name size_bytes"},
            {"memory --allocations", "allocations", "name size_bytes allocated_ns released_ns lifetime_ns"},
            {"overview", "findings", "rank step kind title at_stake_ns evidence"},
            {"overview", "wall_time",
             "wall_ns compute_ns exposed_communication_ns copies_ns idle_ns outlier"},
            {"overview", "idle", "cause host_code python idle_ns gaps"},
            {"operators --by shape --counters --from 0 --to 9s", "operators",
             "name shapes count total_ns self_ns mean_ns median_ns min_ns max_ns core aic_mac_ratio"},
            {"flame --time device --bottom-up", "flame", "id parent depth name total_ns self_ns"},
            {"tables --name step_trace_time", "step_trace_time", "rank step computing_ns"}};
        for (const auto& [command, table, columns] : promised) {
            const Outcome outcome = run(QString(command).split(' ') + QStringList{job, "--json"});
            QVERIFY2(outcome.status == 0 && outcome.errors.isEmpty(), outcome.errors.constData());
            for (const QString& column : QString(columns).split(' '))
                QVERIFY2(outcome.table(table).at(0).toObject().contains(column), qPrintable(column));
        }
        QCOMPARE(run({"memory", job, "--json"}).table("peaks").at(0)["peak_allocated_bytes"].toInteger(),
                 truth.peakAllocatedBytes);
        QCOMPARE(run({"tables", job, "--name", "no_such"}).status, 1);
        QCOMPARE(run({"operators", job, "--from", "soon"}).status, 2);
    }

    void whatWasNotRecordedIsNullWithTheOptionThatRecordsIt() {
        const Outcome outcome = run({"memory", m_job, "--json"});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.table("peaks").at(1)["peak_allocated_bytes"].isNull());
        QVERIFY(outcome.errors.contains("note") && outcome.errors.contains("profile_memory=True"));
    }

    void operatorsNarrowByRankAndStep() {
        const auto count = [this](const QStringList& options) {
            qint64 total = 0;
            for (const auto& row :
                 run(QStringList{"operators", m_job, "--json"} + options).table("operators"))
                total += row.toObject()["count"].toInteger();
            return total;
        };
        const qint64 kernels = std::ssize(m_truths[1].kernels);
        QCOMPARE(count({"--rank", "1"}), kernels);
        QCOMPARE(count({"--rank", "1", "--step", "10"}) + count({"--rank", "1", "--step", "11"}), kernels);
        QCOMPARE(count({"--of", "slices", "--by", "name"}), m_truths[0].slices + m_truths[1].slices);
        const QJsonArray top = run({"operators", m_job, "--json", "--top", "1"}).table("operators");
        QCOMPARE(top.size(), 1);
        for (const char* column : {"name", "count", "total_ns", "self_ns", "mean_ns", "min_ns", "max_ns"})
            QVERIFY2(top[0].toObject().contains(column), column);
    }

    void stepsHaveTheirFixedColumns() {
        const Outcome outcome = run({"steps", m_job, "--json", "--step", "11"});
        QCOMPARE(outcome.table("steps").size(), 2);
        for (const char* column : {"rank", "step", "computing_ns", "communication_ns", "overlapped_ns",
                                   "exposed_communication_ns", "free_ns", "bubble_ns", "preparing_ns"})
            QVERIFY2(outcome.table("steps").at(0)[column].isDouble(), column);
        for (const char* column : {"rank", "span_ns", "computing_ns", "communication_ns",
                                   "exposed_communication_ns", "free_ns", "exposed_copy_ns"})
            QVERIFY2(outcome.table("totals").at(0)[column].isDouble(), column);
    }

    void wrongUsageIsStatus2() {
        const QString trace = QString::fromStdU16String(m_truths[0].trace.u16string());
        for (const QStringList& arguments :
             std::vector<QStringList>{{"nonsense"},
                                      {"--nonsense"},
                                      {"info"},
                                      {"info", m_job, "--what"},
                                      {"info", m_job, "--rank", "x"},
                                      {"operators", m_job, "--of", "x"},
                                      {"info", m_job, "--export", "a.txt"},
                                      {"info", m_job, "--export", trace},
                                      {"screenshot", m_job},
                                      {"screenshot", m_job, "-o", "a.png", "--view", "x"}}) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.errors.isEmpty(),
                     qPrintable(arguments.join(' ')));
        }
    }

    void nothingUsableIsStatus1WithAnErrorInTheJson() {
        for (const QStringList& arguments :
             std::vector<QStringList>{{m_scratch.write("empty.json", "")},
                                      {m_job, "--rank", "9"},
                                      {m_job, "--step", "0"},
                                      {m_job, "--export", m_scratch.path("no/such.csv")}}) {
            const Outcome outcome = run(QStringList{"info", "--json"} + arguments);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.json("diagnostics")[0]["severity"].toString(), "error");
        }
    }

    void aWarningGoesToStandardErrorAndKeepsStatus0() {
        const Outcome outcome = run({"operators", m_scratch.write("cut.json", "[" + slice("kept", 1, 1500))});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("kept") && outcome.out.contains("1.500 ms"));
        QVERIFY(outcome.errors.contains("cut.json, byte ") && outcome.errors.contains("ends early"));
    }

    void aScreenshotHasItsSizeAndThemeAndLeavesNothingBehind() {
#ifdef QT_GUI_LIB
        QCOMPARE(run({"screenshot", m_scratch.path("empty.json"), "-o", m_scratch.path("none.png")}).status,
                 1);
        const QStringList before = filesOfJob();
        for (const bool dark : {false, true}) {
            const QString path = m_scratch.path("shot.png");
            QCOMPARE(run({"screenshot", m_job, "--view", dark ? "operators" : "timeline", "--size",
                          "1200x700", "--theme", dark ? "dark" : "light", "-o", path})
                         .status,
                     0);
            const QImage picture(path);
            QCOMPARE(picture.size(), QSize(1200, 700));
            QCOMPARE(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .pixelColor(0, 0)
                             .lightness() < 128,
                     dark);
        }
        QCOMPARE(filesOfJob(), before);
        QVERIFY(!QFileInfo::exists(m_scratch.path("config/stepscope")));
#else
        const Outcome outcome = run({"screenshot", m_job, "-o", m_scratch.path("shot.png")});
        QVERIFY(outcome.status == 2 && outcome.errors.contains("desktop program"));
#endif
    }

    void helpAndVersion() {
        QVERIFY(run({"--version"}).out.startsWith("stepscope "));
        QVERIFY(run({"--help"}).out.contains("screenshot"));
        QVERIFY(run({"operators", "--help"}).out.contains("--of"));
    }

    void withNoDisplayTheSampleIsSummarised() {
#ifndef Q_OS_LINUX
        QSKIP("this system always has a display");
#endif
        const Outcome outcome = run({});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("simulated") && outcome.out.contains("aclnn") &&
                outcome.out.contains("no display"));
    }
};

STEPSCOPE_SUITE(CommandLineTest);

} // namespace tests

#include "command_line_test.moc"
