// What a rank's files say about its groups, collectives and links.
#include "importers/digest/declared_groups.h"
#include "importers/digest/exchange_names.h"
#include "importers/digest/recorded_communication.h"
#include "importers/discovery.h"
#include "importers/rank_loader.h"
#include "tests/support/events.h"
#include "tests/support/hccl_fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class RecordedCommunicationTest : public QObject {
    Q_OBJECT

    static inline const QString output = "r_ascend_pt/ASCEND_PROFILER_OUTPUT/";
    static inline const std::string metadata = R"({"distributed_args": {"tensor_model_parallel_size": 2,
        "pipeline_model_parallel_size": 3, "data_parallel_size": 1, "rank": 3, "world_size": 6},
        "parallel_group_info": {"group_name_tp_0": {"group_name": "tp", "group_rank": 1, "global_ranks": [2, 3]}}})";
    static inline const std::string calls = hccl::object(
        {{"step3", hccl::object({{"p2p", hccl::object({{"hcom_send__77_4_1@9077", hccl::call(5000, 1)}})},
                                 {"collective", hccl::object({{"hcom_allReduce__861_7_1@" + hccl::tensorGroup,
                                                               hccl::call(1000, 2)},
                                                              {"Total Op Info", hccl::call(0, 2)}})}})}});
    static inline const std::string matrix = hccl::object(
        {{"step3",
          hccl::object(
              {{"p2p", hccl::object(
                           {{"send-top1@9077", '{' + hccl::link("1-2", "RDMA", 4, "hcom_send__77_4_1") + '}'},
                            {"send-total@9077", '{' + hccl::link("1-1", "LOCAL", 1) + ',' +
                                                    hccl::link("1-2", "RDMA", 4) + '}'}})}})}});
    static inline const std::string analysis = R"(
        CREATE TABLE StepTraceTime(step, computing, communication_not_overlapped, communication, free);
        INSERT INTO StepTraceTime VALUES('3', 1, 1, 1, 1);
        CREATE TABLE CommAnalyzerTime(hccl_op_name, group_name, start_timestamp, elapse_time, transit_time, wait_time, synchronization_time, step, type);
        INSERT INTO CommAnalyzerTime VALUES('hcom_allReduce__861_7_1', '12792599481263458861', 1000, 2.0, 0.25, 0.5, 1e-05, 'step3', 'collective'),
            ('hcom_send__77_4_1', '9077', 5000.0, 1, 0.25, 0.5, 1e-05, 'step3', 'p2p');
        CREATE TABLE CommAnalyzerBandwidth AS SELECT hccl_op_name, group_name, step, type, transport_type, 4.0 AS transit_size,
            0.25 AS transit_time, package_size, count, total_duration FROM CommAnalyzerTime,
            (SELECT 'SDMA' AS transport_type, 0 AS package_size, 0 AS count, 0 AS total_duration UNION SELECT 'HCCS', 2.0, 2, 0.25);
        CREATE TABLE CommAnalyzerMatrix(hccl_op_name, group_name, src_rank, dst_rank, transport_type, transit_size, transit_time, step, type, op_name);
        INSERT INTO CommAnalyzerMatrix VALUES('send-top1', '9077', '1', '2', 'RDMA', 4, 0.25, 'step3', 'p2p', 'hcom_send__77_4_1'),
            ('send-total', '9077', '1', '1', 'LOCAL', 1, 0.25, 'step3', 'p2p', ''), ('send-total', '9077', '1', '2', 'RDMA', 4, 0.25, 'step3', 'p2p', '');)";
    static inline const std::string timeline =
        traceOf({R"({"ph":"M","name":"process_name","pid":9,"args":{"name":"HCCL"}})",
                 R"({"ph":"M","name":"thread_name","pid":9,"tid":0,"args":{"name":"Group 0 Communication"}})",
                 events::op("ProfilerStep#3", 500, 9000),
                 slice("hcom_allReduce__861_7_1", 1004, 2000,
                       R"("pid":9,"tid":0,"args":{"count":100,"data_type":"FP16"})"),
                 slice("hcom_send__77_4_1", 5004, 1000, R"("pid":9,"tid":0)")});

    // With the diagnostics of loading the rank.
    static model::RankDigest digestAt(const QString& path) {
        const importers::Source source = importers::discover({path}).jobs.at(0).sources.at(0);
        const importers::Loaded loaded = importers::loadRank(source, {});
        if (!loaded.rank)
            qFatal("%s", loaded.diagnostics.at(0).message.c_str());
        model::RankDigest digest = importers::readCommunication(source, *loaded.rank);
        std::ranges::copy(loaded.diagnostics, std::back_inserter(digest.diagnostics));
        return digest;
    }

    static model::RankDigest kinetoDigest(const std::string& distributed,
                                          const std::vector<std::string>& events) {
        std::string list;
        for (const std::string& event : events)
            list += (list.empty() ? "" : ",\n") + event;
        const Scratch scratch;
        return digestAt(scratch.write("a.pt.trace.json", R"({"schemaVersion":1,"distributedInfo":{)" +
                                                             distributed + R"(},"traceEvents":[)" + list +
                                                             "]}"));
    }

    static std::string nccl(const std::string& collective, double ts, const std::string& more) {
        return slice("ncclDevKernel_Generic(ncclWork*)", ts, 5,
                     R"("pid":0,"tid":7,"cat":"kernel","args":{"Collective name":")" + collective +
                         R"(","In msg nelems":10,"dtype":"Float",)" + more + '}');
    }

