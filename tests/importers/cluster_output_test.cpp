// msprof-analyze's cluster_analysis_output, opened by itself.
#include "analysis/steps/step_breakdown.h"
#include "importers/digest/digest_loader.h"
#include "importers/digest/recorded_communication.h"
#include "importers/discovery.h"
#include "importers/rank_loader.h"
#include "tests/support/hccl_fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class ClusterOutputTest : public QObject {
    Q_OBJECT

    static inline const QString folder = "job/cluster_analysis_output/";
    static inline const std::string steps =
        "Step,Type,Index,Computing,Communication(Not Overlapped),Communication,Free,Bubble,Preparing,DP "
        "Index,PP Index,TP Index\n"
        "2,rank,1,11.5,2,3,4,1,7,0,1,0\n2,rank,0,10,2,3,4,0,7,0,0,0\n2,stage,\"(0,)\",10,2,3,4,0,7,NA,NA,"
        "NA\n2,stage,\"(1,)\",11.5,2,3,4,1,7,NA,NA,NA\n";
    static inline const std::string groups =
        R"({"collective": [[1, 0]], "p2p": [], "comm_group_parallel_info":
        [{"type": "collective", "rank_set": [
            0, "1"], "group_name": "861", "group_id": "long", "pg_name": "pp"}]})";
    static inline const std::string both =
        hccl::object({{"0", hccl::call(1000, 2)}, {"1", hccl::call(2000, 1)}});
    static inline const std::string links =
        '{' + hccl::link("0-1", "HCCS", 4) + ',' + hccl::link("5-1", "RDMA", 2) + '}';

    static std::string inStep(const std::vector<std::pair<std::string, std::string>>& operators,
                              const std::string& key = "(0, 1)") {
        return hccl::object({{key, hccl::object({{"step2", hccl::object(operators)}})}});
    }

    static void writeText(const Scratch& scratch) {
        scratch.write(folder + "cluster_step_trace_time.csv", steps);
        scratch.write(folder + "communication_group.json", groups);
        scratch.write(folder + "cluster_communication.json",
                      inStep({{"hcom_allReduce__861_0_1@861", both}, {"Total Op Info@861", both}}));
        scratch.write(folder + "cluster_communication_matrix.json",
                      inStep({{"allreduce-total@861", links}, {"Total Op Info@861", links}}));
    }

    static void writeDatabase(const Scratch& scratch) {
        hccl::writeDatabase(scratch.path(folder + "cluster_analysis.db"), R"x(
            CREATE TABLE ClusterStepTraceTime(step, type, "index", computing, communication_not_overlapped, communication, free, bubble, preparing);
            INSERT INTO ClusterStepTraceTime VALUES('2', 'rank', '1', 11.5, 2, 3, 4, 1, 7), ('2', 'rank', '0', 10, 2, 3, 4, 0, 7), ('2', 'stage', '(0)', 10, 2, 3, 4, 0, 7);
            CREATE TABLE CommunicationGroupMapping(rank_set, group_name, group_id, pg_name); INSERT INTO CommunicationGroupMapping VALUES('(0,1)', '861', 'long', 'pp');
            CREATE TABLE ClusterBaseInfo(key, value); INSERT INTO ClusterBaseInfo VALUES('distributed_args', '{"pipeline_model_parallel_size": 2, "world_size": 2}');
            CREATE TABLE HostInfo(hostUid, hostName); INSERT INTO HostInfo VALUES('8', 'n17');
            CREATE TABLE RankDeviceMap(rankId, deviceId, hostUid); INSERT INTO RankDeviceMap VALUES(1, 5, '8');
            CREATE TABLE ClusterCommunicationTime(step, rank_id, hccl_op_name, group_name, start_timestamp, elapsed_time);
            INSERT INTO ClusterCommunicationTime VALUES('step2', 0, 'hcom_allReduce__861_0_1', '861', 1000.0, 2.0),
                ('step2', 1, 'hcom_allReduce__861_0_1', '861', 2000.0, 1.0), ('step2', 1, 'Total Op Info', '861', 0.0, 1.0);
            CREATE TABLE ClusterCommunicationBandwidth AS SELECT step, rank_id, hccl_op_name, group_name, 'HCCS' AS band_type,
                2.0 AS package_size, 2 AS count, 0.25 AS total_duration FROM ClusterCommunicationTime;
            CREATE TABLE ClusterCommunicationMatrix(step, hccl_op_name, group_name, src_rank, dst_rank, transport_type, transit_size, transit_time);
            INSERT INTO ClusterCommunicationMatrix VALUES('step2', 'allreduce-total', '861', 0.0, 1.0, 'HCCS', 4, 0.25),
                ('step2', 'allreduce-total', '861', 5.0, 1.0, 'RDMA', 2, 0.25), ('step2', 'Total Op Info', '861', 0.0, 1.0, 'HCCS', 4, 0.25);)x");
    }

    std::vector<model::DigestPtr> digestsAt(const QString& path) {
        const std::vector<importers::Source> sources = importers::discover({path}).jobs.at(0).sources;
        m_diagnostics.clear();
        return dynamic_cast<const importers::DigestImporter&>(*sources.at(0).importer)
            .readDigests(sources, 2, m_diagnostics, {});
    }

    model::Diagnostics m_diagnostics;

