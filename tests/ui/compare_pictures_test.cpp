// Two timelines above each other, and the flame graph and the memory chart against a baseline.
#include "analysis/flame/flame.h"
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"
#include "tests/support/window_driver.h"
#include "ui/compare/twin_timelines.h"
#include "ui/views/page_parts.h"
#include "ui/views/page_view.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QLabel>

namespace tests {

class ComparePicturesTest : public QObject {
    Q_OBJECT

    using Side = analysis::compare::Side;

    Scratch m_scratch;

    void openBoth(WindowDriver& user, const std::string& base, const std::string& now,
                  const char* view) const {
        const QString folder = QString(QTest::currentTestFunction()) + '/';
        user.project.open({m_scratch.write(folder + "new/a.json", now)}, {},
                          m_scratch.write(folder + "old/b.json", base));
        widgets::LatestTask::settle();
        user.workspace.ask([](ui::Selection&) {}, view);
        widgets::LatestTask::settle();
    }

    // The baseline's steps have other numbers.
    ui::TwinTimelines& openGpuAndNpu(WindowDriver& user, const char* view = "twin") const {
        openBoth(user,
                 profiles::traceOfSteps(profiles::times(3, profiles::normedStep(false)), {.firstStep = 10}),
                 profiles::traceOfSteps(profiles::times(3, profiles::normedStep(true)), {.npu = true}), view);
        return *user.find<ui::TwinTimelines>();
    }

    static QString selected(ui::TwinTimelines& twins) {
        QStringList names;
        for (const Side side : analysis::compare::bothSides) {
            const model::SliceRef& slice = twins.timeline(side).scene().selected;
            names << (slice ? widgets::qt(slice.rank->name(slice.id)) : "");
        }
        return names.join('|');
    }

    static model::SliceRef inShownStep(const ui::TwinTimelines& twins, Side side, std::string_view name) {
        const model::RankPtr rank = twins.twins()->ranks[side];
        for (model::SliceId id = 0; id < rank->slices.size(); ++id) {
            if (rank->name(id) == name && twins.twins()->times[side].contains(rank->slices.startNs[id]))
                return {rank, id};
        }
        return {};
    }

    // None if it is out of sight.
    static std::optional<QPoint> pointIn(const widgets::Scene& scene, const model::SliceRef& slice) {
        const widgets::SliceSpot spot = widgets::locate(scene, *slice.rank, slice.id);
        const model::TimeRange time = scene.timeOf(slice);
        if (!spot.onOwnRow || !spot.pane->screen.contains(spot.band.top) ||
            time.clippedTo(scene.axis.visible()) != time)
            return std::nullopt;
        return QPoint(qRound((scene.axis.xOf(time.startNs) + scene.axis.xOf(time.endNs)) / 2),
                      spot.band.top + spot.band.height / 2);
    }

    static QString said(const WindowDriver& user, const char* id) {
        return user.find<ui::AnswerText>(id)->lines().join('\n');
    }

private Q_SLOTS:
    void theStepsStartTogetherAndMoveTogether() {
        WindowDriver user;
        ui::TwinTimelines& twins = openGpuAndNpu(user);
        QVERIFY(twins.twins());
        const widgets::Scene& base = twins.timeline(Side::Base).scene();
        const widgets::Scene& now = twins.timeline(Side::Now).scene();
        for (const Side side : analysis::compare::bothSides) {
            const widgets::Scene& scene = twins.timeline(side).scene();
            QCOMPARE(scene
                         .timeOf(inShownStep(twins, side,
                                             "ProfilerStep#" + std::to_string(*twins.twins()->numbers[side])))
                         .startNs,
                     0);
        }
        QVERIFY2(said(user, "twinAnswer").contains("719.0 µs against 365.0 µs (+354.0 µs)"),
                 qPrintable(said(user, "twinAnswer")));
        const double wholeNs = now.axis.spanNs();
        user.press(Qt::Key_Plus);
        QCOMPARE(now.axis.spanNs(), wholeNs / 2);
        for (int turn = 0; turn < 60; ++turn) // beyond the end of the shorter capture
            user.press(Qt::Key_Right);
        QVERIFY(now.axis.visible().startNs > base.aligned.extent().endNs);
        QCOMPARE(base.axis.visible(), now.axis.visible());
        user.press(Qt::Key_Home);
        QCOMPARE(base.axis.spanNs(), wholeNs);
    }

