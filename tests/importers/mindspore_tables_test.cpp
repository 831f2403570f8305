// The tables and the memory of MindSpore's profiler/ folder.
#include "tests/support/mindspore_fixtures.h"
#include "tests/support/suite.h"

#include <protozero/pbf_writer.hpp>

namespace tests::mindspore {

class MindSporeTablesTest : public QObject {
    Q_OBJECT

    static std::string share(double value) { return model::humanText(value, model::Unit::Share); }
    static std::string time(model::Nanos valueNs) { return model::formatDuration(valueNs); }

    // The graph of firstTimeline(), with an operator that has no kernel, and a graph that never ran.
    static std::string plan() {
        std::string bytes;
        protozero::pbf_writer file(bytes);
        const auto addTensor = [](protozero::pbf_writer& graph, int id, int size, int start, int end,
                                  const char* lifelong) {
            protozero::pbf_writer tensor(graph, 4);
            for (const auto& [tag, value] : {std::pair(1U, id), {2U, size}, {4U, start}, {5U, end}})
                tensor.add_int64(tag, value);
            tensor.add_string(6, lifelong);
        };
        {
            protozero::pbf_writer graph(file, 1);
            graph.add_int64(2, 1000);
            std::array<std::int64_t, 1> output{};
            for (const char* name : {"Conv2D-op1", "Reshape-op9", "MatMul-op2", "ApplyMomentum-op4"}) {
                protozero::pbf_writer node(graph, 3);
                node.add_string(1, name);
                node.add_packed_int64(4, output.begin(), output.end());
                ++output[0];
            }
            addTensor(graph, 0, 100, 0, 2, "LifeLongNone");
            addTensor(graph, 1, 20, 1, 1, "LifeLongGraphEnd");
            addTensor(graph, 2, 3, 2, 2, "LifeLongGraphAll");
        }
        {
            protozero::pbf_writer graph(file, 1);
            graph.add_int64(1, 7);
            protozero::pbf_writer(graph, 3).add_string(1, "Other-op8");
            addTensor(graph, 0, 50, 0, 0, "LifeLongNone");
        }
        return bytes;
    }

private Q_SLOTS:
    void givesOperatorTimesTheirUnits() {
        const Scratch scratch;
        scratch.write("aicore_intermediate_0_detail.csv",
                      "full_op_name,execution_time\nDefault/Add-op1,0.002\n");
        scratch.write("aicore_intermediate_0_type.csv",
                      "op_type,execution_time,execution_frequency,percent\nAdd,3,1,75\nMul,1,1,25\n");
        scratch.write(
            "aicore_intermediate_1_detail.csv",
            "full_kernel_name,task_duration,execution_frequency,task_type\nAdd-op1,0.002,4,AI_CORE\n");
        scratch.write("aicore_intermediate_1_type.csv",
                      "op_type,total_time,execution_frequency,percent\nAdd,3,1,0.75\nMul,1,1,0.25\n");
        scratch.write("gpu_op_type_info_2.csv",
                      "op_type,type_occurrences,total_time(us),total_proportion,avg_time(us)\nAdd,2,8,1,4\n");
        const std::vector<importers::Loaded> ranks = loadFolder(scratch.path());
        QCOMPARE(ranks.size(), 3U);
        QCOMPARE(shown(*ranks[0].rank, "aicore_operators", "execution_time_ns"), time(2000));
        QCOMPARE(shown(*ranks[1].rank, "aicore_operators", "task_duration_ns"), time(2000));
        QCOMPARE(shown(*ranks[0].rank, "aicore_operator_types", "share"), share(0.75));
        QCOMPARE(shown(*ranks[1].rank, "aicore_operator_types", "share"), share(0.75));
        QCOMPARE(shown(*ranks[2].rank, "gpu_operator_types", "total_time_ns"), time(8000));
    }

