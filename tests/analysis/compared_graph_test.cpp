// Partners, verdicts, overflow levels and edges on the nodes, and the peers of communication calls.
#include "analysis/accuracy/dump_pairing.h"
#include "analysis/graph/compared_graph.h"
#include "analysis/graph/peers.h"
#include "tests/support/small_graphs.h"
#include "tests/support/suite.h"

namespace tests {

class ComparedGraphTest : public QObject {
    Q_OBJECT

    using Graph = analysis::ComparedGraph;
    using Verdict = analysis::Verdict;
    static constexpr std::uint32_t none = model::noIndex;

    static Graph graphOf(const model::DumpPtr& target, const model::DumpPtr& golden = {},
                         const analysis::Matching& matching = {}) {
        model::Diagnostics diagnostics;
        return analysis::graphOf(std::make_shared<analysis::Comparison>(analysis::judgePair(
                                     analysis::pairDumps(target, golden, matching, 1, diagnostics))),
                                 2);
    }

    static std::shared_ptr<model::Dump> dumpOf(const QString& calls, const QString& links = {}) {
        return small::dump(small::callsNamed(calls), small::links(links));
    }

    static QString step(const QString& name, const QString& in, const QString& out) {
        const auto tensor = [](const QString& text) {
            return text.startsWith('{') ? text : small::tensor(text);
        };
        return small::call(small::longName(name), tensor(in), tensor(out));
    }

    // The target's nodes: "name" for a partner of the same name, "name=other", or "name=" for none.
    static QString pairsIn(const Graph& graph) {
        QStringList pairs;
        for (std::uint32_t node = 1; node < graph.target.facts.size(); ++node) {
            const std::uint32_t partner = graph.target.facts[node].partner;
            const QString own = small::shortName(graph.target.tree.nameOf(node));
            const QString other = partner != none ? small::shortName(graph.golden.tree.nameOf(partner)) : "";
            pairs << (own == other ? own : own + '=' + other);
        }
        return pairs.join(' ');
    }

    static QString edgesIn(const QStringList& entries, const QString& links = {}) {
        const Graph graph = graphOf(small::dump(entries, small::links(links)));
        QStringList edges;
        for (const analysis::InferredEdge edge : graph.target.edges)
            edges << small::shortName(graph.target.tree.nameOf(edge.from)) + '>' +
                         small::shortName(graph.target.tree.nameOf(edge.to));
        return edges.join(' ');
    }

    static void checkSide(const analysis::GraphSide& side, const analysis::GraphSide& other) {
        QCOMPARE(small::flawIn(side.tree), "");
        for (std::uint32_t node = 0; node < side.facts.size(); ++node) {
            const analysis::NodeFacts& facts = side.facts[node];
            QVERIFY(facts.partner == none || other.facts.at(facts.partner).partner == node);
            QVERIFY(facts.partner == none || other.facts[facts.partner].place == facts.place);
            QVERIFY(facts.partner != none || facts.verdict == Verdict::Unmatched);
            QVERIFY(analysis::nodeLabel(side.tree, node).size() >=
                    analysis::nodeLikeness(side.tree, node).size());
        }
        QVERIFY(std::ranges::adjacent_find(side.edges, std::greater_equal()) == side.edges.end());
        for (const analysis::InferredEdge edge : side.edges) {
            QVERIFY(side.tree.nodes[edge.from].call < side.tree.nodes[edge.to].call);
            QVERIFY(side.tree.nodes[std::min(edge.from, edge.to)].end <= std::max(edge.from, edge.to));
        }
    }

    static std::shared_ptr<model::Dump> rank(int number, const QStringList& entries) {
        auto dump = small::dump(entries);
        dump->rank = number;
        return dump;
    }

