// The hierarchy of one dump: its order, its repairs, and what is made where it has none.
#include "tests/support/small_graphs.h"
#include "tests/support/suite.h"

namespace tests {

class ModuleTreeTest : public QObject {
    Q_OBJECT

    using Tree = analysis::ModuleTree;

    static Tree treeOf(const QString& calls, const QString& links = {}, const QString& stacks = {}) {
        return analysis::moduleTreeOf(small::dump(small::callsNamed(calls), small::links(links), stacks));
    }

    // "a.F0(relu.0.f) add.0.f". Groups go by their labels.
    static QString outline(const Tree& tree, std::uint32_t node = 0) {
        QStringList children;
        for (std::uint32_t child = node + 1; child < tree.nodes[node].end; child = tree.nodes[child].end) {
            const QString inner = outline(tree, child);
            children << (tree.nodes[child].kind == analysis::NodeKind::Group
                             ? QString::fromStdString(analysis::nodeLabel(tree, child))
                             : small::shortName(tree.nameOf(child))) +
                            (inner.isEmpty() ? "" : '(' + inner + ')');
        }
        return node == 0 && !small::flawIn(tree).isEmpty() ? small::flawIn(tree) : children.join(' ');
    }

    static QString microBatches(const Tree& tree) {
        QString numbers;
        for (std::size_t node = 1; node < tree.nodes.size(); ++node)
            numbers += QString::number(tree.nodes[node].microBatch);
        return numbers + " of " + QString::number(tree.microBatches);
    }

    // Frames are "file:line:function:code", innermost first.
    static QString stack(const QString& names, const QStringList& frames) {
        QStringList texts;
        for (const QString& frame : frames)
            texts << QString(R"("File %1, line %2, in %3, \n %4")")
                         .arg(frame.section(':', 0, 0), frame.section(':', 1, 1), frame.section(':', 2, 2),
                              frame.section(':', 3));
        QStringList members;
        for (const QString& name : names.split(' '))
            members << QString(R"("%1":[%2])").arg(small::longName(name), texts.join(','));
        return members.join(',');
    }

    static bool says(const Tree& tree, const std::string& file, const std::string& words) {
        return std::ranges::any_of(tree.diagnostics, [&](const model::Diagnostic& said) {
            return said.file.ends_with(file) && said.message.find(words) != std::string::npos;
        });
    }

private Q_SLOTS:
    void hierarchy_data() {
        QTest::addColumn<QString>("calls");
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("wanted");
        QTest::newRow("names without calls keep their turn")
            << "relu.0.f a.b.F0 add.0.f a.F0 relu.1.f"
            << "view.0.f relu.0.f<a.b.F0 a.F0 a.b.F0<a.F0 view.1.f<a.F0 add.0.f<a.F0 view.2.f<e.F0 e.F0 "
               "relu.1.f"
            << "view.0.f a.F0(a.b.F0(relu.0.f) view.1.f add.0.f) e.F0(view.2.f) relu.1.f";
        QTest::newRow("the order of return counts") << "b.F0 a.F0"
                                                    << "a.F0 b.F0"
                                                    << "b.F0 a.F0";
        QTest::newRow("a backward call without a parent") << "relu.0.f a.F0 a.B0 relu.0.b"
                                                          << "relu.0.f<a.F0 a.F0 a.B0 relu.0.b"
                                                          << "a.F0(relu.0.f) a.B0(relu.0.b)";
        QTest::newRow("backward modules after an in-place layer")
            << "e.F0 a.b.F0 a.c.F0 a.F0 a.c.B0 a.b.B0 a.B0 e.B0"
            << "e.F0 a.F0 a.b.F0<a.F0 a.c.F0<a.F0 a.B0 a.c.B0<a.B0 a.b.B0<a.c.B0 e.B0<a.B0"
            << "e.F0 a.F0(a.b.F0 a.c.F0) a.B0(a.c.B0 a.b.B0) e.B0";
        QTest::newRow("parents that are no keys") << "relu.0.f"
                                                  << "a.F0 a.F1 relu.0.f<a.b.c.F1 add.0.f<x.y.F0"
                                                  << "a.F0 a.F1(a.b.c.F1(relu.0.f)) x.y.F0(add.0.f)";
        QTest::newRow("gradients, listed early or without a backward call")
            << "a.F0 a.G0 a.F1 a.B1 relu.0.b a.B0 a.b.G0 e.G0"
            << "a.F0 a.F1 relu.0.b<a.B1 a.B1 a.B0"
            << "a.F0 a.F1 a.B1(relu.0.b a.G0) a.B0(a.b.G0) e.G0";
        QTest::newRow("modules without construct.json") << "a.b.F0 add.0.f a.c.F0 a.F0 a.b.F1 a.F1"
                                                        << ""
                                                        << "a.F0(a.b.F0 a.c.F0(add.0.f)) a.F1(a.b.F1)";
        QTest::newRow("the root by its name") << "a.F0"
                                              << "a.F0<DefaultModel"
                                              << "a.F0";
    }
    void hierarchy() {
        QFETCH(QString, calls);
        QFETCH(QString, links);
        QTEST(outline(treeOf(calls, links)), "wanted");
    }

