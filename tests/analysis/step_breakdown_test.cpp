#include "analysis/steps/step_breakdown.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class StepBreakdownTest : public QObject {
    Q_OBJECT

    static std::vector<model::Nanos> microseconds(const analysis::Breakdown& row) {
        const analysis::DeviceTime time = row.time.value_or(analysis::DeviceTime{});
        std::vector<model::Nanos> figures{time.span.durationNs(),      time.computingNs, time.communicationNs,
                                          time.exposedCommunicationNs, time.freeNs,      time.exposedCopyNs};
        for (model::Nanos& figure : figures)
            figure /= 1000;
        return figures;
    }

private Q_SLOTS:
    void totalsMatchCountingMicroseconds() {
        enum Kind { Compute = 1, Communication = 2, Copy = 4 };
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            std::vector<int> running(1100);
            std::vector<std::string> events(1 + random.index(60));
            for (std::string& event : events) {
                const int kind = 1 << random.below(3);
                const std::size_t start = 1 + random.index(1000);
                const std::size_t length = 1 + random.index(90);
                event = slice(kind == Communication ? "ncclKernel" : "k", static_cast<double>(start),
                              static_cast<double>(length),
                              (kind == Copy ? R"("cat":"gpu_memcpy","tid":)" : R"("cat":"kernel","tid":)") +
                                  std::to_string(random.below(3)));
                for (std::size_t us = start; us < start + length; ++us)
                    running[us] |= kind;
            }
            while (running.back() == 0)
                running.pop_back();
            running.erase(running.begin(),
                          std::ranges::find_if(running, [](int kinds) { return kinds != 0; }));
            const auto count = [&](int mask, int wanted) {
                return std::ranges::count_if(running, [=](int kinds) { return (kinds & mask) == wanted; });
            };
            const std::vector<model::Nanos> expected{std::ssize(running),
                                                     count(Compute, Compute),
                                                     count(Communication, Communication),
                                                     count(3, Communication),
                                                     count(3, 0),
                                                     count(7, Copy)};
            QCOMPARE(microseconds(analysis::breakDownRank(loadText(traceOf(events)).rank).at(0)), expected);
        }
    }

    void workCountsForTheStepThatLaunchedIt() {
        const model::RankPtr rank =
            loadText(traceOf({slice("ProfilerStep#1", 0, 100), slice("ProfilerStep#2", 100, 100),
                              slice("ProfilerStep#3", 200, 100),
                              slice("launch", 10, 1, R"("cat":"cuda_runtime","args":{"correlation":1})"),
                              slice("late", 120, 30, R"("cat":"kernel","tid":7,"args":{"correlation":1})"),
                              R"({"ph":"M","name":"process_name","pid":5,"args":{"name":"HCCL"}})",
                              slice("hcom_receive__1", 160, 20, R"("pid":5)")}))
                .rank;
        const model::Table table = analysis::stepsTable(analysis::breakDownSteps(rank));
        QCOMPARE(table.rowCount, 3U);
        QCOMPARE(table.column("computing_ns")->value(0), model::toCell(30'000));
        QCOMPARE(table.column("preparing_ns")->value(0), model::toCell(120'000));
        QCOMPARE(table.column("computing_ns")->value(1), model::toCell(0));
        QCOMPARE(table.column("bubble_ns")->value(1), model::toCell(20'000));
        QCOMPARE(table.column("computing_ns")->value(2), model::Cell{});
    }

    void devicesOfOneProcessStayApart() {
        const model::RankPtr rank =
            loadText(traceOf({R"({"ph":"M","name":"process_labels","pid":0,"args":{"labels":"GPU 0"}})",
                              slice("a", 1, 10, R"("cat":"kernel","pid":0)"),
                              R"({"ph":"M","name":"process_labels","pid":1,"args":{"labels":"GPU 1"}})",
                              slice("b", 5, 20, R"("cat":"kernel","pid":1)")}))
                .rank;
        const std::vector<analysis::Breakdown> rows = analysis::breakDownSteps(rank);
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[1].device, 1);
        QCOMPARE(rows[1].time->computingNs, 20'000);
    }
};

STEPSCOPE_SUITE(StepBreakdownTest);

} // namespace tests

#include "step_breakdown_test.moc"