    void readsDataPreparation() {
        const Scratch scratch;
        scratch.write("pipeline_profiling_0.json",
                      R"({"op_info":[{"op_id":0,"op_type":"BatchOp","num_workers":4,
            "metrics":{"output_queue":{"length":8,"size":[1,3]}}},{"op_id":1,"metrics":null}]})");
        scratch.write("device_queue_profiling_0.txt",
                      "0 1 1 4 9\r\n0 2 1 6 9\r\n0 0 1 2 9\r\n1 64 1 5 9\r\noops\r\n0 0 2 7 9");
        scratch.write("minddata_aicpu_0.txt",
                      "node_name start_time end_time queue_size\nGetNext_dequeue_wait 10 13 0\n");
        scratch.write("minddata_cpu_utilization_0.json",
                      R"({"time_stamp":[1,2],"device_info":{"user_utilization":[10]},
            "op_info":[{"op_id":1,"metrics":{"user_utilization":[10,30]}}]})");
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        const model::Rank& rank = *loaded.rank;
        QCOMPARE(shown(rank, "data_pipeline", "output_queue_usage_rate"), share(0.25));
        QCOMPARE(shown(rank, "device_queue", "push_time_ns"), time(4'000'000));
        QCOMPARE(shown(rank, "device_queue", "queue_capacity"), "64");
        QCOMPARE(shown(rank, "device_queue", "get_time_ns", 1), time(7'000'000));
        QCOMPARE(shown(rank, "get_next_waits", "wait_ns"), time(3000));
        QCOMPARE(shown(rank, "cpu_use", "host_user_utilization"), share(0.1));
        QCOMPARE(shown(rank, "data_pipeline_cpu_use", "mean_user_utilization"), share(0.2));
        QCOMPARE(warningsIn(loaded.diagnostics), 1);
        QVERIFY(mentions(loaded.diagnostics, "device_queue_profiling_0.txt", "Line 5"));
    }

    void placesTensorsAtTheirKernels() {
        const Scratch scratch;
        scratch.write("ascend_timeline_display_0.json", firstTimeline());
        scratch.write("memory_usage_0.pb", plan());
        scratch.write("memory_usage_summary_0.json", R"({"capacity":32.0,"peak_mem":0.5,"static_mem":0.25})");
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        const model::Rank& rank = *loaded.rank;
        const model::MemoryPool& pool = rank.memory.at(0);
        QCOMPARE(pool.place, "NPU 3");
        QStringList blocks;
        for (const model::Allocation& block : std::span(pool.allocations).subspan(1))
            blocks.append(QString("%1 %2 %3-%4")
                              .arg(QString::fromStdString(std::string(rank.strings[block.name])))
                              .arg(block.bytes)
                              .arg(block.allocatedNs / 1000)
                              .arg(block.releasedNs / 1000));
        QCOMPARE(blocks.join(", "), "Conv2D-op1 100 10-50, MatMul-op2 3 10-90, Reshape-op9 20 40-90, "
                                    "Conv2D-op1 100 110-150, MatMul-op2 3 110-190, Reshape-op9 20 140-190");
        QCOMPARE(pool.allocations[0].allocatedNs, model::Allocation::beforeCapture);
        const auto& levels = rank.counters.at(pool.allocated.value_or(99)).samples();
        QCOMPARE(std::ranges::max(levels, {}, &model::CounterSample::value).value, 1123.0);
        QCOMPARE(levels.back().value, 1000.0);
        QCOMPARE(shown(rank, "memory_graphs", "peak_bytes"), model::formatBytes(1123));
        QCOMPARE(shown(rank, "memory_tensors", "operator_name", 3), "Other-op8");
        QCOMPARE(shown(rank, "memory_summary", "peak_bytes"), model::formatBytes(1 << 29));
        QVERIFY(mentions(loaded.diagnostics, ".pb", "only in the table"));
    }

    void readsTheAllocatorsRecords() {
        const Scratch scratch;
        scratch.write("ascend_timeline_display_0.json", firstTimeline());
        scratch.write("cpu_ms_memory_record_0.txt",
                      "Timestamp(ns),Total Allocated(Byte),Total Reserved(Byte)\n10000,2048,4096\n");
        scratch.write("operator_memory_0.csv",
                      "Name,Size(KB),Allocation Time(us),Duration(us)\nAdd,2,10,5\n");
        const std::vector<importers::Loaded> ranks = loadFolder(scratch.path());
        QVERIFY(ranks.size() == 1 && ranks[0].rank->memory.size() == 1);
        const model::MemoryPool& pool = ranks[0].rank->memory[0];
        QVERIFY(pool.component == "MindSpore" && pool.allocated && pool.reserved);
        QVERIFY(pool.allocations.at(0).bytes == 2048 && pool.allocations.at(0).releasedNs == 15'000);
    }

    void survivesADamagedPlan() {
        const Scratch scratch;
        scratch.write("ascend_timeline_display_0.json", firstTimeline());
        const std::string whole = plan();
        scratch.write("memory_usage_0.pb", whole.substr(0, whole.size() - 1));
        const importers::Loaded cut = loadFolder(scratch.path()).at(0);
        QVERIFY(mentions(cut.diagnostics, ".pb", "cut short") && cut.diagnostics[0].position > 0U);
        QCOMPARE(cut.rank->memory.size(), 1U);
        Random random(1);
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string damaged = whole;
            damaged[at] = static_cast<char>(random.below(256));
            scratch.write("memory_usage_0.pb", damaged);
            const model::RankPtr rank = loadFolder(scratch.path()).at(0).rank;
            QVERIFY(rank && tableOf(*rank, "memory_tensors").rowCount <= 5);
        }
    }

    void namesEachUnusableFile() {
        const Scratch scratch;
        scratch.write("ascend_timeline_display_0.json", firstTimeline());
        const QStringList names{
            "aicore_intermediate_0_type.csv",   "aicpu_intermediate_0.csv",         "framework_raw_0.csv",
            "output_timeline_data_0.txt",       "step_trace_raw_0_detail_time.csv", "minddata_aicpu_0.txt",
            "pipeline_profiling_0.json",        "minddata_cpu_utilization_0.json",  "memory_usage_0.pb",
            "dataset_iterator_profiling_0.txt", "memory_usage_summary_0.json",      "operator_memory_0.csv"};
        for (const std::string& text :
             {std::string(), std::string("\x01\0\xFF junk", 8), std::string("{\"a\":")}) {
            for (const QString& name : names)
                scratch.write(name, text);
            const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
            QVERIFY(loaded.rank && loaded.rank->recordedTables.empty());
            for (const QString& name : names)
                QVERIFY2(mentions(loaded.diagnostics, name.toStdString(), ""), qPrintable(name));
        }
    }
};

STEPSCOPE_SUITE(MindSporeTablesTest);

} // namespace tests::mindspore

#include "mindspore_tables_test.moc"
