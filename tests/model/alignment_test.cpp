#include "model/alignment.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class AlignmentTest : public QObject {
    Q_OBJECT

    static model::RankPtr rankWithSteps(const char* path, double firstUs, double secondUs) {
        const auto rank =
            loadText(traceOf({slice("ProfilerStep#1", firstUs, 100), slice("ProfilerStep#2", secondUs, 100)}))
                .rank;
        rank->path = path;
        return rank;
    }
    static model::Nanos stepStartNs(const model::AlignedRanks& aligned, std::size_t rank, int step) {
        return aligned.ranks[rank].toAxis(aligned.ranks[rank].rank->stepNumbered(step)->time).startNs;
    }

    std::vector<model::RankPtr> m_ranks{rankWithSteps("a", 1000, 1200), rankWithSteps("b", 1030, 1235)};

private Q_SLOTS:
    void rawClockKeepsTheSkew() {
        const model::AlignedRanks aligned = model::alignRanks(m_ranks, {});
        QCOMPARE(stepStartNs(aligned, 0, 1), 0);
        QCOMPARE(stepStartNs(aligned, 1, 1), 30'000);
        QCOMPARE(aligned.stepSpreadNs, 35'000);
    }

    void stepStartsMeetAndTheRestIsReported() {
        const model::AlignedRanks first = model::alignRanks(m_ranks, {model::AlignBy::StepStart});
        QCOMPARE(stepStartNs(first, 1, 1), stepStartNs(first, 0, 1));
        QCOMPARE(first.offsetNs(first.ranks[1]), 30'000);
        QCOMPARE(first.stepSpreadNs, 5'000);
        const model::AlignedRanks second = model::alignRanks(m_ranks, {model::AlignBy::StepStart, 2});
        QCOMPARE(stepStartNs(second, 1, 2), stepStartNs(second, 0, 2));
    }

    void aPositiveOffsetMovesLeft() {
        QCOMPARE(stepStartNs(model::alignRanks(m_ranks, {.offsetsNs = {{"b", 10'000}}}), 1, 1), 20'000);
    }

    void distantClocksAreNoticed() {
        QVERIFY(model::clocksOverlap(m_ranks));
        QVERIFY(!model::clocksOverlap({m_ranks[0], rankWithSteps("c", 9e9, 9.1e9)}));
    }
};

STEPSCOPE_SUITE(AlignmentTest);

} // namespace tests

#include "alignment_test.moc"
