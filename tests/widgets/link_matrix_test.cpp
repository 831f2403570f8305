// The matrix of links, from a job made by hand to its pixels, and the figures of single collectives.
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/communication_report.h"
#include "model/units.h"
#include "tests/support/made_job.h"
#include "tests/support/suite.h"
#include "widgets/charts/link_painter.h"
#include "widgets/theme.h"

#include <QPainter>

namespace tests {

class LinkMatrixTest : public QObject {
    Q_OBJECT

    // Each rank sends to the next: at 20 GB/s within a host of eight, and at 5 to the next host.
    static analysis::ClusterPtr ring(int ranks, int slowSource = -1, int steps = 1, bool named = true) {
        MadeJob job(ranks);
        for (int rank = 0; rank < ranks; ++rank) {
            job.ranks[rank].host = named ? "n" + std::to_string(rank / 8) : "";
            for (int step = 1; step <= steps; ++step) {
                const double speed = (rank % 8 == 7 ? 5 : 20) / (rank == slowSource ? 2.0 : 1.0);
                model::DigestLink& link = job.link(rank, "g", rank, (rank + 1) % ranks, 100, speed, step);
                link.global = true;
                link.transport = rank % 8 == 7 ? model::Transport::Rdma : model::Transport::Hccs;
            }
        }
        return job.cluster();
    }

private Q_SLOTS:
    void eachTransportHasItsOwnScale() {
        const auto cluster = ring(16, 3);
        const model::LinkMatrix matrix =
            analysis::linkMatrixOf(*cluster, nullptr, {}, analysis::findSlowLinks(*cluster), {});
        QCOMPARE(matrix.scales.size(), 2U);
        QCOMPARE(matrix.find({7, 8})->share, 1.F);
        QCOMPARE(matrix.find({3, 4})->share, 0.5F);
        QVERIFY(!matrix.find({4, 3}) && !matrix.find({99, 0}) && !matrix.find({0, 99}));
        QCOMPARE(matrix.worst, model::LinkEnds(3, 4));
    }

    void hostsAreFoundWithOrWithoutNames() {
        for (const bool named : {true, false}) {
            const model::LinkMatrix matrix =
                analysis::linkMatrixOf(*ring(24, -1, 1, named), nullptr, {}, {}, {});
            QCOMPARE(matrix.hosts.size(), 3U);
            QVERIFY(matrix.hosts[1].first == 8 && matrix.hosts[1].end == 16);
            QCOMPARE(matrix.hosts[1].name, named ? "n1" : "");
        }
    }

    void jobsAreComparedForEachStep() {
        const model::LinkMatrix matrix =
            analysis::linkMatrixOf(*ring(16, 3, 3), ring(8).get(), {}, {}, model::LinkMetric::Time);
        QCOMPARE(matrix.find({0, 1})->value, 0.0);
        QCOMPARE(matrix.find({3, 4})->value, 5e6);
        QVERIFY(matrix.find({3, 4})->share > 0);
        QVERIFY(!matrix.find({7, 0})->own && !matrix.find({7, 8})->baseline);
    }

    void oneSlowLinkShowsAmongThousandsOfRanks() {
        const auto cluster = ring(8192, 5000);
        const model::LinkMatrix matrix =
            analysis::linkMatrixOf(*cluster, nullptr, {}, analysis::findSlowLinks(*cluster), {});
        QCOMPARE(matrix.links.size(), 8192U);
        const widgets::LinkPainter links{matrix, {0, 0, 300, 300}, {}, 8192};
        QImage image(450, 300, QImage::Format_RGB32);
        QPainter painter(&image);
        links.paint(painter, nullptr, false);
        const QPoint at = links.placeOf(5000, 5001).center().toPoint();
        QCOMPARE(image.pixelColor(at), widgets::theme().error);
        QCOMPARE(links.linkAt(at + QPoint(2, 2)), matrix.find({5000, 5001}));
        QVERIFY(!links.linkAt({250, 20}));
    }

    void singleCollectivesAgreeWithTheirSums() {
        MadeJob job(4);
        job.declare("g", "dp", {0, 1, 2, 3});
        std::int64_t startUs = 0;
        for (const char* type : {"allreduce", "allgather", "reducescatter", "alltoall", "broadcast"}) {
            for (std::int64_t rank = 0; rank < 4; ++rank)
                job.call(static_cast<int>(rank), "g", type, startUs + 10 * rank, startUs + 130).bytes =
                    1'000'000;
            startUs += 1000;
        }
        const auto cluster = job.cluster();
        const model::Table sums = analysis::collectivesTable(cluster, {});
        const model::Table singles = analysis::singleCollectivesTable(cluster, {});
        const auto figures = [](const model::Table& table) {
            std::set<std::string> rows;
            for (std::size_t row = 0; row < table.rowCount; ++row) {
                std::string text;
                for (const char* id : {"type", "algorithm_bandwidth_gbps", "bus_bandwidth_gbps"})
                    text += model::humanText(table.column(id)->value(row), table.column(id)->unit) + ' ';
                rows.insert(text);
            }
            return rows;
        };
        QCOMPARE(figures(singles), figures(sums));
        QCOMPARE(analysis::collectiveFiguresOf(*cluster, 0).busGigabytesPerSecond, 15.0);
        const analysis::CollectiveStory story = analysis::collectiveStoryOf(*cluster, {}, 0);
        QVERIFY(story.strip.last == 3U && story.strip.rows[0].waitNs == 30'000);
        QVERIFY(!story.previous && story.next == 1U && story.count == 5);
    }
};

STEPSCOPE_SUITE(LinkMatrixTest);

} // namespace tests

#include "link_matrix_test.moc"