private Q_SLOTS:
    void names() {
        namespace names = importers::communication;
        QCOMPARE(names::hcclHashOf("group_name_tp_0"), hccl::tensorGroup);
        for (const auto& [name, type] :
             std::map<std::string, std::string>{{"hcom_reduceScatter__483_4", "reducescatter"},
                                                {"Default/net/AllReduce-op5_0", "allreduce"},
                                                {"_allgather_base", "allgather"},
                                                {"gloo:all_to_all", "alltoall"},
                                                {"ncclDevKernel_SendRecv(x)", "sendrecv"},
                                                {"nccl:recv 1<-0", "receive"},
                                                {"hcom_novel__1_2_1", "novel"},
                                                {"alltoallv-top1", "alltoallv"}})
            QCOMPARE(names::typeInName(name), type);
        QCOMPARE(names::parseHcclName("hcom_send__022_5").groupDigits, std::string_view("022"));
        QCOMPARE(names::parseHcclName("hcom_allReduce__271_5_1").sequence, 5);
        QVERIFY(names::parseHcclName("hcom_allReduce__271_0_2").sequence > 5);
        QCOMPARE(names::processGroupRanks("[1, 3, ..., 9]", 5, 10), (std::vector{1, 3, 5, 7, 9}));
        QCOMPARE(names::processGroupRanks("[]", 3, 3), (std::vector{0, 1, 2}));
        QVERIFY(names::processGroupRanks("[1, 3, ..., 8]", 5, 10).empty());
        QVERIFY(names::processGroupRanks("[]", 2'000'000'000, 2'000'000'000).empty());
    }

    void textAndDatabaseGiveTheSame_data() {
        QTest::addColumn<QString>("form");
        for (const char* form : {"text", "database", "database and text", "text beside a broken database"})
            QTest::newRow(form) << form;
    }

    void textAndDatabaseGiveTheSame() {
        QFETCH(QString, form);
        const Scratch scratch;
        scratch.write("r_ascend_pt/profiler_metadata.json", metadata);
        if (form.contains("text")) {
            scratch.write(output + "communication.json", calls);
            scratch.write(output + "communication_matrix.json", matrix);
            scratch.write(output + "step_trace_time.csv",
                          "Step,Computing,Communication(Not Overlapped),Communication,Free\n3,1,1,1,1\n");
        }
        if (form.contains("broken"))
            scratch.write(output + "analysis.db", "SQLite format 3 and no more");
        else if (form.contains("database"))
            hccl::writeDatabase(scratch.path(output + "analysis.db"), analysis);
        const model::RankDigest digest = digestAt(scratch.path());
        QCOMPARE(warningsIn(digest.diagnostics), form.contains("broken") ? 1 : 0);
        QCOMPARE(hccl::line(digest.number, digest.worldSize, digest.backend, digest.steps.size()),
                 "3 6 hccl 1");
        QVERIFY((digest.declaredSizes == model::ParallelSizes{2, 3, 1}));
        QCOMPARE(hccl::groupLines(digest), QStringList({"12792599481263458861 tp 2,3 1", "9077 - - 1"}));
        QCOMPARE(hccl::exchangeLines(digest), QStringList({"3 12792599481263458861 allreduce 1000 2000 7 - -",
                                                           "3 9077 send 5000 1000 - 2 -"}));
        const model::DigestExchange& send = digest.exchanges[1];
        QCOMPARE(hccl::line(send.transitNs, send.waitNs, send.synchronisationNs), "250000 500000 10");
        QCOMPARE(send.kind, model::ExchangeKind::Send);
        QCOMPARE(hccl::packetLines(digest),
                 QStringList({"0 1 2000000 2 4000000 250000", "1 1 2000000 2 4000000 250000"}));
        QCOMPARE(hccl::linkLines(digest),
                 QStringList({"3 9077 send hcom_send__77_4_1 1 2 4 1 4000000",
                              "3 9077 send - 1 1 0 0 1000000", "3 9077 send - 1 2 4 0 4000000"}));
    }

    void groupsComeFromTheProfilersDatabaseToo() {
        const Scratch scratch;
        hccl::writeDatabase(scratch.path(output + "ascend_pytorch_profiler_3.db"), R"(
            CREATE TABLE STRING_IDS(id, value); INSERT INTO STRING_IDS VALUES(1, 'hcom_allGather__861_0_1'), (2, 'hcom_broadcast__123_0_1'), (3, '5550123');
            CREATE TABLE COMMUNICATION_OP(opName, startNs, endNs, groupName); INSERT INTO COMMUNICATION_OP VALUES(1, 1000, 3000, 0), (2, 4000, 5000, 3);
            CREATE TABLE HOST_INFO(hostName); INSERT INTO HOST_INFO VALUES('n17');
            CREATE TABLE META_DATA(name, value); INSERT INTO META_DATA VALUES('parallel_group_info',
                '{"group_name_tp_0": {"group_name": "tp", "global_ranks": [2, 3]}}');)");
        const model::RankDigest digest = digestAt(scratch.path());
        QCOMPARE(digest.host, "n17");
        QCOMPARE(hccl::groupLines(digest), QStringList({"12792599481263458861 tp 2,3 1", "5550123 - - -"}));
        QCOMPARE(hccl::exchangeLines(digest), QStringList({"- 12792599481263458861 allgather 1 2 0 - -",
                                                           "- 5550123 broadcast 4 1 0 - -"}));
    }

    // msprof's own files name no step and no kind, and like older ones list each call's links.
    void filesOfMsprof() {
        const Scratch scratch;
        scratch.write("PROF_1/mindstudio_profiler_output/msprof_20250101000000.json", timeline);
        scratch.write("PROF_1/analyze/communication.json",
                      hccl::object({{"hcom_send__77_4_1@9077", hccl::call(5000, 1)}}));
        scratch.write("PROF_1/analyze/communication_matrix.json",
                      hccl::object({{"hcom_send__77_4_1@9077", '{' + hccl::link("0-8", "RDMA", 4) + '}'},
                                    {"Total Op Info", '{' + hccl::link("0-8", "RDMA", 4) + '}'}}));
        const model::RankDigest digest = digestAt(scratch.path());
        QCOMPARE(hccl::exchangeLines(digest), QStringList{"3 9077 send 5004 1000 - 8 -"});
        QCOMPARE(hccl::linkLines(digest), QStringList{"3 9077 send hcom_send__77_4_1 0 8 4 0 4000000"});
    }

    void theTimelineFillsInForWhatTheFileLost() {
        const Scratch scratch;
        scratch.write("r_ascend_pt/profiler_metadata.json", metadata);
        scratch.write(output + "trace_view.json", timeline);
        const QString allReduce = "3 12792599481263458861 allreduce 1004 2000 7 - 200";
        QCOMPARE(hccl::exchangeLines(digestAt(scratch.path())),
                 QStringList({allReduce, "3 77 send 5004 1000 - - -"}));
        for (const std::size_t size : {calls.find("hcom_allReduce") + 99, calls.size()}) {
            scratch.write(output + "communication.json", calls.substr(0, size));
            const model::RankDigest digest = digestAt(scratch.path());
            QCOMPARE(hccl::exchangeLines(digest), QStringList({allReduce, "3 9077 send 5004 1000 - - -"}));
            QCOMPARE(digest.exchanges[0].transitNs.has_value(), size == calls.size());
            QCOMPARE(warningsIn(digest.diagnostics), size == calls.size() ? 0 : 1);
        }
    }

    void aCutAnywhereKeepsWhatCameBefore() {
        const Scratch scratch;
        scratch.write(output + "communication_matrix.json", matrix);
        std::size_t kept = 0;
        for (std::size_t size = 0; size < calls.size(); size += 23) {
            scratch.write(output + "communication.json", calls.substr(0, size));
            const model::RankDigest digest = digestAt(scratch.path());
            QCOMPARE(warningsIn(digest.diagnostics), 1);
            QCOMPARE(digest.links.size(), 3U);
            QVERIFY(std::exchange(kept, digest.exchanges.size()) <= digest.exchanges.size());
        }
        QCOMPARE(kept, 2U);
    }

    void entriesThatAreNotValidAreCounted() {
        const Scratch scratch;
        scratch.write(output + "communication.json", hccl::object({{"a@1", hccl::call(1, -1)},
                                                                   {"b@1", hccl::call(2, -2)},
                                                                   {"c@1", "7"},
                                                                   {"d@1", hccl::call(3, 1)}}));
        const model::RankDigest digest = digestAt(scratch.path());
        QCOMPARE(hccl::exchangeLines(digest), QStringList{"- 1 d 3 1000 - - -"});
        QCOMPARE(hccl::line(digest.diagnostics.at(0).count, digest.diagnostics.at(1).count), "1 2");
    }

    void ncclKernelsWithDetails() {
        const std::string pipeline =
            R"("Process Group Name":"5","Process Group Description":"PIPELINE_MODEL_PARALLEL_GROUP","Process Group Ranks":"[1, 3, 5]")";
        const std::string world = R"("Process Group Name":"0","Seq":)";
        for (const int last : {12, 20}) { // without and with a gap
            const model::RankDigest digest = kinetoDigest(
                R"("backend":"nccl","rank":3,"world_size":6,"pg_config":[{"pg_name":"0","pg_desc":"default_pg","pg_size":6,"ranks":[]}])",
                {nccl("allreduce", 50, world + "9"), events::step(1, 100, 100), events::step(2, 200, 100),
                 nccl("allreduce", 110, world + "10"),
                 nccl("recv", 120, pipeline + R"(,"Src Rank":1,"Seq":4)"),
                 nccl("_allgather_base", 130, world + std::to_string(last - 1)),
                 nccl("send", 210, pipeline + R"(,"Dst Rank":5)"),
                 nccl("allreduce", 310, world + std::to_string(last))});
            QCOMPARE(digest.backend, "nccl");
            QCOMPARE(hccl::groupLines(digest),
                     QStringList({"0 default_group 0,1,2,3,4,5 3", "5 pp 1,3,5 1"}));
            QCOMPARE(
                hccl::exchangeLines(digest),
                QStringList({"1 0 allreduce 110 5 10 - 40", "1 5 receive 120 5 - 0 40",
                             QString("1 0 allgather 130 5 %1 - 40").arg(last - 1), "2 5 send 210 5 - 2 40",
                             QString("2 0 allreduce 310 5 %1 - 40").arg(last)}));
            QCOMPARE(digest.diagnostics.size(), 1U); // the one before the first step
        }
    }

    void olderNcclKernelsAreKnownByTheirLaunch() {
        const model::RankDigest digest = kinetoDigest(
            R"("rank":0)", {events::host("user_annotation", "nccl:all_to_all", 10, 10, 1,
                                         R"("Input Dims":[[8,4]],"Input type":["long"])"),
                            events::launch(1, 12), events::host("user_annotation", "nccl:send 0->3", 30, 10),
                            events::launch(2, 32), events::kernel("ncclKernel_SendRecv_RING", 1, 40, 5),
                            events::kernel("ncclKernel_SendRecv_RING", 2, 50, 5, 8),
                            events::kernel("ncclKernel_AllReduce_RING", 3, 60, 5)});
        QCOMPARE(hccl::exchangeLines(digest),
                 QStringList({"- stream 1 alltoall 40 5 - - 256", "- stream 2 send 50 5 - 3 -",
                              "- stream 1 allreduce 60 5 - - -"}));
    }

    void glooOnWorkerThreads() {
        const std::string tensor = R"("Input Dims":[[25]],"Input type":["float"])";
        const model::RankDigest digest = kinetoDigest(
            R"("backend":"gloo","rank":1,"pg_config":[{"pg_name":"0","ranks":[0,1]}])",
            {events::step(4, 1, 100), events::host("user_annotation", "gloo:all_reduce", 30, 9, 2, tensor),
             events::host("user_annotation", "gloo:broadcast", 20, 30, 3)});
        QCOMPARE(hccl::groupLines(digest), QStringList{"0 - 0,1 1"});
        QCOMPARE(hccl::exchangeLines(digest),
                 QStringList({"4 0 broadcast 20 30 - - -", "4 0 allreduce 30 9 - - 100"}));
    }

    // Extra: these do not ship with the project.
    void realCaptures() {
        const QString data = STEPSCOPE_SOURCE "/../shared/data/";
        if (!QFileInfo::exists(data))
            QSKIP("the real captures are not in ../shared/data");
        for (const auto& [folder, counts] :
             std::map<QString, QString>{{"ascend/text-level2", "hccl 1 4 8 48"},
                                        {"ascend/db-level2", "hccl 1 4 8 48"},
                                        {"ascend/text-level0", "hccl 1 4 0 0"},
                                        {"analyze/insight/test_rank_0", "hccl 4 28 18 111"},
                                        {"kineto/nccl", "nccl 1 21 0 0"},
                                        {"kineto/multi-rank", "nccl 2 10 0 0"},
                                        {"ddp/healthy", "gloo 1 6 0 0"}}) {
            const model::RankDigest digest = digestAt(data + folder);
            QCOMPARE(warningsIn(digest.diagnostics), 0);
            QCOMPARE(hccl::line(digest.backend, digest.groups.size(), digest.exchanges.size(),
                                digest.packets.size(), digest.links.size()),
                     counts);
        }
    }
};

STEPSCOPE_SUITE(RecordedCommunicationTest);

} // namespace tests

#include "recorded_communication_test.moc"
