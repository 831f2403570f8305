// The advisor's workbook: msprof-analyze's names, headers and forms of values.
#include "analysis/advisor_sheets/advisor_book.h"
#include "tests/support/advised_job.h"
#include "tests/support/made_capture.h"
#include "tests/support/made_job.h"
#include "tests/support/suite.h"

#include <list>

namespace tests {

class AdvisorSheetsTest : public QObject {
    Q_OBJECT

    using Book = analysis::sheets::advisor::Book;

    static Book bookFor(const analysis::advice::Request& request, bool chinese = false) {
        model::Diagnostics diagnostics;
        return analysis::sheets::advisor::bookOf(request, analysis::advice::advise(request), chinese,
                                                 diagnostics);
    }
    Book bookFor(const MadeCapture& capture, bool chinese = false) {
        return bookFor(requestFor(capture), chinese);
    }
    analysis::advice::Request requestFor(const MadeCapture& capture) {
        const Scratch& scratch = m_folders.emplace_back();
        capture.writeTo(scratch);
        return adviceRequestFor(scratch.path());
    }

    // The headers, and then a line for each row, with texts in single quotes.
    static QStringList linesOf(const Book& book, std::string_view name) {
        const auto sheet = std::ranges::find(book.sheets, name, &model::Table::name);
        QStringList lines;
        for (std::size_t row = 0; sheet != book.sheets.end() && row <= sheet->rowCount; ++row) {
            QStringList cells;
            for (const model::Column& column : sheet->columns) {
                const model::Cell cell = row > 0 ? column.value(row - 1) : column.id;
                const QString text = QString::fromStdString(model::exactText(cell));
                cells << (row > 0 && std::holds_alternative<std::string>(cell) ? '\'' + text + '\'' : text);
            }
            lines << cells.join('|');
        }
        return lines;
    }

    static MadeCapture withDevice() {
        MadeCapture capture;
        capture.files["PROF_1/device_0/info.json.0"] =
            R"({"DeviceInfo":[{"ai_core_num":24,"aiv_num":48,"aic_frequency":"1800"}]})";
        return capture;
    }

    const QString m_tensors =
        "input_shapes|input_data_types|input_formats|output_shapes|output_data_types|output_formats";
    std::list<Scratch> m_folders;

private Q_SLOTS:
    void kernelsHaveARowForEachCall() {
        MadeCapture capture;
        capture.files["ASCEND_PROFILER_OUTPUT/kernel_details.csv"] =
            "Name,Type,Accelerator Core,Start Time(us),Duration(us),Input Shapes,Input Data Types,Input "
            "Formats,"
            "Output Shapes,Output Data Types,Output Formats\n"
            "c,Cast,AI_CPU,1000.001,20,\"\"\"4,8\"\"\",DOUBLE,ND,\"\"\"4,8\"\"\",INT32,NCHW\n"
            "a,Add,AI_VECTOR_CORE,1100.001,129.5,\"\"\"4\"\"\",FLOAT,ND,\"\"\"4\"\"\",FLOAT,ND\n"
            "c,Cast,AI_CPU,1300.001,50.5,\"\"\"4,8\"\"\",DOUBLE,ND,\"\"\"4,8\"\"\",INT64,ND\n";
        const Book book = bookFor(capture);
        QCOMPARE(linesOf(book, "AICPU Issues"),
                 (QStringList{"op_name|op_type|task_duration|" + m_tensors + "|stack_info",
                              R"('c'|'Cast'|'50.5'|'"4,8"'|'DOUBLE'|'ND'|'"4,8"'|'INT64'|'ND'|)",
                              R"('c'|'Cast'|'20.0'|'"4,8"'|'DOUBLE'|'ND'|'"4,8"'|'INT32'|'NCHW'|)"}));
        QCOMPARE(linesOf(book, "problems").front(),
                 "category|description|suggestion|problem count|total_time(us)|"
                 "time ratio|income(us)|income ratio");
        QVERIFY(linesOf(book, "problems").filter("'AICPU Issues'").value(0).contains("'|2|200|0.3525|"));
        QVERIFY(linesOf(book, "aicpu").value(0).startsWith("name|seen|count|total_ns|shorter_ns|shapes"));
        QVERIFY(book.kernelsToTune.empty());
    }

