// Links between global ranks, slow links, and the tables of communication.
#include "analysis/cluster/cluster_tables.h"
#include "tests/support/fixtures.h"
#include "tests/support/made_job.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class ClusterLinksTest : public QObject {
    Q_OBJECT

    // Eight ranks that all send each other 100 MB in steps 1 and 2.
    static MadeJob mesh(const std::function<double(int, int, int)>& bandwidth) {
        MadeJob job(8);
        job.declare("g", "", {0, 1, 2, 3, 4, 5, 6, 7});
        for (int source = 0; source < 8; ++source) {
            job.ranks[source].host = "node" + std::to_string(source / 4);
            job.ranks[source].device = source % 4;
            for (int step = 1; step <= 2; ++step)
                for (int destination = 0; destination < 8; ++destination)
                    job.link(source, "g", source, destination, 100, bandwidth(source, destination, step),
                             step);
        }
        return job;
    }

    static QString slowIn(const MadeJob& job, const QStringList& columns,
                          const analysis::ClusterScope& scope = {}) {
        const analysis::ClusterPtr cluster = job.cluster();
        return cellsOf(
            analysis::slowLinksTable(cluster, {.slowLinks = analysis::findSlowLinks(*cluster, scope)}),
            columns);
    }

    static QString linksIn(const MadeJob& job) {
        return cellsOf(analysis::clusterLinksTable(job.cluster(), {}), {"src", "dst", "size_bytes"});
    }

