#include "importers/job_loader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class DiscoveryTest : public QObject {
    Q_OBJECT

    static std::string kineto(int rank, int tsUs = 1) {
        return R"({"schemaVersion":1,"distributedInfo":{"rank":)" + std::to_string(rank) +
               R"(,"world_size":4},"traceEvents":)" + traceOf({slice("a", tsUs, 1)}) + "}";
    }
    // "job: rank/files rank/files"
    static QStringList found(const QStringList& paths) {
        QStringList jobs;
        for (const importers::JobSources& job : importers::discover(paths).jobs) {
            jobs << job.name + ':';
            for (const importers::Source& source : job.sources)
                jobs.back() += QString(" %1/%2").arg(source.rank.value_or(-1)).arg(source.files.size());
        }
        return jobs;
    }
    void writeAscendRank(const Scratch& scratch, const QString& folder, int rank) const {
        scratch.write(folder + "/ASCEND_PROFILER_OUTPUT/trace_view.json", m_trace);
        scratch.write(folder + "/ASCEND_PROFILER_OUTPUT/communication.json", "{}");
        scratch.write(folder + "/PROF_1/mindstudio_profiler_output/msprof_20250101000000.json", m_trace);
        scratch.write(folder + QString("/profiler_info_%1.json").arg(rank), "{}");
    }

    std::string m_trace = traceOf({slice("a", 1, 1)});

