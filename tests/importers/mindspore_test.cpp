// MindSpore's folders: which source stands for a rank, what its slices mean, and where its steps lie.
#include "importers/discovery.h"
#include "tests/support/mindspore_fixtures.h"
#include "tests/support/suite.h"

namespace tests::mindspore {

class MindSporeTest : public QObject {
    Q_OBJECT
    using Kind = model::SliceKind;
    using Activity = model::Activity;

    static constexpr auto stepTrace = "step_num,start_point,end_point,total\n1,500000000,500010000,10000\n"
                                      "2,500010000,500020000,10000\n-,500005000,500015000,10000\n";

    static std::string process(int pid, const std::string& name) {
        return R"({"ph":"M","name":"process_name","pid":)" + std::to_string(pid) + R"(,"args":{"name":")" +
               name + R"("}})";
    }
    static bool is(const model::Rank& rank, std::string_view name, Kind kind, std::string_view track) {
        const model::SliceId id = sliceNamed(rank, name);
        return id != model::noSlice && rank.slices.kind[id] == kind &&
               rank.trackTitle(rank.trackOf(id)) == track;
    }
    static const model::Label& label(const model::Rank& rank, std::string_view name) {
        return rank.labelOf(sliceNamed(rank, name));
    }

private Q_SLOTS:
    void describesTheKernelsOfVersion1() {
        const Scratch scratch;
        const QString timeline = scratch.write("ascend_timeline_display_0.json", firstTimeline());
        scratch.write("framework_raw_0.csv", R"(task_id,full_op_name,op_name,op_type,op_info
1,Default/net/Conv2D-op1,Conv2D-op1,Conv2D,"{""input_0"": {""format"": ""NC1HWC0"", ""data_type"": ""NUMBER_TYPE_FLOAT16"", ""shape"": ""2,3""}, ""Input_1"": {""format"": ""FracZ"", ""data_type"": ""INT8"", ""shape"": [4, 5]}, ""output_0"": {""shape"": ""6""}}"
2,Gradients/Default/net/MatMul-op2,MatMul-op2,MatMulV2,{}
3,Default/optimizer-Momentum/ApplyMomentum-op4,ApplyMomentum-op4,ApplyMomentum,{}
)");
        scratch.write("profiler_info_0.json", R"({"rank_id":"0","rank_size":8})");
        const importers::Loaded loaded = loadFolder(timeline).at(0);
        const model::Rank& rank = *loaded.rank;
        QVERIFY(loaded.diagnostics.empty());
        QCOMPARE(rank.format, "mindspore");
        QVERIFY(rank.number == 0 && rank.device == 3 && rank.worldSize == 8);
        QCOMPARE(rank.recordedSlices().size(), 10U);
        QVERIFY(is(rank, "Conv2D-op1", Kind::Kernel, "Ascend Hardware / Stream 519"));
        QVERIFY(is(rank, "GetNext", Kind::Kernel, "Ascend AI CPU / Stream 0"));
        QVERIFY(is(rank, "AllReduce-op3", Kind::Collective, "Communication / Stream 520"));
        const model::Label& conv = label(rank, "Conv2D-op1");
        QCOMPARE(rank.strings[conv.core], "AI_CORE");
        QCOMPARE(rank.strings[conv.shapes], "2,3;4,5");
        QCOMPARE(rank.strings[conv.dtypes], "FLOAT16;INT8");
        QCOMPARE(rank.strings[conv.formats], "NC1HWC0;FracZ");
        QCOMPARE(rank.strings[conv.outputShapes], "6");
        QCOMPARE(rank.strings[label(rank, "MatMul-op2").type], "MatMulV2");
        QCOMPARE(rank.strings[label(rank, "GetNext").core], "AI_CPU");
        QCOMPARE(conv.activity, Activity::None);
        QCOMPARE(label(rank, "MatMul-op2").activity, Activity::Backward);
        QCOMPARE(label(rank, "ApplyMomentum-op4").activity, Activity::Optimiser);
        QCOMPARE(label(rank, "GetNext").activity, Activity::DataLoading);
    }

    void readsTheNumberedLanesOfVersion2() {
        const Scratch scratch;
        scratch.write(
            "ascend_timeline_display_0.json",
            traceOf({on(0, "100000", "1", 0, 50), on(0, "100000", "Model ID: 4 Iteration ID: 2", 50, 50),
                     on(0, "100001", "Default", 0, 40), on(0, "7", "Add-op1", 0, 40),
                     on(10000, "9", "stream_9_0_AllReduce-op2", 40, 9), on(11000, "100003", "Cast-op3", 1, 2),
                     on(12000, "7999", "computation_op", 0, 40), on(12000, "8002", "free_time", 49, 1),
                     on(12000, "8000", "communication_not_overlapped", 40, 9)}));
        const model::RankPtr rank = loadFolder(scratch.path()).at(0).rank;
        QVERIFY(is(*rank, "1", Kind::Step, "Step Trace / Steps"));
        QVERIFY(is(*rank, "Default", Kind::Marker, "Scope Layer / Scopes"));
        QVERIFY(is(*rank, "stream_9_0_AllReduce-op2", Kind::Collective, "Communication / Stream 9"));
        QCOMPARE(rank->strings[label(*rank, "stream_9_0_AllReduce-op2").type], "AllReduce");
        QVERIFY(is(*rank, "Cast-op3", Kind::Operator, "CPU OP / Host operators"));
        QVERIFY(is(*rank, "computation_op", Kind::ComputeSummary, "Overlap Analysis / Computing"));
        QVERIFY(is(*rank, "free_time", Kind::IdleSummary, "Overlap Analysis / Free"));
        QVERIFY(is(*rank, "communication_not_overlapped", Kind::CommunicationSummary,
                   "Overlap Analysis / Communication(Not Overlapped)"));
        QCOMPARE(rank->steps.size(), 2U);
        QVERIFY(rank->steps[1].number == 2 && !rank->steps[1].onHost);
    }

    void readsTheNamedLanesOfVersion23() {
        const Scratch scratch;
        scratch.write("ascend_timeline_display_1.json",
                      traceOf({process(21, "CPU OP Rank1"), process(11, "Scope Layer Rank1"),
                               process(800, "Ascend Hardware"), on(21, "5", "Default/Cast-op3", 5e9, 2),
                               on(11, "0", "Gradients", 5e9, 9),
                               on(800, "2", "Gradients/net/Mul-op1", 5e9, 9,
                                  R"(,"args":{"Task Type":"AI_VECTOR_CORE"})")}));
        scratch.write(
            "step_trace_raw_1_detail_time.csv",
            "step_num,start_point,end_point\n-,500000000000,500000001000\n-,500000000000,500000001000\n");
        const model::RankPtr rank = loadFolder(scratch.path()).at(0).rank;
        QCOMPARE(rank->format, "mindspore");
        QVERIFY(is(*rank, "Default/Cast-op3", Kind::Operator, "CPU OP / Thread 5"));
        QVERIFY(is(*rank, "Gradients", Kind::Marker, "Scope Layer / Thread 0"));
        QCOMPARE(rank->strings[label(*rank, "Gradients/net/Mul-op1").core], "AI_VECTOR_CORE");
        QCOMPARE(label(*rank, "Gradients/net/Mul-op1").activity, Activity::Backward);
        QCOMPARE(rank->steps.size(), 1U);
        QCOMPARE(rank->steps[0].time.startNs, 5'000'000'000'000);
    }

    void readsGpuLanes() {
        const Scratch scratch;
        scratch.write(
            "gpu_timeline_display_0.json",
            traceOf({on(2, R"("Ops")", "Conv2D-op1", 1, 5), on(2, R"("17")", "volta_h884gemm", 2, 5),
                     on(13000, "18", "ncclAllReduce", 8, 5), on(13000, "19", "MemcpyHtoD", 0, 1)}));
        scratch.write("cpu_timeline_display_0.json", traceOf({on(0, "1", "Cast-op2", 1, 1)}));
        scratch.write("gpu_op_detail_info_0.csv",
                      "op_type,op_full_name\nConv2D,Gradients/Default/Conv2D-op1\n");
        const model::RankPtr rank = loadFolder(scratch.path()).at(0).rank;
        QVERIFY(is(*rank, "Conv2D-op1", Kind::Operator, "MindSpore / GPU operators"));
        QVERIFY(is(*rank, "volta_h884gemm", Kind::Kernel, "GPU 2 / Stream 17"));
        QVERIFY(is(*rank, "ncclAllReduce", Kind::Collective, "GPU 2 / Stream 18"));
        QVERIFY(is(*rank, "MemcpyHtoD", Kind::Copy, "GPU 2 / Stream 19"));
        QVERIFY(label(*rank, "volta_h884gemm").matrixCore);
        QCOMPARE(label(*rank, "Conv2D-op1").activity, Activity::Backward);
    }

    void findsTheDeviceClock_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const QString kernels = "output_timeline_data_0.txt";
        const QString title = "op_name,stream_id,start_time(us),duration(ms)\n";
        const QString aiCpu = "serial_number,op_type,total_time,run_start,run_end\n";
        QTest::newRow("kernels in ms")
            << kernels << title + "a/Conv2D-op1,1,5000.01,1\na/MatMul-op2,1,5000.04,1\n";
        QTest::newRow("kernels in us")
            << kernels << title + "a/Conv2D-op1,1,5000010,1\na/MatMul-op2,1,5000040,1\n";
        QTest::newRow("AI CPU in us")
            << "aicpu_intermediate_0.csv" << aiCpu + "1,GetNext,0.006,5000000,5000005\n";
        QTest::newRow("AI CPU in ms")
            << "aicpu_intermediate_0.csv" << aiCpu + "1,GetNext,0.005,5000,5000.005\n";
    }

    void findsTheDeviceClock() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        const Scratch scratch;
        scratch.write("ascend_timeline_display_0.json", firstTimeline());
        scratch.write("step_trace_raw_0_detail_time.csv", stepTrace);
        const importers::Loaded without = loadFolder(scratch.path()).at(0);
        QVERIFY(without.rank->steps.empty());
        QVERIFY(mentions(without.diagnostics, "detail_time.csv", "only in their table"));
        QCOMPARE(tableOf(*without.rank, "step_trace_detail").rowCount, 2U);

        scratch.write(file, text.toStdString());
        scratch.write("minddata_aicpu_0.txt", "GetNext_dequeue_wait 5000101 5000103 4\n");
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        QVERIFY(loaded.diagnostics.empty());
        QCOMPARE(loaded.rank->steps.size(), 2U);
        const model::Step step = loaded.rank->steps[1];
        QVERIFY(step.number == 2 && !step.onHost && step.time == (model::TimeRange{100'000, 200'000}));
        QCOMPARE(loaded.rank->counters.at(0).samples().at(0).timeNs, 101'000);
    }

    void takesOneSourceForEachRank() {
        const Scratch scratch;
        const std::string exported = traceOf({process(8, "Ascend Hardware"), on(8, "2", "Add", 1, 1)});
        for (const int rank : {0, 1, 2}) {
            const QString raw = QString("profiler/PROF_00000%1_1_A/").arg(rank);
            scratch.write(raw + "mindstudio_profiler_output/msprof_20240101000000.json", exported);
            scratch.write(raw + "device_4/info.json.4", R"({"rank_id":)" + std::to_string(rank) + "}");
            scratch.write(QString("profiler/ascend_timeline_display_%1.json").arg(rank),
                          rank < 2 ? firstTimeline() : "");
            scratch.write(QString("profiler/device_queue_profiling_%1.txt").arg(rank), "1 64 1 3\n");
        }
        scratch.write("profiler/rank-0_1_ascend_ms/ASCEND_PROFILER_OUTPUT/trace_view.json", exported);
        const std::vector<importers::Loaded> ranks = loadFolder(scratch.path());
        QCOMPARE(ranks.size(), 3U);
        QVERIFY(ranks[0].rank->path.ends_with("trace_view.json"));
        QVERIFY(ranks[1].rank->path.ends_with("display_1.json"));
        QVERIFY(ranks[2].rank->path.ends_with("msprof_20240101000000.json"));
        for (const importers::Loaded& loaded : ranks)
            QCOMPARE(shown(*loaded.rank, "device_queue", "queue_size"), "3");
        const importers::Discovery discovery = importers::discover({scratch.path()});
        QCOMPARE(discovery.jobs.at(0).name, "profiler");
        QVERIFY(mentions(discovery.diagnostics, "display_0.json", "holds the same rank"));
    }

    void opensWithoutItsTimeline() {
        const Scratch scratch;
        scratch.write("profiler/step_trace_raw_5_detail_time.csv", stepTrace);
        QCOMPARE(importers::discover({scratch.path()}).jobs.at(0).name, "profiler");
        QVERIFY(mentions(loadFolder(scratch.path()).at(0).diagnostics, ".csv", "only its tables"));
        scratch.write("profiler/ascend_timeline_display_5.json", "<html>");
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        QVERIFY(loaded.rank && loaded.rank->number == 5);
        QVERIFY(mentions(loaded.diagnostics, "display_5.json", "HTML"));
        QCOMPARE(tableOf(*loaded.rank, "step_trace_detail").rowCount, 2U);
    }

    void tiesKernelsToOperatorsInTheNewerFolder() {
        const Scratch scratch;
        const std::string flow = R"({"name":"mindspore_to_npu","cat":"async_npu","bp":"e","id":"30.500",)";
        const QString folder = "host_1_20250101000000000_ascend_ms/";
        scratch.write(folder + "profiler_info_2.json", "{}");
        scratch.write(folder + "ASCEND_PROFILER_OUTPUT/minddata_pipeline_raw_2.csv",
                      "op_id,op_type\n0,BatchOp\n");
        scratch.write(
            folder + "ASCEND_PROFILER_OUTPUT/trace_view.json",
            traceOf({process(1, "MindSpore"), process(3, "Scope Layer"), process(800, "Ascend Hardware"),
                     on(1, "7", "ProfilerStep#1", 0, 50), on(1, "7", "PynativeFramework::LaunchTask", 10, 5),
                     on(1, "7", "a.py(1): f", 9, 9, R"(,"cat":"python_function")"),
                     on(3, "0", "Default", 30.5, 4), on(800, "2", "aclnnMm_MatMul", 30.5, 4),
                     flow + R"("ph":"s","pid":1,"tid":7,"ts":"10.000"})",
                     flow + R"("ph":"f","pid":800,"tid":2,"ts":"30.500"})"}));
        scratch.write(
            folder + "ASCEND_PROFILER_OUTPUT/kernel_details.csv",
            "Name,Type,Start Time(us),Duration(us)\nDefault/net/MatMul-op0/aclnnMm_MatMul,MatMulV2,30.5,4\n");
        const std::vector<importers::Loaded> ranks = loadFolder(scratch.path());
        QCOMPARE(ranks.size(), 1U);
        QCOMPARE(warningsIn(ranks[0].diagnostics), 0);
        const model::Rank& rank = *ranks[0].rank;
        QVERIFY(is(rank, "PynativeFramework::LaunchTask", Kind::Operator, "MindSpore / Thread 7"));
        QVERIFY(is(rank, "a.py(1): f", Kind::Python, "MindSpore / Thread 7 stack"));
        QVERIFY(is(rank, "Default", Kind::Marker, "Scope Layer / Thread 0"));
        QCOMPARE(rank.launches.size(), 1U);
        QCOMPARE(rank.name(rank.launches[0].op), "PynativeFramework::LaunchTask");
        QCOMPARE(rank.strings[label(rank, "aclnnMm_MatMul").type], "MatMulV2");
        QVERIFY(rank.steps.size() == 1 && rank.steps[0].onHost);
    }

    void readsARealCapture() {
        const QString folder = STEPSCOPE_SOURCE "/../shared/data/ascend/mindspore-legacy";
        if (!QFileInfo::exists(folder))
            QSKIP("the real captures are not in ../shared/data");
        const importers::Loaded loaded = loadFolder(folder).at(0);
        const model::Rank& rank = *loaded.rank;
        QVERIFY(loaded.diagnostics.empty());
        QCOMPARE(rank.recordedSlices().size(), 112U);
        for (model::SliceId id = 0; id < rank.recordedSlices().end; ++id)
            QVERIFY(rank.slices.kind[id] == Kind::Kernel && rank.labelOf(id).type != 0);
        QCOMPARE(rank.steps.size(), 1U);
        QVERIFY(rank.steps[0].time == (model::TimeRange{6'043'018'750, 6'066'727'800}));
        const model::Table operators = tableOf(rank, "aicore_operators");
        std::int64_t totalNs = 0;
        for (std::size_t row = 0; row < operators.rowCount; ++row)
            totalNs += std::get<std::int64_t>(operators.column("execution_time_ns")->value(row));
        QCOMPARE(operators.rowCount, 105U);
        QCOMPARE(totalNs, 23'088'095);
        QCOMPARE(shown(rank, "step_trace_detail", "fp_and_bp_ns"), model::formatDuration(23'668'080));
        QCOMPARE(shown(rank, "data_pipeline", "output_queue_usage_rate"),
                 model::humanText(0.015625, model::Unit::Share));
        QCOMPARE(rank.recordedTables.size(), 10U);
    }
};

STEPSCOPE_SUITE(MindSporeTest);

} // namespace tests::mindspore

#include "mindspore_test.moc"
