// The sheets of msprof-analyze's comparison: their pairs, sums and options, and that tool's own results where
// those are at hand.
#include "analysis/compare_sheets/name_alignment.h"
#include "importers/tables/csv_reader.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <QRegularExpression>

#include <numeric>

namespace tests {

class CompareSheetsTest : public QObject {
    Q_OBJECT

    using Options = analysis::sheets::SheetOptions;
    using Ranks = analysis::compare::Sides<model::RankPtr>;
    using Names = analysis::compare::Sides<std::vector<model::StringId>>;
    using Place = analysis::sheets::NodePair;
    static constexpr std::uint32_t none = analysis::sheets::noNode;

    Scratch m_scratch;
    int m_files = 0;

    model::RankPtr saved(const std::vector<std::string>& all) {
        return loadFile(m_scratch.write(QString("%1.json").arg(++m_files), traceOf(all))).rank;
    }

    static model::Table sheet(const Ranks& ranks, std::string_view name, const Options& options = {}) {
        model::Diagnostics said;
        const std::vector<model::Table> all = analysis::sheets::compareSheets(ranks, options, said);
        const auto found = std::ranges::find(all, name, &model::Table::name);
        return found != all.end() ? *found : model::Table{};
    }

    static QString paired(const Ranks& ranks, const Options& options = {}) {
        return cellsOf(sheet(ranks, "OperatorCompare", options),
                       {"base:Operator Name", "comparison:Operator Name"});
    }

    static std::vector<Place> aligned(const Names& names) {
        std::vector<std::uint32_t> all(std::max(names.base.size(), names.now.size()));
        std::iota(all.begin(), all.end(), 0);
        return analysis::sheets::alignByName(
            {std::span(all).first(names.base.size()), std::span(all).first(names.now.size())},
            [&](analysis::compare::Side side, std::uint32_t at) { return names[side][at]; });
    }

    static void alignNaively(const Names& names, Place begin, Place end, std::vector<Place>& pairs) {
        Place best = begin;
        std::uint32_t longest = 0;
        for (std::uint32_t a = begin.base; a < end.base; ++a) {
            for (std::uint32_t b = begin.now; b < end.now; ++b) {
                std::uint32_t length = 0;
                while (a + length < end.base && b + length < end.now &&
                       names.base[a + length] == names.now[b + length])
                    ++length;
                if (length > longest)
                    std::tie(best, longest) = std::pair(Place{a, b}, length);
            }
        }
        if (longest == 0) {
            while (begin.base < end.base)
                pairs.push_back({begin.base++, none});
            while (begin.now < end.now)
                pairs.push_back({none, begin.now++});
            return;
        }
        alignNaively(names, begin, best, pairs);
        while (longest-- > 0)
            pairs.push_back({best.base++, best.now++});
        alignNaively(names, best, end, pairs);
    }

    // One block of five products, then an activation.
    model::RankPtr block(const char* activation, int kernelUs, const char* shape = "4,8") {
        using namespace events;
        std::vector<std::string> all{
            step(1, 0, 900),
            op("block", 10, 200),
            op(activation, 300, 20, 1,
               R"("Input Dims":[[)" + std::string(shape) + R"(],[]],"Input type":["float",""])"),
            launch(9, 305),
            kernel("act", 9, 800, 7),
            memory(310, 2048, 1, 2048, 4096),
            memory(350, -2048, 1, 0, 4096),
            step(2, 1000, 100),
            op("aten::zero_", 1010, 5)};
        for (int id = 1; id <= 5; ++id)
            all.insert(all.end(), {op("aten::mm", 20 * id, 10), launch(id, 20 * id + 1),
                                   kernel("gemm", id, 100 * id, kernelUs)});
        return saved(all);
    }

    model::RankPtr npuWithGroups(bool swapped) {
        const auto named = [](const char* what, int process, int thread, const char* name) {
            return QString(R"({"ph":"M","name":"%1_name","pid":%2,"tid":%3,"args":{"name":"%4"}})")
                .arg(what)
                .arg(process)
                .arg(thread)
                .arg(name)
                .toStdString();
        };
        const auto on = [](int process, int thread) {
            return QString(R"("pid":%1,"tid":%2)").arg(process).arg(thread).toStdString();
        };
        return saved({named("process", 2, 0, "Ascend Hardware"), named("process", 3, 0, "HCCL"),
                      named("thread", 3, 0, "Group a Communication"), named("thread", 3, 1, "Plane 0"),
                      named("thread", 3, 2, "Plane 1"), named("thread", 3, 3, "Group b Communication"),
                      slice("Add", 0, 2000, on(2, 1)), slice("hcom_allReduce__1_0_1", 1000, 9000, on(3, 0)),
                      slice("Notify_Wait", 1000, 5000, on(3, 1)),
                      slice(swapped ? "Reduce_Inline" : "Memcpy", 5000, 500, on(3, 2)),
                      slice(swapped ? "Memcpy" : "Reduce_Inline", 5500, 500, on(3, 2)),
                      slice("RDMASend", 6000, 10, on(3, 1)), slice("RDMASend", 6010, 10, on(3, 1)),
                      slice("Notify_Wait", 6020, 3000, on(3, 1)),
                      slice("hcom_allGather__2_0_1", 8000, 4000, on(3, 3))});
    }