private Q_SLOTS:
    void turnsPlacesIntoRanks() {
        MadeJob job(2);
        job.ranks[0].number = 3;
        job.ranks[1].number = 7;
        job.link(0, "g", 0, 0, 1, 1);
        job.link(0, "g", 0, 1, 2, 1);
        job.link(1, "g", 1, 1, 1, 1);
        job.link(1, "g", 0, 1, 2, 1);
        job.link(1, "g", 1, 2, 3, 1);
        job.link(1, "g", 1, 2, 9, 1).figure = model::LinkFigure::Slowest;
        QCOMPARE(linksIn(job), "3|3|1000000; 3|7|4000000; 7|7|1000000; 7|11|3000000");
        VERIFY_SAID(job.cluster()->diagnostics, "named by the spacing");
        job.ranks[0].groups[0].ranks = {3, 7, 5};
        QCOMPARE(linksIn(job), "3|3|1000000; 3|7|4000000; 7|5|3000000; 7|7|1000000");
    }

    void saysWhenALinkLeadsNowhere() {
        MadeJob job(1);
        job.link(0, "g", 0, 0, 1, 1);
        job.link(0, "g", 0, 1, 2, 1);
        QCOMPARE(linksIn(job), "0|0|1000000");
        VERIFY_SAID(job.cluster()->diagnostics, "A link is left out");
    }

    void aHealthyJobHasNoSlowLink() {
        for (std::uint64_t seed = 1; seed <= 50; ++seed) {
            Random random(seed);
            QCOMPARE(
                slowIn(mesh([&](int, int, int) { return 17 + static_cast<double>(random.below(60)) / 10; }),
                       {"src"}),
                "");
        }
    }

    void namesTheLinkItsDevicesAndItsSteps() {
        const MadeJob job =
            mesh([](int from, int to, int step) { return from == 1 && to == 6 && step == 2 ? 5 : 20; });
        QCOMPARE(slowIn(job, {"src", "dst", "bandwidth_gbps", "peer_bandwidth_gbps", "cost_ns", "dst_host",
                              "dst_device", "suspect", "steps"}),
                 "1|6|5|20|7500000|node1|2||2");
        QCOMPARE(slowIn(job, {"src"}, {.step = 0}), "");
        QCOMPARE(slowIn(job, {"cost_ns"}, {.step = 1}), "15000000");
    }

    void aLinkThatLagsALittleCountsIfItAlwaysDoesAndThatMatters() {
        const auto lagging = [](int firstStep, model::Nanos stepNs) {
            MadeJob job = mesh([&](int from, int to, int step) {
                return from == 1 && to == 6 && step >= firstStep ? 16 : 20;
            });
            for (model::DigestStep& step : job.ranks[0].steps)
                step.computingNs = stepNs;
            return slowIn(job, {"src", "dst", "cost_ns"});
        };
        QCOMPARE(lagging(1, 20'000'000), "1|6|1250000");
        QCOMPARE(lagging(2, 20'000'000), "");
        QCOMPARE(lagging(1, 100'000'000), "");
    }

    void blamesTheRankOfAWholeColumn() {
        QCOMPARE(slowIn(mesh([](int, int to, int) { return to == 5 ? 8 : 20; }), {"suspect"}),
                 QStringList(7, "5").join("; "));
    }

    void smallPacketsAndOtherTransportsAreNoPeers() {
        MadeJob job = mesh([](int from, int, int) { return from == 2 ? 2 : 20; });
        for (int rank = 0; rank < 8; ++rank) {
            job.call(rank, "g", "allreduce", 0, 10);
            job.ranks[rank].packets.push_back({0, model::Transport::Hccs, 50'000'000, 2, 100'000'000});
        }
        QCOMPARE(slowIn(job, {"src"}), QStringList(7, "2").join("; "));
        MadeJob small = job;
        small.ranks[2].packets[0].packetBytes = 10'000;
        QCOMPARE(slowIn(small, {"src"}), "");
        for (model::DigestLink& link : job.ranks[2].links)
            link.transport = model::Transport::Rdma;
        QCOMPARE(slowIn(job, {"src"}), "");
    }

    void givesAlgorithmAndBusBandwidth() {
        MadeJob job(4);
        for (int rank = 0; rank < 4; ++rank) {
            job.call(rank, "g", "allreduce", rank == 0 ? 4000 : 0, 5000).bytes = 8'000'000;
            job.call(rank, "g", "allgather", 6000, 7000).bytes = 1'000'000;
        }
        const model::Table table = analysis::collectivesTable(job.cluster(), {});
        QCOMPARE(cellsOf(table, {"type", "count", "size_bytes", "wait_ns", "transfer_ns",
                                 "algorithm_bandwidth_gbps", "bus_bandwidth_gbps"}),
                 "allreduce|1|8000000|3000000|1000000|8|12; allgather|1|4000000|0|1000000|4|3");
        QCOMPARE(cellsOf(analysis::collectivesTable(job.cluster(), {.type = 0}), {"type"}), "allgather");
        // With ranks missing, nothing says how large the group is.
        job.ranks[0].worldSize = 128;
        QCOMPARE(cellsOf(analysis::collectivesTable(job.cluster(), {}),
                         {"algorithm_bandwidth_gbps", "bus_bandwidth_gbps"}),
                 "8|; |");
    }

    void comparesTwoJobsForEachStep() {
        MadeJob before = mesh([](int, int, int) { return 20; });
        MadeJob after = mesh([](int from, int to, int) { return from == 3 && to == 4 ? 10 : 20; });
        after.ranks[6].steps[1].computingNs = 800;
        before.ranks.pop_back();
        const model::Table links = analysis::linkDifferencesTable(before.cluster(), after.cluster(), {});
        QVERIFY(cellsOf(links, {"src", "dst", "diff_ns"}).startsWith("3|4|5000000; 0|1|0;"));
        QVERIFY(cellsOf(links, {"src", "dst", "diff_ns"}).endsWith("7|6|"));
        QCOMPARE(cellsOf(analysis::rankDifferencesTable(before.cluster(), after.cluster(), {}),
                         {"rank", "diff_computing_ns"}),
                 "6|400; 0|0; 1|0; 2|0; 3|0; 4|0; 5|0; 7|");
    }
};

STEPSCOPE_SUITE(ClusterLinksTest);

} // namespace tests

#include "cluster_links_test.moc"
