// Operators, areas and search, against naive models and by example.
#include "analysis/area/area_statistics.h"
#include "analysis/operators/operators.h"
#include "analysis/search/search.h"
#include "analysis/slices/slice_details.h"
#include "model/units.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace tests {

class StatisticsTest : public QObject {
    Q_OBJECT
    using Nanos = model::Nanos;

    struct Naive {
        std::int64_t count = 0;
        Nanos totalNs = 0;
        Nanos selfNs = 0;
        std::set<Nanos> busy; // every nanosecond
    };

    static model::Area randomArea(Random& random) {
        model::Area area{random.rangeIn({0, 22'000})};
        for (int i = 0; i < 2; ++i) {
            const model::RankPtr rank = randomRank(random, 600);
            model::AreaPart& part =
                area.parts.emplace_back(model::AreaPart{{rank, rank->viewTime.startNs - random.below(500)}});
            for (const model::Track& track : rank->tracks) {
                for (std::size_t row = 0; row < track.rowCount(); ++row) {
                    if (!random.oneIn(4))
                        part.rows.push_back(track.row(row));
                }
            }
        }
        return area;
    }

    template <typename Visit>
    static void forEachInside(const model::Area& area, const Visit& visit) {
        for (const model::AreaPart& part : area.parts) {
            for (model::SliceId id = 0; id < part.on.rank->slices.size(); ++id) {
                const model::TimeRange time = part.on.toAxis(part.on.rank->slices.time(id));
                const bool inside = time.durationNs() == 0
                                        ? area.time.contains(time.startNs)
                                        : time.startNs < area.time.endNs && time.endNs > area.time.startNs;
                if (inside &&
                    std::ranges::any_of(part.rows, [id](model::SliceRange row) { return row.contains(id); }))
                    visit(part.on, id, time);
            }
        }
    }

    static std::map<std::string, Naive> countNanoseconds(const model::Area& area) {
        std::map<std::string, Naive> byName;
        forEachInside(area, [&](const model::RankOnAxis& on, model::SliceId id, model::TimeRange time) {
            Naive& naive = byName[std::string(on.rank->name(id))];
            std::set<Nanos> own;
            for (Nanos ns = std::max(time.startNs, area.time.startNs);
                 ns < std::min(time.endNs, area.time.endNs); ++ns)
                own.insert(ns);
            ++naive.count;
            naive.totalNs += std::ssize(own);
            naive.busy.insert(own.begin(), own.end());
            for (model::SliceId child = 0; child < on.rank->slices.size(); ++child) {
                const model::TimeRange covered = on.toAxis(on.rank->slices.time(child));
                if (on.rank->slices.parent[child] == id)
                    own.erase(own.lower_bound(covered.startNs), own.lower_bound(covered.endNs));
            }
            naive.selfNs += std::ssize(own);
        });
        return byName;
    }

    QStringList hitsFor(const model::SearchQuery& query) const {
        const model::SearchResult result = analysis::search({{m_rank}}, query, {}, 2);
        QStringList names;
        for (const model::Hit hit : result.list.hits)
            names << QString::fromStdString(std::string(m_rank->name(hit.id)));
        return result.error.empty() ? names : QStringList{"error"};
    }

    Scratch m_scratch;
    model::RankPtr m_rank =
        loadFile(
            m_scratch.write(
                "trace.json",
                traceOf({slice("ProfilerStep#1", 0, 100, R"("cat":"user_annotation")"),
                         slice("ProfilerStep#2", 100, 100, R"("cat":"user_annotation")"),
                         slice("aten::linear", 10, 30, R"("cat":"cpu_op","args":{"Input type":["float16"]})"),
                         slice("aten::mm", 12, 10, R"("cat":"cpu_op")"),
                         slice("launch", 13, 2, R"("cat":"cuda_runtime","args":{"correlation":1})"),
                         slice("aten::mm", 110, 21, R"("cat":"cpu_op")"),
                         slice("GEMM", 120, 7, R"("cat":"kernel","tid":7,"args":{"correlation":1})"),
                         slice("copy", 130, 3, R"("cat":"gpu_memcpy","tid":7)"),
                         slice("train.py", 5, 90, R"("cat":"python_function")"),
                         R"({"ph":"C","name":"c","ts":0,"args":{"v":10}})",
                         R"({"ph":"C","name":"c","ts":40,"args":{"v":50}})",
                         R"({"ph":"C","name":"c","ts":90,"args":{"v":0}})"})))
            .rank;

private Q_SLOTS:
    void areaStatisticsMatchCountingNanoseconds() {
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const model::Area area = randomArea(random);
            const analysis::AreaStatistics statistics =
                analysis::areaStatistics(area, analysis::Edges::Clip, 2);
            const std::map<std::string, Naive> expected = countNanoseconds(area);
            std::set<Nanos> busy;
            QCOMPARE(statistics.slices.rowCount, expected.size());
            for (const auto& [name, naive] : expected) {
                QCOMPARE(integerAt(statistics.slices, name, "count"), naive.count);
                QCOMPARE(integerAt(statistics.slices, name, "total_ns"), naive.totalNs);
                QCOMPARE(integerAt(statistics.slices, name, "self_ns"), naive.selfNs);
                QCOMPARE(integerAt(statistics.slices, name, "busy_ns"), std::ssize(naive.busy));
                busy.insert(naive.busy.begin(), naive.busy.end());
            }
            QCOMPARE(statistics.busyNs, std::ssize(busy));
            for (std::size_t row = 0; row < statistics.slices.rowCount; ++row)
                QCOMPARE(model::toCell(statistics.slices.children(row).rowCount),
                         statistics.slices.column("count")->value(row));
        }
    }

    void searchInAnAreaMatchesAScanAndIsInTimeOrder() {
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const model::Area area = randomArea(random);
            std::set<std::pair<const model::Rank*, model::SliceId>> expected;
            forEachInside(area, [&](const model::RankOnAxis& on, model::SliceId id, model::TimeRange time) {
                if (on.rank->name(id).find("dd") != std::string_view::npos && time.durationNs() < 30)
                    expected.emplace(on.rank.get(), id);
            });
            const model::SliceList list =
                analysis::search({area.parts[0].on, area.parts[1].on}, {"ADD dur<30ns"}, area, 2).list;
            QCOMPARE(list.hits.size(), expected.size());
            for (std::size_t i = 0; i < list.hits.size(); ++i) {
                QCOMPARE(expected.erase({list[i].rank.get(), list[i].id}), 1U);
                QVERIFY(i == 0 || list.axisStartNs(list.hits[i - 1]) <= list.axisStartNs(list.hits[i]));
            }
        }
    }

    void searchHasSwitchesAndFilters() {
        QCOMPARE(hitsFor({"mm"}), (QStringList{"aten::mm", "aten::mm", "GEMM"}));
        QCOMPARE(hitsFor({.text = "MM", .matchCase = true}), QStringList{"GEMM"});
        QCOMPARE(hitsFor({.text = "mm", .wholeWord = true}), (QStringList{"aten::mm", "aten::mm"}));
        QCOMPARE(hitsFor({.text = "^(copy|launch)$", .regex = true}), (QStringList{"launch", "copy"}));
        QCOMPARE(hitsFor({"aten dur>=21 us"}), (QStringList{"aten::linear", "aten::mm"}));
        QCOMPARE(hitsFor({"arg:float16"}), QStringList{"aten::linear"});
        QCOMPARE(hitsFor({R"(g arg:"correlation=1")"}), QStringList{"GEMM"});
        QCOMPARE(hitsFor({"("}), QStringList{});
        QCOMPARE(hitsFor({.text = "(", .regex = true}), QStringList{"error"});
        QCOMPARE(hitsFor({"dur>fast"}), QStringList{"error"});
    }

    void wholeSlicesAndCountersInAnArea() {
        model::Area area{{20'000, 60'000}};
        area.parts.emplace_back().on.rank = m_rank;
        area.parts[0].rows = {m_rank->tracks[0].row(1)};
        area.parts[0].counters = {0};
        QCOMPARE(analysis::areaStatistics(area, analysis::Edges::Clip, 1).sumNs, 20'000);
        QCOMPARE(analysis::areaStatistics(area, analysis::Edges::Clip, 1)
                     .slices.children(0)
                     .column("inside_ns")
                     ->value(0),
                 model::toCell(20'000));
        const analysis::AreaStatistics whole = analysis::areaStatistics(area, analysis::Edges::Whole, 1);
        QCOMPARE(whole.sumNs, 30'000);
        QCOMPARE(whole.counters.column("min")->value(0), model::Cell{10.0});
        QCOMPARE(whole.counters.column("mean")->value(0), model::Cell{30.0});
        QCOMPARE(whole.counters.column("max")->value(0), model::Cell{50.0});
    }

    void operatorsGiveTotalAndSelfTime() {
        const model::Table host =
            analysis::operatorsTable({{{m_rank}, {m_rank}}}, {analysis::OperatorsOf::Host});
        QCOMPARE(host.rowCount, 2U);
        QCOMPARE(model::exactText(host.columns[0].value(0)), "aten::mm");
        const std::pair<const char*, std::int64_t> cells[] = {{"count", 4},        {"total_ns", 62'000},
                                                              {"self_ns", 58'000}, {"mean_ns", 15'500},
                                                              {"min_ns", 10'000},  {"max_ns", 21'000}};
        for (const auto& [column, value] : cells)
            QCOMPARE(integerAt(host, "aten::mm", column), value);
        QCOMPARE(host.children(0).evidence(0), host.evidence(0));
        QCOMPARE(m_rank->slices.startNs[host.evidence(0).id], 110'000);
    }

    void aKernelCountsForTheStepThatLaunchedIt() {
        QCOMPARE(analysis::defaultOperators({{m_rank}}), analysis::OperatorsOf::Kernels);
        QCOMPARE(analysis::operatorsTable({{{m_rank}}, 1}, {analysis::OperatorsOf::Kernels}).rowCount, 1U);
        QCOMPARE(analysis::operatorsTable({{{m_rank}}, 2}, {analysis::OperatorsOf::Kernels}).rowCount, 0U);
    }

    void detailsCompareWithPeersAndFindTheStack() {
        const analysis::SliceDetails kernel = analysis::sliceDetails({m_rank, sliceNamed(*m_rank, "GEMM")});
        QVERIFY((kernel.arguments == model::Arguments{{"correlation", "1"}}));
        QCOMPARE(kernel.pythonStack, std::vector{sliceNamed(*m_rank, "train.py")});
        const analysis::Peers peers = analysis::sliceDetails({m_rank, sliceNamed(*m_rank, "aten::mm")}).peers;
        QCOMPARE((std::vector{peers.count, peers.shorter, peers.medianNs, peers.maxNs}),
                 (std::vector<std::int64_t>{2, 1, 15'500, 21'000}));
    }
};

STEPSCOPE_SUITE(StatisticsTest);

} // namespace tests

#include "statistics_test.moc"
