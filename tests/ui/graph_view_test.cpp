// The graph in the real window, by mouse and by keyboard.
#include "tests/support/dump_driver.h"
#include "tests/support/suite.h"
#include "widgets/graph/graph_canvas.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QStandardItemModel>
#include <QTableView>
#include <QXmlStreamReader>

namespace tests {

class GraphViewTest : public QObject {
    Q_OBJECT

    using Ref = model::BoxRef;
    static constexpr const char* gelu = "Functional.gelu.1.forward";

    struct GraphDriver : DumpDriver {
        explicit GraphDriver(const simulator::dumps::Options& options = {}, const QString& dropped = {}) {
            writePair(scratch, options, gelu);
            drop({scratch.path(dropped)});
            press(Qt::Key_G, Qt::ControlModifier);
        }

        Scratch scratch;

        widgets::GraphCanvas& graph() const { return *find<widgets::GraphCanvas>(); }
        const model::DiagramLayout& layout() const { return graph().scene().layout; }
        const analysis::PicturedGraph& pictured() { return window.dumpDocks().graph().pictured(); }
        Ref selected() const { return graph().scene().selected; }
        QString nameOf(Ref ref) { return QString::fromStdString(std::string(pictured().nameOf(ref))); }
        Ref boxNamed(const QString& name, model::Side side = 0) {
            for (Ref ref{1, side}; ref.box < pictured().diagram->boxes.size(); ++ref.box) {
                if (nameOf(ref) == name)
                    return ref;
            }
            return {};
        }
        Ref parentOf(Ref ref) { return {pictured().diagram->boxes[ref.box].parent, ref.side}; }
        // The middle of its title.
        QPoint pointOn(Ref ref) const {
            const QRectF rect = graph().scene().rectOf(*layout().placeOf(ref.box), ref.side);
            return {qRound(rect.center().x()), qRound(rect.top()) + 10};
        }
        bool isInSight(Ref ref) const {
            return layout().placeOf(ref.box) && graph().scene().boxAt(pointOn(ref)) == ref;
        }
        QPoint onTimeline(QPoint point) const {
            return canvas.mapFrom(&window, graph().mapTo(&window, point));
        }
        void clickBox(Ref ref) { click(onTimeline(pointOn(ref))); }
        void pick(const QString& box, int index) const {
            find<QComboBox>(box)->setCurrentIndex(index);
            Q_EMIT find<QComboBox>(box)->activated(index);
            widgets::LatestTask::settle();
        }
    };

private Q_SLOTS:
    void itOpensExpandedToTheRootCause() {
        GraphDriver driver({.blocks = 6});
        QCOMPARE(driver.nameOf(driver.selected()), gelu);
        QVERIFY(driver.isInSight(driver.selected()) && driver.isInSight({driver.selected().box, 1}));
        for (const model::PlacedBox& placed : driver.layout().shown())
            QCOMPARE(driver.layout().isOpen(placed.box),
                     placed.box != driver.selected().box &&
                         driver.pictured().diagram->holds(placed.box, driver.selected().box));
        QVERIFY(driver.find<QLabel>("breadcrumbs")->text().contains("gelu.1"));
    }

    void bothSidesExpandSelectPanAndZoomTogether() {
        GraphDriver driver;
        const Ref cause = driver.selected();
        const Ref module{driver.parentOf(cause).box, 1};
        QTest::mouseDClick(driver.window.windowHandle(), Qt::LeftButton, {},
                           driver.graph().mapTo(&driver.window, driver.pointOn(module)));
        QVERIFY(!driver.layout().placeOf(cause.box));
        QCOMPARE(driver.selected(), module);
        QCOMPARE(driver.graph().scene().counterpart, (Ref{module.box, 0}));
        QCOMPARE(driver.graph().scene().faceOf({module.box, 0}).worst.tone, model::RowLook::Tone::Culprit);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.isInSight(cause) && driver.isInSight({cause.box, 1}));