private Q_SLOTS:
    void everyFormGivesTheSame_data() {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("dropped");
        QTest::newRow("the folder") << "text" << folder;
        QTest::newRow("its parent") << "text"
                                    << "job";
        QTest::newRow("one file") << "text" << folder + "communication_group.json";
        QTest::newRow("the database") << "db" << folder + "cluster_analysis.db";
        QTest::newRow("both") << "text db" << folder;
    }

    void everyFormGivesTheSame() {
        QFETCH(QString, form);
        QFETCH(QString, dropped);
        const Scratch scratch;
        if (form.contains("text"))
            writeText(scratch);
        if (form.contains("db"))
            writeDatabase(scratch);
        const std::vector<model::DigestPtr> digests = digestsAt(scratch.path(dropped));
        QVERIFY(m_diagnostics.empty());
        QCOMPARE(digests.size(), 2U);
        const model::RankDigest& second = *digests[1];
        QCOMPARE(hccl::line(second.number, second.worldSize, second.host),
                 form == "text" ? "1 2 -" : "1 2 n17");
        QVERIFY((second.declaredSizes == model::ParallelSizes{1, 2, 1}));
        QCOMPARE(
            hccl::line(second.steps.size(), second.steps.at(0).computingNs, second.steps.at(0).preparingNs),
            "1 11500 7000");
        QCOMPARE(hccl::groupLines(second), QStringList{"861 pp 0,1 1"});
        QCOMPARE(hccl::exchangeLines(second), QStringList{"2 861 allreduce 2000 1000 0 - -"});
        QCOMPARE(hccl::packetLines(second), QStringList{"0 1 2000000 2 4000000 250000"});
        QCOMPARE(hccl::linkLines(*digests[0]), QStringList{"2 861 allreduce - 0 1 1 0 4000000"});
        QCOMPARE(hccl::linkLines(second), QStringList{"2 861 allreduce - 5 1 4 0 2000000"});
        QVERIFY(second.links[0].global);

        const std::vector<analysis::Breakdown> rows =
            analysis::breakDownSteps(loadFolder(scratch.path(dropped)).at(1).rank);
        QCOMPARE(hccl::line(rows.size(), rows.at(0).rank->number, rows.at(0).time.value().bubbleNs),
                 "1 1 1000");
    }

    void olderOutputCutShort() {
        const Scratch scratch;
        scratch.write(folder + "cluster_step_trace_time.csv", steps);
        const std::string calls = inStep({{"hcom_send__822_0@822", both}}, "p2p");
        scratch.write(folder + "cluster_communication.json", calls.substr(0, calls.find("2000")));
        scratch.write(folder + "cluster_communication_matrix.json",
                      inStep({{"hcom_send__822_0@822", links}, {"Total Op Info", links}}, "p2p"));
        const std::vector<model::DigestPtr> digests = digestsAt(scratch.path());
        QCOMPARE(m_diagnostics.size(), 1U);
        QVERIFY(m_diagnostics[0].file.ends_with("cluster_communication.json") && m_diagnostics[0].position);
        QCOMPARE(hccl::groupLines(*digests.at(0)), QStringList({"pipeline 0 pp 0,1 0", "822 - - -"}));
        QCOMPARE(hccl::exchangeLines(*digests[0]), QStringList{"2 822 send 1000 2000 - - -"});
        QCOMPARE(hccl::linkLines(*digests[0]), QStringList{"2 822 send hcom_send__822_0 0 1 1 0 4000000"});
        QVERIFY(digests.at(1)->exchanges.empty());
    }

    void totalsStandInWhereNothingElseIsLeft() {
        const Scratch scratch;
        scratch.write(folder + "cluster_communication.json", inStep({{"Total Op Info@861", both}}));
        scratch.write(folder + "cluster_communication_matrix.json",
                      inStep({{"allreduce-top1@861", links}, {"Total Op Info@861", links}}));
        const std::vector<model::DigestPtr> digests = digestsAt(scratch.path());
        QCOMPARE(hccl::linkLines(*digests.at(0)).filter("total").at(0), "2 861 total - 0 1 1 0 4000000");
        const model::DigestExchange& first = digests[0]->exchanges.at(0);
        const model::DigestExchange& second = digests.at(1)->exchanges.at(0);
        QCOMPARE(hccl::line(first.durationNs, second.durationNs, second.startNs - first.startNs),
                 "2000000 1000000 1000000");
        QCOMPARE(m_diagnostics.at(0).severity, model::Severity::Note);
    }

    void aDamagedPartCostsOnlyItself() {
        const Scratch scratch;
        writeText(scratch);
        scratch.write(folder + "cluster_analysis.db", "not a database at all");
        scratch.write(folder + "cluster_step_trace_time.csv", steps.substr(0, steps.find("2,rank,0") + 10));
        scratch.write(folder + "communication_group.json", "");
        const std::vector<model::DigestPtr> digests = digestsAt(scratch.path());
        QCOMPARE(warningsIn(m_diagnostics), 3);
        QCOMPARE(hccl::exchangeLines(*digests.at(0)), QStringList{"2 861 allreduce 1000 2000 0 - -"});
        QCOMPARE(digests.at(1)->steps.at(0).computingNs, 11500);

        const importers::Discovery empty =
            importers::discover({scratch.write("other/cluster_communication.json", "{")});
        QVERIFY(empty.jobs.empty());
        QCOMPARE(empty.diagnostics.back().severity, model::Severity::Error);
    }

    void besideOrInsideRanksItIsLeftOut() {
        const Scratch scratch;
        writeText(scratch);
        for (const char* rank : {"0", "1"}) {
            scratch.write(QString("job/r%1_ascend_pt/profiler_info_%1.json").arg(rank), "{}");
            scratch.write(QString("job/r%1_ascend_pt/ASCEND_PROFILER_OUTPUT/trace_view.json").arg(rank),
                          traceOf({slice("a", 1, 1)}));
        }
        scratch.write("job/r0_ascend_pt/out/cluster_analysis_output/cluster_step_trace_time.csv", steps);
        const importers::Discovery found = importers::discover({scratch.path("job")});
        QVERIFY(found.diagnostics.empty());
        QCOMPARE(found.jobs.size(), 1U);
        QCOMPARE(found.jobs[0].sources.size(), 2U);
        QVERIFY(std::ranges::all_of(found.jobs[0].sources, importers::hasTimeline));
        QCOMPARE(digestsAt(scratch.path(folder)).size(), 2U);
        scratch.write("baseline/cluster_analysis_output/cluster_step_trace_time.csv", steps);
        QCOMPARE(importers::discover({scratch.path()}).jobs.size(), 2U);
    }

    // Extra: the tool's own outputs, and what it made them from, do not ship with the project.
    void realOutputsAgreeWithTheirRanks() {
        const QString data = STEPSCOPE_SOURCE "/../shared/data/";
        if (!QFileInfo::exists(data))
            QSKIP("the real captures are not in ../shared/data");
        for (const QString job :
             {"ascend/text-level2", "ascend/db-level2", "analyze/inputs/synthetic_8rank"}) {
            const std::vector<model::DigestPtr> digests =
                digestsAt(data + "analyze/cluster/" + QFileInfo(job).fileName());
            const std::vector<importers::Source> sources =
                importers::discover({data + job}).jobs.at(0).sources;
            QVERIFY(m_diagnostics.empty());
            QCOMPARE(digests.size(), sources.size());
            const model::RankDigest own =
                importers::readCommunication(sources.back(), *importers::loadRank(sources.back(), {}).rank);
            QCOMPARE(hccl::packetLines(*digests.back()), hccl::packetLines(own));
            QVERIFY(std::ranges::equal(digests.back()->exchanges, own.exchanges, {},
                                       &model::DigestExchange::durationNs,
                                       &model::DigestExchange::durationNs));
        }
        QCOMPARE(digestsAt(data + "analyze/insight/baseline_cluster").size(), 16U);
    }
};

STEPSCOPE_SUITE(ClusterOutputTest);

} // namespace tests

#include "cluster_output_test.moc"
