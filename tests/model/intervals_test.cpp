// Sets of time and partitions of it, against counting nanoseconds.
#include "analysis/attribution/partition.h"
#include "model/intervals.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <bitset>
#include <numeric>
#include <set>

namespace tests {

class IntervalsTest : public QObject {
    Q_OBJECT
    using Points = std::bitset<400>;

    static Points pointsOf(const model::Intervals& ranges) {
        Points points;
        for (const model::TimeRange range : ranges) {
            for (model::Nanos at = range.startNs; at < range.endNs; ++at)
                points.set(static_cast<std::size_t>(at));
        }
        return points;
    }

    static bool isSet(const model::Intervals& ranges) {
        return std::ranges::all_of(ranges, [](model::TimeRange range) { return range.durationNs() > 0; }) &&
               std::ranges::adjacent_find(ranges, [](model::TimeRange a, model::TimeRange b) {
                   return a.endNs >= b.startNs;
               }) == ranges.end();
    }

private Q_SLOTS:
    void operationsMatchSetsOfPoints() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const auto some = [&] {
                model::Intervals ranges(random.index(20));
                for (model::TimeRange& range : ranges) {
                    range.startNs = random.below(300);
                    range.endNs = range.startNs + random.below(random.oneIn(8) ? 100 : 12);
                }
                return ranges;
            };
            const model::Intervals rawA = some();
            const model::Intervals rawB = some();
            const model::Intervals a = model::merged(rawA);
            const model::Intervals b = model::merged(rawB);
            QVERIFY(isSet(a) && isSet(model::united(a, b)) && isSet(model::without(a, b)));
            QVERIFY(pointsOf(a) == pointsOf(rawA));
            QVERIFY(pointsOf(model::united(a, b)) == (pointsOf(rawA) | pointsOf(rawB)));
            QVERIFY(pointsOf(model::without(a, b)) == (pointsOf(rawA) & ~pointsOf(rawB)));
        }
    }

    void aPartitionNamesTheLastOrFirstSliceToStart() {
        using analysis::Partition;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const model::RankPtr rank = randomRank(random, 300);
            const model::Slices& slices = rank->slices;
            std::vector<model::SliceId> ids(slices.size());
            std::iota(ids.begin(), ids.end(), 0);
            Partition inner(slices, ids, Partition::Prefer::Innermost);
            Partition outer(slices, ids, Partition::Prefer::Outermost);
            const auto around = [&](model::Nanos timeNs) {
                std::set<std::pair<model::Nanos, model::SliceId>> found;
                for (const model::SliceId id : ids) {
                    if (slices.startNs[id] <= timeNs && timeNs < slices.endNs(id))
                        found.emplace(slices.startNs[id], id);
                }
                return found.empty() ? std::pair(model::noSlice, model::noSlice)
                                     : std::pair(found.rbegin()->second, found.begin()->second);
            };
            for (int question = 0; question < 300; ++question) {
                const model::Nanos timeNs = random.rangeIn(rank->wholeTime).startNs;
                QCOMPARE(inner.at(timeNs).slice, around(timeNs).first);
                QCOMPARE(outer.at(timeNs).slice, around(timeNs).second);
                QVERIFY(inner.at(timeNs).untilNs > timeNs);
                QCOMPARE(around(inner.at(timeNs).untilNs - 1).first, around(timeNs).first);
            }
        }
    }
};

STEPSCOPE_SUITE(IntervalsTest);

} // namespace tests

#include "intervals_test.moc"
