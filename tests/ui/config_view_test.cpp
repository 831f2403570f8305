// The configuration check in the real window.
#include "tests/simulator/stages/config_simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/views/page_parts.h"

#include <QAction>
#include <QLineEdit>
#include <QTableView>
#include <QTextBrowser>

namespace tests {

class ConfigViewTest : public QObject {
    Q_OBJECT

    static QString answerIn(const WindowDriver& driver) {
        return driver.find<ui::AnswerText>("configAnswer")->lines().join(' ');
    }
    static QString detailsIn(const WindowDriver& driver) {
        return driver.find<QTextBrowser>("configDetailsText")->toPlainText();
    }

private Q_SLOTS:
    void twoDroppedPacksNameTheFirstDifferenceWithNoAction() {
        const Scratch scratch;
        QVERIFY(simulator::writeConfigSample(scratch.path()));
        WindowDriver driver;
        driver.drop({scratch.path()});
        QVERIFY2(answerIn(driver).startsWith(
                     "3 differences change numerics. First: lr-warmup-iters is 100 in bench and 10"),
                 qPrintable(answerIn(driver)));
        QCOMPARE(driver.grid("differences").model()->rowCount(), 7); // three rows, and four headings
        QCOMPARE(driver.cell("checksTable", 0, 1), "error");

        driver.clickRow("differences", 3);
        QVERIFY(detailsIn(driver).startsWith("apex") && detailsIn(driver).contains("overlooks"));
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(detailsIn(driver).startsWith("lr-warmup-iters"));

        driver.find<QAction>("swapStageSides")->trigger();
        widgets::LatestTask::settle();
        QVERIFY(answerIn(driver).contains("is 10 in bench and 100"));
    }

    void foldedRowsOpenByKeyOrFilterAndSecretsStayMasked() {
        const Scratch scratch;
        QVERIFY(simulator::writeConfigSample(scratch.path()));
        WindowDriver driver;
        driver.drop({scratch.path()});
        driver.clickRow("differences", 4);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.cell("differences", 5, 0), "embed.weight");
        driver.find<QLineEdit>("differencesFilter")->setText("token");
        widgets::LatestTask::settle();
        driver.clickRow("differences", 0);
        QVERIFY2(detailsIn(driver).startsWith("HF_TOKEN") && !detailsIn(driver).contains("simulated-secret"),
                 qPrintable(detailsIn(driver)));
        QCOMPARE(driver.cell("differences", 0, 1), "••••••");
    }

    void onePackAsksForTheOther() {
        const Scratch scratch;
        QVERIFY(simulator::writeConfigSample(scratch.path()));
        WindowDriver driver;
        driver.drop({scratch.path("bench_gpu.zip")});
        QVERIFY(answerIn(driver).contains("a check needs two") && driver.find("addPack")->isVisible());
        QCOMPARE(driver.cell("differences", 1, 0), "lr");
        driver.drop({scratch.path("cmp_npu.zip")});
        QVERIFY(answerIn(driver).contains("is 100 in bench and 10") && !driver.find("addPack")->isVisible());
    }
};

STEPSCOPE_SUITE(ConfigViewTest);

} // namespace tests

#include "config_view_test.moc"
