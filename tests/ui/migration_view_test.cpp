// Migration reports in the real window.
#include "tests/simulator/stages/migration_simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/views/page_parts.h"

#include <QComboBox>
#include <QTableView>
#include <QTextBrowser>

namespace tests {

class MigrationViewTest : public QObject {
    Q_OBJECT

    static QString answerIn(const WindowDriver& driver) {
        return driver.find<ui::AnswerText>("migrationAnswer")->lines().join(' ');
    }
    static QString detailsIn(const WindowDriver& driver) {
        return driver.find<QTextBrowser>("migrationDetailsText")->toPlainText();
    }

private Q_SLOTS:
    void aDropNamesTheUnsupportedCallWithItsSource() {
        const Scratch scratch;
        QVERIFY(simulator::writeMigrationSample(scratch.path()));
        WindowDriver driver;
        driver.drop({scratch.path()});
        QVERIFY2(answerIn(driver).contains("torch.cdist in model.py:14"), qPrintable(answerIn(driver)));
        QVERIFY(detailsIn(driver).contains("spread = torch.cdist(x, x).mean()"));
        driver.find("migrationGrouping")->setFocus();
        driver.press(Qt::Key_Down);
        QCOMPARE(driver.cell("migrationItems", 0, 0), "model.py (4)");
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.cell("migrationItems", 0, 0), "Unsupported (1)");
    }

    void theSourceFolderCanBeNamed() {
        const Scratch scratch;
        QVERIFY(simulator::writeMigrationSample(scratch.path()));
        QVERIFY(QDir(scratch.path()).rename("simulated", "moved"));
        WindowDriver driver;
        driver.drop({scratch.path()});
        QVERIFY(answerIn(driver).contains("choose the Source Folder") &&
                !detailsIn(driver).contains("spread"));
        driver.workspace.changeNotes(
            [&](ui::JobNotes& notes) { notes.sourceFolder = scratch.path("moved"); });
        widgets::LatestTask::settle();
        QVERIFY(detailsIn(driver).contains("spread"));
    }

    void anOpenProfileRanksTheAdviceAndLeadsToTheOperator() {
        const Scratch scratch;
        QVERIFY(simulator::writeMigrationSample(scratch.path("reports")));
        const char* op = R"("cat":"cpu_op","pid":1)";
        WindowDriver driver;
        driver.drop({scratch.write(
            "trace.json", traceOf({slice("aten::linear", 0, 30, op), slice("aten::to", 40, 70, op)}))});
        driver.drop({scratch.path("reports")});
        QVERIFY2(answerIn(driver).contains("to takes the most time in the profile: 70"),
                 qPrintable(answerIn(driver)));
        QCOMPARE(driver.cell("migrationItems", 9, 0), "to");
        driver.clickRow("migrationItems", 9);
        QVERIFY(detailsIn(driver).contains("aten::to"));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.selectedName(), "aten::to");
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.workspace.job()->kind(), model::Stage::Migration);
        QVERIFY(detailsIn(driver).contains("non_blocking"));
    }
};

STEPSCOPE_SUITE(MigrationViewTest);

} // namespace tests

#include "migration_view_test.moc"
