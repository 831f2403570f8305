// Pairing rows by name, fuzzily and under mappings.
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"

#include <deque>

namespace tests {

class NameMatchingTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t none = model::noIndex;
    using Rows = model::Partners;

    static Rows match(const QStringList& target, const QStringList& golden,
                      const model::NameMapping& mapping = {}) {
        return analysis::matchByName(*small::dump(small::calls(target)), *small::dump(small::calls(golden)),
                                     mapping);
    }

    // With real queues, searched from end to end.
    static analysis::FuzzyMatches naiveFuzzy(const QString& target, const QString& golden) {
        analysis::FuzzyMatches matches{Rows(static_cast<std::size_t>(target.size()), none),
                                       static_cast<std::size_t>(target.size())};
        std::deque<std::uint32_t> ours;
        std::deque<std::uint32_t> theirs;
        for (std::uint32_t round = 0; round < std::max(target.size(), golden.size()); ++round) {
            if (round < target.size()) {
                ours.push_back(round);
                --matches.lostRows;
            }
            if (round < golden.size())
                theirs.push_back(round);
            if (ours.empty() || theirs.empty())
                break;
            auto own = ours.end() - 1;
            auto other =
                std::ranges::find_if(theirs, [&](std::uint32_t row) { return golden[row] == target[*own]; });
            if (other == theirs.end()) {
                --other;
                own = std::ranges::find_if(ours,
                                           [&](std::uint32_t row) { return target[row] == golden[*other]; });
            }
            if (own == ours.end())
                continue;
            matches.partners[*own] = *other;
            ours.erase(ours.begin(), own + 1);
            theirs.erase(theirs.begin(), other + 1);
        }
        return matches;
    }

private Q_SLOTS:
    void backwardCallsPairInOrderOfExecution() {
        QCOMPARE(match({"Torch.add.1.forward", "Torch.add.2.forward", "Torch.add.2.backward",
                        "Module.a2.A.backward.2"},
                       {"Torch.add.0.forward", "Torch.add.1.forward", "Module.a2.A.backward.10",
                        "Torch.add.1.backward"}),
                 (Rows{1, none, 3, 2}));
    }

    void dtypesMustBeOfOneFamily() {
        const auto pairs = [](const QString& ours, const QString& theirs,
                              const model::NameMapping& mapping = {}) {
            const auto one = [](const QString& dtype) {
                return small::dump({small::call("Tensor.add.0.forward", {}, small::tensor("1.0", dtype))});
            };
            return analysis::matchByName(*one(ours), *one(theirs), mapping) == Rows{0};
        };
        QVERIFY(pairs("torch.bfloat16", "torch.float32") && pairs("Float16", "BFloat16"));
        QVERIFY(!pairs("torch.float64", "torch.float32") && !pairs("Int32", "Int64"));
        QVERIFY(pairs("Float64", "torch.float16") && pairs("UInt8", "torch.int64") &&
                pairs("Bool", "torch.bool"));
        QVERIFY(!pairs("Int32", "torch.float32"));
        QVERIFY(pairs("Int32", "torch.float32", {.data = model::NamePairs()}));
    }

    void fuzzyMatchingEqualsTheNaiveSearch() {
        Random random(4);
        for (int trial = 0; trial < 60; ++trial) {
            std::array<QString, 2> letters;
            std::array<model::DumpPtr, 2> dumps;
            for (std::size_t side = 0; side < 2; ++side) {
                QStringList names;
                for (std::int64_t left = 1 + random.below(14); left > 0; --left) {
                    letters[side] += QChar('a' + static_cast<int>(random.below(4)));
                    names << QString("Torch.%1.%2.forward").arg(letters[side].back()).arg(left);
                }
                dumps[side] = small::dump(small::calls(names));
            }
            const analysis::FuzzyMatches found = analysis::matchFuzzily(*dumps[0], *dumps[1]);
            QCOMPARE(found.partners, naiveFuzzy(letters[0], letters[1]).partners);
            QCOMPARE(found.lostRows, naiveFuzzy(letters[0], letters[1]).lostRows);
        }
    }

    void fuzzyMatchingIgnoresAModulesClass() {
        const auto fuzzy = [](const QString& golden) {
            return analysis::matchFuzzily(*small::dump(small::calls({"Module.a.A.forward.0"})),
                                          *small::dump(small::calls({golden})))
                .partners;
        };
        QCOMPARE(fuzzy("Module.a.B.forward.0"), Rows{0});
        QCOMPARE(fuzzy("Module.a.A.forward.1"), Rows{none});
    }