        const int before = driver.pointOn(cause).y();
        driver.drag(driver.onTimeline({10, 150}), driver.onTimeline({10, 110}));
        QCOMPARE(driver.pointOn(cause).y(), before - 40);
        driver.press(Qt::Key_S);
        QVERIFY(driver.graph().scene().zoom < 1);
        QCOMPARE(driver.pointOn({cause.box, 1}).y(), driver.pointOn(cause).y());
    }

    void theTableAndTheGraphSelectInEachOther() {
        GraphDriver driver;
        const int row = driver.grid("callsTable").currentIndex().row() - 4;
        const QString name = driver.cell("callsTable", row, 0);
        driver.graph().setOpen(0, false, true);
        driver.press(Qt::Key_R);
        driver.clickRow("callsTable", row);
        QCOMPARE(driver.nameOf(driver.selected()), name);
        QVERIFY(driver.isInSight(driver.selected()));

        driver.clickBox(driver.selected());
        driver.press(Qt::Key_Up);
        QVERIFY(driver.nameOf(driver.selected()) != name);
        QCOMPARE(driver.grid("callsTable").currentIndex().siblingAtColumn(0).data().toString(),
                 driver.nameOf(driver.selected()));
        QVERIFY(driver.callDetails().startsWith(driver.nameOf(driver.selected())));
    }

