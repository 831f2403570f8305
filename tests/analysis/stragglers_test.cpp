// Verdicts on small simulated jobs that are built in memory.
#include "analysis/cluster/stragglers.h"
#include "tests/support/small_clusters.h"
#include "tests/support/suite.h"

namespace tests {

class StragglersTest : public QObject {
    Q_OBJECT

    using Cause = analysis::StragglerCause;
    using Reason = analysis::ComputeReason;
    using Pattern = analysis::StragglerPattern;
    using Work = model::WorkSplit;
    using Verdict = analysis::ClusterVerdict;
    using Change = decltype(SmallClusterPlan::change);
    static constexpr model::Nanos ms = 1'000'000;

    static Change onRanks(int first, int last, const Work& more) {
        return [=](int rank, int, int, Work& work) {
            if (rank >= first && rank <= last)
                work = {work.computeNs + more.computeNs,
                        more.dataLoadingNs,
                        more.garbageCollectionNs,
                        work.hostNs + more.hostNs,
                        0,
                        work.kernels + more.kernels,
                        work.elements + more.elements,
                        work.megahertz + more.megahertz};
        };
    }
    static Change slower(int rank) { return onRanks(rank, rank, {.computeNs = 5 * ms}); }

    static Verdict judged(const SmallClusterPlan& plan, const analysis::ClusterScope& scope = {}) {
        return analysis::judgeCluster(SmallCluster(plan).cluster(), scope);
    }

    static QList<std::uint32_t> named(const Verdict& verdict) {
        QList<std::uint32_t> ranks;
        for (const analysis::Straggler& straggler : verdict.stragglers)
            ranks.push_back(straggler.rank);
        std::sort(ranks.begin(), ranks.end());
        return ranks;
    }
    static bool namesOnly(const Verdict& verdict, const QList<std::uint32_t>& ranks) {
        return named(verdict) == ranks;
    }

    static bool says(const std::string& text, std::string_view part) {
        return text.find(part) != std::string::npos;
    }

    // Against the same job, with the same noise, without the fault.
    static bool costsWhatTheJobLoses(SmallClusterPlan plan, model::Nanos costNs) {
        const model::Nanos slowNs = SmallCluster(plan).stepNs();
        plan.change = {};
        const model::Nanos lostNs = slowNs - SmallCluster(plan).stepNs();
        return std::abs(costNs - lostNs) < lostNs / 10 + ms / 2;
    }

private Q_SLOTS:
    void namesEachCause() {
        const std::vector<std::tuple<Work, Cause, Reason, const char*>> faults{
            {{.computeNs = 5 * ms}, Cause::Compute, Reason::SlowerKernels, "same shapes"},
            {{.computeNs = 5 * ms, .kernels = 10, .elements = 5e5},
             Cause::Compute,
             Reason::MoreKernels,
             "120 against 80"},
            {{.computeNs = 5 * ms, .elements = 5e5}, Cause::Compute, Reason::LargerShapes, "1.5 times"},
            {{.computeNs = 5 * ms, .megahertz = -600},
             Cause::Frequency,
             Reason::Unknown,
             "1,200 MHz instead of 1,800"},
            {{.dataLoadingNs = 5 * ms}, Cause::DataLoading, Reason::Unknown, "data for 20.00 ms"},
            {{.garbageCollectionNs = 5 * ms},
             Cause::GarbageCollection,
             Reason::Unknown,
             "garbage for 20.00 ms"},
            {{.hostNs = 5 * ms}, Cause::Host, Reason::Unknown, "24.00 ms"}};
        for (const auto& [more, cause, reason, words] : faults) {
            const Verdict verdict = judged({.change = onRanks(2, 2, more)});
            QVERIFY(namesOnly(verdict, {2}));
            QCOMPARE(verdict.stragglers[0].cause, cause);
            QCOMPARE(verdict.stragglers[0].reason, reason);
            QCOMPARE(verdict.pattern, Pattern::OneRank);
            QVERIFY2(says(verdict.reason, words), verdict.reason.c_str());
            QVERIFY2(says(verdict.headline, "Rank 2 arrives last in"), verdict.headline.c_str());
        }
    }

