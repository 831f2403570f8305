// `stepscope monitor` on simulated runs, and on msprobe's own where those are at hand.
#include "tests/simulator/stages/monitor_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests {

class MonitorCommandTest : public QObject {
    Q_OBJECT

    ProgramRun run(const QStringList& arguments) const {
        return runProgram(QStringList{"monitor", "--json"} + arguments, m_scratch.path());
    }
    static QJsonObject objectIn(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                              : QJsonObject();
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(simulator::writeMonitorSample(m_scratch.path("runs/bad"), true));
        QVERIFY(simulator::writeMonitorSample(m_scratch.path("runs/good"), false));
        QVERIFY(simulator::writeMonitorRun(m_scratch.path("other"),
                                           {.seed = 2, .steps = 30, .activations = false}));
    }

    void itNamesTheCauseAndNarrows() {
        const QStringList columns{"step", "rank", "name", "kind", "scope"};
        QCOMPARE(run({"runs/bad"}).cells("anomalies", columns),
                 "72 1 layers.3.mlp.weight exploding unreduced");
        QCOMPARE(run({"runs/bad", "--rank", "0"}).cells("anomalies", columns),
                 "72 0 layers.3.mlp.weight exploding reduced");
        QCOMPARE(run({"runs/bad", "--step", "71"}).cells("anomalies", columns), "");
        QCOMPARE(run({"runs/bad", "--rank", "5"}).status, 1);
        QCOMPARE(run({"runs"}).cells("runs", {"run", "anomalies"}), "bad 1, good 0");
        QCOMPARE(run({"runs/bad", "--curves", "layers.3", "--step", "9", "--rank", "1"})
                     .cells("points", {"step", "scope"}),
                 "9 unreduced, 9 reduced");
    }

    void gatesTrip() {
        QCOMPARE(run({"runs/bad"}).status, 0);
        QCOMPARE(run({"runs/bad", "--fail-on", "error"}).status, 3);
        QCOMPARE(run({"runs/good", "--fail-on", "warning", "--baseline", "runs/good"}).status, 0);
        QCOMPARE(run({"other", "--fail-on", "warning", "--baseline", "runs/good"}).status, 3);
        QCOMPARE(run({"other", "--fail-on", "error", "--baseline", "runs/good"}).status, 0);
        QCOMPARE(run({"other", "--baseline", "nowhere"}).status, 1);
        QCOMPARE(run({"other", "--tolerance", "x"}).status, 2);
    }

    void itWritesMsprobesFiles() {
        QCOMPARE(run({"runs/bad", "-o", "runs/bad/out"}).status, 2);
        QCOMPARE(run({"runs/bad", "-o", "out"}).status, 0);
        const QString key = "0:layers.3.mlp.weight/rank1/acc_grad_step_72_call_0";
        const QJsonObject entry =
            objectIn(m_scratch.path("out/anomaly_detected/rank1/anomaly.json"))[key].toObject();
        QCOMPARE(entry.keys().join(' '),
                 "call_id group_mates message micro_step pp_stage rank step tag_name vpp_stage");
        QCOMPARE(objectIn(m_scratch.path("out/anomaly_detected/anomaly_analyse.json"))[key].toObject(),
                 entry);
    }

    void realRunsGiveWhatWasPlanted() {
        const QDir data(STEPSCOPE_SOURCE "/../shared/data/monitor");
        if (!data.exists())
            QSKIP("the real runs are not in ../shared/data");
        for (const QString& name : data.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QJsonValue planted =
                objectIn(data.filePath(name + "/expected.json")).value("first_anomaly");
            const QJsonArray found = run({data.filePath(name)}).rows("anomalies");
            QCOMPARE(found.size(), planted.isObject() ? 1 : 0);
            QVERIFY2(found.isEmpty() ||
                         (found[0]["step"] == planted["step"] && found[0]["rank"] == planted["rank"] &&
                          planted["names"].toArray().contains(found[0]["name"])),
                     qPrintable(name));
        }
    }
};

STEPSCOPE_SUITE(MonitorCommandTest);

} // namespace tests

#include "monitor_command_test.moc"
