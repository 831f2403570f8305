// `stepscope critical-path` on a simulated job whose ranks' clocks are seconds apart.
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace tests {

class CriticalPathCommandTest : public QObject {
    Q_OBJECT

    ProgramRun run(const QStringList& options) const {
        return runProgram(QStringList{"critical-path", m_scratch.path(), "--no-cache"} + options);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        const simulator::ClusterSpec cluster{
            .ranksPerHost = 1,
            .clockSkewNs = 3'000'000'000,
            .brief = true,
            .fault = {.kind = simulator::FaultKind::DataLoading, .target = 1, .delayNs = 90'000'000}};
        simulator::writeJob(
            {.vendor = simulator::Vendor::Kineto, .layers = 1, .stacks = false, .cluster = cluster},
            m_scratch.path().toStdU16String());
    }

    void rowsJoinUpAcrossRanks() {
        const ProgramRun done = run({"--json", "--like-peers", "1"});
        QCOMPARE(done.status, 0);
        QCOMPARE(done.rows("kinds")[0].toObject()["kind"], "data_loading");
        QCOMPARE(done.rows("operators")[0].toObject()["rank"], 1);
        std::map<int, std::pair<qint64, qint64>> steps;
        for (const QJsonValue row : done.rows("path")) {
            auto& [startNs, endNs] = steps
                                         .try_emplace(row["step"].toInt(), row["start_ns"].toInteger(),
                                                      row["start_ns"].toInteger())
                                         .first->second;
            QCOMPARE(row["start_ns"].toInteger(), endNs);
            endNs = row["end_ns"].toInteger();
        }
        QCOMPARE(done.rows("what_if").size(), 3);
        for (const QJsonValue row : done.rows("what_if")) {
            QCOMPARE(steps[row["step"].toInt()].second - steps[row["step"].toInt()].first,
                     row["measured_ns"].toInteger());
            QVERIFY(std::abs(row["saving_ns"].toDouble() - 90e6) < 9e6);
        }
    }

    void saysWhatItCannotChange() {
        const ProgramRun alone =
            run({"--rank", "0", "--like-peers", "0", "--faster", "no=such=2", "--no-peer-waits"});
        QCOMPARE(alone.status, 0);
        QVERIFY(alone.out.contains("would still take"));
        QVERIFY(alone.errors.contains("\"no=such\"") && alone.errors.contains("--like-peers") &&
                alone.errors.contains("waiting"));
        QCOMPARE(run({"--end-rank", "5"}).status, 1);
        for (const char* wrong : {"aten::mm", "aten::mm=0", "=2", "aten::mm=nan"})
            QCOMPARE(run({"--faster", wrong}).status, 2);
    }
};

STEPSCOPE_SUITE(CriticalPathCommandTest);

} // namespace tests

#include "critical_path_command_test.moc"