private Q_SLOTS:
    void anyFolderLevelGivesTheRank() {
        const Scratch scratch;
        writeAscendRank(scratch, "top/job/renamed", 10);
        writeAscendRank(scratch, "top/job/w_ascend_pt", 2);
        QCOMPARE(found({scratch.path()}), QStringList{"job: 2/1 10/1"});
        QCOMPARE(found({scratch.path("top/job/"), scratch.path("top/job/renamed")}),
                 QStringList{"job: 2/1 10/1"});
        for (const char* level : {"", "/ASCEND_PROFILER_OUTPUT", "/ASCEND_PROFILER_OUTPUT/trace_view.json"})
            QCOMPARE(found({scratch.path("top/job/renamed") + level}), QStringList{"renamed: 10/1"});
    }

    void nodesJoinAndRunsStayApart() {
        const Scratch scratch;
        scratch.write("job/node0/a.json", kineto(0));
        scratch.write("job/node1/a.json.gz", gzipped(kineto(1)));
        scratch.write("sweep/run1/a.json", kineto(0));
        scratch.write("sweep/run2/b.json", kineto(0));
        QCOMPARE(found({scratch.path()}), (QStringList{"job: 0/1 1/1", "a.json: 0/1", "b.json: 0/1"}));
    }

    void theRankComesFromContentBeforeTheName() {
        const Scratch scratch;
        const QString named = scratch.write("job/rank-7.json", m_trace);
        const QString inside = scratch.write("job/rank_9.txt", kineto(3));
        QCOMPARE(found({scratch.write("logged.json", "saving\n" + m_trace)}),
                 QStringList{"logged.json: -1/1"});
        QCOMPARE(found({named, inside}), QStringList{"job: 3/1 7/1"});
    }

    void cyclesOfAWorkerAreOneRank() {
        const Scratch scratch;
        scratch.write("log/w0.1700000000001.pt.trace.json", kineto(0));
        scratch.write("log/w0.1700000000002.pt.trace.json", kineto(0, 500));
        QCOMPARE(found({scratch.path()}).value(0).section(':', 1), " 0/2");
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        QCOMPARE(loaded.rank->viewTime, (model::TimeRange{1000, 501'000}));
        QCOMPARE(loaded.diagnostics.at(0).severity, model::Severity::Note);
    }

    void msprofPiecesJoinAndRepeatsAreLeftOut() {
        const Scratch scratch;
        const QString out = "PROF_1/mindstudio_profiler_output/";
        scratch.write("PROF_1/device_4/info.json.4", R"({"rank_id":2})");
        scratch.write(out + "msprof_slice_2_20250102000000.json",
                      traceOf({slice("from", 1, 1), R"({"ph":"s","id":1,"ts":1})"}));
        scratch.write(out + "msprof_slice_10_20250102000001.json",
                      traceOf({slice("to", 5, 1), R"({"ph":"f","id":1,"ts":5})"}));
        scratch.write(out + "msprof_20250101000000.json", m_trace);
        scratch.write(out + "step_trace_20250102000000.json", m_trace);
        QCOMPARE(found({scratch.path()}), QStringList{"PROF_1: 2/2"});
        const model::RankPtr rank = loadFolder(scratch.path()).at(0).rank;
        QCOMPARE(rank->device, 4);
        QCOMPARE(rank->flows.at(0).bySource.size(), 1U);
    }

    void aSliceFromALongerExportIsLeftOut() {
        const Scratch scratch;
        for (const char* name : {"0_20250102000000", "1_20250102000001", "2_20250101000000"})
            scratch.write(QString("PROF_1/mindstudio_profiler_output/msprof_slice_%1.json").arg(name),
                          m_trace);
        QCOMPARE(importers::discover({scratch.path()}).jobs.at(0).sources.at(0).files.size(), 2);
    }

    void aTensorBoardLogGivesRunsWorkersAndSpans() {
        const Scratch scratch;
        for (const char* span : {"1700000000001", "1700000000002"}) {
            for (const char* run : {"base/w0", "base/w1", "amp/w0"})
                scratch.write(QString("log/%1.%2.pt.trace.json").arg(run, span),
                              kineto(QString(run).back().digitValue()));
        }
        scratch.write("log/base/events.out.tfevents.1700000000.host", "x");
        QCOMPARE(found({scratch.path()}), (QStringList{"amp: 0/2", "base: 0/2 1/2"}));
    }

    void whateverIsPickedOfARankGivesItOnce() {
        const Scratch scratch;
        writeAscendRank(scratch, "r", 3);
        const QString output = scratch.path("r/ASCEND_PROFILER_OUTPUT");
        const QString info = scratch.path("r/profiler_info_3.json");
        scratch.write("r/FRAMEWORK/torch.op_range", "x");
        const QString done = scratch.write("r/ASCEND_PROFILER_OUTPUT/analyse.done", "");
        for (const QStringList& paths :
             {QStringList{info},
              QStringList{output, info, scratch.path("r/PROF_1"), scratch.path("r/FRAMEWORK")},
              QStringList{output + "/trace_view.json", output + "/communication.json", done, info}}) {
            QCOMPARE(found(paths), QStringList{"r: 3/1"});
            QVERIFY(importers::discover(paths).diagnostics.empty());
        }
        QCOMPARE(found({output + "/communication.json",
                        scratch.write("r/ASCEND_PROFILER_OUTPUT/communication_matrix.json", "{}")}),
                 QStringList{"r: 3/3"});
    }

    void aDatabaseIsNeitherRepeatedNorLost() {
        const Scratch scratch;
        scratch.write("PROF_1/msprof_20250101000000.db", "");
        const QString newest = scratch.write("PROF_1/msprof_20250102000000.db", "");
        QCOMPARE(found({scratch.path("PROF_1")}), QStringList{"PROF_1: -1/1"});
        QCOMPARE(importers::discover({scratch.path("PROF_1")}).jobs[0].sources[0].files[0], newest);
        scratch.write("flat/trace_view.json", m_trace);
        scratch.write("flat/ascend_pytorch_profiler_0.db", "");
        scratch.write("flat/ascend_pytorch_profiler_1.db", "");
        QCOMPARE(found({scratch.path("flat")}), QStringList{"flat: 0/1 1/1 -1/1"});
    }

    void mmengineCapturesOpenOnceTheyAreExported() {
        const Scratch scratch;
        scratch.write("cann_profiling/PROF_1/device_0/data/x.slice_0", "x");
        scratch.write("cann_profiling/renamed/device_1/data/x.slice_0", "x");
        const model::Diagnostics said = importers::discover({scratch.path()}).diagnostics;
        QCOMPARE(said.size(), 2U);
        QVERIFY(said[0].message.ends_with("PROF_1\"") && said[1].message.ends_with("renamed\""));
        scratch.write("cann_profiling/PROF_1/mindstudio_profiler_output/msprof_20250101000000.json", m_trace);
        QCOMPARE(found({scratch.path()}), QStringList{"PROF_1: -1/1"});
    }

    void repeatedAndMissingRanksAreNoted() {
        const Scratch scratch;
        scratch.write("a.json", kineto(1));
        scratch.write("b.json", kineto(1));
        const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
        QCOMPARE(loaded.at(1).rank->label, "Rank 1 (b.json)");
        const model::Diagnostics notes = importers::checkRanks({}, {loaded[0].rank, loaded[1].rank});
        QCOMPARE(notes.size(), 2U);
        QCOMPARE(warningsIn(notes), 0);
    }

    void aDamagedRankDoesNotBlockTheOthers() {
        const Scratch scratch;
        writeAscendRank(scratch, "r0", 0);
        writeAscendRank(scratch, "r1", 1);
        scratch.write("r0/ASCEND_PROFILER_OUTPUT/trace_view.json", "");
        const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
        QVERIFY(!loaded.at(0).rank && loaded[0].diagnostics.at(0).message.find("empty") != std::string::npos);
        QVERIFY(loaded.at(1).rank);
    }

    void aRankWithNothingToOpenIsNamed() {
        const Scratch scratch;
        writeAscendRank(scratch, "r0", 0);
        scratch.write("r1/ASCEND_PROFILER_OUTPUT/analyse.done", "");
        const importers::Discovery discovery = importers::discover({scratch.path()});
        QCOMPARE(discovery.jobs.size(), 1U);
        QCOMPARE(discovery.diagnostics.size(), 1U);
        QCOMPARE(discovery.diagnostics[0].severity, model::Severity::Warning);
        QVERIFY(discovery.diagnostics[0].file.ends_with("r1"));
    }

    void aLinkThatLeadsBackEnds() {
        const Scratch scratch;
        scratch.write("job/a.json", kineto(0));
        QVERIFY(QFile::link(scratch.path(), scratch.path("job/loop.lnk")));
        QCOMPARE(found({scratch.path()}), QStringList{"a.json: 0/1"});
    }

    void filesBesideAnAscendExportAreProtected() {
        const Scratch scratch;
        writeAscendRank(scratch, "npu", 0);
        const QString trace = scratch.write("gpu/a.json", kineto(0));
        const auto isKept = [&](const QString& path) {
            return std::ranges::any_of(importers::discover({scratch.path()}).jobs,
                                       [&](const auto& job) { return importers::isSourceOf(job, path); });
        };
        QVERIFY(isKept(trace));
        QVERIFY(isKept(scratch.write("npu/ASCEND_PROFILER_OUTPUT/kernel_details.csv", "Name")));
        QVERIFY(isKept(scratch.path("npu/ASCEND_PROFILER_OUTPUT/communication.json")));
        QVERIFY(!isKept(scratch.path("npu/ASCEND_PROFILER_OUTPUT/new.csv")));
        QVERIFY(!isKept(scratch.write("npu/ASCEND_PROFILER_OUTPUT/mine.xlsx", "")));
        QVERIFY(!isKept(scratch.write("gpu/mine.csv", "")));
    }

    void unusableInputNamesItsCause() {
        const Scratch scratch;
        scratch.write("raw/PROF_000001/device_0/data/x.slice_0", "x");
        scratch.write("torch/FRAMEWORK/torch.op_range", "x");
        scratch.write("torch/PROF_000001/host/info.json", "{}");
        scratch.write("nothing/notes.json", "{}");
        const std::pair<QString, const char*> cases[] = {
            {scratch.write("a.json", ""), "empty"},
            {scratch.write("b.json", gzipped(" \n")), "empty"},
            {scratch.write("c.json", "\x89PNG\r\n"), "picture"},
            {scratch.write("e.json", "<html>"), "HTML"},
            {scratch.write("f.json", "a,b\n1,2"), "not trace-event JSON"},
            {scratch.write("g.json", R"({"status":1,"info":"x"})"), "no trace events"},
            {scratch.write("h.json", "[]"), "no trace events"},
            {scratch.path("missing"), "no such file"},
            {scratch.path("raw"), "--export=on"},
            {scratch.path("torch"), "import analyse; analyse("},
            {scratch.path("nothing"), "No trace was found"}};
        for (const auto& [path, cause] : cases) {
            const importers::Discovery discovery = importers::discover({path});
            const model::Diagnostic said = discovery.jobs.empty() ? discovery.diagnostics.at(0)
                                                                  : loadFolder(path).at(0).diagnostics.at(0);
            QCOMPARE(said.severity, model::Severity::Error);
            QVERIFY(QString::fromStdString(said.file).startsWith(QDir::toNativeSeparators(path)));
            QVERIFY2(said.message.find(cause) != std::string::npos, said.message.c_str());
        }
    }
};

STEPSCOPE_SUITE(DiscoveryTest);

} // namespace tests

#include "discovery_test.moc"