    void apisWithoutParentsFollowTheirTensors() {
        const auto step = [](const char* name, const char* in, const char* out) {
            return small::call(small::longName(name), small::tensor(in), small::tensor(out));
        };
        const Tree tree = analysis::moduleTreeOf(small::dump(
            {step("add.0.f", "1.5", "2.5"), step("mul.0.f", "2.5", "3.5"), step("relu.0.f", "3.5", "4.5"),
             step("a.b.F0", "2.5", "4.5"), step("add.1.f", "4.5", "5.5"), step("a.F0", "2.5", "5.5")}));
        QCOMPARE(outline(tree), "add.0.f a.F0(a.b.F0(mul.0.f relu.0.f) add.1.f)");
    }

    void recomputationMovesIntoTheBackwardPass() {
        const QString calls = "a.b.F0 a.F0 a.b.F1 a.b.B1 a.B0";
        const QString links = "a.F0 a.b.F0<a.F0 a.B0 a.b.F1 a.b.B1";
        for (const QStringList& frames :
             {QStringList{"/x/torch/utils/checkpoint.py:1:recompute_fn:"},
              QStringList{"/x/random.py:1:backward:", "/x/torch/autograd/function.py:2:apply:"}}) {
            const Tree tree = treeOf(calls, links, stack("a.b.F1", frames));
            QCOMPARE(outline(tree), "a.F0(a.b.F0) a.B0(a.b.F1 a.b.B1)");
            QCOMPARE(tree.microBatches, 1U);
        }
        QCOMPARE(outline(treeOf(calls, links, stack("a.b.F1", {"/x/train.py:1:backward:"}))),
                 "a.F0(a.b.F0) a.b.F1 a.b.B1 a.B0");
    }

    void microBatchesBeginWithAForwardModule() {
        QCOMPARE(microBatches(treeOf("a.F0 e.F0 a.B0 add.0.f relu.0.f a.F1 a.B1",
                                     "a.F0 e.F0 a.B0 add.0.f relu.0.f<a.F1 a.F1 a.B1")),
                 "0000111 of 2");
    }

    void megatronNumbersItsMicroBatches() {
        const auto dump = small::dump(small::callsNamed("add.0.f a.F0 a.F1 a.B0 a.B1 a.G0 add.1.f"),
                                      R"("Torch.add.0.forward":[null,-1],"Module.a.Net.forward.0":[null,0],
            "Torch.view.0.forward":["Module.a.Net.forward.1",1],"Module.a.Net.forward.1":[null,1],
            "Module.a.Net.backward.0":[null,0],"Module.a.Net.backward.1":[null,1.0],
            "Torch.add.1.forward":[null,99999999999],"megatron_micro_step_number":1)");
        const Tree tree = analysis::moduleTreeOf(dump);
        QCOMPARE(outline(tree), "add.0.f a.F0 a.F1(view.0.f) a.B0 a.B1(a.G0) add.1.f");
        QCOMPARE(microBatches(tree), "00110111 of 2");
        QVERIFY(says(tree, "construct.json", "Torch.add.1.forward is too large"));
    }

    void oddEntriesKeepTheirNames() {
        const Scratch folder;
        QVERIFY(small::dump(folder, small::callsNamed("a.F0"), R"("x":5,"y":{"p":"x"},"z":["x"],"w":[])")
                    ->microSteps.empty());
        model::Diagnostics diagnostics;
        const auto dump = importers::msprobe::readDump(folder.path("dump.json"), diagnostics);
        QCOMPARE(outline(analysis::moduleTreeOf(dump)), "x(z) y w a.F0");
        QCOMPARE(diagnostics.size(), 1U);
        QCOMPARE(diagnostics[0].count, 4);
    }

    void cyclesAreCut() {
        const Tree tree =
            treeOf("relu.0.f a.b.F0 a.F0 e.F0", "relu.0.f<a.b.F0 a.b.F0<a.F0 a.F0<a.b.F0 e.F0<e.F0");
        QCOMPARE(outline(tree), "a.F0(a.b.F0(relu.0.f)) e.F0");
        QVERIFY(says(tree, "construct.json", "Module.a.Net.forward.0 form a cycle"));
        QCOMPARE(tree.diagnostics.at(0).count, 2);
    }

    void repeatedNamesAreToldApart() {
        const Tree tree = treeOf("e.F0 relu.0.f relu.0.f a.F0", "e.F0 relu.0.f<e.F0 relu.0.f<a.F0 a.F0");
        QCOMPARE(outline(tree), "e.F0 a.F0(relu.0.f relu.0.f (2))");
        QVERIFY(says(tree, "construct.json", "more than once"));
        QVERIFY(says(tree, "dump.json", "is taken"));
    }

