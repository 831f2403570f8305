// Ascend's CSV and JSON files, beside a trace and without one.
#include "analysis/memory/allocations.h"
#include "analysis/operators/operators.h"
#include "analysis/steps/step_breakdown.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class AscendTablesTest : public QObject {
    Q_OBJECT
    using Files = std::map<QString, std::string>;

    static constexpr auto kernelHeader =
        "Step Id,Name,Type,Accelerator Core,Start Time(us),Duration(us),Wait Time(us),Input "
        "Shapes,aic_mac_time(us)\n";
    static constexpr auto described = "MatMul|8,64;64|30004|2500; Add|8|20000|; MatMul|2,2|10001|1000";
    static constexpr auto summaryHeader =
        "Device_id,Op Name,OP Type,Task Type,Task Start Time(us),Task Duration(us)\n";

    static Files rankFiles() {
        const auto kernel = [](const std::string& name, const std::string& start,
                               const std::string& duration) {
            return R"({"ph":"X","pid":3,"tid":2,"name":")" + name + R"(","ts":")" + start + R"(","dur":)" +
                   duration + R"(,"args":{"Task Type":"AI_CORE"}})";
        };
        return {
            {"trace_view.json",
             traceOf({R"({"ph":"M","name":"process_name","pid":3,"args":{"name":"Ascend Hardware"}})",
                      kernel("mm", "1736412474730135.222", "30.004"),
                      kernel("add", "1736412474730171.5", "20"),
                      kernel("mm", "1736412474730203.75", "10.001")})},
            {"kernel_details.csv",
             std::string(kernelHeader) +
                 "5,mm,MatMul,AI_CORE,1736412474730135.223\t,30.004,0,\"\"\"8,64;64\"\"\",2.5\n"
                 "5,add,Add,AI_CORE,1736412474730171.500\t,20,6.274,\"\"\"8\"\"\",N/A\n"
                 "5,mm,MatMul,AI_CORE,1736412474730203.750\t,10.001,12.25,\"\"\"2,2\"\"\",1\n"},
            {"step_trace_time.csv",
             "Step,Computing,Communication(Not Overlapped),Communication,Free\n5,60.005,0,0,18.524\n"},
            {"memory_record.csv",
             "Component,Timestamp(us),Total Allocated(MB),Total Reserved(MB),Device Type\n"
             "PTA,1736412474730140.1\t,3,4,NPU:6\nPTA,1736412474730130.1\t,1,4,NPU:6\nPTA+GE,"
             "1736412474730140.1\t,3,4,NPU:6\n"},
            {"operator_memory.csv", "Name,Size(KB),Allocation Time(us),Release Time(us),Device Type\n"
                                    "aten::mm,2048,1736412474730140.1\t,,NPU:6\ncann::mm,0.5,"
                                    "1736412474730141.1\t,1736412474730142.1\t,NPU:6\n"},
            {"npu_module_mem.csv",
             "Component,Timestamp(us),Total Reserved(MB),Device\nHCCL,1736412474730130.1\t,400,NPU:6\n"},
            {"op_statistic.csv", "OP Type,Core Type,Count,Total Time(us)\nMatMul,AI_CORE,2,40.005\n"},
            {"communication.json",
             R"x({"step5":{"collective":{"hcom_a@77":{"Communication Time Info":{"Elapse Time(ms)":1.5,"Wait Time(ms)":NaN},
                "Communication Bandwidth Info":{"HCCS":{"Transit Size(MB)":2.5,"Size Distribution":{"1.25":[2,0.5]}}}},"Total Op Info":{}}}})x"},
            {"communication_matrix.json",
             R"x({"step5":{"collective":{"top1@77":{"0-1":{"Transport Type":"HCCS","Transit Size(MB)":4}}}}})x"},
            {"../profiler_info_3.json",
             R"({"config":{"activities":["CPU","NPU"],"_profiler_level":"Level1"}})"}};
    }

    // The rank's folder has a name that says nothing.
    importers::Loaded open(const Files& files) {
        m_scratch.emplace();
        QDir().mkpath(m_scratch->path("第一/ASCEND_PROFILER_OUTPUT"));
        for (const auto& [name, text] : files)
            m_scratch->write("第一/ASCEND_PROFILER_OUTPUT/" + name, text);
        const std::vector<importers::Loaded> loaded = loadFolder(m_scratch->path());
        return loaded.size() == 1 ? loaded.front() : importers::Loaded{};
    }
    importers::Loaded openWith(const QString& name, const std::string& text) {
        Files files = rankFiles();
        files[name] = text;
        return open(files);
    }

    static QString kernelsOf(const model::RankPtr& rank) {
        return cellsOf(
            analysis::operatorsTable({{{rank}}}, {.by = analysis::GroupBy::Shape, .counters = true}),
            {"name", "shapes", "total_ns", "aic_mac_time_ns"});
    }
    static QString stepsOf(const model::RankPtr& rank) {
        return cellsOf(analysis::stepsTable(analysis::breakDownSteps(rank)),
                       {"step", "computing_ns", "free_ns", "source"});
    }
    // "title=peak/blocks"
    static QString memoryOf(const model::RankPtr& rank) {
        QStringList pools;
        for (std::size_t i = 0; i < rank->memory.size(); ++i)
            pools << QString("%1=%2/%3")
                         .arg(QString::fromStdString(rank->memory[i].title()))
                         .arg(analysis::peakOf({{rank}, i}).bytes)
                         .arg(rank->memory[i].allocations.size());
        return pools.join(", ");
    }

    std::optional<Scratch> m_scratch;