    void selectingOneSelectsItsPartner() {
        WindowDriver user;
        ui::TwinTimelines& twins = openGpuAndNpu(user);
        const auto click = [&](Side side, std::string_view name) {
            QTest::mouseClick(
                user.find(side == Side::Base ? "twinBase" : "twinNow"), Qt::LeftButton, {},
                pointIn(twins.timeline(side).scene(), inShownStep(twins, side, name)).value_or(QPoint()));
            return selected(twins);
        };
        QCOMPARE(click(Side::Base, "aten::mean"), "aten::mean|npu::npu_rms_norm");
        QCOMPARE(user.selectedName(), "npu::npu_rms_norm");
        QCOMPARE(click(Side::Now, "TransData"), "gemm|TransData");
        user.workspace.goBack();
        QVERIFY(selected(twins).endsWith("|npu::npu_rms_norm"));

        auto* links = user.find<ui::TwinLinks>();
        QTest::mouseClick(links, Qt::LeftButton, {},
                          links->bandOf((*twins.twins())[analysis::twin::Linked::Calls].back())
                              .boundingRect()
                              .center()
                              .toPoint());
        QCOMPARE(selected(twins), "aten::nonzero|aten::nonzero");
        QVERIFY2(said(user, "twinAnswer").contains("400.0 µs against 5.000 µs (+395.0 µs) on the device"),
                 qPrintable(said(user, "twinAnswer")));
        user.press(Qt::Key_Left);
        QCOMPARE(selected(twins), "aten::mul|aten::mul");
    }

