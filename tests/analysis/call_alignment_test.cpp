// Which call of the golden each call of the target meets, by alignment and by hand.
#include "analysis/accuracy/call_alignment.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"

namespace tests {

class CallAlignmentTest : public QObject {
    Q_OBJECT

    // Runs a model as the dumper sees it. Each call is labelled, so that its true partner is known.
    struct Run {
        QString prefix = "Module";
        QString dtype = "torch.float32";
        QStringList entries, structure, around, backward;
        QMap<QString, int> counts;
        QMap<QString, QString> names; // by label

        void record(const QString& name, const QString& label, double size, bool dumped = true) {
            structure << QString(R"("%1":"%2")").arg(name, around.value(around.size() - 1));
            if (!dumped)
                return;
            const QString values = small::tensor(QString::number(size), dtype);
            const QString back = QString(name).replace(".forward", ".backward");
            entries << small::call(name, values, small::tensor(QString::number(size * 1.5), dtype));
            backward << QString(R"("%1":{"input":[%2],"output":[%2]})").arg(back, values);
            names[label] = name;
            names[label + '\''] = back;
        }
        Run& api(const QString& stem, const QString& label, double size = 1) {
            record(QString("%1.%2.forward").arg(stem).arg(counts[stem]++), label, size);
            return *this;
        }
        Run& enter(const QString& stem) {
            around << QString("%1.%2.forward.%3").arg(prefix, stem).arg(counts[stem]++);
            return *this;
        }
        Run& leave(const QString& label = {}) { // without a label it is only in construct.json
            record(around.takeLast(), label, 1, !label.isEmpty());
            return *this;
        }
        Run& linear(const QString& path, const QString& label) {
            return enter(path + ".Linear").api("Functional.linear", label + "-api").leave(label);
        }
        // Its two parts differ only in their paths.
        Run& block(const QString& path, const QString& label, bool dumped = true, bool extra = false) {
            enter(path + ".Block");
            if (extra)
                linear(path + ".extra", label + "-extra").api("Tensor.add", label + "-extra-add", 9);
            linear(path + ".up", label + "-up").api("Tensor.add", label + "-add");
            return linear(path + ".down", label + "-down").leave(dumped ? label : QString());
        }
        model::DumpPtr dump() const {
            return small::dump(entries + QStringList(backward.rbegin(), backward.rend()),
                               structure.join(','));
        }
    };

    using Met = QMap<QString, QString>;

    // By their labels; a backward call's has an apostrophe.
    static Met meet(const Run& target, const Run& golden, const std::vector<analysis::HandPair>& pairs = {},
                    const model::NameMapping& mapping = {}) {
        const model::DumpPtr ours = target.dump();
        const model::DumpPtr theirs = golden.dump();
        model::Partners partners = analysis::alignCalls(*ours, *theirs, mapping);
        analysis::applyHandPairs(*ours, *theirs, pairs, partners, mapping);
        const auto labels = [](const Run& run, const model::Dump& dump) {
            QHash<QString, QString> byName;
            for (auto entry = run.names.begin(); entry != run.names.end(); ++entry)
                byName[entry.value()] = entry.key();
            QStringList ofValues;
            for (const model::DumpValue& value : dump.values)
                ofValues << byName[QString::fromUtf8(dump.strings[dump.calls[value.call].name])];
            return ofValues;
        };
        const QStringList ourLabels = labels(target, *ours);
        const QStringList theirLabels = labels(golden, *theirs);
        Met met;
        for (qsizetype index = 0; index < ourLabels.size(); ++index) {
            const std::uint32_t partner = partners[static_cast<std::size_t>(index)];
            if (partner != model::noIndex)
                met[ourLabels[index]] = theirLabels[partner];
        }
        std::erase(partners, model::noIndex);
        if (QSet<std::uint32_t>(partners.begin(), partners.end()).size() != std::ssize(partners))
            met["a golden value"] = "two partners";
        return met;
    }