    // Numbers may differ by the nanosecond to which times are kept.
    static bool agrees(const QString& ours, const QString& theirs) {
        static const QRegularExpression number(R"(-?\d+(\.\d+)?(e-?\d+)?)");
        if (QString(ours).remove(number) != QString(theirs).remove(number).replace("INF", "Infinity"))
            return false;
        auto a = number.globalMatch(ours);
        for (auto b = number.globalMatch(theirs); a.hasNext() && b.hasNext();) {
            const double wanted = b.next().captured().toDouble();
            if (std::abs(a.next().captured().toDouble() - wanted) > 0.0011 + 2e-4 * std::abs(wanted))
                return false;
        }
        return !a.hasNext();
    }

private Q_SLOTS:
    void namesAlignByTheirLongestBlocks() {
        Random random(7);
        for (int round = 0; round < 400; ++round) {
            Names names;
            const std::int64_t kinds = 1 + random.below(5);
            for (const auto side : analysis::compare::bothSides)
                std::generate_n(std::back_inserter(names[side]), random.below(20),
                                [&] { return static_cast<model::StringId>(random.below(kinds)); });
            std::vector<Place> expected;
            alignNaively(
                names, {0, 0},
                {static_cast<std::uint32_t>(names.base.size()), static_cast<std::uint32_t>(names.now.size())},
                expected);
            QVERIFY2(aligned(names) == expected, qPrintable(QString::number(round)));
        }
    }

    void longListsAlignBeyondTheBudget() {
        Names names;
        for (model::StringId at = 0; at < 100'000; ++at) {
            names.base.push_back(at % 7);
            names.now.push_back(at % 7);
            if (at % 500 == 0)
                names.now.push_back(9);
        }
        const std::vector<Place> pairs = aligned(names);
        QCOMPARE(pairs.size(), names.now.size());
        for (const Place pair : pairs)
            QCOMPARE(pair.base != none ? names.base[pair.base] : 9, names.now[pair.now]);
    }

    void operatorsHaveTheirKernelsAndBlocks() {
        const Ranks ranks{block("aten::relu", 10), block("aten::gelu", 30)};
        QCOMPARE(
            cellsOf(sheet(ranks, "OperatorCompareStatistic"),
                    {"Top", "Operator Name", "base:Device Duration(ms)", "Diff Duration(ms)", "Diff Ratio"}),
            "1|block|0.05|0.1|3; 2|aten::gelu|0|0.01|Infinity; 3|aten::zero_|0|0|1; "
            "4|aten::relu|0.007|-0.01|0");
        QCOMPARE(cellsOf(sheet(ranks, "OperatorCompare"),
                         {"base:Input Shape", "base:Input Type", "base:Kernel Details"})
                     .section("; ", 1, 1),
                 "[[4, 8], []]|['float', '']|act [duration: 7.0]\n");
        QCOMPARE(cellsOf(sheet(ranks, "MemoryCompare"), {"base:Allocated Details", "Diff Size(KB)"})
                     .section("; ", 1, 1),
                 "aten::relu, (310.000, 350.000), [duration: 40.0], [size: 2.0]\n|-2");
        QCOMPARE(cellsOf(sheet(ranks, "KernelCompare"), {"Kernel", "base:Calls", "Diff Total Ratio"}),
                 "gemm|5|3; act|1|1");
    }

    void optionsChangeThePairs() {
        const Ranks ranks{block("aten::relu", 10), block("aten::gelu", 10)};
        QCOMPARE(paired(ranks), "block|block; aten::relu|; |aten::gelu; aten::zero_|aten::zero_");
        QCOMPARE(paired(ranks, {.nameMap = {{"aten::relu", "aten::gelu"}}}),
                 "block|block; aten::relu|aten::gelu; aten::zero_|aten::zero_");
        QCOMPARE(paired(ranks, {.mostKernels = 4}).count("aten::mm|aten::mm"), 5);
        QCOMPARE(paired(ranks, {.mostKernels = 5}), paired(ranks));
        QCOMPARE(paired(ranks, {.steps = {2, 1}}), "aten::zero_|; |block; |aten::gelu");
        QCOMPARE(paired(ranks, {.details = false}), "");
        const Ranks reshaped{ranks.base, block("aten::relu", 10, "4,9")};
        QVERIFY(paired(reshaped).contains("aten::relu|aten::relu"));
        QVERIFY(paired(reshaped, {.byShape = true}).contains("aten::relu|; |aten::relu"));
    }