    static QString exchange(const QString& name, const QString& keywords = {}, const QString& more = {}) {
        return small::call("Distributed." + name + ".forward", small::tensor() + more, small::tensor(),
                           keywords);
    }

private Q_SLOTS:
    void randomDumpsGiveSoundGraphs() {
        for (std::uint64_t seed = 0; seed < 300 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const model::DumpPtr target = small::randomDump(random);
            const Graph graph = graphOf(target, random.oneIn(4) ? target : small::randomDump(random));
            checkSide(graph.target, graph.golden);
            checkSide(graph.golden, graph.target);
            for (std::uint32_t place = 0; place < graph.comparison->calls.size(); ++place) {
                const analysis::ComparedCall& call = graph.comparison->calls[place];
                const std::uint32_t ours =
                    call.target != none ? graph.target.tree.nodeOfCall[call.target] : none;
                const std::uint32_t theirs =
                    call.golden != none ? graph.golden.tree.nodeOfCall[call.golden] : none;
                const analysis::NodeFacts& facts =
                    ours != none ? graph.target.facts[ours] : graph.golden.facts[theirs];
                QCOMPARE(facts.place, place);
                QCOMPARE(facts.verdict, call.verdict);
                QCOMPARE(facts.blame, call.blame);
                QCOMPARE(facts.partner, ours != none ? theirs : none);
            }
        }
    }

    void aDumpByItselfHasNothingUnmatched() {
        const Graph graph = graphOf(dumpOf("relu.0.f a.F0", "view.0.f<a.F0 relu.0.f<a.F0 a.F0"));
        QVERIFY(!graph.hasGolden());
        QCOMPARE(std::ranges::count(graph.target.facts, Verdict::Pass, &analysis::NodeFacts::verdict), 4);
    }

    void nodesWithoutValuesFollowTheirChildren() {
        QCOMPARE(pairsIn(graphOf(dumpOf("relu.0.f add.0.f", "relu.0.f<a.F0 a.F0 add.0.f<e.F0 e.F0"),
                                 dumpOf("relu.0.f add.0.f", "relu.0.f<e.F0 e.F0 add.0.f<x.F0 x.F0"))),
                 "a.F0=e.F0 relu.0.f e.F0=x.F0 add.0.f");
    }

    void anExtraLevelHasNoPartner() {
        const auto plain = dumpOf("relu.0.f", "a.F0 a.b.F0<a.F0 relu.0.f<a.b.F0");
        const auto wrapped = dumpOf("relu.0.f", "a.F0 a.b.F0<a.F0 a.b.w.F0<a.b.F0 relu.0.f<a.b.w.F0");
        QCOMPARE(pairsIn(graphOf(wrapped, plain)), "a.F0 a.b.F0 a.b.w.F0= relu.0.f");
        QCOMPARE(pairsIn(graphOf(plain, wrapped)), "a.F0 a.b.F0 relu.0.f");
    }

    void theRestPairByNameUnderPairedParents() {
        const Graph graph = graphOf(
            dumpOf(
                "a.F0",
                "view.0.f a.F0 view.1.f<a.F0 view.2.f<a.F0 t.0.f<a.F0 t.1.f<a.F0 a.b.F0<a.F0 to.0.f<a.b.F0"),
            dumpOf("a.F0", "a.F0 view.0.f<a.F0 view.1.f<a.F0 t.1.f<a.F0 a.b.F0<a.F0 to.0.f<a.b.F0"));
        QCOMPARE(pairsIn(graph),
                 "view.0.f= a.F0 view.1.f=view.0.f view.2.f=view.1.f t.0.f= t.1.f a.b.F0 to.0.f");
        QCOMPARE(graph.target.facts[1].verdict, Verdict::Unmatched);
    }

    void pairsByHandAreFollowed() {
        const auto dump = dumpOf("a.F0 e.F0", "a.F0 view.0.f<a.F0 e.F0 view.1.f<e.F0");
        QCOMPARE(pairsIn(graphOf(dump, dump,
                                 {.handPairs = {{"Module.a.Net.forward.0", "Module.e.Net.forward.0"}}})),
                 "a.F0=e.F0 view.0.f=view.1.f e.F0= view.1.f=");
    }

    void theGoldenTakesItsPartnersMicroBatches() {
        const Graph graph =
            graphOf(dumpOf("a.F0 a.B0 e.F0", "a.F0 a.B0 e.F0"), dumpOf("a.F0 e.F0", "a.F0 e.F0"));
        QCOMPARE(graph.golden.tree.nodes.back().microBatch, 1U);
        QCOMPARE(graph.golden.tree.microBatches, 2U);
    }

