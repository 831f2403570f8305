// Holds every index of the model to a linear scan.
#include "model/free_rows.h"
#include "model/relations.h"
#include "model/slice_finder.h"
#include "model/slice_layout.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace tests {

using model::Nanos;
using model::SliceId;
using model::SliceRange;
using model::TimeRange;

class IndexTest : public QObject {
    Q_OBJECT

    template <typename Check>
    static void forRandomRows(const Check& check) {
        for (std::uint64_t seed = 0; seed < 12 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const model::RankPtr rank = randomRank(random, 1 + random.index(4000));
            for (const model::Track& track : rank->tracks) {
                for (std::size_t row = 0; row < track.rowCount(); ++row) {
                    for (int i = 0; i < 8; ++i)
                        check(rank->slices, track.row(row), random.rangeIn(rank->viewTime), random);
                }
            }
        }
    }

    // The drawing groups, found one slice at a time.
    static std::vector<SliceRange> runsByScan(const model::Slices& slices, SliceRange row, TimeRange time,
                                              Nanos quantumNs) {
        const auto quantumOf = [&](SliceId id) {
            return (slices.startNs[id] + 1'000'000 * quantumNs) / quantumNs;
        };
        std::vector<SliceRange> runs;
        for (SliceId id = row.begin; id < row.end; ++id) {
            if (slices.endNs(id) < time.startNs || slices.startNs[id] > time.endNs)
                continue;
            if (!runs.empty() && slices.durationNs[id] < quantumNs && slices.durationNs[id - 1] < quantumNs &&
                quantumOf(id) == quantumOf(id - 1))
                ++runs.back().end;
            else
                runs.push_back({id, id + 1});
        }
        return runs;
    }

private Q_SLOTS:
    void drawnRunsMatchAScan() {
        std::size_t grouped = 0;
        forRandomRows([&](const model::Slices& slices, SliceRange row, TimeRange time, Random& random) {
            const Nanos quantumNs = 1 + random.below(random.oneIn(2) ? 20 : 20'000);
            std::vector<SliceRange> runs;
            for (const model::SliceRun& run : slices.runsOf(row, time, quantumNs)) {
                runs.push_back(run.slices);
                grouped = std::max(grouped, run.slices.size());
                QVERIFY(run.slices.contains(run.longest));
                for (SliceId id = run.slices.begin; id < run.slices.end; ++id)
                    QVERIFY(slices.durationNs[id] <= slices.durationNs[run.longest]);
            }
            QVERIFY(runs == runsByScan(slices, row, time, quantumNs));
        });
        QVERIFY2(grouped > 64, "no run was long enough to use the index");
    }

    void theLongestOfAnyRangeMatchesAScan() {
        Random random(6);
        const model::RankPtr rank = randomRank(random, 20'000);
        for (int i = 0; i < 500; ++i) {
            const auto begin = static_cast<SliceId>(random.index(20'000));
            const SliceRange range{begin, begin + 1 + static_cast<SliceId>(random.index(20'000 - begin))};
            Nanos longestNs = 0;
            for (SliceId id = range.begin; id < range.end; ++id)
                longestNs = std::max(longestNs, rank->slices.durationNs[id]);
            QVERIFY(range.contains(rank->slices.longest(range)));
            QCOMPARE(rank->slices.durationNs[rank->slices.longest(range)], longestNs);
        }
    }

    void busyTimeMatchesAScan() {
        forRandomRows([](const model::Slices& slices, SliceRange row, TimeRange time, Random&) {
            Nanos busyNs = 0;
            for (SliceId id = row.begin; id < row.end; ++id)
                busyNs += slices.time(id).overlapNs(time);
            QCOMPARE(slices.busyNs(row, time), busyNs);
        });
    }

    void rowsNeverOverlapAndLoseNothing() {
        Random random(1);
        const model::RankPtr rank = randomRank(random, 5000);
        std::set<std::uint64_t> sources;
        for (const model::Track& track : rank->tracks) {
            for (std::size_t index = 0; index < track.rowCount(); ++index) {
                for (SliceId id = track.row(index).begin; id < track.row(index).end; ++id) {
                    sources.insert(rank->slices.source[id]);
                    QCOMPARE(rank->place(id).row, index);
                    QVERIFY(id == track.row(index).begin ||
                            rank->slices.endNs(id - 1) <= rank->slices.startNs[id]);
                }
            }
        }
        QCOMPARE(sources.size(), 5000U);
    }

    void selfTimeIsWhatNoChildCovers() {
        Random random(2);
        const model::RankPtr rank = randomRank(random, 1500);
        const model::Slices& slices = rank->slices;
        for (SliceId id = 0; id < slices.size(); ++id) {
            std::set<Nanos> covered;
            std::set<SliceId> children;
            for (SliceId child = 0; child < slices.size(); ++child) {
                if (slices.parent[child] != id)
                    continue;
                children.insert(child);
                QVERIFY(slices.time(id).contains(slices.startNs[child]) &&
                        slices.time(id).contains(slices.endNs(child)));
                QVERIFY(rank->place(child).row > rank->place(id).row);
                for (Nanos ns = slices.startNs[child]; ns < slices.endNs(child); ++ns)
                    covered.insert(ns);
            }
            QCOMPARE(slices.selfNs[id], slices.durationNs[id] - std::ssize(covered));
            const std::vector<SliceId> found = model::childrenOf(*rank, id);
            QVERIFY(std::set(found.begin(), found.end()) == children);
        }
    }

    void finderMatchesAScan() {
        for (const std::size_t size : {20, 3000}) {
            Random random(size);
            const model::RankPtr rank = randomRank(random, size);
            model::SliceFinder finder(*rank);
            for (int i = 0; i < 600; ++i) {
                const auto close = static_cast<SliceId>(random.index(size));
                const Nanos timeNs =
                    (random.oneIn(2) ? rank->slices.startNs[close] : rank->slices.endNs(close)) +
                    random.below(3) - 1;
                const std::uint32_t track = rank->place(close).track;
                std::vector<SliceId> expected;
                for (SliceId id = rank->tracks[track].all().begin; id < rank->tracks[track].all().end; ++id) {
                    if (rank->slices.time(id).contains(timeNs))
                        expected.push_back(id);
                }
                std::vector<SliceId> found;
                finder.forEachAt(track, timeNs, [&](SliceId id) { found.push_back(id); });
                QCOMPARE(found, expected);
            }
        }
    }

    void freeRowsMatchAScan() {
        Random random(3);
        model::FreeRows rows;
        std::vector<Nanos> ends(4000, -1);
        for (Nanos startNs = 0; startNs < 3000; startNs += random.below(3)) {
            const std::size_t firstRow = random.index(6);
            std::size_t expected = firstRow;
            while (ends[expected] > startNs)
                ++expected;
            ends[expected] = startNs + random.below(300);
            QCOMPARE(rows.take({startNs, ends[expected]}, firstRow), expected);
        }
    }

    void counterExtremesMatchAScan() {
        Random random(4);
        std::vector<model::CounterSample> samples(5000);
        for (model::CounterSample& sample : samples)
            sample = {random.below(100'000), static_cast<double>(random.below(1'000'000) - 500'000)};
        const model::Counter counter(samples);
        for (int i = 0; i < 600; ++i) {
            const auto mode = static_cast<model::CounterMode>(i % 3);
            const std::size_t begin = random.index(samples.size());
            const std::size_t end = begin + 1 + random.index(samples.size() - begin);
            model::ValueRange expected{1e300, -1e300};
            for (std::size_t at = begin; at < end; ++at)
                expected = expected.united({counter.valueAt(at, mode), counter.valueAt(at, mode)});
            QCOMPARE(counter.extremes(begin, end, mode).low, expected.low);
            QCOMPARE(counter.extremes(begin, end, mode).high, expected.high);
            const Nanos timeNs = random.below(100'000);
            QCOMPARE(static_cast<std::ptrdiff_t>(counter.countUpTo(timeNs)),
                     std::ranges::count_if(samples, [&](const model::CounterSample& sample) {
                         return sample.timeNs <= timeNs;
                     }));
        }
    }

    void counterGivesChangeAndRate() {
        const model::Counter counter({{500'000'000, 14}, {0, 10}});
        QCOMPARE(counter.valueAt(1, model::CounterMode::Delta), 4.0);
        QCOMPARE(counter.valueAt(1, model::CounterMode::Rate), 8.0);
    }

    void sliceSetMatchesAScan() {
        Random random(5);
        model::SliceSet set(1000);
        std::set<SliceId> members;
        for (int i = 0; i < 400; ++i) {
            const auto begin = static_cast<SliceId>(random.index(1000));
            const SliceRange range{begin, begin + static_cast<SliceId>(random.index(1001 - begin))};
            const auto first = members.lower_bound(range.begin);
            const auto end = members.lower_bound(range.end);
            QCOMPARE(set.firstIn(range), first != end ? *first : model::noSlice);
            QCOMPARE(static_cast<std::ptrdiff_t>(set.countIn(range)), std::distance(first, end));
            set.insert(*members.insert(static_cast<SliceId>(random.index(1000))).first);
        }
    }

    void durationsBeyondFourBytesAreExact() {
        const model::RankPtr rank =
            loadText(traceOf({slice("hour", 0, 3.6e9), slice("edge", 1, 4'294'967.295)})).rank;
        QCOMPARE(rank->slices.durationNs[sliceNamed(*rank, "edge")], 4'294'967'295);
        QCOMPARE(rank->slices.selfNs[sliceNamed(*rank, "hour")], 3'600'000'000'000 - 4'294'967'295);
    }
};

STEPSCOPE_SUITE(IndexTest);

} // namespace tests

#include "index_test.moc"