    void aDeepHierarchyIsFlattened() {
        QString links = "m0.F0";
        for (int depth = 1; depth < 10000; ++depth)
            links += QString(" m%1.F0<m%2.F0").arg(depth).arg(depth - 1);
        const Tree tree = treeOf("m9999.F0", links);
        QCOMPARE(small::flawIn(tree), "");
        QCOMPARE(tree.nodes.back().parent, analysis::deepestNode - 1);
        QVERIFY(says(tree, "construct.json", "m200.Net.forward.0 is nested more than 200 levels"));
    }

    void withoutStacksThereArePasses() {
        const Tree tree = treeOf("add.0.f relu.0.f relu.0.b sum.0.f add.0.b add.1.f add.1.b mul.0.f");
        QCOMPARE(outline(tree),
                 "Forward pass 0(add.0.f relu.0.f) Backward pass 0(relu.0.b sum.0.f add.0.b) "
                 "Forward pass 1(add.1.f) Backward pass 1(add.1.b) After the backward pass(mul.0.f)");
        QCOMPARE(microBatches(tree), "0000000111111 of 2");
        QVERIFY(tree.diagnostics.empty());
    }

    void stacksGiveGroups() {
        const QString torch = "/v/site-packages/torch/nn/module.py:9:_call_impl:";
        const QString start = "/p/run.py:1:<module>:main()";
        const QStringList outer{torch, "/p/run.py:5:main:x = self.layers[i](x)", start};
        const QString stacks =
            stack("relu.0.f relu.1.f", QStringList{torch, "/p/net.py:2:forward:"} + outer) + ',' +
            stack("add.0.f add.1.f", QStringList{"/p/net.py:8:mix:", "/p/net.py:3:forward:"} + outer) + ',' +
            stack("sum.0.f", {"/p/run.py:6:main:", start});
        const Tree tree =
            treeOf("relu.0.f add.0.f relu.1.f add.1.f sum.0.f sum.0.b add.1.b relu.1.b relu.0.b", {}, stacks);
        QCOMPARE(outline(tree),
                 "Forward pass(layers.0 · run.py:5(relu.0.f mix.0 · net.py:3(add.0.f)) "
                 "layers.1 · run.py:5(relu.1.f mix.1 · net.py:3(add.1.f)) sum.0.f) "
                 "Backward pass(sum.0.b layers.1 · run.py:5(mix.1 · net.py:3(add.1.b) relu.1.b) "
                 "layers.0 · run.py:5(relu.0.b))");
        QCOMPARE(analysis::nodeLikeness(tree, 2), analysis::nodeLikeness(tree, tree.nodes[2].end));
        QCOMPARE(analysis::passOf(tree, tree.nodes.back().parent), model::Pass::Backward);
    }

    void labelsLeaveOutWhatTheParentSays() {
        const Tree tree = treeOf("conv2d.7.f a.layers.2.F0 a.F0 a.G0 a.B0",
                                 "conv2d.7.f<a.layers.2.F0 a.F0 a.layers.2.F0<a.F0 conv2d.7.b<a.B0 a.B0");
        QStringList texts;
        for (std::uint32_t node = 1; node < tree.nodes.size(); ++node)
            texts << QString::fromStdString(analysis::nodeLabel(tree, node) + '|' +
                                            analysis::nodeLikeness(tree, node));
        QCOMPARE(texts, (QStringList{"a · Net|a · Net", "layers.2 · Net|layers · Net", "conv2d.7|conv2d",
                                     "a · Net (backward)|a · Net (backward)", "conv2d.7|conv2d",
                                     "parameter gradients|parameter gradients"}));
    }

    void aGraphFileIsTakenAsItIs() {
        const auto dump = small::dump(small::callsNamed("relu.0.f a.F0 a.B0 relu.0.b add.0.f"));
        dump->graph.emplace();
        const auto add = [&](const char* name, const char* parent, std::uint32_t microStep) {
            dump->graph->nodes.push_back({dump->strings.intern(small::longName(name).toStdString()),
                                          dump->strings.intern(small::longName(parent).toStdString()), 0,
                                          microStep});
        };
        add("relu.0.b", "", 2);
        add("a.B0", "", 2);
        add("relu.0.f", "a.F0", 1);
        add("a.F0", "", 1);
        add("e.F0", "e.F0", 0);
        add("view.0.f", "lost", 1);
        const Tree tree = analysis::moduleTreeOf(dump);
        QCOMPARE(outline(tree), "relu.0.b a.B0 a.F0(relu.0.f) e.F0 add.0.f lost(view.0.f)");
        QCOMPARE(microBatches(tree), "22110011 of 3");
        QVERIFY(says(tree, "dump.json", "cycle"));
        QVERIFY(says(tree, "dump.json", "lost is named as a parent"));
    }
};

STEPSCOPE_SUITE(ModuleTreeTest);

} // namespace tests

#include "module_tree_test.moc"