    void findsTheRankAndItsCostInAnyLayout() {
        Random random(6);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            SmallClusterPlan plan{.tensor = 1 + static_cast<int>(random.below(2)),
                                  .data = 2 + static_cast<int>(random.below(3)),
                                  .stages = 1 + static_cast<int>(random.below(4)),
                                  .steps = 2 + static_cast<int>(random.below(4)),
                                  .noisePercent = static_cast<int>(random.below(4)),
                                  .skewNs = random.below(5'000 * ms),
                                  .seed = seed};
            plan.overlapped = plan.tensor * plan.stages == 1;
            QVERIFY(namesOnly(judged(plan), {}));
            const auto rank =
                static_cast<std::uint32_t>(random.below(std::int64_t{plan.tensor} * plan.data * plan.stages));
            plan.change = slower(static_cast<int>(rank));
            const Verdict verdict = judged(plan);
            QVERIFY2(namesOnly(verdict, {rank}),
                     (std::to_string(seed) + ": " + verdict.headline + verdict.reason).c_str());
            QVERIFY2(costsWhatTheJobLoses(plan, verdict.stragglers[0].costNs),
                     qPrintable(QString::number(seed)));
        }
    }

    void followsTheBlameOutOfAGroup() {
        // Rank 4 is last among 0, 2, 4 and 6 only because it waits for rank 5.
        const analysis::Cluster cluster = SmallCluster({.tensor = 2, .change = slower(5)}).cluster();
        const auto verdictOn = [&](const char* id) {
            const auto group = std::ranges::find(cluster.groups, id, &analysis::ClusterGroup::id);
            return analysis::judgeCluster(cluster, {.group = group - cluster.groups.begin()});
        };
        const Verdict verdict = verdictOn("dp0");
        QVERIFY(namesOnly(verdict, {5}));
        QVERIFY(verdict.blameNs[4 * cluster.steps.size()] < ms);
        QVERIFY(verdict.blameNs[5 * cluster.steps.size()] > 18 * ms);
        QVERIFY(namesOnly(verdictOn("tp0"), {}));
    }

    void pointsAtTheStretchThatMadeItLate() {
        const Change once = [](int rank, int step, int piece, Work& work) {
            work.hostNs += rank == 1 && step == 2 && piece == 1 ? 30 * ms : 0;
        };
        const analysis::Cluster cluster =
            SmallCluster({.tensor = 2, .skewNs = 900 * ms, .change = once}).cluster();
        QVERIFY(namesOnly(analysis::judgeCluster(cluster, {.step = 1}), {}));
        const Verdict verdict = analysis::judgeCluster(cluster, {.step = 2});
        QVERIFY(namesOnly(verdict, {1}));
        const analysis::Straggler& straggler = verdict.stragglers[0];
        QVERIFY(std::abs(straggler.costNs - 30 * ms) < 2 * ms);
        const analysis::Match& match = cluster.matches[straggler.evidence->match];
        QCOMPARE(cluster.members[match.last].rank, 1U);
        QVERIFY(straggler.evidence->time.durationNs() > 40 * ms);
        QVERIFY(straggler.evidence->time.contains(cluster.exchangeOf(cluster.members[match.last]).startNs));
        QVERIFY(cluster.stepOf(*straggler.peer, 2)->time->contains(straggler.evidence->peerTime.startNs));
    }

