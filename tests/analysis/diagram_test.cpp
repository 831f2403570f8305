// The boxes of a graph: levels, folds, the worst that a box holds, and their layout.
#include "analysis/accuracy/dump_pairing.h"
#include "analysis/graph/diagram_builder.h"
#include "analysis/graph/levelling.h"
#include "analysis/graph/pictured_graph.h"
#include "model/diagram_layout.h"
#include "tests/support/small_graphs.h"
#include "tests/support/suite.h"

namespace tests {

class DiagramTest : public QObject {
    Q_OBJECT

    using Pictured = analysis::PicturedGraph;
    using Layout = model::DiagramLayout;

    static Pictured pictureOf(const model::DumpPtr& target, const model::DumpPtr& golden = {},
                              const analysis::Matching& matching = {},
                              std::optional<std::uint32_t> microBatch = {}) {
        model::Diagnostics diagnostics;
        const auto graph = std::make_shared<analysis::ComparedGraph>(
            analysis::graphOf(std::make_shared<analysis::Comparison>(
                analysis::judgePair(analysis::pairDumps(target, golden, matching, 1, diagnostics)))));
        return {graph, std::make_shared<model::Diagram>(analysis::diagramOf(*graph, microBatch))};
    }

    static model::DumpPtr dumpOf(const QString& calls, const QString& links) {
        return small::dump(small::callsNamed(calls), small::links(links));
    }

    // "name" for both sides, "target|golden" where they differ, "#count" for a fold, and children in
    // brackets.
    static QString outline(const Pictured& pictured, std::uint32_t box = 0, int depth = 99) {
        QStringList parts;
        const std::vector<model::Box>& boxes = pictured.diagram->boxes;
        for (std::uint32_t child = box + 1; child < boxes[box].end; child = boxes[child].end) {
            const QString target = small::shortName(pictured.nameOf({child, 0}));
            const QString golden =
                pictured.diagram->sides > 1 ? small::shortName(pictured.nameOf({child, 1})) : target;
            parts << (boxes[child].isFold() ? '#' + QString::number(boxes[child].faces[0].count)
                      : target == golden    ? target
                                            : target + '|' + golden) +
                         (pictured.diagram->hasChildren(child) && depth > 0
                              ? '(' + outline(pictured, child, depth - 1) + ')'
                              : "");
        }
        return parts.join(' ');
    }

    static QString numbered(const QString& pattern, int count) {
        QStringList names;
        for (int number = 0; number < count; ++number)
            names << pattern.arg(number);
        return names.join(' ');
    }

    // Against the trees: each node has one box, and the boxes around it on its side are its ancestors'.
    static void checkBoxes(const Pictured& pictured, model::Side side) {
        const model::Diagram& diagram = *pictured.diagram;
        const analysis::ModuleTree& tree = analysis::sideOf(*pictured.graph, side).tree;
        std::size_t nodes = 1;
        for (std::uint32_t box = 1; box < diagram.boxes.size(); ++box) {
            auto worst = model::RowLook::Tone::Plain;
            for (std::uint32_t inner = box; inner < diagram.boxes[box].end; ++inner)
                worst = std::max(worst, diagram.boxes[inner].faces[side].own.tone);
            QCOMPARE(diagram.boxes[box].faces[side].worst.tone, worst);
            const std::uint32_t node = diagram.boxes[box].faces[side].node;
            if (node == model::noIndex)
                continue;
            ++nodes;
            QCOMPARE(diagram.boxOfNode[side][node], box);
            std::uint32_t outer = diagram.boxes[box].parent;
            while (outer > 0 && diagram.boxes[outer].faces[side].node == model::noIndex)
                outer = diagram.boxes[outer].parent;
            QCOMPARE(outer > 0 ? diagram.boxes[outer].faces[side].node : 0, tree.nodes[node].parent);
            const std::uint32_t partner = pictured.factsOf({box, side})->partner;
            const analysis::GraphSide& other = analysis::sideOf(*pictured.graph, 1 - side);
            if (partner != model::noIndex && tree.nodes[node].parent == 0 &&
                other.tree.nodes[partner].parent == 0)
                QCOMPARE(diagram.boxOfNode[1 - side][partner], box);
        }
        QCOMPARE(nodes, tree.nodes.size());
        for (const model::BoxEdge& edge : diagram.edges[side])
            QVERIFY(edge.from != edge.to && diagram.boxes[edge.from].parent == edge.parent &&
                    diagram.boxes[edge.to].parent == edge.parent);
    }