    void stemsTranslate() {
        for (const auto& [from, to] :
             std::map<std::string, std::string>{{"Mint.tanh", "Torch.tanh"},
                                                {"MintFunctional.gelu", "Functional.gelu"},
                                                {"Functional.abs", "Torch.abs"},
                                                {"Functional.zeros_like", "Torch.zeros_like"},
                                                {"Functional.relu", "Functional.relu"},
                                                {"Functional.dense", "Functional.linear"},
                                                {"Tensor.asnumpy", "Tensor.numpy"},
                                                {"Cell.fc.Dense", "Module.fc.Dense"},
                                                {"Primitive.Add", "Primitive.Add"}})
            QCOMPARE(analysis::pytorchStem(from), to);
        const model::NameMapping mapping{.apis = std::vector<model::ApiMapping>{{"Mint.a", "Torch.b"}},
                                         .cells =
                                             model::NamePairs{{"Dense", "Linear"}, {"x.Dense", "y.Conv"}}};
        QCOMPARE(analysis::mappedStem("Mint.a", mapping), "Torch.b");
        QCOMPARE(analysis::mappedStem("Mint.ab", mapping), "Mint.ab");
        QCOMPARE(analysis::mappedStem("Cell.fc.Dense", mapping), "Cell.fc.Linear");
        QCOMPARE(analysis::mappedStem("Cell.x.Dense", mapping), "Cell.y.Conv");
    }

    void apiEntriesPairPositions() {
        const QString three = small::tensor() + ',' + small::tensor() + ',' + small::tensor();
        const model::DumpPtr target =
            small::dump({small::call("Mint.a.0.forward", three), small::call("Mint.c.0.forward")});
        const model::DumpPtr golden =
            small::dump({small::call("Torch.b.0.forward", three), small::call("Torch.c.0.forward")});
        const std::vector<model::ApiMapping> entries{
            {"Mint.a", "Torch.b", {model::NamePairs{{"0", "1"}, {"1", "0"}}}}, {"Mint.c", "Torch.absent"}};
        QCOMPARE(analysis::matchByName(*target, *golden, {.apis = entries}), (Rows{1, 0, none, 3, 4}));
    }

    void cellsAndRowsAreRenamed() {
        const QStringList target{"Cell.fc.Dense.forward.0", "Cell.act.ReLU.forward.0",
                                 "Tensor.add.0.forward"};
        const QStringList golden{"Tensor.add.0.forward", "Module.fc.Linear.forward.0",
                                 "Module.act.ReLU.forward.0"};
        QCOMPARE(match(target, golden, {.cells = model::NamePairs()}), (Rows{none, 2, 0}));
        QCOMPARE(match(target, golden, {.cells = model::NamePairs{{"Dense", "Linear"}}}), (Rows{1, 2, 0}));
        QCOMPARE(match(target, golden,
                       {.data = model::NamePairs{{"Cell.fc.Dense.forward.0.output.0",
                                                  "Module.act.ReLU.forward.0.output.0"}}}),
                 (Rows{2, none, 0}));
    }

    void layersPairByScope() {
        const model::DumpPtr target = small::dump(
            small::calls({"Tensor.add.0.forward", "Tensor.add.1.forward", "Tensor.sum.0.forward",
                          "Cell.net.layers.8.attn.Attn.forward.0", "Cell.net.layers.8.Layer.forward.0",
                          "Cell.net.ParallelTransformer.forward.0"}),
            R"("Tensor.add.1.forward":"Cell.net.layers.8.attn.Attn.forward.0",
               "Tensor.sum.0.forward":"Cell.net.layers.8.attn.Attn.forward.0")",
            R"("Tensor.sum.0.forward":["File msprobe/wrap.py, line 1, in call, \n ApiTemplate",
               "File site-packages/torch/a.py, line 2, in inner, \n x", "File site-packages/torch/a.py, line 3, in norm, \n x",
               "File model.py, line 4, in forward, \n x"])");
        const model::DumpPtr golden = small::dump(
            small::calls({"Tensor.add.0.forward", "Torch.total.0.forward",
                          "Module.m.layers.0.self.att.A.forward.0", "Module.m.layers.0.L.forward.0",
                          "Module.m.ParallelTransformer.forward.0"}),
            R"("Tensor.add.0.forward":"Module.m.layers.0.self.att.A.forward.0",
               "Torch.total.0.forward":"Module.m.layers.0.self.att.A.forward.0")");
        const std::map<std::string, model::NamePairs> layers{
            {"TopLayer", {{"net", "m"}}},
            {"Layer", {{"attn", "self.att(A)"}}},
            {"Attn", {{"norm.sum", "total"}, {"norm", "x"}}}};
        QCOMPARE(analysis::matchByName(*target, *golden, {.layers = layers}), (Rows{none, 0, 1, 2, 3, 4}));
    }
};

STEPSCOPE_SUITE(NameMatchingTest);

} // namespace tests

#include "name_matching_test.moc"
