// A cluster's ranks, groups and parallel layout.
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/rank_order.h"
#include "tests/support/fixtures.h"
#include "tests/support/made_job.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

namespace tests {

class ClusterLayoutTest : public QObject {
    Q_OBJECT

    using Axes = std::vector<std::pair<std::string, int>>; // the fastest first

    // A group for each line of ranks along each axis, with one exchange in it.
    static MadeJob jobAlong(const Axes& axes, bool declared) {
        int world = 1;
        for (const auto& [role, size] : axes)
            world *= size;
        MadeJob job(world);
        int stride = 1;
        for (const auto& [role, size] : axes) {
            for (int first = 0; first < world; ++first) {
                if (first / stride % size != 0)
                    continue;
                const std::string id = role + std::to_string(first);
                std::vector<int> ranks;
                for (int place = 0; place < size; ++place) {
                    const int rank = ranks.emplace_back(first + place * stride);
                    if (role != "pp")
                        job.call(rank, id, "allreduce", 0, 10);
                    if (role == "pp" && place > 0)
                        job.call(rank, id, "receive", 20, 30).peer = place - 1;
                    if (role == "pp" && place + 1 < size)
                        job.call(rank, id, "send", 40, 50).peer = place + 1;
                }
                if (declared)
                    job.declare(id, role, ranks);
            }
            stride *= size;
        }
        return job;
    }

    static QString layoutOf(const analysis::ClusterPtr& cluster) {
        return cellsOf(analysis::clusterAnswerTable(cluster, {}),
                       {"layout_source", "tp", "cp", "dp", "pp", "order"});
    }

private Q_SLOTS:
    void findsTheLayoutWithAndWithoutRoles() {
        for (const bool declared : {true, false}) {
            QCOMPARE(layoutOf(jobAlong({{"tp", 2}, {"dp", 3}, {"pp", 4}}, declared).cluster()),
                     "groups|2|1|3|4|tp-cp-ep-dp-pp");
            QCOMPARE(layoutOf(jobAlong({{"tp", 2}, {"pp", 3}, {"dp", 2}}, declared).cluster()),
                     "groups|2|1|2|3|tp-cp-pp-ep-dp");
            QCOMPARE(layoutOf(jobAlong({{"tp", 2}, {"cp", 2}, {"dp", 2}}, declared).cluster()),
                     "groups|2|2|2|1|tp-cp-ep-dp-pp");
            QCOMPARE(layoutOf(jobAlong({{"dp", 4}}, declared).cluster()), "groups|1|1|4|1|tp-cp-ep-dp-pp");
            const analysis::ClusterPtr cluster =
                jobAlong({{"tp", 2}, {"dp", 2}, {"pp", 2}}, declared).cluster();
            QVERIFY(cellsOf(analysis::clusterGroupsTable(cluster, {}), {"role", "ranks"})
                        .startsWith("tp|[0, 1]; dp|[0, 2]; pp|[0, 4]; "));
            QCOMPARE(cellsOf(analysis::clusterRanksTable(cluster, {}, {}), {"stage", "dp", "tp"}),
                     "0|0|0; 0|0|1; 0|1|0; 0|1|1; 1|0|0; 1|0|1; 1|1|0; 1|1|1");
        }
    }

    void theGroupsChooseTheOrderOfTheMetadatasSizes() {
        MadeJob job = jobAlong({{"tp", 2}, {"pp", 2}, {"dp", 2}}, true);
        job.ranks[0].declaredSizes = {.tensor = 2, .pipeline = 2, .data = 2};
        QCOMPARE(layoutOf(job.cluster()), "metadata|2|1|2|2|tp-cp-pp-ep-dp");
        job.ranks[0].declaredSizes->data = 1;
        QCOMPARE(layoutOf(job.cluster()), "groups|2|1|2|2|tp-cp-pp-ep-dp");
        VERIFY_SAID(job.cluster()->diagnostics, "The sizes in the metadata (TP 2 × PP 2) do not fit");
    }