    // The pairs that should not be, and those that should be and are not. `renamed` is in the golden's
    // labels.
    static QString mistakes(Met met, const Run& target, const Run& golden, const QString& only = {},
                            const QString& renamed = {}) {
        QStringList wrong;
        for (const QString& label : target.names.keys()) {
            const QString other = renamed.isEmpty() ? label : renamed + label.mid(only.size());
            const QString got = met.take(label);
            if (label.startsWith(only) && got != (golden.names.contains(other) ? other : QString()))
                wrong << label + '>' + got;
        }
        return (wrong + met.keys()).mid(0, 12).join(' ');
    }
    static QString mistakes(const Run& target, const Run& golden, const model::NameMapping& mapping = {}) {
        return mistakes(meet(target, golden, {}, mapping), target, golden);
    }
    static qsizetype pairedAmong(const Met& met, const QString& start) {
        return met.keys().filter(QRegularExpression('^' + start)).size();
    }

private Q_SLOTS:
    void anInsertedOrRemovedCallShiftsNothing() {
        const Run plain = Run().block("layers.0", "a").block("layers.1", "b").block("layers.2", "c");
        const Run more =
            Run().block("layers.0", "a").block("layers.1", "b", true, true).block("layers.2", "c");
        QCOMPARE(mistakes(plain, plain), "");
        QCOMPARE(mistakes(more, plain), "");
        QCOMPARE(mistakes(plain, more), "");
        QCOMPARE(mistakes(Run().block("layers.0", "a").block("layers.2", "c"), plain), "");
    }

    void numbersInNamesDoNotCount() {
        Run later;
        later.counts = {{"Functional.linear", 7}, {"Tensor.add", 1}, {"a.Block", 3}, {"a.up.Linear", 3}};
        QCOMPARE(mistakes(later.block("a", "a").block("b", "b"), Run().block("a", "a").block("b", "b")), "");
    }

    void modulesThatRunInAnotherOrderStillMeet() {
        const Run target = Run().linear("q", "q").linear("k", "k").linear("v", "v").block("mlp", "m");
        QCOMPARE(mistakes(target, Run().linear("v", "v").linear("q", "q").linear("k", "k").block("mlp", "m")),
                 "");
        QCOMPARE(mistakes(target, Run().block("mlp", "m").linear("k", "k").linear("q", "q").linear("v", "v")),
                 "");
    }

    void backwardCallsGoByTheirForwardCalls() {
        Run target = Run().api("Torch.relu", "a", 1).api("Torch.relu", "b", 2).api("Torch.relu", "c", 3);
        Run golden = target;
        std::ranges::reverse(target.backward);
        QCOMPARE(mistakes(target, golden), "");
        // An inserted call and a removed one look alike.
        const auto around = [](Run run) { return run.api("Torch.exp", "x").api("Torch.log", "y", 5); };
        QCOMPARE(mistakes(around(Run().api("Torch.relu", "new", 9)), around({}).api("Torch.relu", "old", 20)),
                 "");
        // Only the backward pass was dumped.
        target = golden;
        target.entries.clear();
        QCOMPARE(meet(target, golden), Met({{"a'", "a'"}, {"b'", "b'"}, {"c'", "c'"}}));
    }

    void longRunsWithoutModulesStayAligned() {
        const QStringList layer{"Functional.layer_norm", "Functional.linear", "Torch.matmul", "Tensor.add",
                                "Functional.linear",     "Functional.gelu",   "Tensor.add"};
        // Single calls, and stretches longer than any window. Whole layers show only in the numbers.
        for (const int stretch : {1, 3, 40, 200, 7, 210}) {
            Random random(static_cast<std::uint64_t>(stretch));
            std::array<Run, 2> runs;
            for (int i = 0; i < 1200; ++i) {
                const double size = std::pow(1.1, random.below(300));
                for (Run& run : runs)
                    run.api(layer[i % 7], QString::number(i), size);
                for (int more = 0; (stretch % 7 == 0 ? i : i % 400) == 200 && more < stretch; ++more)
                    runs.at(i / 400 % 2)
                        .api(stretch % 20 == 0 ? layer[more % 3] + "_other" : layer[(i + 1 + more) % 7],
                             QString("%1+%2").arg(i).arg(more), std::pow(0.9, 1 + random.below(300)));
            }
            const QString name = QString::number(stretch) + ": ";
            QCOMPARE(name + mistakes(runs[0], runs[1]), name);
            QCOMPARE(name + mistakes(runs[1], runs[0]), name);
        }
    }

    void mindSporeMeetsPyTorch() {
        Run mindSpore{"Cell", "Float32"};
        mindSpore.api("Primitive.cast.Cast", "cast", 40)
            .enter("fc.Dense")
            .api("Functional.dense", "dense", 2);
        mindSpore.leave("fc").api("Mint.add", "add", 3).api("Primitive.matmul.MatMul", "matmul", 4);
        Run torch;
        torch.enter("fc.Linear").api("Functional.linear", "dense", 2).leave("fc");
        torch.api("Tensor.__add__", "add", 30).api("Torch.matmul", "matmul", 50);
        QCOMPARE(mistakes(mindSpore, torch), "");
        QCOMPARE(mistakes(torch, mindSpore), "");
    }

