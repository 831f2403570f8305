// In simulated pipelines that are read from files, every send meets its own receive.
#include "analysis/cluster/cluster.h"
#include "analysis/cluster/rank_summary.h"
#include "importers/digest/digest_loader.h"
#include "importers/discovery.h"
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class SimulatedSendsTest : public QObject {
    Q_OBJECT

    static std::vector<model::DigestPtr> digestsOf(const simulator::JobSpec& spec) {
        const Scratch scratch;
        simulator::writeJob(spec, scratch.path().toStdU16String());
        std::vector<model::DigestPtr> digests;
        importers::digestJob(importers::discover({scratch.path()}).jobs.at(0),
                             {.summarise = analysis::summariseRank, .useCache = false}, {},
                             {.finished = [&](std::size_t, const importers::Digested& one) {
                                 if (one.digest)
                                     digests.push_back(one.digest);
                             }});
        return digests;
    }

    // Nothing but the sends is left to tie the clocks.
    static std::vector<model::DigestPtr> onlySendsOf(std::vector<model::DigestPtr> digests) {
        for (model::DigestPtr& digest : digests) {
            model::RankDigest bare = *digest;
            std::erase_if(bare.exchanges, [](const model::DigestExchange& call) {
                return call.kind == model::ExchangeKind::Collective;
            });
            bare.packets.clear();
            bare.host = "host" + std::to_string(bare.number.value_or(0));
            digest = std::make_shared<model::RankDigest>(std::move(bare));
        }
        return digests;
    }

    // The simulator ends a send and its receive at the same true time, on neighbouring stages.
    static QString mistakesIn(const std::vector<model::DigestPtr>& digests,
                              const simulator::JobTruth& truth) {
        const analysis::Cluster cluster = analysis::clusterOf(digests, "job");
        const auto placeOf = [&](const analysis::MatchMember& member) -> const simulator::RankPlace& {
            return truth.places.at(cluster.ranks[member.rank].number);
        };
        const auto trueEndNs = [&](const analysis::MatchMember& member) {
            const model::DigestExchange& call = cluster.exchangeOf(member);
            return call.startNs + call.durationNs - placeOf(member).clockNs;
        };
        int right = 0;
        int wrong = 0;
        int alone = 0;
        for (const analysis::Match& match : cluster.matches) {
            const auto members = cluster.membersOf(match);
            if (!match.pointToPoint)
                continue;
            if (members.size() == 1)
                ++alone;
            else if (members.size() == 2 && std::abs(trueEndNs(members[0]) - trueEndNs(members[1])) < 2000 &&
                     std::abs(placeOf(members[0]).stage - placeOf(members[1]).stage) == 1)
                ++right;
            else
                ++wrong;
        }
        return right > 0 && wrong + alone == 0
                   ? QString()
                   : QString("%1 right, %2 wrong, %3 alone").arg(right).arg(wrong).arg(alone);
    }

private Q_SLOTS:
    void inDrawnJobs_data() {
        QTest::addColumn<int>("seed");
        const int last = std::max(110, qEnvironmentVariableIntValue("STEPSCOPE_SEEDS"));
        for (int seed = 1; seed <= last; ++seed)
            if (const simulator::JobSpec spec = simulator::drawJob(seed, false);
                spec.cluster && spec.cluster->layout.pipeline > 2)
                QTest::addRow("%d", seed) << seed;
    }

    void inDrawnJobs() {
        QFETCH(int, seed);
        const simulator::JobSpec spec = simulator::drawJob(seed, true);
        QCOMPARE(mistakesIn(digestsOf(spec), simulator::truthOf(spec)), "");
    }

    // From five micro-batches on, HCCL's links no longer name every send.
    void whereFewSendsNameTheirPeer_data() {
        QTest::addColumn<int>("microBatches");
        QTest::addColumn<bool>("database");
        for (const int microBatches : {3, 5, 6, 16})
            for (const bool database : {false, true})
                QTest::addRow("%d, %s", microBatches, database ? "database" : "text")
                    << microBatches << database;
    }

    void whereFewSendsNameTheirPeer() {
        QFETCH(int, microBatches);
        QFETCH(bool, database);
        const simulator::JobSpec spec{
            .ranks = 5,
            .layers = 1,
            .form = database ? simulator::Form::Database : simulator::Form::Text,
            .counters = false,
            .cluster = simulator::ClusterSpec{.layout = {.pipeline = 5, .microBatches = microBatches},
                                              .ranksPerHost = 2,
                                              .clockSkewNs = 300'000'000,
                                              .brief = true}};
        const std::vector<model::DigestPtr> digests = digestsOf(spec);
        const simulator::JobTruth truth = simulator::truthOf(spec);
        QCOMPARE(mistakesIn(digests, truth), "");
        QCOMPARE(mistakesIn(onlySendsOf(digests), truth), "");
    }
};

STEPSCOPE_SUITE(SimulatedSendsTest);

} // namespace tests

#include "simulated_sends_test.moc"