    void anotherFlowCategoryCanTieKernels() {
        const model::RankPtr rank = saved(
            {events::op("aten::mm", 10, 10), slice("gemm", 50, 9, R"("cat":"kernel","pid":2,"tid":7)"),
             R"({"ph":"s","cat":"mine","id":1,"ts":10,"pid":1,"tid":1},{"ph":"f","bp":"e","cat":"mine","id":1,"ts":50,"pid":2,"tid":7})"});
        QCOMPARE(cellsOf(sheet({rank, rank}, "OperatorCompare"), {"base:Device Duration(us)"}), "0");
        QCOMPARE(cellsOf(sheet({rank, rank}, "OperatorCompare", {.launchFlows = "mine"}),
                         {"base:Device Duration(us)"}),
                 "9");
    }

    void threadsNestApartButForTheBackwardPass() {
        using namespace events;
        const model::RankPtr rank = saved({op("## backward ##", 0, 1000), op("MmBackward0", 100, 300, 2),
                                           op("aten::pin_memory", 200, 2000, 3)});
        QCOMPARE(cellsOf(sheet({rank, rank}, "ApiCompare"), {"api name", "base:Self Time(ms)"}),
                 "## backward ##|0.7; MmBackward0|0.3; aten::pin_memory|2");
        QCOMPARE(paired({rank, rank}), "## backward ##|## backward ##; aten::pin_memory|aten::pin_memory");
    }

    void shortCallsHaveTrueRatios() {
        QCOMPARE(
            cellsOf(sheet({saved({events::op("a", 0, 2)}), saved({events::op("a", 0, 6)})}, "ApiCompare"),
                    {"base:Total Duration(ms)", "Diff Total Ratio"}),
            "0|3");
    }

    void modulesReplaceOperators() {
        using namespace events;
        const auto net = [this](const char* layer, int kernelUs) {
            return saved({frame("train.py(3): main", 0, 900), frame("nn.Module: Net_0", 10, 100),
                          frame(std::string("nn.Module: ") + layer, 20, 50), op("aten::mm", 30, 20),
                          launch(1, 35), kernel("gemm", 1, 100, kernelUs), op("MmBackward0", 300, 50, 2),
                          op("aten::mm", 310, 20, 2), launch(2, 315, 2), kernel("gemm", 2, 400, 20),
                          forwardToBackward(1, 30, 300)});
        };
        const Ranks ranks{net("Linear_0", 10), net("Dense_0", 40)};
        QCOMPARE(paired(ranks), "");
        QVERIFY(paired(ranks, {.modules = false}).startsWith("aten::mm|aten::mm"));
        QCOMPARE(cellsOf(sheet(ranks, "ModuleCompare", {.nameMap = {{"Linear", "Dense"}}}),
                         {"Module Level", "Module Name", "base:Operator Name",
                          "comparison:Device Self Time(us)", "Diff Total Ratio", "Base Call Stack"}),
                 "2|/ Net_0|TOTAL|0|4|train.py(3): main; 3|/ Net_0/ Linear_0|TOTAL|40|4|train.py(3): main; "
                 "3|/ Net_0/ Linear_0|aten::mm|40|4|N/A; "
                 "2|/[ BACKWARD ]/ Net_0/ Linear_0|TOTAL|20|1|train.py(3): main; 2|/[ BACKWARD ]/ Net_0/ "
                 "Linear_0|aten::mm|20|1|");
        QVERIFY(cellsOf(sheet(ranks, "ModuleCompareStatistic"),
                        {"Module Class", "Operator Name", "comparison:Kernel Details"})
                    .contains("nn.Module: Dense|aten::mm|gemm, [number: 1], [duration_ms: 0.040]\n"));
    }

