// The alignment of two sequences, against the quadratic one and against known edits.
#include "analysis/accuracy/sequence_alignment.h"
#include "model/dump.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class SequenceAlignmentTest : public QObject {
    Q_OBJECT

    using Items = std::vector<analysis::SequenceItem>;

    static analysis::SequenceItem item(std::int64_t kind) {
        return {static_cast<std::uint64_t>(kind), static_cast<std::uint64_t>(kind)};
    }
    static Items randomItems(Random& random, std::int64_t count, int kinds, int firstKind = 0) {
        Items items;
        while (std::ssize(items) < count)
            items.push_back(item(firstKind + random.below(kinds)));
        return items;
    }

    // How many pair when only equal items may; -1 if a pair is unequal or out of order.
    static int paired(const Items& left, const Items& right, std::size_t* scores = nullptr) {
        const std::vector<std::uint32_t> partners =
            analysis::alignSequences(left, right, [&](std::size_t i, std::size_t j) {
                if (scores)
                    ++*scores;
                return left.at(i).exact == right.at(j).exact ? 1 : 0;
            });
        int count = 0;
        for (std::size_t i = 0, next = 0; i < left.size(); ++i) {
            if (partners.at(i) == model::noIndex)
                continue;
            if (partners[i] < next || left[i].exact != right.at(partners[i]).exact)
                return -1;
            next = partners[i] + 1;
            ++count;
        }
        return count;
    }

    static int longestCommon(const Items& left, const Items& right) {
        std::vector<int> row(right.size() + 1);
        for (const analysis::SequenceItem& own : left) {
            const std::vector<int> above = row;
            for (std::size_t j = 0; j < right.size(); ++j)
                row[j + 1] = own.exact == right[j].exact ? above[j] + 1 : std::max(row[j], above[j + 1]);
        }
        return row.back();
    }

private Q_SLOTS:
    void shortSequencesPairAsManyAsCanBe() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const int kinds = 1 + round % 9;
            const Items left = randomItems(random, random.below(round % 2 == 0 ? 6 : 90), kinds);
            const Items right = randomItems(random, random.below(round % 3 == 0 ? 6 : 90), kinds);
            QCOMPARE(paired(left, right), longestCommon(left, right));
        }
    }

    void longSequencesKeepWhatTheEditsLeft() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            std::array<Items, 2> sides;
            int common = 0;
            for (int stretch = 0; stretch < 6; ++stretch) {
                for (std::size_t side = 0; side < 2; ++side) {
                    const std::int64_t length = random.below(random.oneIn(3) ? 400 : 4);
                    std::ranges::copy(randomItems(random, length, 50, side == 0 ? 1000 : 2000),
                                      std::back_inserter(sides.at(side)));
                }
                for (const analysis::SequenceItem& own : randomItems(random, 5 + random.below(200), 900)) {
                    sides[0].push_back(own);
                    sides[1].push_back(own);
                    ++common;
                }
            }
            QCOMPARE(paired(sides[0], sides[1]), common);
        }
    }

    void theWorkGrowsWithTheLength() {
        Random random(3);
        const Items left = randomItems(random, 5000, 20);
        std::size_t scores = 0;
        QCOMPARE(paired(left, left, &scores), 5000);
        QCOMPARE(scores, 0);
        QCOMPARE(paired(left, randomItems(random, 5000, 20, 100), &scores), 0);
        QVERIFY(scores < left.size() * 400);
    }

    void anchorsPairInOrderIfBothSidesHaveAsMany() {
        const auto anchored = [](std::initializer_list<std::uint64_t> keys, std::uint64_t side) {
            Items items;
            for (const std::uint64_t key : keys)
                items.push_back({key + side, key + side, key});
            return items;
        };
        const Items left = anchored({9, 1, 2, 2, 3, 4}, 100);
        const Items right = anchored({1, 2, 2, 3, 3, 4, 9}, 200);
        QCOMPARE(analysis::alignSequences(left, right, [](std::size_t, std::size_t) { return 0; }),
                 model::Partners({model::noIndex, 0, 1, 2, model::noIndex, 5}));
        QCOMPARE(analysis::movedAnchors(left, right), std::vector<std::size_t>{0});
    }
};

STEPSCOPE_SUITE(SequenceAlignmentTest);

} // namespace tests

#include "sequence_alignment_test.moc"
