// The timeline's keys and gestures, as input events on the real window.
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>

namespace tests {

class TimelineInputTest : public QObject {
    Q_OBJECT

    double spanNs() const { return m_ui->scene.axis.spanNs(); }
    int yOf(std::string_view name, std::size_t rank = 0) const {
        return m_ui->pointOf(m_ui->named(name, rank)).y();
    }
    void select(std::string_view name, std::size_t rank = 0) {
        m_ui->click(m_ui->pointOf(m_ui->named(name, rank)));
    }

    Scratch m_scratch;
    QString m_job = writeSmallJob(m_scratch);
    std::unique_ptr<WindowDriver> m_ui;

private Q_SLOTS:
    void init() {
        m_ui = std::make_unique<WindowDriver>();
        m_ui->drop({m_job});
        QCOMPARE(m_ui->scene.aligned.ranks.size(), 2U);
    }
    void cleanup() { m_ui.reset(); }

    void zoomsAtThePointerByWheelKeysAndPinch() {
        const QPoint point(m_ui->xOf(700), yOf("gemm"));
        const model::Nanos anchorNs = m_ui->scene.axis.timeAt(point.x());
        const double wholeNs = spanNs();
        m_ui->wheel(point, {0, 240}, Qt::ControlModifier);
        const double afterWheelNs = spanNs();
        QVERIFY(afterWheelNs < wholeNs * 0.6);
        QTest::mouseMove(m_ui->window.windowHandle(), m_ui->canvas.mapTo(&m_ui->window, point));
        QTest::keyPress(&m_ui->canvas, Qt::Key_W);
        QTRY_VERIFY(spanNs() < afterWheelNs / 4); // it goes on while held
        QTest::keyRelease(&m_ui->canvas, Qt::Key_W);
        const double afterKeyNs = spanNs();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, point,
                                  point, point, 0.5, {});
        QCoreApplication::sendEvent(&m_ui->canvas, &pinch);
        QVERIFY(spanNs() < afterKeyNs * 0.7);
        QVERIFY(std::abs(m_ui->scene.axis.timeAt(point.x()) - anchorNs) <= 1);
        m_ui->press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(spanNs(), wholeNs);
        m_ui->press(Qt::Key_Backspace);
        QVERIFY(spanNs() < afterKeyNs);
    }

