// The simulated cluster's groups and timing, and what each fault does to them.
#include "tests/simulator/schedule.h"
#include "tests/support/suite.h"

#include <set>

namespace tests {

class ClusterScheduleTest : public QObject {
    Q_OBJECT

    using FaultKind = simulator::FaultKind;
    using Role = simulator::Role;
    using TaskKind = simulator::TaskKind;

    struct Totals {
        std::int64_t kernels = 0, flops = 0, kernelNs = 0, waitNs = 0, hopNs = 0;
        std::map<std::string, std::int64_t> rangeNs;
    };
    // In true time.
    struct Attendance {
        std::int64_t arrivalNs, transferNs, endNs, bytes;
        simulator::Exchange exchange;
        int members;
    };

    static simulator::JobSpec quietJob(int ranks, simulator::Layout layout, simulator::Fault fault = {}) {
        return {.ranks = ranks,
                .steps = 4,
                .layers = 2,
                .cluster = simulator::ClusterSpec{.layout = layout,
                                                  .ranksPerHost = 4,
                                                  .kernelNoisePercent = 0,
                                                  .hostNoisePercent = 0,
                                                  .brief = true,
                                                  .fault = fault}};
    }

    static Totals totalsOf(const simulator::JobSpec& spec, int rank) {
        Totals totals;
        simulator::JobSchedule(spec).replay(rank, [&](const simulator::StepSchedule& step) {
            for (const simulator::TimedRange& timed : step.ranges)
                totals.rangeNs[timed.range->name] += timed.time.durationNs();
            for (const simulator::TimedTask& timed : step.tasks) {
                if (timed.task->kind == TaskKind::Kernel) {
                    ++totals.kernels;
                    totals.flops += timed.task->flops;
                    totals.kernelNs += timed.device.durationNs();
                } else if (timed.task->kind == TaskKind::Exchange) {
                    totals.waitNs += timed.transfer.time.startNs - timed.device.startNs;
                }
                for (const simulator::Hop& hop : timed.hops)
                    totals.hopNs += hop.durationNs;
            }
        });
        return totals;
    }

    // By group, by sender and receiver if it has them, and by count.
    static std::map<std::array<int, 4>, std::vector<Attendance>>
    meetingsOf(const simulator::JobSchedule& job) {
        std::map<std::array<int, 4>, std::vector<Attendance>> meetings;
        for (int rank = 0; rank < job.spec().ranks; ++rank) {
            const std::int64_t clockNs = job.topology().places()[rank].clockNs;
            std::map<std::array<int, 4>, int> counts;
            job.replay(rank, [&](const simulator::StepSchedule& step) {
                for (const simulator::TimedTask& timed : step.tasks) {
                    const simulator::Task& task = *timed.task;
                    if (task.kind != TaskKind::Exchange)
                        continue;
                    const simulator::Group& group = job.topology().groupOf(rank, task.role);
                    const int own = group.placeOf(rank);
                    std::array key{group.number, 0, 0, 0};
                    if (task.pointToPoint())
                        key = {group.number, own, own + task.peerOffset, 0};
                    if (task.exchange == simulator::Exchange::Receive)
                        std::swap(key[1], key[2]);
                    const int count = counts[key]++;
                    key[3] = count;
                    meetings[key].push_back({timed.device.startNs - clockNs,
                                             timed.transfer.time.startNs - clockNs,
                                             timed.device.endNs - clockNs, task.bytes, task.exchange,
                                             task.pointToPoint() ? 2 : group.size()});
                }
            });
        }
        return meetings;
    }

    static bool closeTo(std::int64_t value, std::int64_t expected, int percent) {
        return std::abs(value - expected) * 100 <= expected * percent;
    }

private Q_SLOTS:
    void groupsFollowMegatronsOrders() {
        const auto ranksOf = [](const simulator::JobSpec& spec, int rank, Role role) {
            return simulator::Topology(spec).groupOf(rank, role).ranks;
        };
        simulator::JobSpec spec = quietJob(8, {.tensor = 2, .pipeline = 2});
        QCOMPARE(ranksOf(spec, 0, Role::Tensor), (std::vector{0, 1}));
        QCOMPARE(ranksOf(spec, 0, Role::Data), (std::vector{0, 2}));
        QCOMPARE(ranksOf(spec, 0, Role::Pipeline), (std::vector{0, 4}));
        QCOMPARE(ranksOf(spec, 0, Role::Model), (std::vector{0, 1, 4, 5}));
        spec = quietJob(48, {2, 3, 2, 2, 1, simulator::RankOrder::TpCpPpDp});
        QCOMPARE(ranksOf(spec, 13, Role::Context), (std::vector{13, 15}));
        QCOMPARE(ranksOf(spec, 13, Role::Pipeline), (std::vector{13, 17, 21}));
        QCOMPARE(ranksOf(spec, 13, Role::Embedding), (std::vector{13, 21}));
        QCOMPARE(ranksOf(spec, 13, Role::Data), (std::vector{1, 13, 25, 37}));
        QCOMPARE(ranksOf(spec, 13, Role::Expert), (std::vector{1, 13}));
        QCOMPARE(ranksOf(spec, 13, Role::ExpertData), (std::vector{13, 37}));
    }

