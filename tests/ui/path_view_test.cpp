// The critical path in the window: on the timeline, by key, as totals, and with what-ifs.
#include "tests/support/events.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace tests {

class PathViewTest : public QObject {
    Q_OBJECT

    // Rank 1's kernel is 4 ms longer, and rank 0 waits for it in the collective.
    static QString writeJob(const Scratch& scratch) {
        using namespace events;
        for (const int rank : {0, 1}) {
            const double late = 4000 * rank;
            scratch.write(QString("job/rank-%1.json").arg(rank),
                          traceOf({step(1, 0, 8000), op("aten::mm", 0, 500), launch(1, 498),
                                   kernel("<b>gemm", 1, 500, 2000 + late), launch(2, 510),
                                   kernel("ncclAllReduce", 2, 2500 + late, 4500 - late, 9),
                                   op("aten::hidden", 600, 900),
                                   host("cuda_runtime", "cudaDeviceSynchronize", 1600, 5400),
                                   op("aten::log", 7000, 1000)}));
        }
        return scratch.path("job");
    }

private Q_SLOTS:
    void aKeyShowsItAndAnotherStepsAlongIt() {
        const Scratch scratch;
        WindowDriver driver;
        driver.drop({writeJob(scratch)});
        driver.press(Qt::Key_C);
        QVERIFY(driver.scene.path);
        QCOMPARE(driver.scene.path->visits.size(), 2U);
        const auto colourOf = [&](std::string_view name) {
            return driver.canvas.grab().toImage().pixel(driver.pointOf(driver.named(name)) + QPoint(25, 5));
        };
        QVERIFY(colourOf("aten::hidden") != colourOf("aten::log"));
        QCOMPARE(colourOf("aten::hidden"), colourOf("cudaDeviceSynchronize"));

        for (const auto& [name, rank] : {std::pair("aten::mm", 1),
                                         {"<b>gemm", 1},
                                         {"ncclAllReduce", 0},
                                         {"aten::log", 0},
                                         {"aten::log", 0}}) {
            driver.press(Qt::Key_J);
            QVERIFY2(driver.scene.selected == driver.named(name, static_cast<std::size_t>(rank)), name);
        }
        driver.press(Qt::Key_J, Qt::ShiftModifier);
        QCOMPARE(driver.selectedName(), "ncclAllReduce");
        QCOMPARE(driver.scene.temporaryMark.value_or(model::TimeRange{}).durationNs(), 500'000);
        driver.workspace.goBack();
        QCOMPARE(driver.selectedName(), "aten::log");
        driver.press(Qt::Key_C);
        QVERIFY(!driver.scene.path && driver.scene.tree.spotlight.empty() && !driver.scene.temporaryMark);
    }

    void aDeepStackLeavesTheDeviceInSight() {
        using namespace events;
        std::vector<std::string> all{step(1, 0, 8000),
                                     frame("torch/utils/data/dataloader.py(626): __next__", 100, 3000),
                                     op("aten::mm", 4000, 500),
                                     launch(1, 4400),
                                     kernel("gemm", 1, 4500, 3000),
                                     host("cuda_runtime", "cudaDeviceSynchronize", 4600, 2900)};
        for (int depth = 0; depth < 40; ++depth)
            all.push_back(frame("train.py(1): layer", 1 + depth, 7900 - 2 * depth));
        const Scratch scratch;
        WindowDriver driver;
        driver.window.setFixedSize(1366, 768);
        driver.drop({scratch.write("deep.json", traceOf(all))});
        driver.press(Qt::Key_C);
        const widgets::Pane& pane = driver.scene.layout.main;
        QVERIFY(
            std::ranges::any_of(pane.rows, [](const widgets::TrackRow& row) { return row.node->isStack; }));
        QVERIFY(widgets::locate(driver.scene, *driver.named("gemm").rank, driver.named("gemm").id).onOwnRow);
        QCOMPARE(pane.maxScroll(), 0);
        driver.press(Qt::Key_J); // the wait before it
        driver.press(Qt::Key_J);
        QVERIFY(driver.selectedName().ends_with("__next__"));
        QCOMPARE(pane.maxScroll(), 0);
        driver.press(Qt::Key_E);
        QVERIFY(pane.maxScroll() > 0);
    }

    void totalsLeadToPiecesAndPredictions() {
        const Scratch scratch;
        WindowDriver driver;
        driver.drop({writeJob(scratch)});
        driver.command("Totals and What-Ifs");
        const auto answer = [&] { return driver.find<QLabel>("pathAnswer")->text(); };
        QVERIFY2(answer().contains("Compute 75%") && answer().contains("Rank 1"), qPrintable(answer()));
        QCOMPARE(driver.cell("pathTable", 0, 0), "<b>gemm");

        auto* faster = driver.find<QCheckBox>("pathFaster");
        faster->click();
        widgets::LatestTask::settle();
        QVERIFY2(answer().contains("5.000 ms instead of 8.000 ms"), qPrintable(answer()));
        faster->click();
        auto* likePeers = driver.find<QComboBox>("pathLikePeers");
        QTest::keyClick(likePeers, Qt::Key_End);
        widgets::LatestTask::settle();
        QVERIFY2(answer().contains("4.000 ms instead of 8.000 ms"), qPrintable(answer()));

        driver.clickRow("pathTable", 0);
        driver.clickRow("pathInstances", 0);
        QVERIFY(driver.scene.path && driver.scene.selected == driver.named("<b>gemm", 1));
    }
};

STEPSCOPE_SUITE(PathViewTest);

} // namespace tests

#include "path_view_test.moc"
