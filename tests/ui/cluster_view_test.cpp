// Which rank is the straggler, and a job of many ranks: each within its count of actions, on simulated jobs.
#include "tests/simulator/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/pipeline_chart.h"
#include "widgets/charts/rank_bars.h"
#include "widgets/charts/rank_map.h"
#include "widgets/table/table_widget.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace tests {

class ClusterViewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString job(const char* name, int ranks, const simulator::ClusterSpec& spec,
                simulator::Vendor vendor = simulator::Vendor::Ascend) const {
        const QDir folder(m_scratch.path(name));
        if (!folder.exists())
            simulator::writeJob(
                {.vendor = vendor, .ranks = ranks, .layers = 1, .stacks = false, .cluster = spec},
                folder.filesystemPath());
        return folder.path();
    }

    // Two stages of four ranks. Rank 5 is slow unless it is healthy.
    QString smallJob(bool healthy = false, simulator::Vendor vendor = simulator::Vendor::Ascend) const {
        return job(
            healthy                               ? "healthy"
            : vendor == simulator::Vendor::Ascend ? "npu"
                                                  : "gpu",
            8,
            {.layout = {.tensor = 2, .pipeline = 2, .microBatches = 2},
             .clockSkewNs = 5'000'000,
             .brief = true,
             .fault = {.kind = healthy ? simulator::FaultKind::None : simulator::FaultKind::SlowerKernels,
                       .target = 5,
                       .percent = 60}},
            vendor);
    }

    static void clickAt(WindowDriver& user, QWidget* widget, QPoint point) {
        user.click(user.canvas.mapFrom(&user.window, widget->mapTo(&user.window, point)));
    }

    static void openTab(WindowDriver& user, int tab) {
        auto* tabs = user.find<QTabBar>("clusterTabs");
        clickAt(user, tabs, tabs->tabRect(tab).center());
    }

    static void pick(WindowDriver& user, const char* name, const QString& text) {
        auto* box = user.find<QComboBox>(name);
        box->setCurrentIndex(box->findText(text, Qt::MatchContains));
        QVERIFY2(box->currentIndex() >= 0, qPrintable(text));
        Q_EMIT box->activated(box->currentIndex());
        widgets::LatestTask::settle();
    }

    static bool inFront(const WindowDriver& user, const char* id) {
        return !user.find(id)->visibleRegion().isEmpty();
    }
    static QString verdict(const WindowDriver& user) { return user.find("clusterAnswer")->accessibleName(); }
    static const ui::ClusterAnswer& answer(WindowDriver& user) {
        return *user.window.docks().cluster().answer();
    }

    static std::set<int> pinnedRanks(const WindowDriver& user) {
        std::set<int> numbers;
        for (const widgets::TrackRow& row : user.scene.layout.pinned.rows)
            numbers.insert(row.node->rank->number.value_or(-1));
        return numbers;
    }

