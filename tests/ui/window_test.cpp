// Opening, jumping, history, the states of an import, and what is remembered.
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QTableView>

namespace tests {

class WindowTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_job = writeSmallJob(m_scratch);

private Q_SLOTS:
    void theStartPageOffersTheSample() {
        WindowDriver user;
        QVERIFY(!user.canvas.isVisible());
        user.click(user.find("sample"));
        QVERIFY(user.canvas.isVisible());
        QCOMPARE(user.scene.aligned.ranks.size(), 8U);
        QVERIFY(user.details().contains("simulated"));
    }

    void aTypedPathAndDroppedFilesOpen() {
        WindowDriver user;
        user.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::activeWindow() && QApplication::activeWindow() != &user.window);
        QApplication::clipboard()->setText('"' + m_job + "/rank-1.json\"");
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.press(Qt::Key_Return);
        QCOMPARE(user.scene.aligned.ranks.size(), 1U);
        user.drop({m_job + "/rank-0.json", m_job + "/rank-1.json"});
        QCOMPARE(user.project.jobs().size(), 2U);
        QCOMPARE(user.scene.aligned.ranks.size(), 2U);
    }

    void anOperatorListsItsInstancesAndOneJumpsAndBackReturns() {
        WindowDriver user;
        user.drop({m_job});
        const model::TimeRange whole = user.scene.axis.visible();
        QCOMPARE(user.cell("operatorsTable", 2, 0), "tiny");
        user.clickRow("operatorsTable", 2);
        QCOMPARE(user.grid("operatorsInstances").model()->rowCount(), 2);
        QCOMPARE(user.scene.selected, user.named("tiny", 0));
        user.clickRow("operatorsInstances", 1);
        QCOMPARE(user.scene.selected, user.named("tiny", 1));
        const model::TimeRange close = user.scene.axis.visible();
        QVERIFY(close.durationNs() < 10'000 &&
                close.contains(user.scene.timeOf(user.scene.selected).startNs));

        user.press(Qt::Key_Left, Qt::AltModifier);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(!user.scene.selected);
        QCOMPARE(user.scene.axis.visible(), whole);
        user.press(Qt::Key_Right, Qt::AltModifier);
        user.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(user.scene.selected, user.named("tiny", 1));
        QCOMPARE(user.scene.axis.visible(), close);
    }

    void theTableWorksByKeyboardAndCopiesEveryDigit() {
        WindowDriver user;
        user.drop({m_job});
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.press(Qt::Key_Return);
        QCOMPARE(user.scene.selected, user.named("gemm", 1)); // the longest
        user.press(Qt::Key_Down);
        user.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY2(QApplication::clipboard()->text().contains("\nncclAllReduce\t2\t300000\t"),
                 qPrintable(QApplication::clipboard()->text()));
        user.click(user.find("operatorsFilter"));
        user.type("nothing like it");
        QCOMPARE(user.grid("operatorsTable").model()->rowCount(), 0);
        user.click(user.find("operatorsTable")->findChild<QWidget*>("clearFilter"));
        QCOMPARE(user.grid("operatorsTable").model()->rowCount(), 3);
    }

    void nothingLingersFromAnotherJob() {
        WindowDriver user;
        user.drop({m_job});
        user.click(user.pointOf(user.named("gemm")));
        user.press(Qt::Key_K);
        user.press(Qt::Key_Slash);
        user.type("gemm");
        user.press(Qt::Key_Return);
        const std::weak_ptr<const model::Rank> first = user.scene.selected.rank;
        user.drop({writeSmallJob(m_scratch, "other")});
        QVERIFY(!user.scene.selected && user.scene.markers.empty() && !user.scene.search);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.selectedName(), "gemm");
        QCOMPARE(user.scene.markers.size(), 1U);
        user.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user.workspace.job()->sources.name, "other");
        QTRY_VERIFY2(first.expired(), "a closed job's memory is still held");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(user.find("sample")->isVisible());
    }

    void aForeignFileAndDamageAreExplained() {
        WindowDriver user;
        user.drop({m_scratch.write("photo.json", "\x89PNG")});
        QVERIFY(user.find("importProblem")->isVisible() &&
                user.find<QLabel>("importProblem")->text().contains("picture"));
        user.drop({m_job});
        QVERIFY(!user.find("banner")->isVisible());
        user.drop({m_scratch.write("bad/rank-7.json",
                                   traceOf({slice("a", 1, 1), slice("b", 1, -1), slice("c", 1, -1)}))});
        QVERIFY(
            user.find<QLabel>("damageSummary")->text().startsWith("Rank 7, 2 times: An event was dropped"));
        user.click(user.find("showMessages"));
        QVERIFY(!user.grid("messagesTable").visibleRegion().isEmpty());
        QVERIFY(user.cell("messagesTable", 0, 4).endsWith("rank-7.json"));
    }

    void finishedRanksAreUsableAndCancelKeepsThem() {
        // Rank 1 is gigabytes of padding in a few megabytes, so it is still loading when rank 0 is done.
        std::string endless = gzipped("[" + slice("a", 1, 1));
        const std::string padding = gzipped(std::string(16 << 20, ' '));
        for (int i = 0; i < 400; ++i)
            endless += padding;
        const QString job = writeSmallJob(m_scratch, "slow");
        m_scratch.write("slow/rank-1.json", endless);
        WindowDriver user;
        user.drop({job}, false);
        QTRY_COMPARE(user.scene.aligned.ranks.size(), 1U);
        QVERIFY(user.find("cancelLoading")->isVisible());
        user.click(user.find("cancelLoading"));
        QVERIFY(!user.find("cancelLoading")->isVisible());
        QCOMPARE(user.workspace.job()->members.at(1).state, ui::RankSlot::State::NotLoaded);
        user.click(user.pointOf(user.named("gemm")));
        QCOMPARE(user.selectedName(), "gemm");
    }

    void aViewShowsItsNameOnlyWhenItHasNoTab() {
        const auto named = [](WindowDriver& user, const char* id) {
            return qobject_cast<QDockWidget*>(user.find(id))
                ->titleBarWidget()
                ->findChild<QLabel*>("viewName")
                ->isVisible();
        };
        const QString folder = m_scratch.path("names");
        for (const bool restored : {false, true}) {
            WindowDriver user(folder);
            user.drop({m_job});
            QVERIFY(named(user, "project"));
            QVERIFY(user.find("operators")->isVisible() && !named(user, "operators"));
            for (const ui::View* page : user.window.docks().pages())
                QVERIFY(!page->isInFront() || !named(user, qPrintable(page->objectName())));
            if (restored) {
                for (ui::View* table : user.window.docks().tables())
                    table->setVisible(table->objectName() == "operators");
                QTRY_VERIFY(named(user, "operators"));
                user.find("idle")->show();
                QTRY_VERIFY(!named(user, "operators"));
            }
            user.window.close();
        }
    }

    void theSidePanesKeepTheirWidthWhenTheWindowGrows() {
        WindowDriver user;
        user.drop({m_job});
        const auto widths = [&] {
            return QList{user.find("project")->width(), user.find("details")->width()};
        };
        const QList<int> before = widths();
        const int centre = user.canvas.width();
        user.window.setFixedSize(user.window.size() + QSize(400, 0));
        QTRY_COMPARE(user.canvas.width(), centre + 400);
        QCOMPARE(widths(), before);
        user.window.docks().resizeDocks({user.window.docks().view("project")}, {500}, Qt::Horizontal);
        QTRY_VERIFY(user.find("project")->width() > before[0] + 100);

        user.window.setFixedWidth(user.window.minimumSizeHint().width());
        QTRY_VERIFY(user.find("details")->width() < before[1]);
        user.window.setFixedWidth(1366);
        QTRY_COMPARE(widths(), before);
    }

    void layoutRecentItemsPinsAndMarkersComeBack() {
        const QString folder = m_scratch.path("settings");
        {
            WindowDriver user(folder);
            user.drop({m_job});
            user.click(user.pointOf(user.named("gemm")));
            user.press(Qt::Key_P);
            user.press(Qt::Key_M, Qt::ShiftModifier);
            user.find("details")->close();
            user.window.close();
        }
        WindowDriver user(folder);
        user.click(user.find<QListWidget>("recent"));
        QCOMPARE(user.scene.layout.pinned.rows.size(), 1U);
        QCOMPARE(user.scene.markers.size(), 1U);
        QVERIFY(!user.find("details")->isVisible());
        user.command("reset layout");
        QVERIFY(user.find("details")->isVisible());
        const int height = user.canvas.height();
        user.press(Qt::Key_Q);
        QVERIFY(user.canvas.height() > height);
        user.press(Qt::Key_Q);
        QCOMPARE(user.canvas.height(), height);

        user.drop({writeSmallJob(m_scratch, "next run")});
        QCOMPARE(user.scene.layout.pinned.rows.size(), 0U);
        user.command("pins last job");
        QCOMPARE(user.scene.layout.pinned.rows.size(), 1U);
    }
};

STEPSCOPE_SUITE(WindowTest);

} // namespace tests

#include "window_test.moc"
