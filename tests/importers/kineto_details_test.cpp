// What the arguments of PyTorch's traces say of shapes, cores, collectives and memory.
#include "analysis/memory/memory_summary.h"
#include "analysis/operators/operators.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class KinetoDetailsTest : public QObject {
    Q_OBJECT

    static model::RankPtr load(const std::vector<std::string>& events) {
        return loadText(R"({"schemaVersion":1,"traceEvents":)" + traceOf(events) + "}").rank;
    }
    static std::string op(std::string_view name, double tsUs, int thread, const std::string& args = {}) {
        return slice(name, tsUs, 10,
                     R"("cat":"cpu_op","pid":1,"tid":)" + std::to_string(thread) + R"(,"args":{)" + args +
                         '}');
    }
    static std::string kernel(std::string_view name, double tsUs, double durUs, const std::string& args) {
        return slice(name, tsUs, durUs, R"("cat":"kernel","pid":0,"tid":7,"args":{)" + args + '}');
    }
    static std::string memory(int tsUs, const std::string& args) {
        return R"({"ph":"i","s":"t","name":"[memory]","pid":1,"tid":1,"ts":)" + std::to_string(tsUs) +
               R"(,"args":{)" + args + "}}";
    }
    // "name bytes from-to", in microseconds
    static QString blocksOf(const model::Rank& rank, std::size_t pool) {
        QStringList blocks;
        for (const model::Allocation& block : rank.memory.at(pool).allocations)
            blocks << QString("%1 %2 %3-%4")
                          .arg(QString::fromStdString(std::string(rank.strings[block.name])))
                          .arg(block.bytes)
                          .arg(block.allocatedNs / 1000)
                          .arg(block.releasedNs == model::Allocation::never
                                   ? ""
                                   : QString::number(block.releasedNs / 1000));
        return blocks.join(", ");
    }

private Q_SLOTS:
    void shapesReadAsAscendWritesThem() {
        const model::RankPtr rank = load(
            {op("today", 1, 1,
                R"("Input Dims":[[32, 1000], [], [32], []],"Input type":["float","Scalar","long int",""])"),
             op("of 2021", 20, 1, R"("Input dims":[[2,3]])"),
             op("lists", 40, 1, R"("Input Dims":[[[2,3],[4]],[]])")});
        const auto text = [&](const char* name, model::StringId model::Label::*member) {
            return std::string(rank->strings[rank->labelOf(sliceNamed(*rank, name)).*member]);
        };
        QCOMPARE(text("today", &model::Label::shapes), "32,1000;;32");
        QCOMPARE(text("today", &model::Label::dtypes), "float;Scalar;long int");
        QCOMPARE(text("of 2021", &model::Label::shapes), "2,3");
        QCOMPARE(text("lists", &model::Label::shapes), "[2,3],[4]");
    }

    void kernelsTellTheirCoreAndOccupancy() {
        const model::RankPtr rank =
            load({kernel("ampere_fp16_s16816gemm_fp16", 1, 30, R"("est. achieved occupancy %":25)"),
                  kernel("ampere_fp16_s16816gemm_fp16", 40, 10, R"("est. achieved occupancy %":75)"),
                  kernel("sm80_xmma_gemm_f32f32_ffma", 60, 5, R"("est. achieved occupancy %":-1)")});
        QCOMPARE(
            cellsOf(analysis::operatorsTable({{{rank}}}, {}), {"core", "matrix_core_share", "occupancy"}),
            "Tensor Core|1|0.375; CUDA Core|0|");
    }

    void collectivesTellTheirSizeAndGroup() {
        const model::RankPtr rank = load(
            {kernel(
                 "ncclDevKernel_AllReduce_Sum_bf16", 1, 30,
                 R"("Collective name":"allreduce","In msg nelems":1000,"dtype":"BFloat16","Process Group Name":"0")"),
             kernel("ncclKernel_SendRecv", 40, 10, "")});
        const model::Table table =
            analysis::operatorsTable({{{rank}}}, {.of = analysis::OperatorsOf::Collectives});
        QCOMPARE(cellsOf(table, {"core", "size_bytes", "group"}), "NCCL|2000|0; NCCL||");
        QCOMPARE(rank->strings[rank->labelOf(sliceNamed(*rank, "ncclDevKernel_AllReduce_Sum_bf16")).type],
                 "allreduce");
    }

    void memoryEventsPairByAddressForEachDevice() {
        const auto onGpu = [](int tsUs, int bytes, int address, int total) {
            return memory(
                tsUs,
                QString(
                    R"("Device Type":1,"Device Id":2,"Bytes":%1,"Addr":%2,"Total Allocated":%3,"Total Reserved":4096)")
                    .arg(bytes)
                    .arg(address)
                    .arg(total)
                    .toStdString());
        };
        const model::RankPtr rank = load(
            {op("first", 1, 1), op("elsewhere", 2, 2), op("second", 20, 1), onGpu(25, 200, 8, 1100),
             onGpu(5, 100, 8, 1100), onGpu(6, -100, 99, 1000), onGpu(15, -100, 8, 900),
             memory(
                 7,
                 R"("Device Type":0,"Device Id":-1,"Bytes":9000,"Addr":8,"Total Allocated":9000,"Total Reserved":0)")});
        QCOMPARE(rank->memory.at(0).title(), "GPU 2");
        QCOMPARE(blocksOf(*rank, 0), "first 100 5-15, second 200 25-");
        QCOMPARE(analysis::peakOf({{rank}}).bytes, 1100);
        QCOMPARE(analysis::peakOf({{rank}}).reservedBytes, 4096);
        QCOMPARE(blocksOf(*rank, 1), "first 9000 7-");
        QVERIFY(rank->memory[1].onHost && !rank->memory[1].reserved);
    }

    void memoryEventsOf2021AreSummedAndPairBySize() {
        const auto change = [](int tsUs, int bytes) {
            return memory(tsUs, R"("Device Type":1,"Device Id":0,"Bytes":)" + std::to_string(bytes));
        };
        const model::RankPtr rank = load({op("a", 1, 1), change(2, 512), change(3, 1024), change(4, 512),
                                          change(5, -512), change(6, -1024)});
        QCOMPARE(analysis::peakOf({{rank}}).bytes, 2048);
        QVERIFY(rank->memory.at(0).fromZero);
        QCOMPARE(blocksOf(*rank, 0), "a 512 2-, a 1024 3-6, a 512 4-5");
    }
};

STEPSCOPE_SUITE(KinetoDetailsTest);

} // namespace tests

#include "kineto_details_test.moc"