    void mappingsRenameCallsAndTheModulesAroundThem() {
        Run target = Run().enter("new.Mix").api("Torch.exp", "new-exp").leave("new");
        target.enter("mine.Mix").api("Torch.exp", "exp").leave("mix").api("NPU.fast", "act", 5);
        const Run golden =
            Run().enter("yours.Mix").api("Torch.exp", "exp").leave("mix").api("Torch.slow", "act");
        QVERIFY(!meet(target, golden).contains("act"));
        QCOMPARE(mistakes(target, golden,
                          {.apis = std::vector<model::ApiMapping>{{"NPU.fast", "Torch.slow"}},
                           .cells = model::NamePairs{{"mine", "yours"}}}),
                 "");
    }

    void valuesPairByPlaceAndThenByShape() {
        const QString one = small::tensor();
        const model::DumpPtr target =
            small::dump({small::call("Torch.add.0.forward", one, one, R"("alpha":2,"other":)" + one)});
        const model::DumpPtr golden = small::dump({small::call("Torch.add.0.forward", one + ',' + one)});
        QCOMPARE(analysis::alignCalls(*target, *golden), model::Partners({0, model::noIndex, 1, 2}));
    }

    void aHandPairTakesItsBackwardCallsAndFreesWhatItDisplaces() {
        const Run golden = Run().api("Torch.exp", "a").api("Torch.log", "b");
        const analysis::HandPair crossed{"Torch.exp.0.forward", "Torch.log.0.forward"};
        const analysis::HandPair alone{"Torch.exp.0.forward", ""};
        Run target = golden;
        QCOMPARE(meet(target, golden, {crossed}), Met({{"a", "b"}, {"a'", "b'"}}));
        QCOMPARE(meet(target, golden, {alone}), Met({{"b", "b"}, {"b'", "b'"}}));
        QCOMPARE(meet(target, golden, {crossed, alone}), Met());
        QCOMPARE(meet(target, golden, {alone, crossed}), Met({{"a", "b"}, {"a'", "b'"}}));
        QCOMPARE(meet(target, golden, {{"Torch.exp.0.backward", "Torch.log.0.backward"}}),
                 Met({{"a", "a"}, {"b", "b"}, {"a'", "b'"}}));
        QCOMPARE(
            meet(target, golden, {{"none", "Torch.log.0.forward"}, {"Torch.exp.0.forward", "none", true}}),
            meet(target, golden));
        target.backward.removeFirst();
        QCOMPARE(meet(target, golden, {crossed}), Met({{"a", "b"}}));
    }

    void aHandPairOfModulesMayTakeTheirChildren() {
        for (const int dumped : {0, 1, 2, 3}) {
            Run target = Run().enter("net.Net").block("net.x", "x", (dumped & 1) != 0, true);
            target.block("net.y", "y").leave("net");
            Run golden = Run().enter("net.Net").block("net.x", "x");
            golden.block("net.y", "y", (dumped & 2) != 0).leave("net");
            const analysis::HandPair pair{"Module.net.x.Block.forward.0", "Module.net.y.Block.forward.0",
                                          true};
            const Met met = meet(target, golden, {pair});
            QCOMPARE(mistakes(met, target, golden, "x", "y"), "");
            QCOMPARE(mistakes(met, target, golden, "net"), "");
            QCOMPARE(pairedAmong(met, "y-"), 0);
            QCOMPARE(meet(target, golden, {{pair.target, pair.golden}}).value("x-up"), "x-up");

            const Met freed = meet(target, golden, {pair, {pair.target, "", true}});
            QCOMPARE(pairedAmong(freed, "x"), 0);
            QCOMPARE(freed.value("net'"), "net'");
            const analysis::HandPair all{"Module.net.Net.forward.0", "Module.net.Net.forward.0", true};
            QCOMPARE(meet(target, golden, {pair, all}), meet(target, golden));
            QCOMPARE(meet(target, golden, {{all.target, "", true}}), Met());
        }
    }

    void aHandPairOfBackwardModulesLeavesTheForwardPass() {
        const Run run = Run().block("x", "x").block("y", "y");
        const Met met = meet(run, run, {{"Module.x.Block.backward.0", "Module.y.Block.backward.0", true}});
        QCOMPARE(met.value("x'") + met.value("x-down-api'") + met.value("x-down-api"),
                 "y'y-down-api'x-down-api");
        QVERIFY(!met.contains("y-down-api'"));
    }

    void aCycleOfParentsEnds() {
        Run run = Run().block("x", "x");
        run.structure << R"("Module.x.Block.forward.0":"Module.x.up.Linear.forward.0")";
        QCOMPARE(meet(run, run, {{"Module.x.up.Linear.forward.0", "", true}}), Met());
    }
};

STEPSCOPE_SUITE(CallAlignmentTest);

} // namespace tests

#include "call_alignment_test.moc"
