// From a dropped pre-check to the failing metric, and on to the call in a dump.
#include "tests/simulator/stages/precheck_simulator.h"
#include "tests/support/dump_driver.h"
#include "tests/support/suite.h"
#include "widgets/charts/limit_chart.h"

#include <QAction>
#include <QLabel>
#include <QTableView>

namespace tests {

class PrecheckViewTest : public QObject {
    Q_OBJECT

    static widgets::LimitChart& chart(const DumpDriver& driver) {
        return *driver.find<widgets::LimitChart>();
    }
    static int listedCalls(const DumpDriver& driver) {
        return driver.grid("checkedCallsTable").model()->rowCount();
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() { QVERIFY(simulator::writePrecheckSample(m_scratch.path("checks"))); }

    void aGroupLeadsToItsMetricsAndBackReturns() {
        DumpDriver driver;
        driver.drop({m_scratch.path("checks/gpu"), m_scratch.path("checks/npu")});
        QVERIFY(driver.workspace.job()->sources.name.startsWith("npu"));
        QVERIFY(driver.answer("precheckAnswer").contains("1 of 48 calls. The worst is Functional.gelu.2."));
        QCOMPARE(driver.cell("precheckFailures", 0, 0) + ' ' + driver.cell("precheckFailures", 0, 1),
                 "Functional.gelu bfloat16");
        QCOMPARE(chart(driver).rows().at(2).name, "RMS error");
        QVERIFY(chart(driver).rows().at(2).multiple > 1 &&
                chart(driver).rows().at(2).tone == widgets::Tone::Error);
        chart(driver).setFocus();
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Down);
        QVERIFY(driver.find<QLabel>("precheckNote")->text().contains("Against the CPU, the NPU has"));

        driver.clickRow("precheckFailures", 1);
        QVERIFY(chart(driver).accessibleDescription().contains("Functional.softmax.3.forward"));
        QVERIFY(driver.find<QLabel>("precheckNote")->text().contains("The GPU has no numbers"));
        QCOMPARE(listedCalls(driver), 4);
        driver.clickRow("checkedCallsTable", 1);
        QVERIFY(chart(driver).accessibleDescription().contains("Functional.softmax.0."));
        driver.click(driver.find("showAllCheckedCalls"));
        QCOMPARE(listedCalls(driver), 48);
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(listedCalls(driver), 4);
    }

    void theSecondSideJoinsTheFirstAndTheyCanBeSwapped() {
        DumpDriver driver;
        driver.drop({m_scratch.path("checks/gpu")});
        QVERIFY(driver.answer("precheckAnswer").contains("47 of 48 pass acc_check"));
        driver.drop({m_scratch.path("checks/npu")});
        QVERIFY(driver.answer("precheckAnswer").contains("1 of 48 calls"));
        driver.find<QAction>("swapStageSides")->trigger();
        widgets::LatestTask::settle();
        QVERIFY(driver.answer("precheckAnswer").startsWith("No call fails, but"));
        QVERIFY(std::ranges::any_of(driver.workspace.diagnostics(), [](const model::Diagnostic& one) {
            return one.message.find("swapped") != std::string::npos;
        }));
    }

    void aCallLeadsToItsNamesakeInAnOpenDump() {
        DumpDriver driver;
        driver.drop({m_scratch.path("checks")});
        const ui::JobPtr checks = driver.workspace.job();
        QVERIFY(driver.find<QLabel>("dumpLinkNote")->text().startsWith("No dump is open"));
        simulator::dumps::Options options;
        options.blocks = 3;
        DumpDriver::writePair(m_scratch, options);
        driver.drop({m_scratch.path("golden"), m_scratch.path("target")});
        const ui::JobPtr target = driver.workspace.job();
        driver.workspace.showJob(checks);
        widgets::LatestTask::settle();
        driver.click(driver.find("showInDump"));
        QCOMPARE(driver.workspace.job(), target);
        QCOMPARE(driver.chosenName(), "Functional.gelu.2.forward");
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.workspace.job(), checks);
        driver.clickRow("precheckFailures", 1);
        driver.click(driver.find("showInDump"));
        QCOMPARE(driver.find<QLabel>("dumpLinkNote")->text(),
                 "No open dump has Functional.softmax.3.forward.");
    }
};

STEPSCOPE_SUITE(PrecheckViewTest);

} // namespace tests

#include "precheck_view_test.moc"
