// From an open job to what to fix, and on to its evidence.
#include "tests/simulator/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/savings_chart.h"

#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

namespace tests {

class AdviceViewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString simulated(const QString& name, simulator::Vendor vendor, int ranks) const {
        const simulator::Fault fault{
            .kind = simulator::FaultKind::DataLoading, .target = ranks - 1, .delayNs = 15'000'000};
        simulator::writeJob({.vendor = vendor,
                             .ranks = ranks,
                             .layers = 1,
                             .stacks = ranks == 1,
                             .memory = ranks == 1,
                             .leakBytes = ranks == 1 ? 2 << 20 : 0,
                             .form = simulator::Form::Text,
                             .cluster = simulator::ClusterSpec{.brief = ranks > 1, .fault = fault}},
                            m_scratch.path(name).toStdU16String());
        return m_scratch.path(name);
    }

    static bool inFront(const WindowDriver& user, const char* id) {
        return !user.find(id)->visibleRegion().isEmpty();
    }
    static QString textOf(const WindowDriver& user) {
        return user.find<QTextBrowser>("findingText")->toPlainText();
    }

private Q_SLOTS:
    void theLargestSavingAndItsEvidenceTakeTwoActions_data() {
        QTest::addColumn<bool>("ascend");
        QTest::newRow("NPU") << true;
        QTest::newRow("GPU") << false;
    }
    void theLargestSavingAndItsEvidenceTakeTwoActions() {
        QFETCH(bool, ascend);
        WindowDriver user({}, {});
        user.drop({simulated(QTest::currentDataTag(),
                             ascend ? simulator::Vendor::Ascend : simulator::Vendor::Kineto, 1)});
        QVERIFY(inFront(user, "overview"));
        QCOMPARE(user.grid("findingsTable").model()->rowCount(), 3);
        QCOMPARE(user.cell("findingsTable", 0, 0), "The step waits for data");

        user.clickRow("findingsTable", 0);
        QVERIFY(inFront(user, "advice") && textOf(user).contains("num_workers"));
        const auto& rows = user.find<widgets::SavingsChart>("savings")->rows();
        for (int row = 0; row < 3; ++row)
            QCOMPARE(rows.at(static_cast<std::size_t>(row)).title, user.cell("findingsTable", row, 0));
        user.press(Qt::Key_Return);
        QVERIFY(inFront(user, "timeline"));
        QCOMPARE(user.scene.selected.rank->labelOf(user.scene.selected.id).activity,
                 model::Activity::DataLoading);

        user.press(Qt::Key_Left, Qt::AltModifier);
        user.press(Qt::Key_Down);
        QVERIFY(inFront(user, "advice") && textOf(user).startsWith(rows.at(1).title));
        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(textOf(user).startsWith("The step waits for data"));
        user.find<QTabWidget>("adviceTabs")->setCurrentIndex(2);
        QVERIFY(user.grid("skippedTable").model()->rowCount() > 0);
    }

    void aLargeJobLoadsItsStragglerForAdvice() {
        WindowDriver user({}, {});
        user.drop({simulated("large", simulator::Vendor::Ascend, 20)});
        user.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QStringList titles;
        for (const widgets::SavingRow& row : user.find<widgets::SavingsChart>("savings")->rows())
            titles << row.title;
        QVERIFY2(titles.contains("A slow rank holds the job back") &&
                     titles.contains("The step waits for data"),
                 qPrintable(titles.join('\n')));
        QVERIFY(user.workspace.job()->members.back().rank && user.workspace.job()->ranks().size() < 12);
    }
};

STEPSCOPE_SUITE(AdviceViewTest);

} // namespace tests

#include "advice_view_test.moc"