    void aRowOpensItsPairInSight() {
        WindowDriver user;
        ui::TwinTimelines& twins = openGpuAndNpu(user, "changes");
        user.clickRow("changesTable", 0);
        QVERIFY(user.workspace.selection().inFront.contains("twin"));
        for (int turn = 0; turn < 2; ++turn) {
            QCOMPARE(selected(twins), "aten::nonzero|aten::nonzero");
            for (const Side side : analysis::compare::bothSides)
                QVERIFY(pointIn(twins.timeline(side).scene(), twins.timeline(side).scene().selected));
            QVERIFY(twins.timeline(Side::Now).scene().axis.spanNs() < 700'000);
            twins.showSteps();
            user.clickRow("changesTable", 0);
        }
        user.project.close(user.workspace.baseline());
        widgets::LatestTask::settle();
        QVERIFY(!twins.twins());
        user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(user.find<QLabel>("twinMessage")->text().contains("needs a baseline"));
    }

    void theTracksReachTheLinks() {
        WindowDriver user;
        ui::TwinTimelines& twins = openGpuAndNpu(user, "changes");
        user.clickRow("changesTable", 0);
        for (int turn = 0; turn < 2; ++turn) {
            const widgets::Pane& last = twins.timeline(Side::Base).scene().layout.main;
            QCOMPARE(last.screen.top + last.contentHeight(), user.find("twinLinks")->y());
            twins.showSteps();
        }
    }

    void theDetailsShowBothSides() {
        WindowDriver user;
        ui::TwinTimelines& twins = openGpuAndNpu(user, "changes");
        const auto details = [&] { return user.details().simplified(); };
        user.clickRow("changesTable", 1);
        const QRegularExpression fused("^In the baseline .*aten::pow.*aten::mean.*aten::mul.*30.00 µs → mul "
                                       "In the new run .*npu_rms_norm.*25.00 µs → RmsNorm .*Self time");
        QTRY_VERIFY2(details().contains(fused), qPrintable(details()));
        twins.select({inShownStep(twins, Side::Base, "gemm").id, model::noSlice});
        QCOMPARE(details(), "In the baseline 100.0 µs gemm In the new run No partner in this step.");
        user.workspace.ask([](ui::Selection&) {}, "overview");
        QTRY_VERIFY(!details().contains("In the baseline"));
    }

    void aPairFarApartIsAligned() {
        WindowDriver user;
        openBoth(user, profiles::traceOfSteps({{{"aten::mm", {{"gemm", 5}}}}}),
                 profiles::traceOfSteps({{{"aten::mm", {{"gemm", 5}}, "", "", 50'000}}}), "twin");
        ui::TwinTimelines& twins = *user.find<ui::TwinTimelines>();
        user.workspace.ask(
            [&](ui::Selection& selection) {
                selection.questions.compare = {
                    {}, {}, inShownStep(twins, Side::Base, "gemm"), inShownStep(twins, Side::Now, "gemm")};
            },
            "twin");
        widgets::LatestTask::settle();
        QVERIFY(twins.isAlignedAtPair() && twins.linked() == analysis::twin::Linked::Work);
        QCOMPARE(twins.timeline(Side::Base).selectedTime(), twins.timeline(Side::Now).selectedTime());
        QVERIFY(twins.timeline(Side::Now).scene().axis.spanNs() < 20'000);
    }

    void flamesChangeByTheStep() {
        const profiles::Step before{{"aten::mm", {{"gemm", 100}}}, {"aten::pow", {{"pow", 30}}}};
        std::vector<profiles::Step> after = profiles::times(5, {{"aten::mm", {{"gemm", 160}}}});
        after[0][0].kernels[0].second = 9000; // warm-up
        const analysis::compare::Sides<model::RankPtr> ranks{
            profiles::rankOfSteps(profiles::times(2, before)), profiles::rankOfSteps(after)};
        const auto listed = [&](std::optional<int> step, bool bottomUp) {
            return cellsOf(
                analysis::flameTable(std::make_shared<const model::FlameTree>(
                    analysis::flameDifference({ranks}, step, {.deviceTime = true, .bottomUp = bottomUp}))),
                {"name", "diff_ns"});
        };
        QCOMPARE(listed({}, false),
                 "All|30000; Main thread|30000; aten::mm|60000; gemm|60000; aten::pow|-30000; pow|-30000");
        QVERIFY(listed({}, true).startsWith("All|30000; gemm|60000; aten::mm|60000;"));
        QVERIFY(listed(1, false).startsWith("All|8870000;"));
        const model::FlameTree tree = analysis::flameDifference({ranks}, {}, {.deviceTime = true});
        QCOMPARE(tree.nodes[0].widthNs(), 190'000);
        for (std::uint32_t node = 0; node < tree.nodes.size(); ++node)
            QVERIFY(!tree.evidence(node) || tree.evidence(node).rank->name(tree.evidence(node).id) ==
                                                tree.names[tree.nodes[node].name]);
        const model::FlameTree framed =
            analysis::flameDifference({{profiles::rankOfSteps({{{"aten::mm", {}, "", "Linear_0"}}}),
                                        profiles::rankOfSteps({{{"aten::mm"}}})}},
                                      {}, {});
        QCOMPARE(framed.nodes[0].goneNs, 0); // only the baseline has Python frames
    }

    void anOperatorAnswersForItsOtherKernels() {
        const model::FlameTree tree = analysis::flameDifference(
            {{profiles::rankOfSteps({{{"aten::mm", {{"gemm", 900}}}, {"aten::add", {{"add", 10}}}}}),
              profiles::rankOfSteps({{{"aten::mm", {{"MatMul", 890}}}, {"aten::add", {{"Add", 50}}}}},
                                    {.npu = true})}},
            {}, {.deviceTime = true});
        const auto [node, changeNs] = analysis::mostChangedFrame(tree);
        QCOMPARE(tree.names[tree.nodes[node].name], "aten::add");
        QCOMPARE(changeNs, 40'000);
    }

    void aMovedLineIsTheSameFrame() {
        WindowDriver user;
        const auto script = [](const char* frame, int durationUs) {
            return traceOf({events::frame(frame, 0, durationUs), events::op("aten::mm", 1, 5)});
        };
        openBoth(user, script("train.py(3): main", 100), script("train.py(14): main", 150), "flame");
        QVERIFY2(said(user, "flameAnswer").contains("whole capture: +50.00 µs") &&
                     said(user, "flameAnswer").contains("train.py: main changed most: +50.00 µs"),
                 qPrintable(said(user, "flameAnswer")));
        user.find<QCheckBox>("flameDifference")->click();
        widgets::LatestTask::settle();
        QVERIFY(!user.find("flameAnswer")->isVisible());
        QVERIFY(!user.find<ui::PageView>("flame")->tables().at(0).column("diff_ns"));
    }

    void memoryIsComparedAtTheStep() {
        WindowDriver user;
        const auto job = [](int startUs, std::int64_t bytes) {
            return traceOf({events::step(1, startUs, 100), events::op("aten::empty", startUs + 1, 98),
                            events::memory(startUs + 10, bytes, 1, bytes, 8192),
                            events::memory(startUs + 90, -bytes, 1, 0, 8192)});
        };
        openBoth(user, job(5000, 1024), job(0, 4096), "memory");
        auto* page = user.find<ui::PageView>("memory");
        QCOMPARE(cellsOf(page->tables().at(0), {"base_bytes", "diff_bytes"}),
                 "1024|3072; 0|0; 1024|3072; 0|0");
        QVERIFY(page->findChild<QLabel*>("answer")->text().contains("That is +" + widgets::bytesText(3072)));
        const auto tinted = [&] {
            const QImage picture = user.find("memory_curve")->grab().toImage();
            const QColor colour = picture.pixelColor(picture.width() * 2 / 5, picture.height() * 2 / 3);
            return colour.red() > colour.blue() + 30;
        };
        QVERIFY(tinted());
        user.find<QCheckBox>("memoryDifference")->click();
        widgets::LatestTask::settle();
        QVERIFY(!tinted());
    }
};

STEPSCOPE_SUITE(ComparePicturesTest);

} // namespace tests

#include "compare_pictures_test.moc"