    void exchangesStartWithTheLastArrivalAndEndTogether() {
        std::set<simulator::Exchange> seen;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            simulator::JobSpec spec = simulator::drawJob(seed, seed % 2 == 0);
            simulator::ClusterSpec cluster = spec.cluster.value_or(simulator::ClusterSpec{});
            cluster.brief = seed % 3 != 0;
            cluster.layout.microBatches = 1 + static_cast<int>(seed % 5); // also fewer than the stages
            spec.cluster = cluster;
            for (const auto& [key, members] : meetingsOf(simulator::JobSchedule(spec))) {
                const Attendance last = std::ranges::max(members, {}, &Attendance::arrivalNs);
                QCOMPARE(std::ssize(members), last.members);
                QVERIFY(last.endNs > last.arrivalNs);
                for (const Attendance& member : members) {
                    QCOMPARE((std::array{member.transferNs, member.endNs, member.bytes}),
                             (std::array{last.arrivalNs, last.endNs, last.bytes}));
                    seen.insert(member.exchange);
                }
            }
        }
        QCOMPARE(seen.size(), 6U);
    }

    void aPipelineHasItsBubble() {
        const auto stepNs = [](int stages, int microBatches) {
            return simulator::truthOf(quietJob(stages, {.pipeline = stages, .microBatches = microBatches}))
                .stepNs;
        };
        const std::int64_t turnNs = (stepNs(4, 16) - stepNs(4, 8)) / 8;
        QVERIFY(closeTo(stepNs(4, 16), (16 + 3) * turnNs, 3));
        const simulator::JobSpec spec = quietJob(3, {.pipeline = 3, .microBatches = 4});
        QVERIFY(totalsOf(spec, 0).kernels > totalsOf(spec, 1).kernels);
        QVERIFY(totalsOf(spec, 2).flops > totalsOf(spec, 1).flops);
    }

    void skewMovesOnlyTheClocks() {
        simulator::JobSpec spec = quietJob(8, {.tensor = 2, .pipeline = 2}), skewed = spec;
        simulator::ClusterSpec cluster = spec.cluster.value_or(simulator::ClusterSpec{});
        cluster.clockSkewNs = 1'000'000'000;
        skewed.cluster = cluster;
        const simulator::JobTruth truth = simulator::truthOf(skewed);
        QCOMPARE(truth.stepNs, simulator::truthOf(spec).stepNs);
        QCOMPARE(totalsOf(skewed, 5).waitNs, totalsOf(spec, 5).waitNs);
        QVERIFY(std::abs(truth.places[0].clockNs - truth.places[3].clockNs) <= 20'000'000);
        QVERIFY(std::abs(truth.places[0].clockNs - truth.places[4].clockNs) > 20'000'000);
    }

    void computeFaultsChangeOnlyTheirOwnMeasure() {
        const simulator::Layout layout{.tensor = 2, .microBatches = 4};
        const Totals healthy = totalsOf(quietJob(4, layout), 1);
        for (const FaultKind kind : {FaultKind::MoreKernels, FaultKind::LargerShapes,
                                     FaultKind::SlowerKernels, FaultKind::Frequency}) {
            const simulator::JobSpec spec = quietJob(4, layout, {.kind = kind, .target = 1, .percent = 30});
            const Totals struck = totalsOf(spec, 1);
            QVERIFY(closeTo(struck.kernelNs, healthy.kernelNs * 130 / 100, 6));
            QCOMPARE(struck.kernels > healthy.kernels, kind == FaultKind::MoreKernels);
            QCOMPARE(struck.flops > healthy.flops,
                     kind == FaultKind::MoreKernels || kind == FaultKind::LargerShapes);
            QCOMPARE(totalsOf(spec, 0).kernelNs, totalsOf(quietJob(4, layout), 0).kernelNs);
            // All of the extra work but what it spent waiting for slower links before.
            QVERIFY(closeTo(simulator::truthOf(spec).costNs * spec.steps, struck.kernelNs - healthy.kernelNs,
                            15));
        }
    }

