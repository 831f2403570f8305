// A regression between two versions, and GPU against NPU: each within its count of actions.
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"
#include "tests/support/window_driver.h"
#include "ui/views/page_parts.h"
#include "widgets/charts/waterfall_chart.h"
#include "widgets/table/table_widget.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

namespace tests {

class CompareViewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    // The last rank is the one that `kernelUs` and `pauseUs` are for.
    QString version(const QString& name, int kernelUs, int ranks = 1, int pauseUs = 0) const {
        for (int rank = 0; rank < ranks; ++rank) {
            std::vector<profiles::Step> steps;
            for (const int jitterUs : {4000, 0, 10, -10})
                steps.push_back({{"aten::relu", {{"relu", 500 + jitterUs}}, "", "", pauseUs},
                                 {"aten::<b>mm", {{"gemm", rank + 1 == ranks ? kernelUs : 1000}}}});
            m_scratch.write(QString("%1/rank-%2.json").arg(name).arg(rank),
                            R"({"with_stack":")" + name.toStdString() + "\"," +
                                profiles::traceOfSteps(steps, {.rank = rank}).substr(1));
        }
        return m_scratch.path(name);
    }

    // Side by side in one folder, and with names that do not tell which is which.
    QStringList migration() const {
        return {m_scratch.write("both/a.json",
                                profiles::traceOfSteps(profiles::times(2, profiles::normedStep(false)))),
                m_scratch.write(
                    "both/b.json",
                    profiles::traceOfSteps(profiles::times(2, profiles::normedStep(true)), {.npu = true}))};
    }
    static constexpr const char* corrected =
        "npu::npu_rms_norm|30000|Fuses aten::pow + aten::mean; set by hand";

    static void clickCorrection(const WindowDriver& user, const QString& text) {
        auto* list = user.find("picker")->findChild<QTreeWidget*>();
        const QRect row = list->visualItemRect(list->findItems(text, Qt::MatchExactly).at(0));
        QVERIFY(list->viewport()->rect().contains(row.center()));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, row.center());
        widgets::LatestTask::settle();
    }

    static bool inFront(const WindowDriver& user, const char* id) {
        return user.workspace.selection().inFront.contains(id);
    }
    static QString answer(const WindowDriver& user) {
        return user.find<ui::AnswerText>("compareAnswer")->lines().join('\n');
    }
    static QString listed(const WindowDriver& user, const char* table, const QStringList& columns) {
        return cellsOf(user.find<widgets::TableWidget>(table)->table(), columns);
    }
    static QString framed(const WindowDriver& user) {
        const ui::CompareQuestion& asked = user.workspace.selection().questions.compare;
        const auto text = [](const model::SliceRef& slice) {
            return slice ? QString("%1 in rank %2, step %3")
                               .arg(QString::fromStdString(std::string(slice.rank->name(slice.id))))
                               .arg(*slice.rank->number)
                               .arg(slice.rank->stepOf(slice.id)->number)
                         : "nothing";
        };
        return text(asked.base) + " | " + text(asked.now);
    }

