// The rules about collectives, and all rules about operators on simulated jobs.
#include "tests/simulator/simulator.h"
#include "tests/support/hccl_fixtures.h"
#include "tests/support/made_capture.h"
#include "tests/support/suite.h"

namespace tests {

class MessageAdviceTest : public QObject {
    Q_OBJECT

    struct Message {
        double megabytes;
        double milliseconds;
        std::string transport = "HCCS";
        std::string packets;
    };

    // One starts every 10 ms, and lasts for its transit and 1 ms more.
    static MadeCapture sending(const std::vector<Message>& messages) {
        MadeCapture capture;
        std::vector<std::pair<std::string, std::string>> operators;
        for (const Message& message : messages) {
            const std::string name = "hcom_" + std::to_string(operators.size());
            const double startUs = 10'000.0 * static_cast<double>(operators.size());
            const std::string transit = std::to_string(message.milliseconds);
            const std::string times =
                hccl::object({{"Start Timestamp(us)", std::to_string(startUs)},
                              {"Elapse Time(ms)", std::to_string(message.milliseconds + 1)},
                              {"Transit Time(ms)", transit}});
            const std::string moved = hccl::object({{"Transit Size(MB)", std::to_string(message.megabytes)},
                                                    {"Transit Time(ms)", transit},
                                                    {"Size Distribution", '{' + message.packets + '}'}});
            operators.emplace_back(name + "@7", hccl::object({{"Communication Time Info", times},
                                                              {"Communication Bandwidth Info",
                                                               hccl::object({{message.transport, moved}})}}));
            capture.inProcess("HCCL", 4, 0, name, startUs, 1000 * (message.milliseconds + 1));
        }
        operators.emplace_back("Total Op Info", operators.front().second);
        capture.files["ASCEND_PROFILER_OUTPUT/communication.json"] =
            hccl::object({{"step4", hccl::object({{"collective", hccl::object(operators)}})}});
        return capture;
    }

    static MadeCapture withTasks(int bytes, const std::string& link) {
        const auto task = [&](int size) {
            return R"x("transport type":"SDMA","link type":")x" + link + R"x(","size(Byte)":)x" +
                   std::to_string(size);
        };
        MadeCapture capture;
        capture.events.emplace_back(
            R"({"ph":"M","name":"thread_name","pid":4,"tid":1,"args":{"name":"Plane 0"}})");
        capture.events.emplace_back(
            R"({"ph":"M","name":"thread_name","pid":4,"tid":0,"args":{"name":"Group 0 Communication"}})");
        capture.inProcess("HCCL", 4, 0, "hcom_0", 0, 500);
        capture.inProcess("HCCL", 4, 1, "Memcpy", 10, 100, task(1024))
            .inProcess("HCCL", 4, 1, "Reduce_Inline", 200, 100, task(bytes));
        return capture;
    }

    static QStringList findingsOf(const QString& folder) {
        const AdvisedRank advised(folder);
        QStringList findings;
        for (const analysis::advice::Rule& rule : analysis::advice::operatorRules())
            findings << rule.id + (": " + verdictOf(rule.check(advised.subject),
                                                    {"name", "seen", "count", "total_ns"}));
        return findings;
    }