    // Rank 7 shares no group with rank 0 in which they exchange anything.
    void aLateRankMakesEvenStrangersWait() {
        constexpr std::int64_t delayNs = 50'000'000;
        const simulator::Layout layout{.tensor = 2, .pipeline = 2, .microBatches = 2};
        const simulator::JobSpec healthy = quietJob(8, layout);
        const std::pair<FaultKind, const char*> places[] = {
            {FaultKind::DataLoading, "torch/utils/data/dataloader.py(1120): _try_get_data"},
            {FaultKind::Host, "train.py(41): prepare_batch"},
            {FaultKind::GarbageCollection, "Python GC"}};
        for (const auto& [kind, range] : places) {
            const simulator::JobSpec spec = quietJob(8, layout, {.kind = kind, .delayNs = delayNs});
            for (const auto& [otherKind, other] : places)
                QCOMPARE(totalsOf(spec, 0).rangeNs[other] - totalsOf(healthy, 0).rangeNs[other],
                         otherKind == kind ? spec.steps * delayNs : 0);
            const std::int64_t costNs = simulator::truthOf(spec).costNs;
            QVERIFY(costNs > delayNs / 2 && costNs <= delayNs);
            QVERIFY(closeTo(totalsOf(spec, 7).waitNs - totalsOf(healthy, 7).waitNs, spec.steps * costNs, 5));
        }
    }

    void aSlowLinkSlowsOnlyItsEnds() {
        const simulator::JobSpec healthy = quietJob(4, {});
        const simulator::JobSpec pair =
            quietJob(4, {}, {.kind = FaultKind::Link, .target = 1, .peer = 3, .percent = 300});
        const simulator::JobSpec device =
            quietJob(4, {}, {.kind = FaultKind::Link, .target = 1, .percent = 300});
        for (int rank = 0; rank < 4; ++rank) { // each has three links
            const std::int64_t usualNs = totalsOf(healthy, rank).hopNs;
            QVERIFY(closeTo(totalsOf(pair, rank).hopNs, usualNs * (rank % 2 == 1 ? 2 : 1), 3));
            QVERIFY(closeTo(totalsOf(device, rank).hopNs, usualNs * (rank == 1 ? 4 : 2), 3));
        }
        QCOMPARE(simulator::truthOf(pair).culprits, (std::vector{1, 3}));
        QVERIFY(simulator::truthOf(pair).costNs > 0);
    }

    void aScopeChoosesTheRanks() {
        using Scope = simulator::FaultScope;
        const auto truthFor = [](Scope scope) {
            return simulator::truthOf(quietJob(8, {.pipeline = 2, .order = simulator::RankOrder::TpCpPpDp},
                                               {FaultKind::SlowerKernels, scope, 1}));
        };
        QCOMPARE(truthFor(Scope::Rank).culprits, (std::vector{1}));
        QCOMPARE(truthFor(Scope::Host).culprits, (std::vector{4, 5, 6, 7}));
        QCOMPARE(truthFor(Scope::Stage).culprits, (std::vector{1, 3, 5, 7}));
        QCOMPARE(truthFor(Scope::Wandering).culprits.size(), 4U);
        for (const std::vector<int>& struck : truthFor(Scope::Wandering).culpritsByStep)
            QCOMPARE(struck.size(), 1U);
    }

    void drawnFaultsCostWhatIsPromised() {
        std::set<FaultKind> kinds;
        std::set<simulator::FaultScope> scopes;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const simulator::JobTruth truth = simulator::truthOf(simulator::drawJob(seed, true));
            const simulator::JobTruth healthy = simulator::truthOf(simulator::drawJob(seed, false));
            QVERIFY(healthy.culprits.empty() && !truth.culprits.empty());
            QCOMPARE(truth.costNs, truth.stepNs - healthy.stepNs);
            QVERIFY(truth.costNs * 100 >= 5 * healthy.stepNs && truth.costNs * 100 <= 40 * healthy.stepNs);
            kinds.insert(truth.fault.kind);
            scopes.insert(truth.fault.scope);
        }
        QCOMPARE((std::pair(kinds.size(), scopes.size())), (std::pair<std::size_t, std::size_t>(8, 4)));
    }

    void whatDoesNotFitIsRefused() {
        for (const simulator::JobSpec& spec :
             {quietJob(6, {.tensor = 4}), quietJob(6, {.tensor = 3}), quietJob(4, {.pipeline = 0}),
              quietJob(4, {.tensor = 2, .expert = 4}),
              quietJob(4, {}, {.kind = FaultKind::Host, .target = 4}),
              quietJob(4, {}, {FaultKind::Host, simulator::FaultScope::Host, 1}),
              quietJob(4, {}, {.kind = FaultKind::Link, .peer = 0}),
              quietJob(4, {}, {.kind = FaultKind::Host, .peer = 1})})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, simulator::truthOf(spec));
    }
};

STEPSCOPE_SUITE(ClusterScheduleTest);

} // namespace tests

#include "cluster_schedule_test.moc"
