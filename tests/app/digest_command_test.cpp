// `stepscope digest` on simulated jobs: alone, as several nodes would run it, and under Open MPI.
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>

namespace tests {

class DigestCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QByteArray out;
        QByteArray errors;

        QString cells(const char* table, const QStringList& columns) const {
            QStringList rows;
            for (const QJsonValue row : QJsonDocument::fromJson(out)["tables"][table].toArray()) {
                QStringList cells;
                for (const QString& column : columns)
                    cells << row[column].toVariant().toString();
                rows << cells.join(' ');
            }
            return rows.join(", ");
        }
        QString states() const { return cells("ranks", {"rank", "state"}); }
    };

    static void start(QProcess& process, const QStringList& command, const QString& variables = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name :
             environment.keys().filter(QRegularExpression("DISPLAY$|^QT_QPA_PLATFORM$|^SLURM_|^OMPI_|RANK$")))
            environment.remove(name);
        for (const QString& variable : variables.split(' ', Qt::SkipEmptyParts))
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        process.setProcessEnvironment(environment);
        process.start(command.front(), command.mid(1));
    }

    static Outcome finish(QProcess& process) {
        const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    static Outcome run(const QStringList& arguments, const QString& variables = {}) {
        QProcess process;
        start(process, QStringList{STEPSCOPE_PROGRAM} + arguments + QStringList{"--json"}, variables);
        return finish(process);
    }

    // One of four processes on two nodes.
    static QString underTorchrun(int process) {
        return QString("RANK=%1 WORLD_SIZE=4 LOCAL_RANK=%2 LOCAL_WORLD_SIZE=2").arg(process).arg(process % 2);
    }

    // Their names, sizes and times.
    static QStringList filesIn(const QString& folder, const QStringList& names = {}) {
        QStringList files;
        for (QDirIterator walk(folder, names, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QFileInfo file(walk.next());
            files << QString("%1 %2 %3")
                         .arg(file.filePath())
                         .arg(file.size())
                         .arg(file.lastModified().toMSecsSinceEpoch());
        }
        files.sort();
        return files;
    }

    QString simulate(const QString& name, const simulator::JobSpec& spec) const {
        simulator::writeJob(spec, QDir(m_scratch->path(name)).filesystemPath());
        return m_scratch->path(name);
    }

    std::optional<Scratch> m_scratch;
    QString m_job;
    QString m_out;

private Q_SLOTS:
    void init() {
        m_out = m_scratch.emplace().path("out/digests");
        m_job = simulate("job", {.ranks = 4, .steps = 2, .layers = 1});
    }

    void theFolderOpensLikeTheJob() {
        const QStringList before = filesIn(m_job);
        const Outcome made = run({"digest", m_job, "-o", m_out});
        QCOMPARE(made.status, 0);
        QCOMPARE(made.states(), "0 written, 1 written, 2 written, 3 written");
        QVERIFY(QFileInfo(made.cells("ranks", {"path"}).section(", ", 3)).isFile());
        QCOMPARE(filesIn(m_job), before);
        QCOMPARE(filesIn(m_out).size(), 4);

        const QStringList step{
            "rank",         "device",  "step",      "span_ns",      "host_ns",
            "computing_ns", "free_ns", "bubble_ns", "preparing_ns", "exposed_communication_ns"};
        QVERIFY(run({"steps", m_out}).cells("steps", step).count(',') == 7);
        QCOMPARE(run({"steps", m_out}).cells("steps", step), run({"steps", m_job}).cells("steps", step));
        const QStringList rank{"rank", "device", "host", "steps"};
        QCOMPARE(run({"info", m_out}).cells("ranks", rank), run({"info", m_job}).cells("ranks", rank));
        const QString said = run({"operators", m_out}).errors;
        QVERIFY2(said.contains("no timeline") && said.contains(QDir::toNativeSeparators(m_job)),
                 qPrintable(said));
    }

    void theClusterIsTheSameFromDataCacheAndDigests() {
        const QString job =
            simulate("cluster", {.ranks = 8,
                                 .layers = 1,
                                 .form = simulator::Form::Text,
                                 .cluster = {{.layout = {.tensor = 2, .pipeline = 2},
                                              .ranksPerHost = 4,
                                              .clockSkewNs = 1'000'000,
                                              .brief = true,
                                              .fault = {.kind = simulator::FaultKind::Host, .target = 5}}}});
        const auto tablesOf = [&](const QStringList& arguments) {
            const QByteArray usual = qgetenv("XDG_CACHE_HOME");
            qputenv("XDG_CACHE_HOME", QFile::encodeName(m_scratch->path("cache")));
            const Outcome outcome = run(QStringList{"cluster"} + arguments);
            qputenv("XDG_CACHE_HOME", usual);
            return QJsonDocument::fromJson(outcome.out)["tables"].toObject();
        };
        const QJsonObject direct = tablesOf({job, "--no-cache"});
        QVERIFY(!direct["links"].toArray().isEmpty() && !direct["stragglers"].toArray().isEmpty());
        QCOMPARE(run({"digest", job, "-o", m_out}).status, 0);
        QVERIFY(tablesOf({m_out}) == direct);
        QCOMPARE(filesIn(m_scratch->path("cache")).size(), 0);
        QVERIFY(tablesOf({job}) == direct);
#ifdef Q_OS_LINUX
        QCOMPARE(filesIn(m_scratch->path("cache")).size(), 8);
#endif
        QVERIFY(tablesOf({job}) == direct);
    }

    void onlyWhatIsMissingStaleOrDamagedIsDoneAgain() {
        const Outcome first = run({"digest", m_job, "-o", m_out, "--rank", "0,1,2"});
        QVERIFY(QFile::resize(first.cells("ranks", {"path"}).section(", ", 1, 1), 600));
        QFile trace(first.cells("ranks", {"source"}).section(", ", 2));
        QVERIFY(trace.open(QIODevice::Append) && trace.write("\n") == 1 && trace.flush());
        QCOMPARE(run({"digest", m_job, "-o", m_out}).states(), "0 current, 1 written, 2 written, 3 written");
    }

    void severalJobsStayApart() {
        const simulator::JobSpec spec{.vendor = simulator::Vendor::Kineto, .steps = 1, .layers = 1};
        simulate("runs/before/profile", spec);
        simulate("runs/after/profile", spec);
        QCOMPARE(run({"digest", m_scratch->path("runs"), "-o", m_out}).status, 0);
        QCOMPARE(run({"info", m_out}).cells("ranks", {"job", "rank"}),
                 "profile 0, profile 1, profile (2) 0, profile (2) 1");
    }

    void anInputFolderIsNeverWrittenTo() {
        const QString trace = m_scratch->write("lone/a.json", traceOf({slice("a", 1, 2)}));
        const QStringList before = filesIn(m_scratch->path());
        QList<QStringList> cases{{m_job, m_job},
                                 {m_job, m_job + "/new/digests"},
                                 {m_job, m_scratch->path("new/../job/digests")},
                                 {trace, m_scratch->path("lone")}};
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(m_job, m_scratch->path("link")));
        cases.append({m_job, m_scratch->path("link/digests")});
#endif
        for (const QStringList& paths : std::as_const(cases)) {
            const Outcome outcome = run({"digest", paths[0], "-o", paths[1]});
            QVERIFY2(outcome.status == 2 && outcome.errors.contains("input folder"), qPrintable(paths[1]));
        }
        QCOMPARE(filesIn(m_scratch->path()), before);
    }

    void failuresHaveTheirStatus() {
        QCOMPARE(run({"digest", m_job}).status, 2);
        QCOMPARE(run({"digest", m_job, "-o", m_out, "--rank", "9"}).status, 1);
        QCOMPARE(run({"digest", m_scratch->write("bad/trace.json", "<html>"), "-o", m_out}).status, 1);
        const Outcome blocked = run({"digest", m_job, "-o", m_scratch->write("a file", "")});
        QVERIFY(blocked.status == 1 && blocked.errors.contains("cannot be written"));
    }

    void nodesWithASharedDiskDivideTheRanks() {
        QCOMPARE(run({"digest", m_job, "-o", m_out, "--disks", "shared"}, underTorchrun(2)).states(),
                 "2 written");
        QCOMPARE(run({"digest", m_job, "-o", m_out}, underTorchrun(0)).states(), "0 written");
        QCOMPARE(run({"digest", m_job, "-o", m_out}, underTorchrun(1)).states(), "1 written, 3 written");
        QCOMPARE(run({"digest", m_job, "-o", m_out}, underTorchrun(3)).states(), "3 current");
        QCOMPARE(run({"digest", m_job, "-o", m_out, "--alone"}, underTorchrun(3)).states().count("current"),
                 4);
    }

    void nodesWithTheirOwnDisksDoAllThatTheySee() {
        const QStringList ranks = QDir(m_job).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(QDir().mkdir(m_scratch->path("second")));
        QVERIFY(QDir(m_job).rename(ranks[3], m_scratch->path("second/") + ranks[3]));
        for (const QString disks : {"auto", "local"}) {
            QString states;
            for (int process = 0; process < 4; ++process) {
                const Outcome outcome = run({"digest", process < 2 ? m_job : m_scratch->path("second"), "-o",
                                             m_out + disks, "--disks", disks},
                                            underTorchrun(process));
                QCOMPARE(outcome.status, 0);
                states += outcome.states();
            }
            QCOMPARE(states.count("written"), 4);
            QCOMPARE(run({"info", m_out + disks}).cells("ranks", {"rank"}), "0, 1, 2, 3");
        }
        // A node without data must not make the launcher end the others.
        QCOMPARE(run({"digest", m_scratch->path("absent"), "-o", m_out}, underTorchrun(2)).status, 0);
    }

    void underMpirunItResumesAfterAKill() {
        const QString mpirun = QStandardPaths::findExecutable("mpirun");
        if (mpirun.isEmpty())
            QSKIP("there is no mpirun: install Open MPI");
        constexpr int ranks = 32;
        const QString job = simulate("large", {.ranks = ranks, .steps = 2, .layers = 2});
        // The shell becomes the program, and leaves its process id.
        const auto launch = [&](QProcess& process, int count) {
            start(process,
                  {mpirun, "--allow-run-as-root", "--oversubscribe", "--host", "localhost", "-n",
                   QString::number(count), "sh", "-c", R"(echo $$ >>"$0"; exec "$@")", m_scratch->path("ids"),
                   STEPSCOPE_PROGRAM, "digest", job, "-o", m_out, "--jobs", "1"});
        };
        // It is started beforehand, so that the kill comes as soon as there is a digest.
        QProcess killer;
        start(killer, {"sh", "-c", R"(until [ -e "$0"/rank0-*.digest ]; do :; done; kill -KILL $(cat "$1"))",
                       m_out, m_scratch->path("ids")});
        QProcess first;
        launch(first, 2);
        const Outcome killed = finish(first);
        killer.kill();
        killer.waitForFinished();
        const QStringList done = filesIn(m_out, {"*.digest"});
        QVERIFY2(killed.status != 0 && !done.isEmpty() && done.size() < ranks, killed.errors.constData());

        QProcess second;
        launch(second, 3);
        const Outcome resumed = finish(second);
        QVERIFY2(resumed.status == 0, resumed.errors.constData());
        QCOMPARE(resumed.out.count(" current "), done.size());
        QCOMPARE(resumed.out.count(" written "), ranks - done.size());
        const QStringList all = filesIn(m_out, {"*.digest"});
        QVERIFY(all.size() == ranks && std::ranges::includes(all, done));
        const QStringList columns{"rank", "step", "computing_ns"};
        QCOMPARE(run({"steps", m_out}).cells("steps", columns), run({"steps", job}).cells("steps", columns));
    }
};

STEPSCOPE_SUITE(DigestCommandTest);

} // namespace tests

#include "digest_command_test.moc"