    void tellsThePatternsApart() {
        const Verdict host =
            judged({.data = 8, .ranksPerHost = 4, .change = onRanks(4, 7, {.computeNs = 5 * ms})});
        QVERIFY(namesOnly(host, {4, 5, 6, 7}));
        QCOMPARE(host.pattern, Pattern::OneHost);
        QVERIFY2(says(host.headline, "4 ranks on host n1") && says(host.headline, "cost 20."),
                 host.headline.c_str());
        for (const std::uint32_t first : {0U, 2U, 6U}) {
            const auto rank = static_cast<int>(first);
            const Verdict stage =
                judged({.data = 2, .stages = 4, .change = onRanks(rank, rank + 1, {.computeNs = 5 * ms})});
            QVERIFY(namesOnly(stage, {first, first + 1}));
            QCOMPARE(stage.pattern, Pattern::OneStage);
        }
        const Change inTurn = [](int rank, int step, int, Work& work) {
            work.hostNs += rank == step ? 5 * ms : 0;
        };
        const Verdict wandering = judged({.change = inTurn});
        QCOMPARE(wandering.pattern, Pattern::Wandering);
        QVERIFY(costsWhatTheJobLoses({.change = inTurn}, 4 * wandering.stragglers[0].costNs));
        QCOMPARE(judged({.data = 8, .change = onRanks(1, 2, {.hostNs = 5 * ms})}).pattern, Pattern::Several);
    }

    void seesRanksThatAllCollectGarbageAtOtherMoments() {
        const auto collecting = [](bool together) {
            return judged({.tensor = 4, .data = 1, .change = [=](int rank, int, int piece, Work& work) {
                               work.garbageCollectionNs = piece == (together ? 0 : rank) ? 20 * ms : 0;
                           }});
        };
        QVERIFY(namesOnly(collecting(true), {}));
        const Verdict verdict = collecting(false);
        QCOMPARE(verdict.pattern, Pattern::Wandering);
        QCOMPARE(verdict.stragglers[0].cause, Cause::GarbageCollection);
    }

    void leavesHealthyJobsAlone() {
        const Verdict starved = judged({.change = onRanks(0, 3, {.dataLoadingNs = 40 * ms})});
        QVERIFY(namesOnly(starved, {}));
        QVERIFY(says(starved.reason, "all wait for data"));
        for (const int stages : {2, 3, 4}) {
            const Change ends = [=](int rank, int step, int piece, Work& work) {
                onRanks(0, 1, {.computeNs = 2 * ms, .dataLoadingNs = 4 * ms, .kernels = 2})(rank, step, piece,
                                                                                            work);
                onRanks(2 * stages - 2, 2 * stages, {.computeNs = 8 * ms, .kernels = 5})(rank, step, piece,
                                                                                         work);
            };
            QVERIFY(namesOnly(judged({.data = 2, .stages = stages, .change = ends}), {}));
        }
        int alarms = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            std::array<model::Nanos, 2> limits{1 + random.below(30 * ms), 1 + random.below(6 * ms)};
            const Change noise = [&](int, int, int, Work& work) {
                work.hostNs += random.below(limits[random.oneIn(4) ? 0 : 1]);
            };
            const auto size = static_cast<int>(seed);
            alarms += judged({.data = 2 + size % 7, .steps = 3 + size % 5, .seed = seed, .change = noise})
                              .stragglers.empty()
                          ? 0
                          : 1;
        }
        QVERIFY2(alarms <= 3, qPrintable(QString::number(alarms)));
    }

    void leavesARankWithSlackAlone() {
        // Stage 0 feeds a stage that is three times as heavy, so only its first piece is waited for.
        const Change change = [](int rank, int, int piece, Work& work) {
            work.computeNs += rank >= 2 ? 20 * ms : rank == 1 && piece > 0 ? 8 * ms : 0;
            work.kernels += rank >= 2 ? 40 : 0;
        };
        QVERIFY(namesOnly(judged({.data = 2, .stages = 2, .change = change}), {}));
    }