    void countersAndClocksFillTheirColumns() {
        MadeCapture capture = withDevice();
        capture.add({.type = "Conv",
                     .core = "AI_CORE",
                     .us = 120,
                     .busy = {{"aic_mac", 0.3}, {"aic_mte2", 0.25}},
                     .blocks = 12});
        capture.events.emplace_back(R"({"ph":"C","name":"AI Core Freq","pid":5,"ts":0,"args":{"MHz":1600}})");
        const Book book = bookFor(capture);
        QCOMPARE(
            linesOf(book, "Operator No Bound Issues").value(0),
            "op_name|op_type|task_type|task_duration|vec_ratio|mac_ratio|scalar_ratio|mte1_ratio|mte2_ratio|"
            "mte3_ratio|block_dim|" +
                m_tensors);
        QVERIFY(linesOf(book, "Operator No Bound Issues")
                    .value(1)
                    .startsWith("'Conv'|'Conv'|'AI_CORE'|'120.0'|'0.0'|'0.3'|||'0.25'|'0.0'|'12'|"));
        QCOMPARE(linesOf(book, "Block Dim Issues").value(0),
                 "op_name|op_type|task_type|task_duration|income|block_dim|mix_block_dim|" + m_tensors);
        QVERIFY(linesOf(book, "Block Dim Issues").value(1).contains("|'120.0'|60|'12'|"));
        QCOMPARE(linesOf(book, "AI Core Frequency Issues"),
                 (QStringList{"Operator name|Count|Total duration(us)|AI CORE frequency decreased ratio|"
                              "Average frequency|Max frequency|Min frequency",
                              "'Conv'|1|120|'11.11%'|1600|1600|1600"}));
        QCOMPARE(book.kernelsToTune, std::vector<std::string>{"Conv"});
    }

    void unitsAndRunsAreNamedInEitherLanguage() {
        MadeCapture capture;
        for (int i = 0; i < 6; ++i) {
            capture.add({"Index", "AI_CPU", 10});
            for (const char* type : {"A", "B", "C"})
                capture.add({.type = type,
                             .us = 10,
                             .busy = {{"aiv_vec", type[0] == 'A' ? 0.8 : 0.1}},
                             .gapUs = 100});
        }
        const Book english = bookFor(capture), chinese = bookFor(capture, true);
        const QStringList units = linesOf(english, "Vector Operator Perf Analysis");
        QCOMPARE(units.value(0), "Type|Description");
        QVERIFY(units.value(1).startsWith(
            "'set of performance optimization operators'|'B shape: 64,64 dtype: FLOAT16"));
        QVERIFY(linesOf(chinese, "Vector算子性能分析").value(2).startsWith("'bound算子集合'|'A shape"));
        const QStringList runs = linesOf(english, "OPERATOR SEQUENCE ANALYSIS BASED ON MTE BOUND");
        QCOMPARE(runs.value(0),
                 "start index|end index|total time(us)|execution time(us)|mte time(us)|occurrences|"
                 "mte bound|host bound");
        QCOMPARE(runs.mid(2), QStringList{"1|3|1380|180|0|6|0|1"});
        QCOMPARE(linesOf(chinese, "基于host瓶颈的算子序列分析"), runs);
        QCOMPARE(linesOf(chinese, "基于mte瓶颈的算子序列分析"), runs.first(2));
        const QStringList summary = linesOf(english, "Overall Summary");
        QCOMPARE(summary.size(), 15);
        QCOMPARE(summary[0], "Performance Index|Duration(ms)|Duration Ratio");
        QCOMPARE(summary[5], "'    -- Vector'|'0.180'|'8.80%'");
        QCOMPARE(linesOf(chinese, "整网耗时分析").value(14), "'E2E时长'|'2.045'|'100.00%'");
    }