    // The simulator writes no info.json.
    static void stateDevice(const Scratch& scratch, int megahertz) {
        for (const QString& rank : QDir(scratch.path("job")).entryList({"*_ascend_pt"}))
            scratch.write("job/" + rank + "/PROF_1/device_0/info.json.0",
                          R"({"DeviceInfo":[{"ai_core_num":7,"aiv_num":14,"aic_frequency":)" +
                              std::to_string(megahertz) + "}]}");
    }

private Q_SLOTS:
    void smallMessagesAreMeasuredAgainstTheLargeOnes() {
        QCOMPARE(verdictOf(sending({{4, 1}, {32, 2}}).ask("small_packets")), "hcom_0|750000");
        QCOMPARE(verdictOf(sending({{0.5, 1, "RDMA"}, {32, 2}}).ask("small_packets")), "hcom_0|");
        QCOMPARE(verdictOf(sending({{1, 1, "RDMA"}, {16, 2}}).ask("small_packets")), "quiet");
    }
    void theTotalIsNoOperator() {
        // Counted as one, it would be a second small one among six.
        QCOMPARE(verdictOf(sending({{4, 1}, {32, 2}, {32, 2}, {32, 2}, {32, 2}}).ask("small_packets")),
                 "quiet");
    }
    void smallNcclMessagesCostTheirLatency() {
        const auto sent = [](int times, int elements) {
            MadeCapture capture;
            for (int i = 0; i < times; ++i)
                capture.launch("ncclKernel_AllReduce", 100 * i, 100 * i + 5, 20 + i,
                               elements > 0
                                   ? R"("Collective name":"allreduce","dtype":"Float","In msg nelems":)" +
                                         std::to_string(elements)
                                   : "");
            return capture.ask("small_packets");
        };
        QCOMPARE(verdictOf(sent(4, 1000)), "allreduce|60000");
        QVERIFY(advises(sent(4, 1000), "bucket_cap_mb"));
        QCOMPARE(verdictOf(sent(3, 1000)), "quiet");
        QCOMPARE(verdictOf(sent(4, 250'000)), "quiet");
        QCOMPARE(verdictOf(sent(4, 0)), "lacks");
    }

    void contentionNeedsALowBandwidthBesideAProduct() {
        const auto beside = [](const std::string& type, double megabytes) {
            return verdictOf(
                sending({{megabytes, 2}, {4, 2}}).add({type, "AI_CORE"}).ask("bandwidth_contention"));
        };
        QCOMPARE(beside("MatMulV2", 28), "hcom_0|");
        QCOMPARE(beside("MatMulV2", 29), "quiet");
        QCOMPARE(beside("Conv2D", 28), "quiet");
    }

    void unalignedPacketsAreMeasuredAgainstTheAlignedOnes() {
        const auto with = [](const std::string& packets, const std::string& transport = "HCCS") {
            return verdictOf(sending({{2, 1, transport, packets}}).ask("byte_alignment"));
        };
        QCOMPARE(with(R"("1.024":[1,0.1024],"1.000001":[1,0.2000002])"), "hcom_0|500000");
        QCOMPARE(with(R"("1.024":[2,1],"0.0005":[1,0.1])"), "quiet");
        QCOMPARE(with(R"("1.000001":[2,1])", "RDMA"), "quiet");
    }
    void withoutTheAnalysisTheTasksTell() {
        QCOMPARE(verdictOf(withTasks(768, "HCCS").ask("byte_alignment")), "hcom_0|50000");
        QCOMPARE(verdictOf(withTasks(2048, "HCCS").ask("byte_alignment")), "quiet");
        QVERIFY(withTasks(768, "ON_CHIP").ask("byte_alignment").observations.empty());
        QCOMPARE(verdictOf(MadeCapture().inProcess("HCCL", 4, 0, "hcom_0", 0, 500).ask("byte_alignment")),
                 "lacks");
    }

    void aPlantedLowClockCostsWhatItsRemedySaves() {
        const simulator::JobSpec spec{.layers = 2,
                                      .form = simulator::Form::Text,
                                      .cluster =
                                          simulator::ClusterSpec{.fault = {simulator::FaultKind::Frequency}}};
        const Scratch scratch;
        simulator::writeJob(spec, scratch.path("job").toStdU16String());
        stateDevice(scratch, 1800);
        const AdvisedRank advised(scratch.path());
        const model::Nanos savingNs =
            advised.graph.savingNs(advised.ask("frequency").observations.at(0).remedy.value(), 0);
        const model::Nanos costNs = simulator::truthOf(spec).costNs;
        QVERIFY2(std::abs(savingNs - costNs) < costNs / 10,
                 qPrintable(QString("%1 for %2").arg(savingNs).arg(costNs)));
    }

    void textAndDatabaseGiveTheSameFindings() {
        std::vector<QStringList> findings;
        for (const simulator::Form form : {simulator::Form::Text, simulator::Form::Database}) {
            const Scratch scratch;
            simulator::writeJob({.layers = 2, .form = form}, scratch.path("job").toStdU16String());
            stateDevice(scratch, 2000);
            findings.push_back(findingsOf(scratch.path()));
        }
        QCOMPARE(findings[1], findings[0]);
        QVERIFY(findings[0].filter("blocks on").size() == 1 && findings[0].filter("|").size() >= 5);
    }
};

STEPSCOPE_SUITE(MessageAdviceTest);

} // namespace tests

#include "message_advice_test.moc"