    void aGraphFileKeepsItsPairsUntilTheUserChangesThem() {
        const auto target = dumpOf("a.F0 e.F0 x.F0");
        const auto golden = dumpOf("a.F0 e.F0 x.F0");
        for (model::Dump* dump : {target.get(), golden.get()}) {
            dump->graph = {.overflowChecked = true};
            for (const model::DumpCall& call : dump->calls)
                dump->graph->nodes.push_back({call.name});
        }
        std::vector<model::RecordedGraph::Node>& nodes = target->graph->nodes;
        nodes[0].partner = nodes[2].partner = nodes[1].name;
        nodes[0].verdict = model::RecordedComparison::Verdict::Error;
        nodes[0].overflow = 3;
        target->recorded = {golden, {1, none, none}};
        const Graph graph = graphOf(target);
        QCOMPARE(pairsIn(graph), "a.F0=e.F0 e.F0= x.F0=");
        QCOMPARE(graph.target.facts[1].verdict, Verdict::Error);
        QCOMPARE(graph.target.facts[1].overflow, analysis::OverflowLevel::Critical);
        QCOMPARE(graph.golden.facts[1].verdict, Verdict::Unmatched);
        QCOMPARE(pairsIn(graphOf(target, dumpOf("a.F0 e.F0 x.F0"))), "a.F0 e.F0 x.F0");

        analysis::PairedDumps changed{target, golden, target->mode, {0, none, none}};
        const Graph byHand = analysis::graphOf(std::make_shared<analysis::Comparison>(
            analysis::judgePair(std::make_shared<analysis::PairedDumps>(changed))));
        QCOMPARE(small::shortName(byHand.golden.tree.nameOf(byHand.target.facts[1].partner)), "a.F0");
        QCOMPARE(byHand.target.facts[1].verdict, Verdict::Pass);
    }

    void overflowLevels() {
        const Graph graph = graphOf(small::dump(
            {step("a.0.f", "1.0", "Infinity"), step("b.0.f", "NaN", "NaN"), step("c.0.f", "NaN", "1.0"),
             step("d.0.f", "2.0", "201.0"), step("e.0.f", "2.0", "200.0"), step("f.0.f", "0.0", "101.0"),
             step("empty.0.f", "1.0", "NaN"), step("Tensor.masked_fill_.0.forward", "NaN", "NaN"),
             step("Distributed.all_gather.0.forward", small::tensor() + ',' + small::tensor("NaN"), "NaN"),
             step("g.0.f", small::scalar("-Infinity"), "1.0")}));
        QString levels;
        for (const std::uint32_t node : graph.target.tree.nodeOfCall)
            levels += "-mhc"[static_cast<int>(graph.target.facts[node].overflow)];
        QCOMPARE(levels, "chmh-h--h-");
    }

    void edgesJoinTheInnermostCallsFromTheNearestProducer() {
        QCOMPARE(edgesIn({step("add.0.f", "1.5", "2.5"), step("add.1.f", "1.5", "2.5"),
                          step("a.F0", "1.5", "2.5"), step("relu.0.f", "2.5", "3.5"),
                          step("e.F0", "2.5", "3.5"), step("relu.0.b", "7.5", "8.5"),
                          step("a.B0", "8.5", "9.5"), step("add.1.b", "8.5", "9.5")},
                         "add.0.f add.1.f<a.F0 a.F0 relu.0.f<e.F0 e.F0 relu.0.b a.B0 add.1.b"),
                 "add.1.f>relu.0.f relu.0.b>add.1.b");
    }

    void edgesJoinModulesWhereNoCallsAreDumped() {
        QCOMPARE(edgesIn({step("a.b.F0", "1.5", "2.5"), step("a.c.F0", "2.5", "3.5"),
                          step("a.F0", "1.5", "4.5"), step("e.F0", "4.5", "5.5")},
                         "a.F0 a.b.F0<a.F0 a.c.F0<a.F0 e.F0"),
                 "a.F0>e.F0 a.b.F0>a.c.F0");
    }