    void judgesWhatWasCaptured() {
        const SmallCluster job({.tensor = 2, .change = slower(3)});
        const auto without = [&](int first, int last) {
            return analysis::judgeCluster(job.cluster([=](const model::RankDigest& digest) {
                return digest.number < first || digest.number > last;
            }));
        };
        QVERIFY(namesOnly(without(0, 1), {1}));
        QVERIFY(namesOnly(without(3, 3), {}));
        QVERIFY(says(without(3, 3).reason, "were not judged: 1."));
        QVERIFY(says(without(1, 7).reason, "two ranks or more"));
        QVERIFY(namesOnly(judged({.data = 2, .steps = 1, .change = slower(0)}), {0}));

        const auto cutShort = [](model::RankDigest& digest) {
            digest.exchanges.resize(digest.exchanges.size() - (digest.number == 0 ? 4 : 0));
            return true;
        };
        QVERIFY(namesOnly(
            analysis::judgeCluster(SmallCluster({.tensor = 2, .data = 1, .steps = 1}).cluster(cutShort)),
            {}));
        QVERIFY(!analysis::judgeCluster({}).headline.empty());
    }

    void goesByTheStepTableWithoutTimelines() {
        const SmallClusterPlan plan{.tensor = 2, .change = slower(6)};
        for (const bool level0 : {false, true}) {
            const Verdict verdict =
                analysis::judgeCluster(SmallCluster(plan).cluster([=](model::RankDigest& digest) {
                    for (model::DigestStep& step : digest.steps)
                        step.work.reset();
                    for (model::DigestExchange& exchange : digest.exchanges)
                        exchange.before.reset();
                    digest.exchanges.resize(level0 ? 0 : digest.exchanges.size());
                    return true;
                }));
            QVERIFY(namesOnly(verdict, {6}));
            QCOMPARE(verdict.stragglers[0].cause, Cause::Compute);
            QVERIFY(costsWhatTheJobLoses(plan, verdict.stragglers[0].costNs));
            QVERIFY(says(verdict.reason, "table of steps"));
            QCOMPARE(says(verdict.reason, "Level1"), level0);
        }
    }

    void namesASlowLinkByTheEndThatItsSlowLinksShare() {
        const Verdict verdict =
            analysis::judgeCluster(SmallCluster({.data = 6}).cluster([](model::RankDigest& digest) {
                const int from = *digest.number;
                for (std::uint32_t step = 0; step < digest.steps.size(); ++step)
                    digest.links.push_back({.step = step,
                                            .type = digest.strings.intern("allreduce"),
                                            .source = from,
                                            .destination = (from + 1) % 6,
                                            .global = true,
                                            .transport = model::Transport::Hccs,
                                            .bytes = 40'000'000,
                                            .timeNs = from == 2 || from == 3 ? 8 * ms : 2 * ms});
                return true;
            }));
        QVERIFY(namesOnly(verdict, {3}));
        QCOMPARE(verdict.stragglers[0].cause, Cause::Link);
        QCOMPARE(verdict.stragglers[0].costNs, 6 * ms);
        QVERIFY2(says(verdict.reason, "5 GB/s, against 20 GB/s"), verdict.reason.c_str());
    }

    void putsEveryRankInOneClass() {
        const Change change = [](int rank, int, int, Work& work) {
            work.computeNs += rank / 2 == 1 ? 5 * ms : rank == 15 ? -5 * ms : 0;
        };
        const analysis::Cluster cluster =
            SmallCluster({.data = 8, .stages = 2, .ranksPerHost = 2, .change = change}).cluster();
        QStringList classes;
        std::vector<int> seen(cluster.ranks.size());
        for (const analysis::RankClass& one :
             analysis::classifyRanks(cluster, analysis::judgeCluster(cluster))) {
            classes << QString::fromStdString(one.description) + (one.slow ? "!" : "");
            QVERIFY(std::ranges::binary_search(one.ranks, one.representative));
            for (const std::uint32_t rank : one.ranks)
                ++seen[rank];
        }
        QCOMPARE(classes.join("; "), "7 typical in stage 1; 6 typical in stage 0; 2 slow in compute in stage "
                                     "0, all on host n1!; 1 with less compute in stage 1, on host n7");
        QCOMPARE(seen, std::vector<int>(16, 1));
    }
};

STEPSCOPE_SUITE(StragglersTest);

} // namespace tests

#include "stragglers_test.moc"
