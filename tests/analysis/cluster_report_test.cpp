// The figures behind the cluster view, on a job small enough to work out by hand.
#include "analysis/cluster/peer_comparison.h"
#include "analysis/cluster/pipeline_lanes.h"
#include "analysis/cluster/rank_blocks.h"
#include "analysis/cluster/rank_metrics.h"
#include "tests/support/suite.h"

#include <cmath>

namespace tests {

class ClusterReportTest : public QObject {
    Q_OBJECT

    using Metric = analysis::RankMetric;
    static constexpr model::Nanos ms = 1'000'000;

    // Of eight ranks, four to a host, with a table of three steps. Ranks 4-7 compute twice as long.
    static analysis::Cluster tabledJob(const std::vector<int>& numbers, model::Nanos extraOnRank5Ns) {
        std::vector<model::DigestPtr> digests;
        for (const int number : numbers) {
            auto digest = std::make_shared<model::RankDigest>();
            digest->number = number;
            digest->worldSize = 8;
            digest->host = number < 4 ? "a" : "b";
            const model::Nanos computingNs = (number < 4 ? 20 : 40) * ms + (number == 5 ? extraOnRank5Ns : 0);
            for (const int step : {1, 2, 3})
                digest->steps.push_back({.number = step,
                                         .computingNs = computingNs,
                                         .communicationNs = 93 * ms - computingNs,
                                         .exposedCommunicationNs = 90 * ms - computingNs,
                                         .freeNs = 10 * ms});
            digests.push_back(digest);
        }
        return analysis::clusterOf(digests, "job",
                                   analysis::TypedLayout{{.tensor = 2, .pipeline = 2, .data = 2}});
    }

    static analysis::Cluster wholeJob(model::Nanos extraNs) {
        return tabledJob({0, 1, 2, 3, 4, 5, 6, 7}, extraNs);
    }

private Q_SLOTS:
    void aRankIsMeasuredAgainstItsOwnStage() {
        const analysis::Cluster cluster = wholeJob(30 * ms);
        const analysis::ClusterVerdict verdict = analysis::judgeCluster(cluster);
        const analysis::ClusterReport report = analysis::reportOnCluster(cluster, {}, verdict);
        QCOMPARE(report.metrics[Metric::FromPeers].means, (std::vector<double>{0, 0, 0, 0, 0, 30e6, 0, 0}));
        QCOMPARE(report.metrics[Metric::Overlapped].means[0], 3e6);
        QVERIFY(!report.metrics[Metric::Megahertz].recorded);
        QCOMPARE(analysis::ranksSortedBy(report, Metric::Computing),
                 (std::vector<std::uint32_t>{5, 4, 6, 7, 0, 1, 2, 3}));

        const auto figures = analysis::figuresAgainstPeers(cluster, report.work, {}, verdict, 5);
        QVERIFY(figures[0].worse && !figures[1].worse);
        QCOMPARE(figures[0].own, 70e6);
        QCOMPARE(figures[0].peers, 40e6);
        const auto classes = analysis::classifyRanks(cluster, verdict);
        for (std::uint32_t rank = 0; rank < 8; ++rank) {
            const std::uint32_t peer = analysis::peerOfRank(cluster, verdict, classes, rank).value_or(rank);
            QVERIFY(peer != rank && peer != 5 && peer / 4 == rank / 4);
        }
    }

    void aBaselineIsPairedByNumber() {
        const analysis::Cluster cluster = wholeJob(30 * ms);
        const analysis::Cluster baseline = tabledJob({0, 2, 3, 4, 5, 6, 7}, 5 * ms);
        const analysis::ClusterReport report =
            analysis::reportOnCluster(cluster, {}, analysis::judgeCluster(cluster), &baseline);
        const std::vector<double>& changes = report.metrics[Metric::Exposed].means;
        QVERIFY(std::isnan(changes[1]));
        QCOMPARE(changes[4], 0.0);
        QCOMPARE(changes[5], -25e6);
        QVERIFY2(report.change.ends_with("Rank 5's own work changed most: +25.00 ms."),
                 report.change.c_str());
    }

    void missingRanksKeepTheirPlaceWhereItIsKnown() {
        const analysis::Cluster cluster = tabledJob({0, 2, 4, 5, 6, 7}, 0);
        const auto numbers = [&](analysis::RanksBy by) {
            std::vector<std::vector<int>> all;
            for (const analysis::RankBlock& block : analysis::rankBlocksOf(cluster, by))
                all.push_back(block.numbers);
            return all;
        };
        using Blocks = std::vector<std::vector<int>>;
        QCOMPARE(numbers(analysis::RanksBy::Host), (Blocks{{0, 1, 2, 3}, {4, 5, 6, 7}}));
        QCOMPARE(numbers(analysis::RanksBy::Stage), (Blocks{{0, 1, 2, 3}, {4, 5, 6, 7}}));
        QCOMPARE(numbers(analysis::RanksBy::Data), (Blocks{{0, 1, 4, 5}, {2, 3, 6, 7}}));
    }

    void aReceiveIsABubbleOnlyWhileNothingIsComputed() {
        using Kind = model::ExchangeKind;
        analysis::Cluster cluster{.steps = {1}, .stages = 2};
        for (const int number : {0, 1}) {
            const model::Nanos clockNs = 1000 + 500 * number;
            auto digest = std::make_shared<model::RankDigest>();
            digest->steps = {{.number = 1, .time = model::TimeRange{clockNs, clockNs + 100}}};
            digest->exchanges = {{.startNs = clockNs + (number == 0 ? 40 : 5),
                                  .durationNs = number == 0 ? 10 : 45,
                                  .kind = number == 0 ? Kind::Send : Kind::Receive},
                                 {.startNs = clockNs + 90,
                                  .durationNs = 10,
                                  .before = model::WorkSplit{.communicationNs = number == 0 ? 0 : 30}}};
            cluster.ranks.push_back({.digest = digest,
                                     .number = number,
                                     .stage = number,
                                     .clockNs = clockNs - 1000,
                                     .matchOf = {0, 1}});
        }
        cluster.members = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
        cluster.matches = {{.endMember = 2, .transferNs = 10, .pointToPoint = true},
                           {.firstMember = 2, .endMember = 4}};
        const model::Pipeline pipeline = analysis::pipelineThrough(cluster, 1, 0);
        QCOMPARE(pipeline.durationNs, 100);
        QCOMPARE(pipeline.lanes.size(), 2U);
        QVERIFY(pipeline.lanes[0].bubbles.empty());
        QCOMPARE(pipeline.lanes[1].bubbles, (std::vector<model::TimeRange>{{20, 50}}));
        QCOMPARE(pipeline.lanes[1].transfers, (std::vector<model::TimeRange>{{40, 50}}));
        QCOMPARE(pipeline.messages.size(), 1U);
        QVERIFY(pipeline.messages[0].to == 1 && pipeline.messages[0].time == (model::TimeRange{40, 50}));
        QVERIFY(analysis::pipelineThrough(wholeJob(0), 0, 0).lanes.empty());
    }
};

STEPSCOPE_SUITE(ClusterReportTest);

} // namespace tests

#include "cluster_report_test.moc"