    void placesExpertsInEachOrder() {
        using enum analysis::RankOrder;
        const auto experts = [](model::ParallelSizes sizes, analysis::RankOrder order) {
            const analysis::ClusterPtr cluster = MadeJob(16).cluster(analysis::TypedLayout{sizes, order});
            return cellsOf(analysis::clusterRanksTable(cluster, {}, {}), {"ep"}).remove("; ");
        };
        QCOMPARE(experts({2, 2, 4, 1, 2}, TpCpDpPp), "0011001100110011");
        QCOMPARE(experts({2, 2, 4, 1, 2}, TpCpPpDp), "0000111100001111");
        QCOMPARE(experts({2, 1, 4, 2, 4}, MindSpeed), "0011223300112233");
        QCOMPARE(experts({2, 2, 4, 1, 2}, MindIe), "0000111100001111");
        QCOMPARE(experts({2, 2, 4, 1, 4}, Vllm), "0101232301012323");
    }

    void saysWhereTypedSizesDoNotFit() {
        MadeJob job = jobAlong({{"tp", 2}, {"dp", 4}}, true);
        job.ranks[0].worldSize = 8;
        const auto typed = [&](model::ParallelSizes sizes) {
            return job.cluster(analysis::TypedLayout{sizes});
        };
        QCOMPARE(layoutOf(typed({2, 1, 0})), "given|2|1|4|1|tp-cp-ep-dp-pp");
        QVERIFY(typed({2, 1, 0})->diagnostics.empty());
        VERIFY_SAID(typed({2, 1, 2})->diagnostics, "they make 4 ranks, and the job has 8");
        VERIFY_SAID(typed({3, 1, 0})->diagnostics, "they make 9 ranks, and the job has 8");
        VERIFY_SAID(typed({2, 1, 4, 1, 3})->diagnostics, "EP must divide DP");
        VERIFY_SAID(typed({1 << 30, 1 << 30, 0})->diagnostics, "too large");
        VERIFY_SAID(typed({4, 1, 2})->diagnostics, "groups do not run along them");
        QCOMPARE(layoutOf(typed({2, 1, 2})), "groups|2|1|4|1|tp-cp-ep-dp-pp");
    }

    void knowsStagesWhereNoLayoutFits() {
        MadeJob job(5);
        job.declare("a", "pp", {0, 1, 4});
        job.declare("b", "pp", {2, 3});
        QCOMPARE(cellsOf(analysis::clusterRanksTable(job.cluster(), {}, {}), {"stage", "tp"}),
                 "0|; 1|; 0|; 1|; 2|");
    }

    void namesMissingAndRepeatedRanks() {
        MadeJob job(5);
        job.ranks[0].worldSize = 16;
        job.ranks[2].number = job.ranks[3].number = 9;
        job.ranks[4].number.reset();
        job.call(2, "g", "allreduce", 5000, 5001);
        job.call(3, "g", "broadcast", 10, 11);
        const analysis::ClusterPtr cluster = job.cluster();
        VERIFY_SAID(cluster->diagnostics, "not among the captures: 3-8, 10-15.");
        VERIFY_SAID(cluster->diagnostics, "more than once: rank 9.");
        VERIFY_SAID(cluster->diagnostics, "shown as rank 2.");
        QCOMPARE(warningsIn(cluster->diagnostics), 1);
        QCOMPARE(cluster->types, std::vector<std::string>{"allreduce"});
    }

    void trustsNoNumberAsASize() {
        MadeJob job(2);
        job.ranks[0].worldSize = job.ranks[1].number = std::numeric_limits<int>::max();
        job.link(0, "g", 0, std::numeric_limits<int>::max(), 1, 1);
        QVERIFY(job.cluster()->missingRanks.empty());
        QVERIFY(MadeJob(0).cluster()->ranks.empty());
    }
};

STEPSCOPE_SUITE(ClusterLayoutTest);

} // namespace tests

#include "cluster_layout_test.moc"
