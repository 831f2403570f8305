// Watching training in the real window.
#include "tests/simulator/stages/monitor_simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/views/page_parts.h"
#include "widgets/charts/heat_map.h"
#include "widgets/plots/curve_chart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace tests {

class MonitorViewTest : public QObject {
    Q_OBJECT

    using Fault = simulator::MonitorPlan::Fault;

    static widgets::CurveChart& chartOf(const WindowDriver& driver) {
        return *driver.find<widgets::CurveChart>("monitor_curves");
    }
    static QString chosenIn(const WindowDriver& driver) {
        return chartOf(driver).series().lines.at(chartOf(driver).series().chosen).name;
    }
    static QString answerIn(const WindowDriver& driver) {
        return driver.find<ui::AnswerText>("monitorAnswer")->lines().join(' ');
    }
    static void clickAt(QWidget& widget, QPoint point) {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
        widgets::LatestTask::settle();
    }

private Q_SLOTS:
    void aDropNamesTheCauseAndAFindingLeadsToItsCurve() {
        const Scratch scratch;
        QVERIFY(simulator::writeMonitorRun(scratch.path("run"), {.fault = Fault::Explosion}));
        WindowDriver driver;
        driver.drop({scratch.path("run")});
        QVERIFY2(
            answerIn(driver).contains("layers.3.mlp.weight is the first to explode, at step 80 on rank 1"),
            qPrintable(answerIn(driver)));
        QCOMPARE(chosenIn(driver), "layers.3.mlp.weight, rank 1");
        QCOMPARE(driver.grid("anomaliesTable").model()->rowCount(), 1);

        driver.click(driver.find("monitorFilter"));
        driver.type("LAYERS.5");
        QCOMPARE(chartOf(driver).series().lines.size(), 2U);
        driver.clickRow("anomaliesTable", 0);
        QCOMPARE(chosenIn(driver), "layers.3.mlp.weight, rank 1");
        QCOMPARE(driver.find<QLineEdit>("monitorFilter")->text(), "");

        driver.press(Qt::Key_Right);
        driver.clickRow("anomaliesTable", 1);
        QCOMPARE(driver.find<QComboBox>("monitorScope")->currentText(), "reduced gradients");
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.find<QComboBox>("monitorScope")->currentText(), "unreduced gradients");
    }

    void theChartsChooseForEachOther() {
        const Scratch scratch;
        QVERIFY(simulator::writeMonitorRun(scratch.path("run"), {.ranks = 1}));
        WindowDriver driver;
        driver.drop({scratch.path("run")});
        QVERIFY(answerIn(driver).contains("healthy"));
        auto& map = *driver.find<widgets::HeatMap>("monitor_layers");
        clickAt(map, map.placeOf({4, 100}).center().toPoint());
        QCOMPARE(chosenIn(driver), "layers.4.mlp.weight");
        clickAt(chartOf(driver), chartOf(driver).placeOf(2, 30));
        QCOMPARE(chosenIn(driver), "layers.2.mlp.weight");
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Down);
        QCOMPARE(chosenIn(driver), "layers.3.mlp.weight");
        QCOMPARE(driver.workspace.selection().questions.stage.step, 31);
        driver.press(Qt::Key_W);
        QCOMPARE(chartOf(driver).stepsInView().second - chartOf(driver).stepsInView().first, 60.0);
        const float power = chartOf(driver).series().lines[0].points->heights()[0];
        driver.find<QCheckBox>("monitorLog")->click();
        widgets::LatestTask::settle();
        QCOMPARE(std::log10(chartOf(driver).series().lines[0].points->heights()[0]), power);
    }

    void twoRunsAreOverlaid() {
        const Scratch scratch;
        QVERIFY(simulator::writeMonitorSample(scratch.path("npu"), true) &&
                simulator::writeMonitorSample(scratch.path("baseline"), false));
        WindowDriver driver;
        driver.drop({scratch.path("baseline"), scratch.path("npu")});
        QVERIFY2(answerIn(driver).contains("at step 72 on rank 1, first in layers.3.mlp.weight"),
                 qPrintable(answerIn(driver)));
        QVERIFY(chartOf(driver).series().baseline.points);
    }

    void followingKeepsTheZoomAndTheChoice() {
        const Scratch scratch;
        QVERIFY(
            simulator::writeMonitorRun(scratch.path("run"), {.ranks = 1, .steps = 80, .activations = false}));
        WindowDriver driver;
        driver.drop({scratch.path("run")});
        QVERIFY(driver.find<QCheckBox>("monitorFollow")->isChecked());
        clickAt(chartOf(driver), chartOf(driver).placeOf(2, 30));
        driver.press(Qt::Key_W);
        const std::pair view = chartOf(driver).stepsInView();
        scratch.write(
            "run/rank_0/weight_grad_step80-119.csv",
            "vpp_stage,step,module_name,scope,norm,nans\n-1,80,layers.1.mlp.weight,reduced,nan,5\n-1,81,lay");
        QTRY_VERIFY_WITH_TIMEOUT(chartOf(driver).series().lastStep == 80, 120'000);
        QVERIFY(answerIn(driver).contains("NaN or Inf, at step 80"));
        QCOMPARE(chartOf(driver).stepsInView(), view);
        QCOMPARE(chosenIn(driver), "layers.2.mlp.weight");
    }
};

STEPSCOPE_SUITE(MonitorViewTest);

} // namespace tests

#include "monitor_view_test.moc"