    void pairsMadeByHandMoveTheRootCauseAndCanBeUndone() {
        GraphDriver driver;
        driver.press(Qt::Key_U);
        QCOMPARE(driver.pictured().factsOf(driver.boxNamed(gelu))->verdict, analysis::Verdict::Unmatched);
        QVERIFY(driver.boxNamed(gelu, 1).box != driver.boxNamed(gelu).box);
        QVERIFY(driver.state().run()->causes.empty() ||
                driver.state().run()->causes.front().cause.kind != analysis::CauseKind::Operation ||
                driver.state().run()->causes.front().op != gelu);

        driver.clickBox(driver.boxNamed(gelu));
        const QPoint point = driver.pointOn(driver.boxNamed(gelu, 1));
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, driver.graph().mapToGlobal(point));
        QCoreApplication::sendEvent(&driver.graph(), &event);
        auto* menu = driver.find<QMenu>("graphMenu");
        QCOMPARE(menu->actions().front()->text(), QString("Pair With ") + gelu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        widgets::LatestTask::settle();
        QCOMPARE(driver.state().run()->causes.front().cause.kind, analysis::CauseKind::Operation);
        QCOMPARE(driver.boxNamed(gelu, 1).box, driver.boxNamed(gelu).box);

        driver.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.chosen().golden, model::noIndex);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.workspace.job()->notes.dumps.handPairs.empty());
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(driver.chosen().golden, model::noIndex);
    }

    void aModuleIsUnpairedWithOrWithoutItsContents() {
        GraphDriver driver;
        driver.press(Qt::Key_Left);
        const QString module = driver.nameOf(driver.selected());
        const auto isPaired = [&](const QString& name) {
            return driver.pictured().factsOf(driver.boxNamed(name))->partner != model::noIndex;
        };
        driver.press(Qt::Key_U);
        QVERIFY(!isPaired(module) && isPaired(gelu));
        QCOMPARE(driver.boxNamed(gelu, 1).box, driver.boxNamed(gelu).box);
        driver.press(Qt::Key_U, Qt::ShiftModifier);
        QVERIFY(!isPaired(module) && !isPaired(gelu));
        driver.press(Qt::Key_P, Qt::ShiftModifier);
        driver.type(module);
        driver.press(Qt::Key_Return);
        QVERIFY(isPaired(module) && isPaired(gelu));
    }

    void searchAndFiltersListTheNodesAndStepThroughThem() {
        GraphDriver driver({.insertions = 1});
        driver.press(Qt::Key_Slash);
        driver.type("functional.gelu forward");
        QVERIFY(driver.isInFront("nodes"));
        QCOMPARE(driver.grid("nodesTable").model()->rowCount(), 2);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.nameOf(driver.selected()), "Functional.gelu.0.forward");
        driver.press(Qt::Key_N);
        QCOMPARE(driver.find<QLabel>("graphSummary")->text(), "2 of 2");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find<QLabel>("graphSummary")->text().contains("2 unmatched"));
        driver.pick("graphFilter", static_cast<int>(analysis::BoxFilter::Unmatched));
        driver.clickRow("nodesTable", 1);
        QCOMPARE(driver.chosen().golden, model::noIndex);
        QVERIFY(driver.isInSight(driver.selected()));
    }

    void aCollectiveLeadsToItsPeer() {
        GraphDriver driver({.ranks = 2});
        driver.press(Qt::Key_Slash);
        driver.type("all_reduce");
        driver.press(Qt::Key_Return);
        const QString name = driver.chosenName();
        QVERIFY(driver.chosenRank() == 0 && driver.callDetails().contains("rank 1"));
        driver.press(Qt::Key_G);
        QCOMPARE(driver.chosenRank(), 1);
        QCOMPARE(driver.nameOf(driver.selected()), name);
    }

    void oneDumpWithoutAHierarchyHasAGraph() {
        GraphDriver driver({.level = simulator::dumps::Level::L1}, "target");
        QCOMPARE(driver.graph().scene().diagram().sides, 1U);
        QCOMPARE(driver.graph().scene().colourBy, widgets::ColourBy::Magnitude);
        QVERIFY(driver.isInSight(driver.selected()) && driver.parentOf(driver.selected()).box > 0);
        QVERIFY(!driver.graph().scene().diagram().edges[0].empty());
    }

    void aBoxWithoutValuesDoesNotShowAnotherCallsAsItsOwn() {
        GraphDriver driver({.blocks = 6});
        Ref empty{1, 0};
        const auto hasNoValues = [&](Ref ref) {
            return driver.pictured().factsOf(ref) && driver.pictured().tellingPlace(ref) == model::noIndex;
        };
        while (empty.box < driver.pictured().diagram->boxes.size() && !hasNoValues(empty))
            ++empty.box;
        QVERIFY(empty.box < driver.pictured().diagram->boxes.size());
        driver.graph().choose(empty);
        QVERIFY(driver.callDetails().startsWith(driver.nameOf(empty)));
        QVERIFY(!driver.callDetails().contains("Root cause"));
        driver.press(Qt::Key_R);
        QVERIFY(driver.callDetails().startsWith(gelu));
        QCOMPARE(driver.nameOf(driver.selected()), gelu);

        Ref fold = driver.selected();
        while (!driver.pictured().diagram->boxes[fold.box].isFold())
            fold = driver.parentOf(fold);
        driver.graph().choose(fold);
        QVERIFY(driver.callDetails().startsWith("The selected box") && driver.callDetails().contains(gelu));
    }

    void rBringsTheRootCauseBackIntoSightWithWhatFollowsIt() {
        GraphDriver driver({.blocks = 6});
        const Ref cause = driver.selected();
        driver.graph().setOpen(0, true, true);
        QVERIFY(!driver.isInSight(cause));
        driver.press(Qt::Key_R);
        QVERIFY(driver.isInSight(cause));
        for (int step = 0; step < 12; ++step) {
            driver.press(Qt::Key_Down);
            QVERIFY(driver.pointOn(driver.selected()).y() + 30 < driver.graph().scene().area.bottom());
        }
    }

    void expandingScrollsToTheContentsAndBoxesUseTheRoom() {
        GraphDriver driver;
        driver.graph().setOpen(0, false, true);
        Ref last{};
        for (const model::PlacedBox& placed : driver.layout().shown())
            last.box =
                driver.pictured().diagram->boxes[placed.box].end > placed.box + 4 ? placed.box : last.box;
        driver.graph().choose(last);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.isInSight(last) && driver.isInSight({last.box + 1, 0}));
        const widgets::GraphScene& scene = driver.graph().scene();
        const QRectF rect = scene.rectOf(*driver.layout().placeOf(last.box), 0);
        QVERIFY(rect.bottom() <= scene.area.bottom() || rect.top() < scene.area.top() + 15);
        QVERIFY(rect.width() > driver.layout().placeOf(last.box)->width * scene.zoom + 20);
        QVERIFY(rect.left() >= scene.paneOf(0).left() && rect.right() <= scene.paneOf(0).right());
    }

    void theUnmatchedThatAreCountedAreAllListed() {
        GraphDriver driver;
        driver.press(Qt::Key_U);
        const QString summary = driver.find<QLabel>("graphSummary")->text();
        driver.pick("graphFilter", static_cast<int>(analysis::BoxFilter::Unmatched));
        QVERIFY2(
            summary.contains(QString(">%1 unmatched").arg(driver.grid("nodesTable").model()->rowCount())),
            qPrintable(summary));
    }

    void oneDumpHasNoVerdictsAndItsMasksHideNoMagnitudes() {
        GraphDriver driver({}, "golden");
        QCOMPARE(driver.graph().scene().colourBy, widgets::ColourBy::Magnitude);
        QVERIFY(driver.boxNamed("Tensor.masked_fill.0.forward"));
        QVERIFY(std::isfinite(driver.pictured().faceOf({0, 0}).worst.magnitude));
        const auto* filters =
            qobject_cast<QStandardItemModel*>(driver.find<QComboBox>("graphFilter")->model());
        QVERIFY(!filters->item(static_cast<int>(analysis::BoxFilter::Errors))->isEnabled());
        QVERIFY(filters->item(static_cast<int>(analysis::BoxFilter::Overflow))->isEnabled());
        QVERIFY(!driver.callDetails().contains("Pass"));
    }

    void anOlderFileColoursBothSidesAndLeadsToItsOwnProblems() {
        GraphDriver driver;
        const auto side = [](const char* marks) {
            QString nodes;
            for (const char* name : {"Module.a.Linear.forward.0", "Module.b.Linear.forward.0"})
                nodes +=
                    QString(
                        R"(,"%1":{"id":"%1","node_type":0,"upnode":"root","subnodes":[],"matched_node_link":["root","%1"],)"
                        R"("data":{%2},"input_data":{},"output_data":{"%1.output.0":{"type":"torch.Tensor",)"
                        R"("dtype":"torch.float32","shape":[2],"Max":1,"Min":0,"Mean":0.5,"Norm":1}}})")
                        .arg(name, name[7] == 'b' ? marks : "");
            return R"({"root":"root","node":{"root":{"id":"root","node_type":0,"upnode":"None","data":{},)"
                   R"("subnodes":["Module.a.Linear.forward.0","Module.b.Linear.forward.0"]})" +
                   nodes + "}}";
        };
        driver.scratch.write("old.vis", (R"({"NPU":)" + side(R"("precision_index":1)") + R"(,"Bench":)" +
                                         side("") + R"(,"task":"summary"})")
                                            .toStdString());
        driver.drop({driver.scratch.path("old.vis")});
        QVERIFY(driver.find<QLabel>("graphSummary")->text().contains("from the file"));
        driver.press(Qt::Key_N);
        QCOMPARE(driver.nameOf(driver.selected()), "Module.b.Linear.forward.0");
        QCOMPARE(driver.pictured().faceOf({driver.selected().box, 1}).own.recordedIndex, 1.0F);
    }

    void itSavesAsPngAndSvg() {
        GraphDriver driver;
        driver.graph().setAccessibleDescription("<a & b>");
        QCOMPARE(driver.graph().save(driver.scratch.path("图.png")), QString());
        QVERIFY(QImage(driver.scratch.path("图.png")).height() > 2 * driver.layout().shown().front().bottom);
        if (!widgets::Chart::savesSvg())
            QSKIP("this Qt has no Svg module");
        QCOMPARE(driver.graph().save(driver.scratch.path("图.svg")), QString());
        QFile file(driver.scratch.path("图.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::Characters)
                texts << xml.text().toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(texts.count("gelu.1"), 2);
        QVERIFY(texts.contains("<a & b>"));
        QVERIFY(file.seek(0) &&
                file.readAll().contains("font-family=\"" + driver.graph().fontInfo().family().toUtf8()));
    }
};

STEPSCOPE_SUITE(GraphViewTest);

} // namespace tests

#include "graph_view_test.moc"