    void aSubgraphListsItsOperatorsAndTheirTensors() {
        MadeCapture capture;
        capture.add({"Add"}).files["ge_Build.txt"] = R"(graph { name: "net"
            op { name: "a" type: "MatMulV2"
                 input_desc { dtype: DT_FLOAT16 shape { dim: 8 dim: -1} layout: "ND" attr { value { dim: 5 } } }
                 input_desc { dtype: DT_FLOAT shape { dim: 4 } layout: "NZ" }
                 output_desc { dtype: DT_FLOAT shape { } layout: "ND" } }
            op { name: "b" type: "BiasAdd" input: "a:0" } })";
        const QString pass = "'MatMulV2,BiasAdd'|'MatMulBiasAddFusionPass'|";
        QCOMPARE(
            linesOf(bookFor(capture), "fusion issues"),
            (QStringList{"issue_id|graph_name|op_name|fusion_structure|fusion_pattern|op_type|input_shape|"
                         "input_format|input_dtype|output_shape|output_format|output_dtype",
                         "0|'net'|'a'|" + pass +
                             "'MatMulV2'|'8,-1;4'|'ND;NZ'|'DT_FLOAT16;DT_FLOAT'|''|'ND'|'DT_FLOAT'",
                         "0|'net'|'b'|" + pass + "'BiasAdd'|''|''|''|''|''|''"}));
    }

    void hostCallsHaveTheirStacksAndTimes() {
        MadeCapture capture;
        capture.add({"Add"}).calls("group_norm silu", 0);
        int tsUs = 100;
        for (const std::string stack : {"a.py", "b.py", "b.py"})
            capture.call("aten::gelu", tsUs += 20, 10, 1, R"("Call stack":")" + stack + '"');
        for (int i = 0; i < 20; ++i)
            capture.inProcess("CANN", 2, 1, "AscendCL@aclopCompileAndExecute", 200 + 10 * i, 5);
        for (const int us : {999, 1000, 4000})
            capture.events.push_back(slice("GC", tsUs += 5000, us, R"("cat":"GC","pid":3,"tid":1)"));
        capture.files["profiler_metadata.json"] = R"({"ENV_VARIABLES":{"HCCL_ALGO":"ring"}})";
        const Book book = bookFor(capture);
        QCOMPARE(linesOf(book, "Affinity API Issues"),
                 (QStringList{"Affinity API|Code stacks|Stack called counts",
                              "'torch_npu.npu_group_norm_silu'|'null'|'null'",
                              "'torch_npu.fast_gelu'|'b.py'|2", "'torch_npu.fast_gelu'|'a.py'|1"}));
        QCOMPARE(linesOf(book, "Operator Dispatch Issues"),
                 (QStringList{"Issues|op name|counts|total time",
                              "'operator dispatch'|'aclopCompileAndExecute'|20|100"}));
        QCOMPARE(linesOf(book, "GC Analysis"),
                 (QStringList{"timestamp|duration(us)", "'15160.000'|4000", "'10160.000'|1000"}));
        QCOMPARE(linesOf(book, "Environment Variable Issues").value(0),
                 "Environment|Value|Description|Suggestion");
        QVERIFY(linesOf(book, "Environment Variable Issues")
                    .value(1)
                    .startsWith("'HCCL_ALGO'|'ring'|'The job ran"));
    }

    void aClusterHasItsRanksLinksAndLostPackets() {
        MadeJob job(2);
        for (int rank = 0; rank < 2; ++rank)
            job.call(rank, "g", "allreduce", 0, 4'200'005);
        job.ranks[0].packets = {{0, model::Transport::Hccs, 0, 0, 6'000'000, 400'000},
                                {0, model::Transport::Pcie, 0, 0, 2'000'000, 100'000}};
        job.ranks[1].packets = {{0, model::Transport::Rdma, 250'000, 1, 250'000, 4'200'000'000}};
        job.ranks[1].steps.at(0).computingNs = 1500;
        const Book book = bookFor(analysis::advice::Request{.cluster = job.cluster()});
        QCOMPARE(linesOf(book, "slow rank").value(0), "step|rank_id|compute(us)|communication(us)|free(us)");
        QCOMPARE(linesOf(book, "slow rank").value(2).section('|', 1, 2), "1|1.5");
        const QStringList links = linesOf(book, "slow link");
        QCOMPARE(links.value(0),
                 "step|rank_id|RDMA bandwidth(GB/s)|RDMA size(mb)|RDMA time(ms)|SDMA bandwidth(GB/s)|"
                 "SDMA size(mb)|SDMA time(ms)");
        QCOMPARE(links.value(1).section('|', 1), "0|0|0|0|16|8|0.5");
        const QStringList resent = linesOf(book, "Communication Retransmission Analysis");
        QCOMPARE(resent.value(0), "Communication group|Op name|Step id|Rank id|RDMA transmit size(MB)|"
                                  "RDMA transmit time(ms)|RDMA bandwidth");
        QVERIFY(resent.value(1).startsWith("'(0, 1)'|") && resent.value(1).contains("|'1'|0.25|4200|"));
    }

    void theTargetComesBeforeTheBenchmark() {
        analysis::advice::Request request = requestFor(MadeCapture().add({.type = "Add", .us = 200}));
        request.baselines = requestFor(MadeCapture().add({.type = "Add", .us = 50})).graph->ranks();
        const QStringList lines = linesOf(bookFor(request), "Kernel compare of Target and Benchmark");
        QVERIFY(lines.value(0).startsWith("Order Id|Kernel Type|Core Type|Total Duration(us)|"));
        QVERIFY(lines.value(0).contains("|Calls|Benchmark  Total Duration(us)|"));
        QCOMPARE(lines.value(1), "1|'Add'|'AI_VECTOR_CORE'|200|200|200|200|1|50|50|50|50|1|0.25|0.25");
    }

    void collectivesAndSilencesHaveTheirFigures() {
        MadeCapture capture;
        capture.add({.type = "MatMulV2", .core = "AI_CORE", .us = 2000})
            .add({.type = "Add", .gapUs = 300'000});
        capture.inProcess("CANN", 2, 1, "AscendCL@aclnnAdd", 900, 5)
            .inProcess("HCCL", 4, 0, "hcom_0", 1000, 430);
        capture.files["ASCEND_PROFILER_OUTPUT/communication.json"] = R"x({"step1":{"collective":{"hcom_0@7":{
            "Communication Time Info":{"Start Timestamp(us)":1000,"Elapse Time(ms)":0.43,"Transit Time(ms)":0.4},
            "Communication Bandwidth Info":{"HCCS":{"Transit Size(MB)":4,"Transit Time(ms)":0.4,
                "Size Distribution":{"1.024":[1,0.1],"2.976":[1,0.3]}}}}}}})x";
        const Book book = bookFor(capture);
        QCOMPARE(linesOf(book, "Packet Analysis"),
                 (QStringList{"SDMA total count|Small SDMA count|Small SDMA ratio|Small SDMA duration(ms)",
                              "1|1|1|0.4"}));
        QCOMPARE(linesOf(book, "Bandwidth Contention Analysis"),
                 (QStringList{"op name|duration(ms)|bandwidth(GB/s)", "'hcom_0'|0.43|10"}));
        QCOMPARE(linesOf(book, "Byte Alignment Analysis"),
                 (QStringList{"op name|total size(Byte)|duration(us)|abnormal duration(us)|bandwidth(GB/s)",
                              "'hcom_0'|4000000|400|300|10"}));
        const QStringList silences = linesOf(book, "ConjecturedGcAnalysis");
        QCOMPARE(silences.value(0), "timestamp|duration(us)");
        QCOMPARE(silences.value(1).section('|', 0, 0), "3000.001");
        QCOMPARE(silences.value(1).section('|', 1).toDouble(), 300'000);
    }
};

STEPSCOPE_SUITE(AdvisorSheetsTest);

} // namespace tests

#include "advisor_sheets_test.moc"
