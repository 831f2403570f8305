// Which link is slow, within two actions; and the ways from there to a collective and to the timeline.
#include "tests/simulator/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/collective_strip.h"
#include "widgets/plots/bandwidth_chart.h"
#include "widgets/plots/link_matrix_chart.h"
#include "widgets/table/table_widget.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QTabBar>

namespace tests {

class CommunicationViewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void write(const QString& name, simulator::Fault fault, simulator::Vendor vendor = {}) {
        simulator::writeJob(
            {.vendor = vendor,
             .ranks = 8,
             .steps = 2,
             .layers = 1,
             .stacks = false,
             .form = simulator::Form::Database,
             .counters = false,
             .cluster =
                 simulator::ClusterSpec{.layout = {4}, .ranksPerHost = 4, .brief = true, .fault = fault}},
            QDir(m_scratch.path(name)).filesystemPath());
    }

    void open(WindowDriver& user, const QString& name) {
        user.drop({m_scratch.path(name)});
        user.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCoreApplication::processEvents();
        widgets::LatestTask::settle();
    }

    static QString answer(const WindowDriver& user) {
        return user.find("communicationAnswer")->accessibleName();
    }
    static bool inSight(const WindowDriver& user, const char* id) {
        const QWidget* widget = user.find(id); // a plot is covered by its own canvas
        return widget->isVisible() && user.window.rect().contains(widget->mapTo(&user.window, QPoint()));
    }
    static const model::Table& table(const WindowDriver& user) {
        return user.find<widgets::TableWidget>("linksTable")->table();
    }
    static std::int64_t number(const WindowDriver& user, const char* column, std::size_t row) {
        return std::get<std::int64_t>(table(user).column(column)->value(row));
    }
    static void choose(WindowDriver& user, const char* name, int index) {
        auto* box = user.find("communication")->findChild<QComboBox*>(name);
        box = box ? box : user.find<QComboBox>(name);
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
        widgets::LatestTask::settle();
    }
    static void clickAt(WindowDriver& user, QWidget* widget, QPointF point) {
        user.click(user.canvas.mapFrom(&user.window, widget->mapTo(&user.window, point.toPoint())));
    }

private Q_SLOTS:
    void initTestCase() {
        using enum simulator::FaultKind;
        write("healthy", {});
        write("cable", {.kind = Link, .target = 5, .peer = 6, .percent = 200});
        write("port", {.kind = Link, .target = 5, .percent = 200});
        write("gpu", {.kind = DataLoading, .target = 2, .delayNs = 200'000'000}, simulator::Vendor::Kineto);
    }

    void aSlowLinkTakesTwoActions() {
        WindowDriver user({}, {});
        open(user, "cable");
        QVERIFY(inSight(user, "link_matrix") && inSight(user, "linksTable"));
        QVERIFY2(answer(user).startsWith("Communication is mostly") && answer(user).contains("rank 5 ("),
                 qPrintable(answer(user)));
        const auto* chart = user.find<widgets::LinkMatrixChart>();
        const auto [source, destination] = chart->chosen().value();
        QCOMPARE(std::set({source, destination}), std::set({5, 6}));
        QVERIFY(chart->matrix().find({source, destination})->slow);
        QCOMPARE(chart->matrix().hosts.size(), 2U);
        const auto& steps = user.find<widgets::BandwidthChart>("bandwidth_by_step")->picture().series;
        QCOMPARE(steps.back().points.size(), 2U);
        QVERIFY(steps.back().points[0].gigabytesPerSecond < steps.front().points[0].gigabytesPerSecond / 2);

        user.click(user.find("copySlowLinks"));
        const QString copied = QGuiApplication::clipboard()->text();
        QCOMPARE(copied.count('\n'), static_cast<qsizetype>(table(user).rowCount) + 1);
        QVERIFY(!chart->matrix().hosts[1].name.empty());
        QVERIFY2(copied.contains(QString::fromStdString(chart->matrix().hosts[1].name)), qPrintable(copied));
    }

    void aWholeRowIsNamed() {
        WindowDriver user({}, {});
        open(user, "port");
        QVERIFY2(answer(user).contains("of rank 5 (") && answer(user).contains("The whole "),
                 qPrintable(answer(user)));
    }