    void groupsWaitOnlyWhileNothingMoves() {
        const Ranks ranks{npuWithGroups(false), npuWithGroups(true)};
        QCOMPARE(cellsOf(sheet(ranks, "OverallMetrics"), {"Index", "base:Duration(ms)"}),
                 "Computing Time|2; \tOther|2; Uncovered Communication Time|10; \tGroup a Communication|8; "
                 "\t\tWait|3; \t\tTransmit|5; "
                 "\tGroup b Communication|4; \t\tTransmit|4; \tUncovered Communication Overlapped|2; "
                 "\t\tGroup a Communication & Group b Communication|2; E2E Time|12");
        QCOMPARE(cellsOf(sheet(ranks, "CommunicationCompare"),
                         {"base:Communication OP Name", "base:Task Name", "comparison:Task Name"}),
                 "allreduce||; ||Notify_Wait|Notify_Wait; ||Memcpy|Memcpy; ||Reduce_Inline|Reduce_Inline; "
                 "||RDMASend|RDMASend; allgather||");
        const model::RankPtr gpu =
            saved({events::kernel("ncclKernel_AllReduce_RING_LL_Sum_float", 1, 0, 4500)});
        QVERIFY(cellsOf(sheet({gpu, ranks.now}, "CommunicationCompare"),
                        {"base:Communication OP Name", "Diff Ratio"})
                    .startsWith("allreduce|2;"));
    }

    void kernelsFallIntoClasses() {
        m_scratch.write(
            "npu/ASCEND_PROFILER_OUTPUT/kernel_details.csv",
            "Name,Type,Accelerator Core,Start "
            "Time(us),Duration(us),aic_mac_time(us),aic_mte2_time(us),aiv_time(us),aiv_vec_time(us)\n"
            "MatmulAllReduce,MatmulAllReduce,MIX_AIC,0,4000,1000,1500,500,1\n"
            "fa,FlashAttentionScoreGrad,MIX_AIC,4000,2000,1,1,1,1\n"
            "aclnnCast_Cast,Cast,AI_VECTOR_CORE,6000,1000,0,0,1,1\n"
            "Unique,Unique,AI_CPU,7000,1000,N/A,N/A,N/A,N/A\n");
        const Ranks ranks{loadFolder(m_scratch.path("npu")).at(0).rank, block("aten::relu", 10)};
        const QString rows = cellsOf(sheet(ranks, "OverallMetrics"),
                                     {"Index", "base:Duration(ms)", "base:Number", "comparison:Number"});
        QCOMPARE(rows.left(rows.indexOf("; Free Time")),
                 "Computing Time|8|2|6; \tMatmulAllReduce|4|1|/; \t\tComputing|2|/|/; \tFlash Attention "
                 "(Backward)|2|1|0; "
                 "\t\tFlash Attention (Backward) (Cube)|2|1|0; \tMatmul|0|0|5; \t\tMatmul (Cube)|0|0|5; "
                 "\tVector|1|1|1; "
                 "\t\tVector (Trans)|1|1|0; \t\tVector (No Trans)|0|0|1; \tOther|1|/|/");
    }

    void theToolsOwnResultsAgree() {
        const QString data = STEPSCOPE_SOURCE "/../shared/data/";
        if (!QFileInfo::exists(data + "analyze/compare"))
            QSKIP("the real captures are not in ../shared/data");
        const auto load = [&](const char* path) {
            return loadFolder(data + "ascend/" + path + "_ascend_pt").at(0).rank;
        };
        const Ranks levels{load("text-level0/rank0"), load("text-level2/rank0")};
        const Ranks peers{levels.now, load("text-level2/rank1")};
        const std::pair<QString, model::Table> results[] = {
            {"level0-vs-level2", sheet(levels, "ModuleCompare")},
            {"level0-vs-level2", sheet(levels, "ModuleCompareStatistic")},
            {"level0-vs-level2", sheet(levels, "OperatorCompare", {.modules = false})},
            {"level0-vs-level2", sheet(levels, "OperatorCompareStatistic", {.modules = false})},
            {"level2-rank0-vs-rank1", sheet(peers, "CommunicationCompare")},
            {"level2-rank0-vs-rank1", sheet(peers, "KernelCompare")},
            {"level2-rank0-vs-rank1", sheet(peers, "KernelTypeCompare", {.kernelsByType = true})}};
        for (const auto& [folder, ours] : results) {
            importers::CsvReader theirs(data + "analyze/compare/" + folder + '/' +
                                        QString::fromStdString(ours.name) + ".csv");
            QVERIFY(ours.rowCount > 0);
            QCOMPARE(ours.columns.size(), theirs.header().size());
            for (std::size_t row = 0; row < ours.rowCount; ++row) {
                QVERIFY(theirs.next());
                for (std::size_t column = 0; column < ours.columns.size(); ++column) {
                    const QString own =
                        QString::fromStdString(model::exactText(ours.columns[column].value(row))).trimmed();
                    const QString wanted =
                        QString::fromStdString(std::string(theirs.written({column}))).trimmed();
                    QVERIFY2(agrees(own, wanted),
                             qPrintable(QString::fromStdString(ours.name) + ": " + own + " for " + wanted));
                }
            }
            QVERIFY(!theirs.next());
        }
    }
};

STEPSCOPE_SUITE(CompareSheetsTest);

} // namespace tests

#include "compare_sheets_test.moc"