private Q_SLOTS:
    void aRegressionIsFoundInOneAction() {
        WindowDriver user({}, {});
        user.drop({version("new", 1400), version("old", 1000)});
        QVERIFY(inFront(user, "compare"));
        QTRY_VERIFY(inFront(user, "changes"));
        widgets::LatestTask::settle();
        for (const char* part : {"The step is 400.0 µs slower", "aten::<b>mm changed most",
                                 "Warm-up is left out", "noise: 20.97 µs"})
            QVERIFY2(answer(user).contains(part), qPrintable(answer(user)));
        QCOMPARE(user.find<QListWidget>("compareSettings")->item(0)->text(), "with_stack: old → new");
        QCOMPARE(listed(user, "changesTable", {"name", "base_ns", "new_ns", "why"}),
                 "aten::<b>mm|1000000|1400000|slower; aten::relu|500000|500000|same");
        QCOMPARE(user.cell("changesTable", 0, 3), "+400.0 µs");

        user.clickRow("changesTable", 0);
        QCOMPARE(framed(user), "aten::<b>mm in rank 0, step 2 | aten::<b>mm in rank 0, step 2");

        user.find<QAction>("swapProfiles")->trigger();
        widgets::LatestTask::settle();
        QVERIFY2(answer(user).contains("400.0 µs faster"), qPrintable(answer(user)));
    }

    void aRowOpensBothTimelinesAndBackReturns() {
        WindowDriver user({}, {});
        user.drop({version("new", 1400), version("old", 1000)});
        QTRY_COMPARE(user.cell("changesTable", 0, 0), "aten::<b>mm");
        user.clickRow("changesTable", 0);
        QVERIFY(inFront(user, "twin") && inFront(user, "changes"));
        user.workspace.goBack();
        QVERIFY(inFront(user, "compare"));
    }

    void anyOpenProfileCanBeTheBaseline() {
        WindowDriver user({}, "compare");
        user.drop({version("first", 1000)});
        QVERIFY(user.find<QLabel>("compareMessage")->text().startsWith("Open a second profile"));
        user.drop({version("second", 1000, 1, 700)});
        QVERIFY(user.find<QLabel>("compareMessage")->text().startsWith("Choose a baseline"));

        auto* tree = user.find<ui::ProfileArea>()->view("project")->findChild<QTreeWidget*>();
        tree->setCurrentItem(tree->topLevelItem(0));
        tree->findChild<QAction*>("markBaseline")->trigger();
        widgets::LatestTask::settle();
        QVERIFY2(answer(user).contains("Idle, +700.0 µs"), qPrintable(answer(user)));
        QCOMPARE(user.find<QComboBox>("changesList")->currentText(), "Runtime calls");
        QCOMPARE(user.find<QComboBox>("clusterBaseline")->currentText(), "Against first/rank-0.json");

        auto* waterfall = user.find<widgets::WaterfallChart>();
        QTest::mouseClick(waterfall, Qt::LeftButton, {}, waterfall->placeOf(1).center());
        QCOMPARE(user.find<QComboBox>("changesList")->currentText(), "Communication");
        QTest::keyClick(waterfall, Qt::Key_Up);
        QTest::keyClick(waterfall, Qt::Key_Return);
        QCOMPARE(user.find<QComboBox>("changesList")->currentText(), "Operators");

        user.project.close(user.workspace.baseline());
        widgets::LatestTask::settle();
        QVERIFY(user.find<QLabel>("compareMessage")->text().startsWith("Open a second profile"));
        QCOMPARE(listed(user, "changesTable", {"name"}), "");
    }

    void aMigrationIsPairedAndCorrected() {
        const QStringList paths = migration();
        {
            WindowDriver user(m_scratch.path("storage"), {});
            user.drop(paths);
            QTRY_COMPARE(user.cell("changesTable", 0, 0), "aten::nonzero");
            const QString rows = listed(user, "changesTable", {"explanation"});
            for (const char* part : {"added AI CPU fallback, 400.0 µs",
                                     "Fuses aten::pow + aten::mean + aten::mul", "added cast"})
                QVERIFY2(rows.contains(part), qPrintable(rows));

            user.clickRow("changesTable", 2);
            QCOMPARE(listed(user, "changesInstances", {"name", "explanation"}),
                     "MatMulV2|New run only; TransData|New; layout conversion; Cast|New; cast; gemm|Baseline "
                     "only");
            user.clickRow("changesInstances", 2);
            QCOMPARE(framed(user), "nothing | Cast in rank 0, step 2");

            user.clickRow("changesTable", 1);
            user.click(user.find("pairOperators"));
            user.press(Qt::Key_Return);
            auto* base = user.find<QListWidget>("baseOperators");
            base->findItems("aten::mul", Qt::MatchExactly).at(0)->setCheckState(Qt::Unchecked);
            user.find<QPushButton>("pairTicked")->click();
            const auto now = [&] { return listed(user, "changesTable", {"name", "base_ns", "explanation"}); };
            QTRY_VERIFY2(now().contains(corrected), qPrintable(now()));
        }
        WindowDriver again(m_scratch.path("storage"), {});
        again.drop(paths);
        QTRY_VERIFY(listed(again, "changesTable", {"name", "base_ns", "explanation"}).contains(corrected));
        QVERIFY2(answer(again).contains("30.00 µs (11%) of the baseline's"), qPrintable(answer(again)));
        again.find<QAction>("forgetOperatorPairs")->trigger();
        QTRY_VERIFY(answer(again).contains("All operator time has a partner"));
    }

    void aPairIsExpandedAndCorrectedInThreeActions_data() {
        QTest::addColumn<bool>("byMouse");
        QTest::newRow("mouse") << true;
        QTest::newRow("keyboard") << false;
    }

    void aPairIsExpandedAndCorrectedInThreeActions() {
        QFETCH(bool, byMouse);
        WindowDriver user({}, {});
        user.drop(migration());
        QTRY_COMPARE(user.cell("changesTable", 1, 0), "npu::npu_rms_norm");
        using Journey = std::array<std::function<void()>, 3>;
        const Journey mouse{[&] { user.clickRow("changesTable", 1); },
                            [&] { user.click(user.find("pairOperators")); },
                            [&] { clickCorrection(user, "npu::npu_rms_norm: take out aten::mul"); }};
        const Journey keys{[&] { user.press(Qt::Key_R, Qt::ControlModifier); }, [&] { user.type("rms mul"); },
                           [&] { user.press(Qt::Key_Return); }};
        for (const std::function<void()>& action : byMouse ? mouse : keys)
            action();
        QTRY_VERIFY(listed(user, "changesTable", {"name", "base_ns", "explanation"}).contains(corrected));
        QTRY_COMPARE(listed(user, "changesInstances", {"name"}), "RmsNorm; mean; pow");
    }

    void everyCorrectionDoesWhatItSays() {
        WindowDriver user({}, {});
        user.drop(migration());
        QTRY_VERIFY(inFront(user, "changes"));
        for (const auto& [words, row] : {std::pair("rms unpaired", "npu::npu_rms_norm|0|"),
                                         {"rms with mean", "npu::npu_rms_norm|20000|In place of aten::mean"},
                                         {"rms add pow", corrected},
                                         {"rms with pow", "npu::npu_rms_norm|10000|In place of aten::pow"}}) {
            user.press(Qt::Key_R, Qt::ControlModifier);
            user.type(words);
            user.press(Qt::Key_Return);
            const QString rows = listed(user, "changesTable", {"name", "base_ns", "explanation"});
            QVERIFY2(rows.contains(row) && rows.contains("aten::mul|35000|Fewer calls"),
                     qPrintable(words + (": " + rows)));
        }
    }

    void itsTabsComeAndGoWithTheBaseline() {
        const auto tabs = [](const WindowDriver& user) {
            const auto* area = user.find<ui::ProfileArea>();
            return !area->view("twin")->isHidden() + !area->view("changes")->isHidden();
        };
        {
            WindowDriver user(m_scratch.path("tabs"), {});
            user.drop({version("alone", 1000)});
            QCOMPARE(tabs(user), 0);
            user.command("Reset the Layout");
            QCOMPARE(tabs(user), 0);
            user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(inFront(user, "twin"));
            user.window.close();
        }
        WindowDriver user(m_scratch.path("tabs"), {});
        user.drop({version("alone", 1000)});
        QCOMPARE(tabs(user), 0);
        user.drop({version("new", 1400), version("old", 1000)});
        QCOMPARE(tabs(user), 2);
        QTRY_VERIFY(inFront(user, "compare") && inFront(user, "changes"));
        const ui::DockArea& area = user.window.docks();
        QVERIFY(area.tabifiedDockWidgets(area.view("operators")).contains(area.view("changes")));

        user.press(Qt::Key_Q);
        const ui::JobPtr baseline = user.workspace.baseline();
        user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        user.project.close(baseline);
        QTRY_VERIFY(inFront(user, "compare"));
        user.press(Qt::Key_Q);
        QCOMPARE(tabs(user), 0);
        QVERIFY(!area.hidesTables());
    }

    void aLargeJobIsComparedOnRequest() {
        WindowDriver user({}, "compare");
        user.drop({version("large base", 1000, 20), version("large new", 5000, 20)});
        QTRY_VERIFY(user.find("compareAllRanks")->isVisible());
        widgets::LatestTask::settle();
        QVERIFY2(answer(user).contains("in both runs") && answer(user).contains("so left out"),
                 qPrintable(answer(user)));
        const std::size_t open = user.workspace.job()->ranks().size();
        user.click(user.find("compareAllRanks"));
        QVERIFY2(answer(user).contains("200.0 µs slower") && answer(user).contains("ranks: 20."),
                 qPrintable(answer(user)));
        QCOMPARE(user.workspace.job()->ranks().size(), open);

        auto* tree = user.find<ui::ProfileArea>()->view("project")->findChild<QTreeWidget*>();
        QTreeWidgetItem* job = tree->findItems("large new", Qt::MatchExactly).at(0);
        Q_EMIT tree->itemClicked(job->child(19), 0);
        QTRY_VERIFY(answer(user).contains("4.000 ms slower"));
        user.click(user.find("compareEvidence"));
        QCOMPARE(framed(user), "aten::<b>mm in rank 19, step 2 | aten::<b>mm in rank 19, step 2");
    }
};

STEPSCOPE_SUITE(CompareViewTest);

} // namespace tests

#include "compare_view_test.moc"