    void onlyTellingTensorsGiveEdges() {
        const auto tensor = [](const char* shape, const char* max, const char* min, const char* mean,
                               const char* md5 = "null") {
            return QString(
                       R"({"type":"torch.Tensor","dtype":"torch.float32","shape":%1,"Max":%2,"Min":%3,"Mean":%4,"Norm":%4,"md5":%5})")
                .arg(shape, max, min, mean, md5);
        };
        const auto joins = [](const QString& out, const QString& in = {}) {
            return !edgesIn({step("a.0.f", "7.5", out), step("b.0.f", in.isEmpty() ? out : in, "8.5")})
                        .isEmpty();
        };
        QVERIFY(!joins(tensor("[4]", "0.0", "0.0", "0.0", R"("ecbb4b55")")));
        QVERIFY(!joins(tensor("[4]", "1.0", "1.0", "1.0")));
        QVERIFY(!joins(tensor("[4]", "NaN", "NaN", "NaN")));
        QVERIFY(!joins(tensor("[4]", "0.0", "-Infinity", "-Infinity")));
        QVERIFY(!joins(tensor("[4]", "9", "0", "null")));
        QVERIFY(!joins(tensor("[]", "0.5", "0.5", "0.5")));
        QVERIFY(joins(tensor("[]", "2.3025", "2.3025", "2.3025")));
        QVERIFY(!joins(tensor("[4]", "2.5", "0.1", "1.1"), tensor("[2,2]", "2.5", "0.1", "1.1")));
        QVERIFY(joins(tensor("[4]", "9", "0", "null", R"("12ab")"),
                      tensor("[2,2]", "9", "0", "null", R"("12ab")")));
        QVERIFY(!joins(tensor("[4]", "2.5", "0.1", "1.1", R"("12ab")"),
                       tensor("[4]", "2.5", "0.1", "1.1", R"("34cd")")));
    }

    void collectivesPairByGroupApiAndCount() {
        const QString pair = R"("group":{"type":"torch.ProcessGroup","group_ranks":[0,2]})";
        const QString other = R"("group":{"type":"torch.ProcessGroup","group_ranks":[1,2]})";
        const auto zero =
            rank(0, {exchange("all_reduce.0", pair), exchange("all_reduce.1"), exchange("all_reduce.2", pair),
                     exchange("broadcast.0", pair), small::call("Torch.gather.0.forward")});
        const auto two = rank(2, {exchange("all_reduce.0", other), exchange("all_reduce.1", pair),
                                  exchange("all_gather.0", pair), exchange("all_reduce.2", pair),
                                  exchange("all_reduce.3")});
        const std::vector<int> ranks{0, 1, 2};
        QCOMPARE(analysis::peerRanksOf(*zero, 0, ranks), std::vector<int>{2});
        QCOMPARE(analysis::peerRanksOf(*zero, 1, ranks), (std::vector<int>{1, 2}));
        QVERIFY(analysis::peerRanksOf(*zero, 4, ranks).empty());
        QCOMPARE(analysis::peerCallsIn(*two, *zero), (std::vector<std::uint32_t>{1, 4, 3, none, none}));
        QCOMPARE(analysis::peerCallIn(*zero, *two, 0), none);
    }

    void sendsPairByPeerAndCount() {
        const auto named = [](const char* key, const char* peer) {
            return QString(R"("%1":%2)").arg(key, small::scalar(peer));
        };
        const auto zero = rank(
            0, {exchange("send.0", named("dst", "2")), exchange("send.1", named("dst", "1")),
                exchange("recv.0", named("src", "1")), exchange("isend.0", {}, ',' + small::scalar("1"))});
        const auto one =
            rank(1, {exchange("send.0", named("dst", "0")), exchange("irecv.0", named("src", "0")),
                     exchange("recv.0", named("src", "2")), exchange("recv.1", named("src", "0"))});
        QCOMPARE(analysis::peerRanksOf(*zero, 0, std::vector{0, 1, 2}), std::vector<int>{2});
        QCOMPARE(analysis::peerCallsIn(*one, *zero), (std::vector<std::uint32_t>{none, 1, 0, 3}));
        QCOMPARE(analysis::peerCallIn(*zero, *one, 0), 2U);
    }
};

STEPSCOPE_SUITE(ComparedGraphTest);

} // namespace tests

#include "compared_graph_test.moc"