private Q_SLOTS:
    void everyFileGivesItsPart() {
        const auto [rank, said] = open(rankFiles());
        QCOMPARE(saidIn(said), "");
        QCOMPARE(rank->number, 3);
        QCOMPARE(rank->level, "Level1");
        QCOMPARE(kernelsOf(rank), described);
        QCOMPARE(stepsOf(rank), "5|60005|18524|profiler");
        QCOMPARE(
            memoryOf(rank),
            "NPU 6 PTA=3145728/1, NPU 6 GE=512/1, NPU 6 PTA+GE=3145728/0, NPU 6 driver HCCL=419430400/0");
        QCOMPARE(cellsOf(recordedTable(*rank, "op_statistic"), {"op_type", "total_time_ns"}), "MatMul|40005");
        QCOMPARE(
            cellsOf(recordedTable(*rank, "communication_times"), {"name", "group", "elapsed_ns", "wait_ns"}),
            "hcom_a|77|1500000|");
        QCOMPARE(cellsOf(recordedTable(*rank, "communication_bandwidth"),
                         {"size_bytes", "packet_size_bytes", "packets"}),
                 "2500000|1250000|2");
        QCOMPARE(
            cellsOf(recordedTable(*rank, "communication_matrix"), {"source", "destination", "size_bytes"}),
            "0|1|4000000");
        QCOMPARE(cellsOf(recordedTable(*rank, "settings"), {"value"}), R"(["CPU", "NPU"]; Level1)");
    }

    void aLostFileCostsOnlyItsOwnView() {
        const Files whole = rankFiles();
        for (const auto& [name, text] : whole) {
            for (const std::string& damaged :
                 {std::string("missing"), std::string(), text.substr(0, text.size() - 9),
                  std::string("\x01\0\xFF junk", 8)}) {
                Files files = whole;
                files[name] = damaged;
                if (damaged == "missing")
                    files.erase(name);
                auto [rank, said] = open(files);
                QVERIFY2(rank, qPrintable(name));
                recordedTable(*rank, "op_statistic", &said);
                QCOMPARE(saidIn(said).contains(QFileInfo(name).fileName()), damaged != "missing");
                if (name != "kernel_details.csv" && name != "trace_view.json")
                    QCOMPARE(kernelsOf(rank), described);
                QCOMPARE(stepsOf(rank).endsWith("profiler") || name == "kernel_details.csv",
                         name != "step_trace_time.csv");
                QVERIFY2(memoryOf(rank).contains("PTA=3145728/1") || name.contains("memory"),
                         qPrintable(name));
            }
        }
        QVERIFY(openWith("memory_record.csv", "")
                    .rank->remedy(model::Topic::Memory)
                    .starts_with("memory_record.csv could not"));
    }

    void anyOneTableOpensAlone() {
        Files files = rankFiles();
        files.erase("trace_view.json");
        const model::RankPtr rank = open(files).rank;
        QCOMPARE(kernelsOf(rank), described);
        QCOMPARE(rank->device, 6);
        files.erase("../profiler_info_3.json");
        for (const auto& [name, text] : files) {
            const importers::Loaded alone = open({{name, text}});
            QVERIFY2(alone.rank && alone.diagnostics.empty(), qPrintable(name));
            QVERIFY2(loadFolder(m_scratch->write("loose/" + name, text)).at(0).rank, qPrintable(name));
        }
        QCOMPARE(stepsOf(open({*files.find("step_trace_time.csv")}).rank), "5|60005|18524|profiler");
        const importers::Loaded lacking =
            loadFolder(m_scratch->write("memory_record.csv", "Component,Timestamp(us)\n")).at(0);
        VERIFY_SAID(lacking.diagnostics, "no column \"Total Allocated(MB)\"");
        const model::Diagnostic empty =
            loadFolder(m_scratch->write("l2_cache.csv", "")).at(0).diagnostics.at(0);
        QCOMPARE(empty.severity, model::Severity::Error);
        QVERIFY(empty.message.starts_with("The file is empty"));
    }

    void kernelsKeepTheirShapesWhenTimesAreRoundedAndRowsSorted() {
        const auto saved = [](const std::array<std::string, 3>& starts, const std::string& longest) {
            return "Input Shapes;Name;Type;Start "
                   "Time(us);Duration(us);aic_mac_time(us)\r\n\"\"\"8\"\"\";add;Add;" +
                   starts[1] + ";20;N/A\r\n\"\"\"2,2\"\"\";mm;MatMul;" + starts[2] +
                   ";10,001;1\r\n\"\"\"8,64;64\"\"\";mm;MatMul;" + starts[0] + ';' + longest + ";2,5\r\n";
        };
        for (const std::string& text :
             {saved({"1,73641E+15", "1,73641E+15", "1,73641E+15"}, "30,004"),
              saved({"1736412474730130", "1736412474730170", "1736412474730200"}, "30,00")}) {
            const auto [rank, said] = openWith("kernel_details.csv", text);
            QCOMPARE(kernelsOf(rank), described);
            QCOMPARE(said.size(), 1U);
            VERIFY_SAID(said, "kernel_details.csv: The timestamps have been rounded");
        }
        const auto [alone, said] =
            open({{"kernel_details.csv", saved({"1,73641E+15", "1,73641E+15", "1,73641E+15"}, "30,004")}});
        QCOMPARE(kernelsOf(alone), described);
        VERIFY_SAID(said, "overlaps and gaps are not real");
    }

    void aTableThatDoesNotFitTheTimelineSaysSo() {
        const importers::Loaded loaded =
            openWith("kernel_details.csv", std::string(kernelHeader) + "5,mm,MatMul,AI_CORE,17,3,0,,\n");
        VERIFY_SAID(loaded.diagnostics, "the timeline has no such kernel");
        VERIFY_SAID(loaded.diagnostics, "has no row here");
        QCOMPARE(loaded.diagnostics.back().count, 3);
    }

    void blocksBelongToTheFrameworksAllocatorWhicheverComesFirst() {
        const auto poolsWith = [this](const std::string& rows) {
            return memoryOf(
                openWith("memory_record.csv", "Component,Timestamp(us),Total Allocated(KB),Device Type\n"
                                              "WORKSPACE,1,1,NPU:6\nWORKSPACE,2,1,NPU:6\n" +
                                                  rows)
                    .rank);
        };
        QVERIFY(poolsWith("PTA,3,4,NPU:6\n").startsWith("NPU 6 PTA=4096/1, NPU 6 WORKSPACE=1024/0"));
        QVERIFY(
            poolsWith("MindSpore,3,4,NPU:6\n").startsWith("NPU 6 MindSpore=4096/1, NPU 6 WORKSPACE=1024/0"));
    }

    void activeMemoryAndEachStreamHaveACurve() {
        const auto curvesOf = [this](const std::string& secondStream) {
            const auto [rank, said] = open(
                {{"memory_record.csv", "Component,Timestamp(us),Total Allocated(KB),Total Reserved(KB),Total "
                                       "Active(KB),Device Type\n"
                                       "PTA,10,3,8,3,NPU:6\nPTA,30,2,8,7,NPU:6\nPTA+GE,30,2,8,7,NPU:6\n"},
                 {"operator_memory.csv",
                  "Name,Size(KB),Allocation Time(us),Release Time(us),Stream Ptr,Device Type\n"
                  "late,4,20,30," +
                      secondStream + ",NPU:6\nfirst,1,10,,71,NPU:6\nnext,2,15,25,71,NPU:6\n"}});
            QStringList curves;
            for (const model::Counter& counter : rank->counters) {
                if (!counter.name.starts_with("NPU 6 PTA "))
                    continue;
                curves << QString::fromStdString(counter.name.substr(10));
                for (const model::CounterSample& sample : counter.samples())
                    curves.back() += QString(" %1@%2").arg(sample.value / 1024).arg(sample.timeNs / 1000);
            }
            return curves.join("; ");
        };
        QCOMPARE(curvesOf("72"), "Active 3@10 7@30; Stream 71 1@10 3@15 1@25; Stream 72 4@20 0@30");
        QCOMPARE(curvesOf("71"), "Active 3@10 7@30");
    }

    void addedSumsAndLostUnitsAreNotMisread() {
        Files files = rankFiles();
        files["operator_memory.csv"] += "Total,2048.5,,,\n";
        files["step_trace_time.csv"] += ",60.005,0,0,18.524\n";
        files["memory_record.csv"] += "PTA,1736412474730150.1\t,9,9,NP";
        files["npu_module_mem.csv"] = "Component,Timestamp(us),Total Reserved\nHCCL,1,400\n";
        const auto [rank, said] = open(files);
        QVERIFY(memoryOf(rank).startsWith("NPU 6 PTA=3145728/1, NPU 6 GE"));
        QCOMPARE(rank->recordedSteps.size(), 1U);
        QCOMPARE(warningsIn(said), 4);
        VERIFY_SAID(said, "\"Total Reserved\" has no unit");
    }

    void copiesAndOtherNamesCountOnce() {
        Files files = rankFiles();
        files["kernel_details - 副本.csv"] = files["kernel_details_1.csv"] = files["kernel_details.csv"];
        files["mine.json"] = files.extract("trace_view.json").mapped();
        files["memory_record.txt"] = files.extract("memory_record.csv").mapped();
        const auto [rank, said] = open(files);
        QVERIFY(rank);
        QCOMPARE(kernelsOf(rank), described);
        QVERIFY(memoryOf(rank).contains("PTA+GE"));
        QCOMPARE(said.size(), 2U);
        QCOMPARE(warningsIn(said), 0);
    }

    void gatheredKernelTablesAreNotAddedUp() {
        const Scratch scratch;
        scratch.write("kernel_details_0.csv", rankFiles()["kernel_details.csv"]);
        scratch.write("kernel_details_rank1.csv", rankFiles()["kernel_details.csv"]);
        const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
        QCOMPARE(loaded.size(), 2U);
        QCOMPARE(loaded[0].rank->number, 1);
        QCOMPARE(kernelsOf(loaded[1].rank), described);
    }

    void msprofGivesItsNewestExportWithAllSlicesAndDevices() {
        const Scratch scratch;
        const QString out = "PROF_1/mindstudio_profiler_output/";
        const std::string header = summaryHeader;
        scratch.write(out + "op_summary_slice_0_20250102000000.csv", header + "0,a,A,AI_CORE,10,4\n");
        scratch.write(out + "op_summary_slice_1_20250102000001.csv",
                      header + "1,a,A,AI_CORE,10,3\n1,b,B,HCCL,20,2\n");
        for (const char* old : {"", "_slice_0", "_slice_1", "_slice_2"})
            scratch.write(out + "op_summary" + old + "_20250101000000.csv",
                          header + "0,old,Old,AI_CORE,10,9\n");
        scratch.write(out + "memory_record_20250102000000.csv",
                      "Device_id,Component,Timestamp(us),Total Allocated(KB),Total "
                      "Reserved(KB),Device\n0,GE,10,2,4,NPU:0\n1,GE,10,1,4,NPU:1\n");
        scratch.write(out + "operator_memory_20250102000000.csv",
                      "Device_id,Name,Size(KB),Allocation Time(us),Duration(us),Device\n0,a,2,10,5,NPU:0\n");
        const auto [rank, said] = loadFolder(scratch.path()).at(0);
        QCOMPARE(kernelsOf(rank), "A||7000|?; B||2000|?");
        QCOMPARE(cellsOf(analysis::totalsTable(analysis::breakDownRank(rank)),
                         {"device", "computing_ns", "communication_ns"}),
                 "0|4000|0; 1|3000|2000");
        QCOMPARE(memoryOf(rank), "NPU 0 GE=2048/1, NPU 1 GE=1024/0");
        QCOMPARE(rank->memory[0].allocations[0].releasedNs, 15'000);
        QCOMPARE(said.size(), 4U);
        QCOMPARE(warningsIn(said), 0);
    }

    void theSummaryFolderOf2023JoinsItsIterations() {
        const Scratch scratch;
        const std::string header = "Op Name,OP Type,Task Start Time(us),Task Duration(us),Input Shapes\n";
        scratch.write("PROF_1/device_2/summary/op_summary_2_1_1.csv",
                      header + "mm,MatMul,1736412474730135,30.004,\"\"\"8\"\"\"\n");
        scratch.write("PROF_1/device_2/summary/op_summary_2_1_2.csv",
                      header +
                          "add,Add,1736412474730172,20,\nmm,MatMul,1736412474730204,10.001,\"\"\"8\"\"\"\n");
        for (const bool withTimeline : {false, true}) {
            if (withTimeline)
                scratch.write("PROF_1/device_2/timeline/msprof_2_1_1.json", rankFiles()["trace_view.json"]);
            const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
            QCOMPARE(loaded.size(), 1U);
            QCOMPARE(saidIn(loaded[0].diagnostics), "");
            QCOMPARE(kernelsOf(loaded[0].rank), "MatMul|8|40005|?; Add||20000|?");
        }
    }
};

STEPSCOPE_SUITE(AscendTablesTest);

} // namespace tests

#include "ascend_tables_test.moc"
