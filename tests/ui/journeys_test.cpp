// Why is my step slow, is the host to blame, and where does the memory go: each within its count of actions.
#include "tests/simulator/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/flame_graph.h"
#include "widgets/charts/split_chart.h"
#include "widgets/plots/memory_chart.h"
#include "widgets/plots/step_chart.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QTableView>

namespace tests {

class JourneysTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString job(bool ascend) const { return m_scratch.path(ascend ? "npu" : "gpu"); }

    static void addVendors() {
        QTest::addColumn<bool>("ascend");
        QTest::newRow("NPU") << true;
        QTest::newRow("GPU") << false;
    }

    static void clickAt(WindowDriver& user, QWidget* widget, QPoint point) {
        user.click(user.canvas.mapFrom(&user.window, widget->mapTo(&user.window, point)));
    }

    static void clickPart(WindowDriver& user, model::WallPart part) {
        auto* wall = user.find<widgets::SplitChart>("wall_time");
        clickAt(user, wall, wall->placeOf(static_cast<std::size_t>(part)).center());
    }

    static bool inFront(const WindowDriver& user, const char* id) {
        return !user.find(id)->visibleRegion().isEmpty();
    }

    static QStringList shownLeaves(const WindowDriver& user) {
        QStringList names;
        for (const widgets::TrackRow& row : user.scene.layout.main.rows) {
            if (row.node->isLeaf())
                names << row.node->name;
        }
        return names;
    }

private Q_SLOTS:
    void initTestCase() {
        for (const bool ascend : {true, false})
            simulator::writeJob({.vendor = ascend ? simulator::Vendor::Ascend : simulator::Vendor::Kineto,
                                 .steps = 4,
                                 .layers = 2,
                                 .memory = true,
                                 .leakBytes = 1 << 20,
                                 .form = simulator::Form::Text},
                                QDir(job(ascend)).filesystemPath());
    }

    void aSlowStepTakesTwoClicks_data() { addVendors(); }
    void aSlowStepTakesTwoClicks() {
        QFETCH(bool, ascend);
        WindowDriver user({}, {});
        user.drop({job(ascend)});
        QVERIFY(inFront(user, "overview") && !inFront(user, "timeline"));
        QVERIFY(user.find("overview")->findChild<QLabel*>("answer")->text().startsWith("Step "));
        clickPart(user, model::WallPart::Compute);
        QCOMPARE(user.grid("operatorsTable").model()->headerData(0, Qt::Horizontal).toString(), "Type");
        user.clickRow("operatorsTable", 0);

        QVERIFY(inFront(user, "timeline"));
        const model::SliceRef worst = user.scene.selected;
        QCOMPARE(worst.rank->slices.kind[worst.id], model::SliceKind::Kernel);
        QCOMPARE(worst.rank->stepOf(worst.id)->number, user.workspace.selection().step);
        QVERIFY(user.scene.axis.visible().contains(user.scene.timeOf(worst).startNs));
        QCOMPARE(user.grid("operatorsInstances").model()->headerData(0, Qt::Horizontal).toString(),
                 "Input shapes");
        for (const char* field : {"Launched by", "Module", "Python"})
            QVERIFY2(user.details().contains(field), qPrintable(user.details()));
        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(inFront(user, "overview"));
    }

    void aLateLaunchTakesTwoKeys_data() { addVendors(); }
    void aLateLaunchTakesTwoKeys() {
        QFETCH(bool, ascend);
        WindowDriver user({}, {});
        user.drop({job(ascend)});
        for (int i = 0; i < 3; ++i)
            user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QVERIFY(inFront(user, "idle"));
        user.press(Qt::Key_Return);

        QVERIFY(inFront(user, "timeline"));
        QVERIFY(shownLeaves(user).contains("Queue depth") && shownLeaves(user).size() <= 7);
        const model::SliceRef work = user.scene.selected;
        const std::vector<model::SliceId> hops = model::launchHops(*work.rank, work.id);
        QVERIFY(hops.size() >= 3);
        for (const model::SliceId hop : hops)
            QVERIFY(widgets::locate(user.scene, *work.rank, hop).onOwnRow &&
                    user.scene.axis.visible().contains(user.scene.timeOf({work.rank, hop}).startNs));
        QVERIFY(user.details().contains("From the operator to the device"));
        QTRY_VERIFY(user.find("showAllTracks")->isVisible());
        const qsizetype few = shownLeaves(user).size();
        user.click(user.find("showAllTracks"));
        QVERIFY(shownLeaves(user).size() > few);
    }

