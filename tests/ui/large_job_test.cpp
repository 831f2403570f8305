// The two layers of a job in the window: digests of all ranks, and timelines on demand.
#include "tests/simulator/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/views/baseline_box.h"

#include <QTreeWidget>

namespace tests {

class LargeJobTest : public QObject {
    Q_OBJECT

    static constexpr int culprit = 13;

    static void clickRank(WindowDriver& user, int rank) {
        auto* tree = user.find("project")->findChild<QTreeWidget*>();
        QTreeWidgetItem* item = tree->topLevelItem(0)->child(rank);
        tree->scrollToItem(item);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item).center());
        widgets::LatestTask::settle();
    }

    static QList<int> loadedRanks(const WindowDriver& user) {
        QList<int> numbers;
        for (const model::RankPtr& rank : user.workspace.job()->ranks())
            numbers << rank->number.value_or(-1);
        return numbers;
    }

    Scratch m_scratch;
    simulator::JobSpec m_spec{.ranks = 24,
                              .layers = 1,
                              .stacks = false,
                              .form = simulator::Form::Text,
                              .counters = false,
                              .cluster = simulator::ClusterSpec{
                                  .layout = {.tensor = 2},
                                  .clockSkewNs = 30'000'000,
                                  .brief = true,
                                  .fault = {.kind = simulator::FaultKind::DataLoading, .target = culprit}}};

private Q_SLOTS:
    void initTestCase() {
        simulator::writeJob(m_spec, std::filesystem::path(m_scratch.path("job").toStdU16String()));
    }

    void allRanksAreSummarisedAndTimelinesLoadOnDemand() {
        WindowDriver user;
        user.drop({m_scratch.path("job")});
        QCOMPARE(user.workspace.job()->cluster->ranks.size(), 24U);
        QCOMPARE(loadedRanks(user), QList{0});
        QVERIFY(!user.project.isBusy() && !user.window.docks().cluster().answer()->partial);
        clickRank(user, 7);
        QCOMPARE(loadedRanks(user), (QList{0, 7}));
        QCOMPARE(user.workspace.selection().rank->number, 7);
        QCOMPARE(user.scene.aligned.ranks.size(), 2U);
    }

    void theLeastRecentlyUsedTimelineMakesWay() {
        WindowDriver user;
        user.drop({m_scratch.path("job")});
        user.project.timelines().budgetBytes = ui::bytesOf(*user.workspace.firstRank()) * 5 / 2;
        clickRank(user, 3);
        const std::weak_ptr<const model::Rank> third = user.workspace.selection().rank;
        clickRank(user, 0);
        clickRank(user, 5);
        QCOMPARE(loadedRanks(user), (QList{0, 5}));
        QVERIFY(third.expired());
        user.workspace.goBack();
        user.workspace.goBack();
        QVERIFY(!user.workspace.selection().rank);
    }

    void theEvidenceIsPinnedAlignedAndInView() {
        WindowDriver user({}, "overview");
        user.drop({m_scratch.path("job")});
        ui::ClusterState& state = user.window.docks().cluster();
        const analysis::Straggler straggler = state.answer()->verdict.stragglers.at(0);
        state.showInTimeline(straggler);
        widgets::LatestTask::settle();
        QVERIFY(user.window.docks().view("timeline")->isInFront());
        const model::RankPtr late = user.workspace.job()->members[culprit].rank;
        const model::RankPtr peer = user.workspace.job()->members[straggler.peer.value()].rank;
        for (const model::RankPtr& rank : {late, peer})
            QVERIFY(std::ranges::count_if(user.scene.tree.choices.pinned, [&](const QString& key) {
                        return user.scene.tree.find(key)->rank == rank;
                    }) == 3);
        const model::TimeRange evidence = user.scene.on(late).toAxis(straggler.evidence.value().time);
        const model::TimeRange view = user.scene.axis.visible();
        QVERIFY(view.startNs <= evidence.startNs && view.endNs >= evidence.endNs &&
                view.durationNs() < 3 * evidence.durationNs());

        const std::vector<simulator::RankPlace> places = simulator::truthOf(m_spec).places;
        const model::Nanos skewNs = places[culprit].clockNs - places[0].clockNs;
        const model::Nanos shiftNs =
            user.scene.on(late).shiftNs - user.scene.on(user.workspace.firstRank()).shiftNs;
        QVERIFY(std::abs(skewNs) > 1'000'000 && std::abs(shiftNs - skewNs) < 50'000);
        QVERIFY(user.scene.aligned.clockErrorNs.value() < 50'000);
    }

    void aDamagedRankIsNamedAndTheRestOpens() {
        const Scratch scratch;
        const QString job = writeSmallJob(scratch);
        scratch.write("job/rank-2.json", R"({"traceEvents":[{"ph":)");
        WindowDriver user;
        user.drop({job});
        QCOMPARE(user.workspace.job()->cluster->ranks.size(), 2U);
        QVERIFY(user.workspace.diagnostics().front().file.ends_with("rank-2.json"));
    }

    void oneRankIsSummarisedOnlyWhenAskedFor() {
        WindowDriver user;
        user.drop({m_scratch.path("job/" + QDir(m_scratch.path("job")).entryList({"*_ascend_pt"}).front())});
        ui::ClusterState& state = user.window.docks().cluster();
        QVERIFY(!state.answer());
        state.require();
        widgets::LatestTask::settle();
        QVERIFY(!state.answer()->cluster->links.empty());
    }

    void theLayoutTheBaselineAndTheAlignmentComeBack() {
        const Scratch scratch;
        const QString other = writeSmallJob(scratch);
        const analysis::TypedLayout layout{{.tensor = 4, .data = 6}, analysis::RankOrder::TpCpPpDp};
        for (const bool again : {false, true}) {
            WindowDriver user(scratch.path("settings"));
            user.drop({other});
            const ui::JobPtr baseline = user.workspace.job();
            user.drop({m_scratch.path("job")});
            ui::ClusterState& state = user.window.docks().cluster();
            if (!again) {
                state.setLayout(layout);
                ui::setBaseline(state.workspace(), baseline);
                user.command("Ends of Collectives");
            }
            QVERIFY(state.answer()->cluster->layout == layout);
            QCOMPARE(state.answer()->baseline->ranks.size(), 2U);
            QCOMPARE(user.workspace.job()->alignment().by, model::AlignBy::Collectives);
        }
    }
};

STEPSCOPE_SUITE(LargeJobTest);

} // namespace tests

#include "large_job_test.moc"