    void theMatrixWorksByMouseAndKeys() {
        WindowDriver user({}, {});
        open(user, "healthy");
        QVERIFY2(answer(user).contains("No link is slower"), qPrintable(answer(user)));
        auto* chart = user.find<widgets::LinkMatrixChart>();
        const model::LinkEnds first = chart->matrix().endsOf(chart->matrix().links.front());
        clickAt(user, chart, chart->placeOf(first).center());
        QCOMPARE(user.workspace.selection().questions.cluster.link, first);
        user.press(Qt::Key_Down);
        QCOMPARE(chart->chosen()->first, first.first + 1);
        user.workspace.goBack();
        QCOMPARE(chart->chosen(), first);
        const double width = chart->placeOf(first).width();
        user.press(Qt::Key_W);
        QCOMPARE(chart->placeOf(first).width(), 2 * width);
        user.press(Qt::Key_Home);
        QCOMPARE(chart->placeOf(first).width(), width);
        user.clickRow("linksTable", 2);
        QCOMPARE(chart->chosen(), model::LinkEnds(number(user, "src", 2), number(user, "dst", 2)));
        choose(user, "clusterGroup", user.find<QComboBox>("clusterGroup")->findText("tp: 4-7"));
        QCOMPARE(chart->matrix().ranks, std::vector({4, 5, 6, 7}));
    }

    void aCollectiveComesToTheFrontWhenAskedFor() {
        WindowDriver user({}, {});
        open(user, "healthy");
        choose(user, "linksList", 3);
        user.clickRow("linksTable", 0);
        QVERIFY(inSight(user, "collective") && !inSight(user, "link_matrix"));
        const model::CollectiveRows& strip = user.find<widgets::CollectiveStrip>()->rows();
        QCOMPARE(strip.rows[strip.last.value()].rank, number(user, "last_rank", 0));
        user.find<QTabBar>("communicationTabs")->setCurrentIndex(0);
        QVERIFY(inSight(user, "link_matrix"));

        user.press(Qt::Key_1, Qt::ControlModifier);
        user.workspace.ask([](ui::Selection& selection) { selection.questions.cluster.collective = {3, 1}; });
        widgets::LatestTask::settle();
        QVERIFY(inSight(user, "collective"));
        QVERIFY(std::ranges::count(strip.rows, 3, &model::StripRow::rank) == 1);
    }

    void aGpuJobShowsItsCollectives() {
        WindowDriver user({}, {});
        open(user, "gpu");
        QVERIFY2(answer(user).contains("mostly waiting") && answer(user).contains("There is no link matrix"),
                 qPrintable(answer(user)));
        QVERIFY(inSight(user, "collective") && inSight(user, "toCluster") && !inSight(user, "link_matrix"));
        QVERIFY(std::get<double>(table(user).column("bus_bandwidth_gbps")->value(0)) > 0);
        const model::CollectiveRows& strip = user.find<widgets::CollectiveStrip>()->rows();
        QCOMPARE(strip.rows[strip.last.value()].rank, 2);

        user.press(Qt::Key_Right);
        const auto next = user.workspace.selection().questions.cluster.collective;
        user.press(Qt::Key_Left);
        QVERIFY(next && next != user.workspace.selection().questions.cluster.collective);
        QCOMPARE(strip.rows[strip.last.value()].rank, 2);
        user.press(Qt::Key_Return);
        QVERIFY(inSight(user, "timeline"));
    }

    void twoJobsAreCompared() {
        WindowDriver user({}, {});
        user.drop({m_scratch.path("healthy")});
        open(user, "cable");
        choose(user, "clusterBaseline", 1);
        QVERIFY2(answer(user).contains("transfer +"), qPrintable(answer(user)));
        const auto* chart = user.find<widgets::LinkMatrixChart>();
        const model::MatrixLink* link = chart->matrix().find(chart->chosen().value());
        QVERIFY(chart->matrix().compared && link->value < 0 && link->share > 0.9);
        QVERIFY(table(user).column("base_bandwidth_gbps"));
        choose(user, "linksList", 2);
        QVERIFY(number(user, "transfer_diff_ns", 0) > 0);
        user.clickRow("linksTable", 0);
        const model::CollectiveRows& strip = user.find<widgets::CollectiveStrip>()->rows();
        QVERIFY(std::ranges::count(strip.rows, 6, &model::StripRow::rank) == 1);
    }
};

STEPSCOPE_SUITE(CommunicationViewTest);

} // namespace tests

#include "communication_view_test.moc"
