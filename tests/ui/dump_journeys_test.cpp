// Journeys 8 and 9, and what else can be done to a comparison, in the real window.
#include "tests/support/dump_driver.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTableView>

namespace tests {

class DumpJourneysTest : public QObject {
    Q_OBJECT

    using Mode = simulator::dumps::Mode;
    static constexpr const char* gelu = "Functional.gelu.1.forward";

private Q_SLOTS:
    void twoDroppedDumpsNameTheCallWithNoAction() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {.steps = 2, .ranks = 2, .noise = 1, .insertions = 2}, gelu,
                              {.step = 1, .rank = 1});
        DumpDriver driver;
        driver.drop({scratch.path("golden"), scratch.path("target")});
        QVERIFY(driver.isInFront("accuracy"));
        QVERIFY2(driver.answer().contains(gelu) && driver.answer().contains("rank 1"),
                 qPrintable(driver.answer()));
        QCOMPARE(driver.chosenName(), gelu);
        QVERIFY(driver.callDetails().contains("Root cause") && driver.callDetails().contains("Golden") &&
                driver.callDetails().contains(".py:"));
        QCOMPARE(driver.grid("callsTable").currentIndex().siblingAtColumn(0).data().toString(), gelu);

        driver.clickRow("callsTable", driver.grid("callsTable").currentIndex().row() - 1);
        QVERIFY(driver.chosenName() != gelu);
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.chosenName(), gelu);
    }

    void aSecondDropStartsTheComparisonAndXSwapsIt() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {}, gelu);
        DumpDriver driver;
        driver.drop({scratch.path("target")});
        QVERIFY(!driver.state().run()->isComparison());
        driver.drop({scratch.path("golden")});
        QVERIFY(driver.workspace.job()->sources.path.contains("/target"));
        const float error = driver.chosen().outputError;
        driver.press(Qt::Key_X);
        QVERIFY(driver.workspace.job()->sources.path.contains("/golden"));
        QCOMPARE(driver.chosenName(), gelu);
        QVERIFY(std::abs(error - 0.5) < 0.01 && std::abs(driver.chosen().outputError - 1 / 3.0) < 0.01);
    }

    void searchNarrowsTheTableAndRReturns() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {}, gelu);
        DumpDriver driver;
        driver.drop({scratch.path()});
        driver.press(Qt::Key_Slash);
        driver.type("embedding.0.forward");
        QVERIFY(driver.cell("callsTable", 0, 0).contains("embedding.0.forward"));
        driver.clickRow("callsTable", 0);
        QVERIFY(driver.chosenName().contains("embedding"));
        driver.press(Qt::Key_R);
        QCOMPARE(driver.grid("callsTable").currentIndex().siblingAtColumn(0).data().toString(), gelu);
    }

    void pairsAndThresholdsComeBackWithTheDump() {
        const Scratch scratch;
        const Scratch settings;
        DumpDriver::writePair(scratch, {}, gelu);
        {
            DumpDriver driver(settings.path());
            driver.drop({scratch.path()});
            driver.press(Qt::Key_U);
            QCOMPARE(driver.chosen().golden, model::noIndex);
            driver.state().changeNotes([](ui::DumpNotes& notes) { notes.thresholds.growth = 7; });
        }
        DumpDriver driver(settings.path());
        driver.drop({scratch.path("target")});
        QCOMPARE(driver.state().run()->question.thresholds.growth, 7);
        driver.state().chooseIn(0, gelu);
        QCOMPARE(driver.chosen().golden, model::noIndex);
    }

    void nGoesOnToConsequencesWhenThereIsNoOtherProblem() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {}, gelu);
        DumpDriver driver;
        driver.drop({scratch.path()});
        driver.press(Qt::Key_N);
        QCOMPARE(driver.chosen().blame, analysis::Blame::Consequence);
        QCOMPARE(driver.grid("callsTable").currentIndex().siblingAtColumn(0).data().toString(),
                 driver.chosenName());
        driver.press(Qt::Key_N, Qt::ShiftModifier);
        QCOMPARE(driver.chosenName(), gelu);
    }

    void sharesAmongTheThresholdsAreInPercent() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {}, gelu);
        DumpDriver driver;
        driver.drop({scratch.path()});
        driver.press(Qt::Key_T);
        auto* box = driver.find<QDoubleSpinBox>("outputNormError");
        QCOMPARE(box->value(), 50);
        box->setValue(20);
        QCOMPARE(driver.workspace.job()->notes.dumps.thresholds.rules.outputNormError, 0.2);
    }

    void tensorsAreOneClickAway() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {.mode = Mode::Tensors}, gelu);
        DumpDriver driver;
        driver.drop({scratch.path()});
        QVERIFY(driver.callDetails().contains("Cosine") && driver.find("histogram")->isVisible());
        driver.click(driver.find("showElements"));
        QVERIFY(driver.isInFront("tensor") && !driver.find("tensorMessage")->isVisible());
    }

    void oneDumpOpensOnTheFirstNaN() {
        const Scratch scratch;
        DumpDriver::writePair(scratch, {.steps = 2, .ranks = 2}, gelu,
                              {simulator::dumps::FaultKind::NaN, 0, 1, 1});
        DumpDriver driver;
        driver.drop({scratch.path("target")});
        QVERIFY(driver.isInFront("overflow"));
        QVERIFY2(driver.answer("overflowAnswer").contains(gelu), qPrintable(driver.answer("overflowAnswer")));
        QCOMPARE(driver.chosenName(), gelu);
        QCOMPARE(driver.chosenRank(), 1);
    }

    void aCutDumpOpensWithAWarningAndAProfileCanFollow() {
        const Scratch scratch;
        const simulator::dumps::PairTruth truth = DumpDriver::writePair(scratch, {}, gelu);
        std::filesystem::resize_file(truth.target.files[0],
                                     std::filesystem::file_size(truth.target.files[0]) * 2 / 3);
        DumpDriver driver;
        driver.drop({scratch.path("target"), scratch.path("golden")});
        QCOMPARE(driver.chosenName(), gelu);
        QVERIFY(warningsIn(driver.workspace.diagnostics()) > 0);
        driver.drop({writeSmallJob(scratch)});
        QVERIFY(driver.window.docks().isVisible() && !driver.window.dumpDocks().isVisible());
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.chosenName(), gelu);
    }
};

STEPSCOPE_SUITE(DumpJourneysTest);

} // namespace tests

#include "dump_journeys_test.moc"