private Q_SLOTS:
    void theStragglerTakesTwoActions_data() {
        QTest::addColumn<bool>("ascend");
        QTest::newRow("NPU") << true;
        QTest::newRow("GPU") << false;
    }
    void theStragglerTakesTwoActions() {
        QFETCH(bool, ascend);
        WindowDriver user({}, {});
        user.drop({smallJob(false, ascend ? simulator::Vendor::Ascend : simulator::Vendor::Kineto)});
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(inFront(user, "ranks_by_step") && inFront(user, "ranks"));
        QVERIFY2(verdict(user).startsWith("Rank 5 ") && verdict(user).contains("It computes for"),
                 qPrintable(verdict(user)));
        QVERIFY(user.find<QLabel>("peerFigures")->text().contains("Kernels"));
        const analysis::Straggler culprit = answer(user).verdict.stragglers.at(0);

        ascend ? user.click(user.find("showInTimeline")) : user.press(Qt::Key_T);
        QTRY_VERIFY(inFront(user, "timeline"));
        QCOMPARE(pinnedRanks(user), (std::set<int>{5, static_cast<int>(*culprit.peer)}));
        QVERIFY(user.scene.axis.visible().durationNs() < 3 * culprit.evidence->time.durationNs());

        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(inFront(user, "cluster"));

        ascend ? user.click(user.find("showLateness")) : user.press(Qt::Key_C);
        const auto collective = user.workspace.selection().questions.cluster.collective;
        QVERIFY(collective && collective->first == 5);
        QCOMPARE(answer(user).cluster->ranks[5].matchOf[collective->second], culprit.evidence->match);
        QVERIFY(inFront(user, "communication"));
    }

    void aLargeJobLeadsToItsOutlierInTwoActions() {
        const QDir folder(job("large", 72,
                              {.layout = {.tensor = 2, .pipeline = 2},
                               .brief = true,
                               .fault = {.kind = simulator::FaultKind::SlowerKernels,
                                         .scope = simulator::FaultScope::Host,
                                         .target = 6,
                                         .percent = 60}},
                              simulator::Vendor::Kineto));
        const QStringList lost = folder.entryList({"rank11.*"});
        QCOMPARE(lost.size(), 1);
        QVERIFY(QFile::remove(folder.filePath(lost.front())));
        WindowDriver user({}, {});
        user.drop({folder.path()});
        QVERIFY(inFront(user, "rank_map"));
        QVERIFY2(verdict(user).startsWith("8 ranks on host") && verdict(user).contains("Missing: 11."),
                 qPrintable(verdict(user)));
        QVERIFY(user.find<QListWidget>("rankClasses")->item(0)->text().startsWith("8 slow in compute"));
        auto* map = user.find<widgets::RankMap>();
        QCOMPARE(map->tiles().blocks.size(), 9U);
        QVERIFY(map->tiles().blocks[1].tiles[3].missing);
        for (const widgets::RankTile& tile : map->tiles().blocks[6].tiles)
            QVERIFY(tile.culprit && tile.value > map->tiles().low);
        QVERIFY(!user.workspace.job()->members[50].rank);

        clickAt(user, map, map->placeOf(51).center().toPoint());
        QCOMPARE(user.cell("ranksTable", user.grid("ranksTable").currentIndex().row(), 0), "51");
        user.press(Qt::Key_Return);
        QTRY_VERIFY(inFront(user, "timeline"));
        const std::set<int> pinned = pinnedRanks(user);
        QVERIFY(pinned.size() == 2 && pinned.contains(51) && *pinned.begin() >= 36);
        QCOMPARE(std::ranges::count_if(pinned, [](int rank) { return rank / 8 == 6; }), 1);
    }

    void aChoiceShowsInEveryPicture() {
        WindowDriver user({}, "cluster");
        user.drop({smallJob()});
        auto* bars = user.find<widgets::RankBars>();
        auto* pipeline = user.find<widgets::PipelineChart>();
        QTRY_VERIFY(inFront(user, "ranks") && user.grid("ranksTable").model()->rowCount() == 8);
        user.clickRow("ranksTable", 2);
        QVERIFY(bars->chosen() == 2 && user.find<widgets::RankMap>()->chosen() == 2);
        openTab(user, 3);
        QVERIFY(inFront(user, "pipeline"));
        QCOMPARE(pipeline->pipeline().lanes.at(1).rank, 6);
        QCOMPARE(pipeline->pipeline().messages.size(), 4U); // two micro-batches, there and back
        QVERIFY(pipeline->pipeline().lanes[0].bubbleNs > 0);
        pipeline->setFocus();
        user.press(Qt::Key_Down);
        QCOMPARE(user.workspace.selection().questions.cluster.rank, 6);

        openTab(user, 2);
        pick(user, "clusterOrder", "Computing");
        QCOMPARE(bars->bars().front().rank, 5);
        pick(user, "clusterGroup", "tp: 4, 5");
        QCOMPARE(bars->bars().size(), 2U);
        pick(user, "clusterStep", user.find<QComboBox>("clusterStep")->itemText(1));
        QCOMPARE(pipeline->pipeline().step, answer(user).cluster->steps[0]);
        QCOMPARE(bars->bars()[0].partsNs[4],
                 static_cast<double>(answer(user).cluster->stepOf(5, 0)->exposedCommunicationNs));
        for (const char* list : {"Stragglers", "Classes", "Groups", "Steps"}) {
            pick(user, "ranksList", list);
            QCOMPARE(QString::fromStdString(user.find<widgets::TableWidget>("ranksTable")->table().name),
                     QString(list).toLower());
        }
        for (widgets::Chart* chart : user.find("cluster")->findChildren<widgets::Chart*>())
            QCOMPARE(chart->save(m_scratch.path(chart->objectName() + ".svg")), "");
    }

    void typedSizesArrangeTheMap() {
        WindowDriver user({}, "cluster");
        user.drop({job("plain", 8, {.brief = true})});
        QVERIFY2(verdict(user).startsWith("No rank holds"), qPrintable(verdict(user)));
        openTab(user, 3);
        QVERIFY(user.find<QLabel>("noPicture")->text().startsWith("No pipeline stages"));
        user.click(user.find("clusterLayout"));
        QPushButton* ok =
            user.find("layoutDialog")->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        user.find<QSpinBox>("pp")->setValue(3);
        QVERIFY(!ok->isEnabled() && user.find<QLabel>("layoutResult")->text().contains("the job has 8"));
        user.find<QSpinBox>("pp")->setValue(4);
        ok->click();
        widgets::LatestTask::settle();
        QVERIFY2(verdict(user).contains("DP 2 × PP 4 (as given)"), qPrintable(verdict(user)));
        QCOMPARE(user.find<widgets::RankMap>()->tiles().blocks.at(3).tiles.at(0).rank, 6);
    }

    void aBaselineTurnsFiguresIntoChanges() {
        WindowDriver user({}, "cluster");
        user.drop({smallJob(true)});
        user.drop({smallJob()});
        pick(user, "clusterBaseline", "healthy");
        QVERIFY2(verdict(user).contains("Rank 5's own work changed most: +"), qPrintable(verdict(user)));
        QVERIFY(user.find<widgets::RankMap>()->tiles().scale == widgets::HeatGrid::Scale::Signed);
        const std::vector<widgets::RankBar>& bars = user.find<widgets::RankBars>()->bars();
        QVERIFY(bars[5].partsNs[0] > 10 * std::abs(bars[4].partsNs[0]));
        QTRY_COMPARE(user.cell("ranksTable", 0, 0), "5");
        pick(user, "clusterBaseline", "No baseline");
        QCOMPARE(user.cell("ranksTable", 0, 0), "0");
    }

    void aPartialAnswerSaysHowManyRanksAreIn() {
        WindowDriver user({}, "cluster");
        user.drop({smallJob()});
        user.workspace.job()->members.emplace_back(); // one that is still to come
        Q_EMIT user.project.progressed();
        widgets::LatestTask::settle();
        QVERIFY2(verdict(user).startsWith("So far: ") && verdict(user).contains("8 of 9 ranks"),
                 qPrintable(verdict(user)));
        user.workspace.job()->members.pop_back();
    }
};

STEPSCOPE_SUITE(ClusterViewTest);

} // namespace tests

#include "cluster_view_test.moc"