    static void checkLayout(const Layout& layout, Random& random) {
        const model::Diagram& diagram = *layout.diagram();
        for (std::uint32_t box = 1; box < diagram.boxes.size(); ++box) {
            const std::uint32_t parent = diagram.boxes[box].parent;
            QCOMPARE(layout.placeOf(box) != nullptr, layout.placeOf(parent) && layout.isOpen(parent));
            QCOMPARE(layout.visibleFor(box), layout.placeOf(box) ? box : layout.visibleFor(parent));
        }
        const auto top =
            static_cast<double>(random.below(std::llround(layout.shown().front().bottom) + 20) - 10);
        const double bottom = top + static_cast<double>(random.below(200));
        std::vector<const model::PlacedBox*> reaching;
        for (const model::PlacedBox& a : layout.shown()) {
            if (a.bottom >= top && a.top <= bottom)
                reaching.push_back(&a);
            for (const model::PlacedBox* b = &a + 1; b != layout.shown().data() + layout.shown().size();
                 ++b) {
                const double title = a.box > 0 ? Layout::rowHeight : 0;
                QVERIFY(diagram.holds(a.box, b->box)
                            ? b->top > a.top + title && b->bottom < a.bottom && b->width < a.width
                            : b->top > a.bottom);
            }
        }
        QVERIFY(layout.within(top, bottom) == reaching);
    }

private Q_SLOTS:
    void boxesNeverOverlapAndStayInsideTheirParents() {
        for (std::uint64_t seed = 0; seed < 300 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const model::DumpPtr target = small::randomDump(random);
            const Pictured pictured = pictureOf(target, random.oneIn(4) ? target : small::randomDump(random));
            checkBoxes(pictured, 0);
            checkBoxes(pictured, 1);
            Layout layout(pictured.diagram);
            for (int change = 0; change < 8; ++change) {
                const auto box = static_cast<std::uint32_t>(random.index(pictured.diagram->boxes.size()));
                const bool open = !random.oneIn(3);
                random.oneIn(3) ? layout.reveal(box) : layout.setOpen(box, open, random.oneIn(3));
                checkLayout(layout, random);
            }
        }
    }

    void whatOneSideLacksKeepsItsPlace() {
        const Pictured pictured = pictureOf(
            dumpOf("add.0.f relu.0.f mul.0.f m.F0", "add.0.f<m.F0 relu.0.f<m.F0 mul.0.f<m.F0 m.F0"),
            dumpOf("add.0.f mul.0.f tanh.0.f m.F0", "add.0.f<m.F0 mul.0.f<m.F0 tanh.0.f<m.F0 m.F0"));
        QCOMPARE(outline(pictured), "m.F0(add.0.f relu.0.f| mul.0.f |tanh.0.f)");
        QCOMPARE(pictured.find(analysis::BoxFilter::Unmatched, {}),
                 (std::vector<model::BoxRef>{{3, 0}, {5, 1}}));
        QCOMPARE(pictured.find(analysis::BoxFilter::All, "MUL forward"),
                 (std::vector<model::BoxRef>{{4, 0}}));
    }

    void partnersStayLevelWhereOneSideWrapsThem() {
        const model::DumpPtr flat =
            dumpOf("add.0.f relu.0.f mul.0.f tanh.0.f", "add.0.f relu.0.f mul.0.f tanh.0.f m.B0");
        const model::DumpPtr wrapped = dumpOf("add.0.f relu.0.f mul.0.f w.F0 tanh.0.f",
                                              "add.0.f relu.0.f<w.F0 mul.0.f<w.F0 w.F0 tanh.0.f m.B0");
        const analysis::Matching byName{analysis::MatchBy::Name};
        QCOMPARE(outline(pictureOf(wrapped, flat, byName)), "add.0.f w.F0|(relu.0.f mul.0.f) tanh.0.f m.B0");
        QCOMPARE(outline(pictureOf(flat, wrapped, byName)), "add.0.f |w.F0(relu.0.f mul.0.f) tanh.0.f m.B0");
    }

    void runsAndRepeatedLayersFold() {
        const QString calls = "embed.F0 " + numbered("layers.%1.F0", 12) + ' ' + numbered("add.%1.f", 9) +
                              " head.F0 " + numbered("mul.%1.f", 7);
        const Pictured pictured = pictureOf(dumpOf(calls, calls));
        QCOMPARE(outline(pictured, 0, 0), "embed.F0 #12 #9 head.F0 " + numbered("mul.%1.f", 7));
        QVERIFY(QString::fromStdString(pictured.labelOf({2, 0})).startsWith("12 × layers"));
        const QString pairs = "embed.F0 " + numbered("conv.%1.F0 relu.%1.f", 5);
        QCOMPARE(outline(pictureOf(dumpOf(pairs, pairs)), 0, 0), "embed.F0 #10");
    }

    void aWideModuleIsFoldedIntoParts() {
        const Pictured pictured = pictureOf(
            dumpOf(numbered("add.%1.f", 10'000) + " m.F0", numbered("add.%1.f<m.F0", 10'000) + " m.F0"));
        QCOMPARE(outline(pictured, 0, 1), "m.F0(#2500 #2500 #2500 #2500)");
        std::vector<std::size_t> children(pictured.diagram->boxes.size());
        for (const model::Box& box : std::span(pictured.diagram->boxes).subspan(1))
            ++children[box.parent];
        QVERIFY(*std::ranges::max_element(children) <= analysis::mostBoxesInABox);
    }

    void aMicroBatchCanBeShownAlone() {
        const model::DumpPtr dump = dumpOf("m.F0 m.B0 m.F1 m.B1", "m.F0 m.B0 m.F1 m.B1");
        QCOMPARE(outline(pictureOf(dump, dump, {}, 1)), "m.F1 m.B1");
        QVERIFY(!pictureOf(dump, dump, {}, 1).boxOfPlace(0));
    }

    void whatWasOpenIsOpenInTheNextDiagram() {
        const QString links = "add.0.f<a.F0 a.F0 mul.0.f<b.F0 b.F0";
        Layout before(pictureOf(dumpOf("add.0.f a.F0 mul.0.f b.F0", links)).diagram);
        before.setOpen(3, true);
        const Layout after(
            pictureOf(dumpOf("relu.0.f add.0.f a.F0 mul.0.f b.F0", "relu.0.f " + links)).diagram, &before);
        QVERIFY(!after.isOpen(2) && after.isOpen(4));
    }
};

STEPSCOPE_SUITE(DiagramTest);

} // namespace tests

#include "diagram_test.moc"