    void zoomsToARangeAndPansInEveryWay() {
        const int y = yOf("ncclAllReduce");
        m_ui->drag({m_ui->xOf(200), y}, {m_ui->xOf(300), y}, Qt::AltModifier);
        QVERIFY(std::abs(spanNs() - 100'000) < 4000);
        const std::function<void()> pans[] = {[&] { m_ui->press(Qt::Key_D); },
                                              [&] { m_ui->press(Qt::Key_Right); },
                                              [&] {
                                                  m_ui->wheel({500, y}, {-120, 0});
                                              },
                                              [&] {
                                                  m_ui->drag({600, y}, {500, y}, Qt::ShiftModifier);
                                              },
                                              [&] {
                                                  m_ui->drag({600, y}, {500, y}, Qt::ControlModifier);
                                              },
                                              [&] {
                                                  m_ui->drag({600, y}, {500, y}, {}, Qt::MiddleButton);
                                              }};
        for (const auto& pan : pans) {
            const model::TimeRange before = m_ui->scene.axis.visible();
            pan();
            QVERIFY(m_ui->scene.axis.visible().startNs > before.startNs + 5000);
            QVERIFY(std::abs(m_ui->scene.axis.visible().durationNs() - before.durationNs()) <= 1);
        }
        QVERIFY(!m_ui->scene.area);
    }

    void aClickSelectsAndShowsDetailsAsText() {
        select("forward");
        QCOMPARE(m_ui->selectedName(), "forward");
        QVERIFY2(m_ui->details().contains("[[8,64]]") && m_ui->details().contains("<b>x</b>") &&
                     m_ui->details().contains("250.000 µs"),
                 qPrintable(m_ui->details()));
        select("tiny", 1);
        QCOMPARE(m_ui->workspace.selection().slice, m_ui->named("tiny", 1));
        m_ui->press(Qt::Key_Escape);
        QCOMPARE(m_ui->selectedName(), "");
        select("gemm");
        m_ui->click({m_ui->xOf(50), yOf("gemm")});
        QCOMPARE(m_ui->selectedName(), "");
    }

    void keysWalkThroughSlicesAndFlows() {
        const std::tuple<Qt::Key, Qt::KeyboardModifiers, const char*> walk[] = {
            {Qt::Key_Period, {}, "ProfilerStep#1"},    {Qt::Key_Down, Qt::ShiftModifier, "forward"},
            {Qt::Key_Period, {}, "backward"},          {Qt::Key_Comma, {}, "forward"},
            {Qt::Key_BracketRight, {}, "gemm"},        {Qt::Key_Down, Qt::ControlModifier, "ncclAllReduce"},
            {Qt::Key_Left, Qt::AltModifier, "gemm"},   {Qt::Key_BracketLeft, {}, "launch"},
            {Qt::Key_Up, Qt::ShiftModifier, "forward"}};
        for (const auto& [key, modifiers, name] : walk) {
            m_ui->press(key, modifiers);
            QCOMPARE(m_ui->selectedName(), name);
        }
    }

    void fCentresThenFitsAndSoDoesADoubleClick() {
        m_ui->wheel({500, 200}, {0, 240}, Qt::ControlModifier);
        select("gemm");
        const double beforeNs = spanNs();
        m_ui->press(Qt::Key_F);
        QCOMPARE(spanNs(), beforeNs);
        m_ui->press(Qt::Key_F);
        QCOMPARE(spanNs(), 260'000.0);
        m_ui->press(Qt::Key_0, Qt::ControlModifier);
        QTest::mouseDClick(m_ui->window.windowHandle(), Qt::LeftButton, {},
                           m_ui->canvas.mapTo(&m_ui->window, m_ui->pointOf(m_ui->named("backward"))));
        QCOMPARE(spanNs(), 520'000.0);
    }

    void anAreaSnapsClipsAndSpansRanks() {
        m_ui->drag({m_ui->xOf(300) + 2, yOf("gemm")}, {m_ui->xOf(500) - 2, yOf("forward", 1)});
        QCOMPARE(m_ui->scene.area->time, (model::TimeRange{300'000, 500'000}));
        QCOMPARE(m_ui->scene.area->parts.size(), 2U);
        QVERIFY(!m_ui->grid("areaTable").visibleRegion().isEmpty());
        QCOMPARE(m_ui->find<QLabel>("areaSummary")->text(),
                 "200.0 µs wide · busy 200.0 µs · sum 600.0 µs · 3 slices");

        m_ui->drag({m_ui->xOf(500), yOf("ncclAllReduce")}, {m_ui->xOf(750), yOf("ncclAllReduce")});
        QCOMPARE(m_ui->scene.area->time, (model::TimeRange{300'000, 750'000}));
        m_ui->click({m_ui->scene.headerWidth - 13, yOf("gemm", 1)}); // its tick box
        QCOMPARE(m_ui->cell("areaTable", 1, 0) + ' ' + m_ui->cell("areaTable", 1, 2), "gemm 401.0 µs");
        m_ui->press(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(m_ui->find<QLabel>("areaSummary")->text().endsWith("14 slices"));
    }

    void searchCountsStepsAndRevealsWithoutTriggeringKeys() {
        m_ui->click(m_ui->headerOf(m_ui->named("ProfilerStep#1")) - QPoint(0, 38)); // folds rank 0
        QVERIFY(!widgets::locate(m_ui->scene, *m_ui->named("forward").rank, 0).onOwnRow);
        const model::TimeRange view = m_ui->scene.axis.visible();
        m_ui->press(Qt::Key_Slash);
        m_ui->type("ward");
        QCOMPARE(m_ui->scene.axis.visible(), view);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->grid("searchTable").model()->rowCount(), 4);
        QCOMPARE(m_ui->workspace.selection().slice, m_ui->named("forward"));
        QVERIFY(
            widgets::locate(m_ui->scene, *m_ui->named("forward").rank, m_ui->named("forward").id).onOwnRow);
        m_ui->press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(m_ui->workspace.selection().slice, m_ui->named("backward", 1));
        QCOMPARE(m_ui->workspace.currentHit(), 3U);
        m_ui->clickRow("searchTable", 1);
        QCOMPARE(m_ui->workspace.selection().slice, m_ui->named("forward", 1));
    }

    void anAreaCanBeSelectedByDepth() {
        m_ui->command("select by depth");
        m_ui->drag({m_ui->xOf(50), yOf("forward")}, {m_ui->xOf(950), yOf("forward") + 2});
        QCOMPARE(m_ui->grid("areaTable").model()->rowCount(), 2);
        QCOMPARE(m_ui->cell("areaTable", 0, 0), "backward");
    }

    void theOverviewStripChoosesTheView() {
        m_ui->drag({m_ui->xOf(200), -6}, {m_ui->xOf(400), -6});
        QVERIFY(std::abs(spanNs() - 200'000) < 4000);
        m_ui->click({600, -26}); // on the step
        QCOMPARE(m_ui->scene.axis.visible(), (model::TimeRange{-20'000, 1'020'000}));
    }

    void flowKindsAndMergedStreamsChangeThePicture() {
        const QImage plain = m_ui->canvas.grab().toImage();
        m_ui->command("show all ac2g");
        QVERIFY(m_ui->canvas.grab().toImage() != plain);
        m_ui->command("show all ac2g");
        QCOMPARE(m_ui->canvas.grab().toImage(), plain);
        m_ui->command("merge streams");
        QCOMPARE(yOf("gemm"), yOf("ncclAllReduce"));
        select("ncclAllReduce");
        QCOMPARE(m_ui->selectedName(), "ncclAllReduce");
    }

    void aTypedOffsetMovesARank() {
        select("gemm", 1);
        QTimer::singleShot(0, this, [] { // from inside the question's own event loop
            QTRY_COMPARE(QApplication::activeWindow(), QApplication::activeModalWidget());
            auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
            field->selectAll();
            QTest::keyClicks(field, "0.04 ms");
            QTest::keyClick(field, Qt::Key_Return);
        });
        const QList<QAction*> actions = m_ui->canvas.actions();
        (*std::ranges::find(actions, "Type a Rank's Offset…", &QAction::text))->trigger();
        QCOMPARE(m_ui->scene.timeOf(m_ui->named("gemm", 1)).startNs, 360'000);
    }

    void aLockedAreaScopesTheSearch() {
        select("backward");
        m_ui->press(Qt::Key_R);
        m_ui->press(Qt::Key_L, Qt::ShiftModifier);
        m_ui->press(Qt::Key_F, Qt::ControlModifier);
        m_ui->type("ward");
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->workspace.search()->list.hits.size(), 1U);
        m_ui->press(Qt::Key_Escape);
        m_ui->press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(m_ui->workspace.search()->list.hits.size(), 4U);
        m_ui->press(Qt::Key_Escape);
        QVERIFY(!m_ui->scene.area && m_ui->scene.search);
        m_ui->press(Qt::Key_Escape);
        QVERIFY(!m_ui->scene.search);
    }

    void marksAndFlags() {
        select("gemm");
        m_ui->press(Qt::Key_M);
        QCOMPARE(m_ui->scene.temporaryMark, (model::TimeRange{300'000, 500'000}));
        m_ui->press(Qt::Key_M);
        QVERIFY(!m_ui->scene.temporaryMark);
        m_ui->press(Qt::Key_M, Qt::ShiftModifier);
        m_ui->press(Qt::Key_K);
        m_ui->click({m_ui->xOf(900), m_ui->scene.metrics.ruler() + 5});
        QCOMPARE(m_ui->workspace.job()->notes.markers.size(), 3U);
        m_ui->press(Qt::Key_7, Qt::ControlModifier);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(spanNs(), 260'000.0);
        m_ui->press(Qt::Key_Delete);
        QCOMPARE(m_ui->scene.markers.size(), 2U);
    }

    void tracksArePinnedHiddenReorderedAndFound() {
        const widgets::TrackLayout& layout = m_ui->scene.layout;
        m_ui->drag(m_ui->headerOf(m_ui->named("ncclAllReduce")),
                   m_ui->headerOf(m_ui->named("gemm")) - QPoint(0, 6));
        QVERIFY(yOf("ncclAllReduce") < yOf("gemm"));
        select("gemm");
        m_ui->press(Qt::Key_P, Qt::ShiftModifier);
        QCOMPARE(layout.pinned.rows.size(), 2U);
        m_ui->click({m_ui->scene.headerWidth - 13, yOf("gemm")}); // the pin
        QCOMPARE(layout.pinned.rows.at(0).node->rank, m_ui->named("gemm", 1).rank);

        select("ncclAllReduce");
        m_ui->press(Qt::Key_H);
        const auto hidden = std::ranges::find(layout.main.rows, 1, &widgets::TrackRow::hiddenCount);
        QVERIFY(hidden != layout.main.rows.end());
        m_ui->click({100, layout.main.screenTop(*hidden) + 5});
        QVERIFY(m_ui->scene.tree.choices.hidden.empty());

        m_ui->press(Qt::Key_P, Qt::ControlModifier);
        m_ui->type("rank 1 stream 9");
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->workspace.selection().slice, m_ui->named("ncclAllReduce", 1));
        m_ui->click(m_ui->find("timeline")->findChild<QWidget*>("trackFilter"));
        m_ui->type("stream 9");
        QCOMPARE(layout.main.rows.size(), 6U);
    }

    void ranksAlignByStepAndByBaseSlice() {
        const auto skewNs = [this](const char* name, model::Nanos model::TimeRange::*edge) {
            return m_ui->scene.timeOf(m_ui->named(name, 1)).*edge -
                   m_ui->scene.timeOf(m_ui->named(name)).*edge;
        };
        QCOMPARE(skewNs("gemm", &model::TimeRange::startNs), 100'000);
        select("gemm", 1);
        m_ui->press(Qt::Key_M, Qt::ShiftModifier);
        m_ui->command("align first step");
        QCOMPARE(m_ui->workspace.job()->notes.markers.at(0).time, m_ui->scene.timeOf(m_ui->named("gemm", 1)));
        QCOMPARE(skewNs("gemm", &model::TimeRange::startNs), 0);
        select("gemm");
        m_ui->press(Qt::Key_B);
        select("gemm", 1);
        m_ui->press(Qt::Key_R);
        QCOMPARE(skewNs("gemm", &model::TimeRange::endNs), 0);
        m_ui->press(Qt::Key_L);
        QCOMPARE(skewNs("gemm", &model::TimeRange::endNs), 1000);
    }
};

STEPSCOPE_SUITE(TimelineInputTest);

} // namespace tests

#include "timeline_input_test.moc"