    void aRowOfDispatchLeadsToItsLaunch_data() { addVendors(); }
    void aRowOfDispatchLeadsToItsLaunch() {
        QFETCH(bool, ascend);
        WindowDriver user({}, {});
        user.drop({job(ascend)});
        user.press(Qt::Key_U, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(inFront(user, "dispatch"));
        widgets::LatestTask::settle();
        const QString name = user.cell("dispatchTable", 0, 0);
        QCOMPARE(user.cell("dispatchTable", 0, 4).startsWith("0 "), !ascend); // only Ascend has a task queue
        user.clickRow("dispatchTable", 0);
        const model::SliceRef work = user.scene.selected;
        QVERIFY(inFront(user, "timeline") && shownLeaves(user).contains("Queue depth"));
        QCOMPARE(work.rank->name(work.rank->launchOf(work.id)->origin()), name.toStdString());
    }

    void thePeakTakesTwoActions_data() { addVendors(); }
    void thePeakTakesTwoActions() {
        QFETCH(bool, ascend);
        WindowDriver user({}, {});
        user.drop({job(ascend)});
        user.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(inFront(user, "allocations"));
        widgets::LatestTask::settle();
        QVERIFY(user.find("memory")->findChild<QLabel*>("answer")->text().endsWith(
            "It grows by 1.000 MB a step."));
        QVERIFY(user.find<QLabel>("memoryText")->text().contains("aten::clone"));
        const int row = user.cell("allocationsTable", 0, 0).startsWith('(') ? 1 : 0;
        user.clickRow("allocationsTable", row);
        QCOMPARE(QString::fromStdString(user.selectedName()), user.cell("allocationsTable", row, 0));
        QVERIFY(inFront(user, "timeline") && shownLeaves(user).contains("Allocated") &&
                shownLeaves(user).contains("Reserved"));
    }

    void anyMomentOfTheCurveCanBeChosen() {
        WindowDriver user({}, "memory");
        user.drop({job(true)});
        auto* chart = user.find<widgets::MemoryChart>();
        clickAt(user, chart, {chart->width() / 3, chart->height() / 2});
        const model::Nanos momentNs = user.workspace.selection().questions.memory.momentNs.value();
        QVERIFY(user.find<QLabel>("allocationsSummary")->text().contains(" at ") &&
                !user.find<QLabel>("allocationsSummary")->text().contains("peak"));
        user.press(Qt::Key_Right);
        QVERIFY(user.workspace.selection().questions.memory.momentNs > momentNs);
        user.press(Qt::Key_P);
        QVERIFY(user.find<QLabel>("allocationsSummary")->text().endsWith("at the peak"));
    }

    void aBarChoosesItsStepForEveryView() {
        WindowDriver user({}, {});
        user.drop({job(false)});
        auto* steps = user.find<widgets::StepChart>();
        clickAt(user, steps, steps->placeOf(0));
        const int first = user.workspace.firstRank()->steps.front().number;
        QCOMPARE(user.workspace.selection().step, first);
        user.press(Qt::Key_Right);
        QVERIFY(user.find("overview")
                    ->findChild<QLabel*>("answer")
                    ->text()
                    .startsWith(QString("Step %1 ").arg(first + 1)));
    }

    void theFlameGraphZoomsAndJumpsByKeys() {
        WindowDriver user({}, "flame");
        user.drop({job(true)});
        auto* graph = user.find<widgets::FlameGraph>();
        for (int i = 0; i < 3; ++i)
            user.press(Qt::Key_Down);
        QVERIFY(graph->placeOf(graph->current()).width() > graph->width() - 10);
        user.press(Qt::Key_Return);
        QCOMPARE(user.scene.selected, graph->tree()->evidence(graph->current()));
        QVERIFY(user.scene.selected && inFront(user, "timeline"));
    }

    void aViewWithoutItsDataNamesTheFileAndTheOption() {
        simulator::writeJob({.ranks = 1, .steps = 1, .layers = 1},
                            QDir(m_scratch.path("plain")).filesystemPath());
        WindowDriver user({}, "memory");
        user.drop({m_scratch.path("plain")});
        const QString message = user.find<QLabel>("memoryMessage")->text();
        QVERIFY2(message.contains("memory_record.csv") && message.contains("profile_memory=True"),
                 qPrintable(message));
    }

    void aTraceWithNoStepToExplainOpensOnTheTimeline() {
        WindowDriver user({}, {});
        user.drop({m_scratch.write("other/trace.json", traceOf({slice("a", 1, 1)}))});
        QVERIFY(inFront(user, "timeline"));
    }

    void aLayoutFromBeforeTheseViewsKeepsItsPlacesAndGetsThem() {
        QMainWindow earlier;
        for (const char* id :
             {"timeline", "details", "project", "operators", "area", "search", "markers", "messages"}) {
            auto* dock = new QDockWidget(&earlier);
            dock->setObjectName(id);
            earlier.addDockWidget(
                dock->objectName() == "operators" ? Qt::TopDockWidgetArea : Qt::LeftDockWidgetArea, dock);
            dock->setVisible(dock->objectName() == "operators" || dock->objectName() == "timeline");
        }
        ui::Storage(m_scratch.path("settings")).changeSettings([&](ui::Settings& settings) {
            settings.docks = earlier.saveState();
        });
        WindowDriver user(m_scratch.path("settings"), {});
        user.drop({job(true)});
        ui::DockArea& docks = user.window.docks();
        QVERIFY(inFront(user, "overview"));
        QVERIFY(inFront(user, "operators"));
        QVERIFY(docks.view("details")->isHidden());
        QCOMPARE(docks.dockWidgetArea(docks.view("idle")), Qt::TopDockWidgetArea);
        QVERIFY(docks.tabifiedDockWidgets(docks.view("timeline")).contains(docks.view("memory")));
    }
};

STEPSCOPE_SUITE(JourneysTest);

} // namespace tests

#include "journeys_test.moc"
