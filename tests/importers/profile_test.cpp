// What a trace becomes: tracks and their roles, steps, counters, flows and launches.
#include "analysis/ranks/rank_facts.h"
#include "model/relations.h"
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace tests {

class ProfileTest : public QObject {
    Q_OBJECT

    static std::string meta(const char* what, const char* ids, const char* args) {
        return std::string(R"({"ph":"M","name":")") + what + "\"," + ids + R"(,"args":{)" + args + "}}";
    }
    static std::string flow(const char* phase, const char* category, int tsUs, int tid, int id = 7) {
        return QString(R"({"ph":"%1","cat":"%2","ts":%3,"tid":%4,"id":%5,"bp":"e"})")
            .arg(phase, category)
            .arg(tsUs)
            .arg(tid)
            .arg(id)
            .toStdString();
    }
    static QStringList arrowsOf(const model::Rank& rank) {
        QStringList arrows;
        for (const model::FlowSet& set : rank.flows) {
            for (const model::Flow arrow : set.bySource)
                arrows << QString::fromStdString(std::string(rank.name(arrow.from)) + '>' +
                                                 std::string(rank.name(arrow.to)));
        }
        return arrows;
    }
    static std::string contentOf(const std::filesystem::path& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    static void compareWithTruth(const model::RankPtr& rank, const simulator::RankTruth& truth) {
        const analysis::RankFacts facts = analysis::countRank(rank);
        QCOMPARE(rank->number, truth.rank);
        QCOMPARE(rank->device, truth.device);
        QCOMPARE((std::vector{facts.slices, facts.instants, facts.counterSamples, facts.flows,
                              facts.totalDurationNs}),
                 (std::vector{truth.slices, truth.instants, truth.counterSamples, truth.flows,
                              truth.totalDurationNs}));
        QCOMPARE(facts.time, (model::TimeRange{truth.startNs, truth.endNs}));
        QVERIFY(std::ranges::equal(rank->steps, truth.steps, {}, &model::Step::number));
        std::multiset<std::tuple<std::string_view, model::Nanos, std::string_view>> launches;
        for (const model::Launch& launch : rank->launches) {
            if (model::isKernelOrCollective(rank->slices.kind[launch.work]) && launch.op != model::noSlice &&
                launch.call != model::noSlice)
                launches.emplace(rank->name(launch.work), rank->slices.startNs[launch.work],
                                 rank->name(launch.op));
        }
        QCOMPARE(facts.kernels, std::ssize(truth.kernels));
        for (const simulator::KernelTruth& kernel : truth.kernels)
            QVERIFY2(launches.contains({kernel.name, kernel.startNs, kernel.launchedBy}),
                     kernel.name.c_str());
    }

private Q_SLOTS:
    void simulatedJobsReadAsTheyWereWritten() {
        for (const simulator::Vendor vendor : {simulator::Vendor::Ascend, simulator::Vendor::Kineto}) {
            for (const bool gzip : {false, true}) {
                const Scratch scratch;
                const auto truths = simulator::writeJob({vendor, 3, 2, 2, gzip ? 5U : 6U, gzip},
                                                        QDir(scratch.path()).filesystemPath());
                const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
                QCOMPARE(loaded.size(), truths.size());
                for (std::size_t i = 0; i < truths.size(); ++i) {
                    QCOMPARE(loaded[i].diagnostics.size(), 0U);
                    compareWithTruth(loaded[i].rank, truths[i]);
                }
            }
        }
    }

    void theSimulatorFollowsItsSeed() {
        const auto write = [](std::uint64_t seed) {
            const Scratch scratch;
            return contentOf(simulator::writeJob({.ranks = 1, .steps = 1, .layers = 1, .seed = seed},
                                                 QDir(scratch.path()).filesystemPath())[0]
                                 .trace);
        };
        QVERIFY(write(1) == write(1));
        QVERIFY(write(1) != write(2));
    }

    void tracksHonourNamesOrderAndRoles() {
        const model::RankPtr rank =
            loadText(traceOf({slice("gemm", 1, 1, R"("cat":"kernel","pid":0,"tid":7)"),
                              slice("ncclKernel", 1, 1, R"("cat":"kernel","pid":0,"tid":20)"),
                              slice("Memcpy", 1, 1, R"("cat":"gpu_memcpy","pid":0,"tid":3)"),
                              slice("op", 1, 5, R"("cat":"cpu_op","pid":9,"tid":9)"),
                              slice("frame", 2, 9, R"("cat":"python_function","pid":9,"tid":9)"),
                              meta("process_labels", R"("pid":0)", R"("labels":"GPU 0")"),
                              meta("process_sort_index", R"("pid":0)", R"("sort_index":5000000)"),
                              meta("process_sort_index", R"("pid":9)", R"("sort_index":9)"),
                              meta("thread_name", R"("pid":9,"tid":9)", R"("name":"old")"),
                              meta("thread_name", R"("pid":9,"tid":"9")", R"("name":"main ")"),
                              meta("process_labels", R"("pid":1)", R"("labels":"GPU 1")")}))
                .rank;
        QStringList titles;
        std::vector<model::TrackRole> roles;
        for (const model::Track& track : rank->tracks) {
            if (track.derived)
                continue;
            titles << QString::fromStdString(rank->trackTitle(track));
            roles.push_back(track.role);
        }
        QCOMPARE(titles, (QStringList{"Process 9 / main", "Process 9 / main stack", "GPU 0 / Stream 3",
                                      "GPU 0 / Stream 7", "GPU 0 / Stream 20"}));
        using enum model::TrackRole;
        QVERIFY((roles == std::vector{Framework, PythonStack, Copy, Compute, Communication}));
        QCOMPARE(rank->slices.selfNs[sliceNamed(*rank, "op")], 5000);
    }

    void countersSplitIntoSeriesWithUnits() {
        const model::RankPtr rank =
            loadText(traceOf({R"x({"ph":"C","name":"HBM","ts":1,"args":{"Read(MB/s)":2.5}})x",
                              R"({"ph":"C","name":"pmu","ts":1,"args":{"value":4,"acc_id":1}})",
                              R"({"ph":"C","name":"q","ts":1,"args":{"in":1,"out":"2"}})"}))
                .rank;
        QStringList series;
        for (const model::Counter& counter : rank->counters)
            series << QString::fromStdString(counter.name + '|' + counter.unit + '|') +
                          QString::number(counter.samples().at(0).value);
        QCOMPARE(series, (QStringList{"HBM|MB/s|2.5", "pmu 1||4", "q in||1", "q out||2"}));
        QCOMPARE(rank->recordedCounterSamples, 3);
    }

    void aProfilerFlowPrefersItsCorrelationThenTheShortest() {
        const std::vector<std::string> slices{
            slice("outer", 1, 9, R"("tid":1,"args":{"correlation":7})"), slice("inner", 1, 2, R"("tid":1)"),
            slice("k1", 20, 1, R"("tid":2)"), slice("k2", 22, 1, R"("tid":2)")};
        const auto arrows = [&](const std::vector<std::string>& flows) {
            std::vector<std::string> events = slices;
            events.insert(events.end(), flows.begin(), flows.end());
            return arrowsOf(*loadText(traceOf(events)).rank);
        };
        QCOMPARE(arrows({flow("f", "ac2g", 20, 2), flow("s", "ac2g", 1, 1), flow("f", "ac2g", 22, 2)}),
                 (QStringList{"outer>k1", "outer>k2"}));
        QCOMPARE(arrows({flow("s", "ac2g", 1, 1, 8), flow("f", "ac2g", 20, 2, 8)}), QStringList{"inner>k1"});
        QCOMPARE(arrows({flow("s", "ac2g", 1, 1), flow("f", "ac2g", 19, 2)}), QStringList{});
        QCOMPARE(arrows({flow("f", "mine", 22, 2), flow("t", "mine", 21, 2), flow("s", "mine", 5, 1)}),
                 (QStringList{"outer>k1", "k1>k2"}));
    }

    void manyFlowsBindAlikeOnAnyNumberOfThreads() {
        std::vector<std::string> events;
        QStringList expected;
        for (int id = 1; id <= 12'000; ++id) { // three points each, so that threads would cut some in two
            const std::string number = std::to_string(id);
            events.insert(events.end(),
                          {slice("c" + number, id * 10, 1, R"("tid":1)"),
                           slice("k" + number, id * 10 + 2, 3, R"("tid":2)"),
                           flow("s", "ac2g", id * 10, 1, id), flow("f", "ac2g", id * 10 + 2, 2, id),
                           flow("f", "ac2g", id * 10 + 3, 2, id)});
            expected << QStringList(2, QString("c%1>k%1").arg(id));
        }
        for (const int threads : {1, 2, 3}) {
            const model::RankPtr rank = loadText(traceOf(events), 0, threads).rank;
            QCOMPARE(arrowsOf(*rank), expected);
            QCOMPARE(rank->recordedFlows, expected.size());
        }
    }

    void aKernelFindsItsOperatorWithoutFlows() {
        const model::RankPtr rank =
            loadText(traceOf({slice("ProfilerStep#3", 0, 10, R"("cat":"user_annotation")"),
                              slice("aten::mm", 1, 5, R"("cat":"cpu_op")"),
                              slice("launch", 2, 1, R"("cat":"cuda_runtime","args":{"correlation":4})"),
                              slice("gemm", 50, 1, R"("cat":"kernel","tid":7,"args":{"correlation":4})")}))
                .rank;
        const model::SliceId kernel = sliceNamed(*rank, "gemm");
        QCOMPARE(rank->launchOf(kernel)->op, sliceNamed(*rank, "aten::mm"));
        QCOMPARE(rank->stepOf(kernel)->number, 3);
        QCOMPARE(model::chainThrough(*rank, sliceNamed(*rank, "aten::mm")).at(0).flow,
                 (model::Flow{sliceNamed(*rank, "launch"), kernel}));
    }
};

STEPSCOPE_SUITE(ProfileTest);

} // namespace tests

#include "profile_test.moc"
