// The peak, what is alive and what grows, against replaying the allocations.
#include "analysis/memory/allocations.h"
#include "tests/simulator/simulator.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"

#include <QDir>

#include <numeric>

namespace tests {

using namespace events;

class MemoryTest : public QObject {
    Q_OBJECT
    using BytesByName = std::map<std::string, std::int64_t>;

    static BytesByName rowsOf(const model::Table& table, const char* column) {
        BytesByName rows;
        for (std::size_t row = 0; row < table.rowCount; ++row)
            rows[std::get<std::string>(table.column("name")->value(row))] =
                std::get<std::int64_t>(table.column(column)->value(row));
        return rows;
    }

    static BytesByName aliveAt(const analysis::PoolRef& ref, const analysis::MemoryMoment& moment) {
        return rowsOf(analysis::aliveTable("alive", {{ref, moment}}, analysis::OriginBy::Operator),
                      "size_bytes");
    }

private Q_SLOTS:
    void whatIsAliveMatchesAReplay() {
        const std::string older = "(older than the capture)";
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            std::map<std::int64_t, std::pair<std::string, std::int64_t>> blocks{
                {1, {older, 700}}, {2, {older, 300}}}; // by address, which is used again
            std::int64_t total = 1000;
            std::vector<std::string> events;
            std::vector<std::pair<std::int64_t, BytesByName>> moments;
            for (int at = 100; at < 1100; at += 10) {
                const std::int64_t address = 2 + random.below(12);
                const std::string name = "aten::op" + std::to_string(random.below(3));
                const std::int64_t bytes =
                    blocks.contains(address) ? -blocks[address].second : 1 + random.below(5000);
                bytes < 0 ? static_cast<void>(blocks.erase(address))
                          : static_cast<void>(blocks[address] = {name, bytes});
                events.insert(events.end(),
                              {op(name, at - 2, 5), memory(at, bytes, address, total += bytes, 100'000)});
                BytesByName& alive = moments.emplace_back(total, BytesByName()).second;
                for (const auto& [where, block] : blocks)
                    alive[block.first] += block.second;
            }
            const analysis::PoolRef ref{{rankOf(events)}};
            for (std::size_t i = 0; i < moments.size(); ++i)
                QVERIFY(aliveAt(ref, analysis::momentAt(ref, static_cast<model::Nanos>(100 + 10 * i + i % 2) *
                                                                 1000)) == moments[i].second);
            const auto peak =
                std::ranges::max_element(moments, {}, [](const auto& moment) { return moment.first; });
            QCOMPARE(analysis::peakOf(ref).timeNs, (100 + 10 * (peak - moments.begin())) * 1000);
            QVERIFY(aliveAt(ref, analysis::peakOf(ref)) == peak->second);
        }
    }

    void aBlockFreedInTheMicrosecondOfThePeakIsPartOfIt() {
        const analysis::PoolRef ref{
            {rankOf({op("aten::spike", 9, 3), memory(10, 500, 1, 500, 600), memory(10, -500, 1, 0, 600)})}};
        QVERIFY((aliveAt(ref, analysis::peakOf(ref)) == BytesByName{{"aten::spike", 500}}));
        QCOMPARE(integerAt(analysis::peaksTable({ref.on}, {}), "GPU 0", "unused_at_peak_bytes"), 100);
    }

    void aLeakIsNamedOnEitherVendor_data() {
        QTest::addColumn<bool>("ascend");
        QTest::newRow("ascend") << true;
        QTest::newRow("kineto") << false;
    }

    void aLeakIsNamedOnEitherVendor() {
        QFETCH(bool, ascend);
        const Scratch scratch;
        constexpr std::int64_t leak = 1 << 20;
        const simulator::RankTruth truth =
            simulator::writeJob({.vendor = ascend ? simulator::Vendor::Ascend : simulator::Vendor::Kineto,
                                 .ranks = 1,
                                 .steps = 4,
                                 .layers = 1,
                                 .memory = true,
                                 .leakBytes = leak,
                                 .form = simulator::Form::Text},
                                QDir(scratch.path()).filesystemPath())
                .at(0);
        const analysis::PoolRef ref{{loadFolder(scratch.path()).at(0).rank}};
        const analysis::MemorySummary summary = analysis::summariseMemory(ref);
        QCOMPARE(summary.peak.bytes, truth.peakAllocatedBytes);
        QCOMPARE(summary.growthPerStepBytes, leak);
        QCOMPARE(integerAt(analysis::peaksTable({ref.on}, {}), ref.pool().title(), "allocations"),
                 truth.allocations);
        const model::Table growth = analysis::growthTable({ref}, analysis::OriginBy::Operator);
        QCOMPARE(integerAt(growth, truth.leakOperator, "growth_bytes"), 3 * leak);
        QVERIFY(growth.columns.front().value(0) == model::Cell{truth.leakOperator});
        QCOMPARE(std::string(ref.rank().name(growth.evidence(0).id)), truth.leakOperator);
        const BytesByName modules = rowsOf(
            analysis::aliveTable("alive", {{ref, summary.peak}}, analysis::OriginBy::Module), "size_bytes");
        QVERIFY(modules.size() > 3);
        QCOMPARE(std::accumulate(modules.begin(), modules.end(), std::int64_t{0},
                                 [](std::int64_t sum, const auto& row) { return sum + row.second; }),
                 truth.peakAllocatedBytes);
    }
};

STEPSCOPE_SUITE(MemoryTest);

} // namespace tests

#include "memory_test.moc"
