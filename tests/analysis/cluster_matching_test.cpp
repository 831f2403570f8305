// Matching, waiting and clocks, on made-up jobs whose truth is known.
#include "tests/support/fixtures.h"
#include "tests/support/made_job.h"
#include "tests/support/suite.h"

#include <set>

namespace tests {

class ClusterMatchingTest : public QObject {
    Q_OBJECT

    // "0:30 1:0*; …": each match's ranks with their waits in microseconds, and a star for the last to arrive.
    static QString waitsOf(const MadeJob& job) {
        const analysis::ClusterPtr cluster = job.cluster();
        QStringList matches;
        for (const analysis::Match& match : cluster->matches) {
            QStringList members;
            for (const analysis::MatchMember& member : cluster->membersOf(match))
                members << QString("%1:%2%3")
                               .arg(member.rank)
                               .arg(member.waitNs / 1000)
                               .arg(&member == &cluster->members[match.last] ? "*" : "");
            members.sort();
            matches << members.join(' ');
        }
        return matches.join("; ");
    }

    enum class Numbering { None, OfTheJob, OfTheCapture };

    // Two tensor ranks, three replicas and two stages. An exchange's `bytes` says which it really is, and its
    // `waitNs` how long it really waited.
    struct DrawnJob {
        MadeJob made{12};
        std::vector<std::int64_t> nowUs = std::vector<std::int64_t>(12);
        std::vector<std::int64_t> skewUs;
        std::map<std::string, std::int64_t> sequences;
        std::int64_t exchanges = 0;
        Random random;
        Numbering numbering = static_cast<Numbering>(random.below(3));
        bool stepped = !random.oneIn(3);

        explicit DrawnJob(std::uint64_t seed) : random(seed) {
            const std::int64_t mostUs = std::array{1, 300, 50'000, 3'000'000}[random.index(4)];
            for (int rank = 0; rank < 12; ++rank) {
                skewUs.push_back(rank % 2 == 1 ? skewUs.back() : random.below(mostUs));
                made.ranks[rank].host = "host" + std::to_string(rank / 2);
            }
            for (int step = 0; step < 4; ++step)
                addStep(step);
            for (model::RankDigest& digest : made.ranks)
                damage(digest);
        }

        void exchange(const std::vector<int>& ranks, const std::string& role, const std::string& type,
                      int step) {
            const std::string group = role + std::to_string(std::ranges::min(ranks));
            std::int64_t lastUs = 0;
            for (const int rank : ranks)
                lastUs = std::max(lastUs, nowUs[rank] += 2000 + random.below(1000));
            const std::int64_t endUs = lastUs + 200 + random.below(200);
            for (const int rank : ranks) {
                const std::int64_t ownEndUs = endUs + random.below(3);
                model::DigestExchange& call =
                    made.call(rank, group, type == "send" && rank != ranks[0] ? "receive" : type,
                              nowUs[rank] + skewUs[rank], ownEndUs + skewUs[rank],
                              stepped ? std::optional(step) : std::nullopt);
                call.bytes = exchanges;
                call.waitNs = (lastUs - nowUs[rank]) * 1000;
                if (numbering != Numbering::None && type != "send")
                    call.sequence = sequences[group];
                nowUs[rank] = ownEndUs;
            }
            ++sequences[group];
            ++exchanges;
        }

        void addStep(int step) {
            for (int round = 0; round < 6; ++round) {
                for (int rank = 0; rank < 12; rank += 2)
                    for (int call = 0; call < 3; ++call)
                        exchange({rank, rank + 1}, "tp", call == 2 ? "allgather" : "allreduce", step);
                for (int rank = 0; rank < 6; ++rank)
                    exchange(round % 2 == 0 ? std::vector{rank, rank + 6} : std::vector{rank + 6, rank}, "pp",
                             "send", step);
                for (const int rank : {0, 1, 6, 7})
                    exchange({rank, rank + 2, rank + 4}, "dp", "allreduce", step);
            }
        }

        // The capture starts and ends a few calls off, and may have lost one in between.
        void damage(model::RankDigest& digest) {
            auto& calls = digest.exchanges;
            calls.erase(calls.begin(), calls.begin() + random.below(8));
            calls.erase(calls.end() - random.below(8), calls.end());
            if (numbering != Numbering::OfTheCapture && random.oneIn(4))
                calls.erase(calls.begin() + random.below(std::ssize(calls)));
            std::map<std::uint32_t, std::int64_t> counts;
            for (model::DigestExchange& call : calls)
                if (numbering == Numbering::OfTheCapture && call.sequence)
                    call.sequence = counts[call.group]++;
        }
    };

private Q_SLOTS:
    void findsTheTruthOfDrawnJobs() {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            const DrawnJob job(seed);
            const analysis::ClusterPtr cluster = job.made.cluster({}, 2);
            const QByteArray where = "seed " + QByteArray::number(seed);
            std::set<std::int64_t> seen;
            for (std::size_t index = 0; index < cluster->matches.size(); ++index) {
                const analysis::Match& match = cluster->matches[index];
                const model::DigestExchange& last = cluster->exchangeOf(cluster->members[match.last]);
                QVERIFY2(seen.insert(*last.bytes).second, where);
                for (const analysis::MatchMember& member : cluster->membersOf(match)) {
                    QVERIFY2(cluster->exchangeOf(member).bytes == last.bytes, where);
                    QVERIFY2(cluster->ranks[member.rank].matchOf[member.exchange] == index, where);
                    QVERIFY2(std::abs(member.waitNs - (cluster->exchangeOf(member).waitNs - last.waitNs)) <=
                                 10'000,
                             where);
                }
            }
            for (int rank = 0; rank < 12; ++rank) {
                const model::Nanos offNs =
                    cluster->ranks[rank].clockNs - (job.skewUs[rank] - job.skewUs[0]) * 1000;
                QVERIFY2(std::abs(offNs) <= 5000, where);
                QVERIFY2(cluster->ranks[rank].clockErrorNs.value_or(-1) >= 0 &&
                             cluster->ranks[rank].clockErrorNs < 20'000,
                         where);
            }
        }
    }

    void theShortestCallArrivedLastWhateverTheClocks() {
        MadeJob job(3);
        job.call(0, "g", "allreduce", 1000, 1500);
        job.call(1, "g", "allreduce", -7700, -7500);
        job.call(2, "g", "allreduce", 90'100, 90'500);
        QCOMPARE(waitsOf(job), "0:300 1:0* 2:200");
        QCOMPARE(job.cluster()->matches[0].transferNs, 200'000);
        QCOMPARE(job.cluster()->ranks[1].clockNs, -9'000'000);
    }

    void oneHostHasOneClockHoweverLooseTheEnds() {
        MadeJob job(2);
        for (model::RankDigest& digest : job.ranks) {
            digest.host = "node";
            digest.onHost = true;
        }
        for (int step = 0; step < 2; ++step) {
            job.call(0, "g", "allreduce", step * 100'000, step * 100'000 + 5000, step);
            job.call(1, "g", "allreduce", step * 100'000 + 2000, step * 100'000 + 9000, step);
        }
        QCOMPARE(job.cluster()->ranks[1].clockNs, 0);
        QCOMPARE(waitsOf(job), "0:2000 1:0*; 0:2000 1:0*");
        // Containers on two machines can have the same name.
        for (model::DigestExchange& call : job.ranks[1].exchanges)
            call.startNs += 40'000'000;
        QCOMPARE(job.cluster()->ranks[1].clockNs, 44'000'000);
    }

    void aBufferedSendDoesNotWait() {
        MadeJob job(2);
        job.ranks[0].host = job.ranks[1].host = "node";
        for (int step = 0; step < 6; ++step) {
            job.call(0, "pp", "send", step * 100'000, step * 100'000 + 50, step);
            job.call(1, "pp", "receive", step * 100'000 + 3000, step * 100'000 + 3100, step);
        }
        QCOMPARE(job.cluster()->ranks[1].clockNs, 0);
        QCOMPARE(waitsOf(job), QStringList(6, "0:0 1:0*").join("; "));
    }

    void hcclsTransitTellsWhatTheCapturedRanksCannot() {
        MadeJob alone(1);
        alone.call(0, "g", "allreduce", 0, 9000).transitNs = 400'000;
        QCOMPARE(waitsOf(alone), "0:8600*");
        MadeJob slowLink(2);
        slowLink.call(0, "g", "allreduce", 0, 9000).transitNs = 9'000'000;
        slowLink.call(1, "g", "allreduce", 0, 3000).transitNs = 3'000'000;
        QCOMPARE(waitsOf(slowLink), "0:0 1:0*");
    }

    void sendsWithoutPeersMeetByTheirEnds() {
        MadeJob job(3);
        job.declare("pp", "pp", {0, 1, 2});
        for (int rank = 0; rank < 3; ++rank)
            job.call(rank, "all", "allreduce", rank * 70'000, rank * 70'000 + 10);
        job.call(0, "pp", "sendrecv", 1000, 1200);
        job.call(1, "pp", "sendrecv", 70'100, 71'200);
        job.call(1, "pp", "sendrecv", 72'000, 72'200);
        job.call(2, "pp", "sendrecv", 140'100, 142'200);
        QCOMPARE(waitsOf(job), "0:0* 1:0 2:0; 0:0* 1:900; 1:0* 2:1900");
    }

    void twoSendsOfOneNameAreNoCollective() {
        MadeJob job(2);
        job.call(0, "world", "send", 0, 900).sequence = 0;
        job.call(1, "world", "send", 10, 910).sequence = 0;
        QCOMPARE(waitsOf(job), "0:0*; 1:0*");
        QVERIFY(!job.cluster()->ranks[1].clockErrorNs);
    }

    void capturesOfDifferentStepsShareNothing() {
        MadeJob job(2);
        job.call(0, "g", "allreduce", 0, 900, 3).sequence = 0;
        job.call(1, "g", "allreduce", 0, 900, 4).sequence = 0;
        QCOMPARE(waitsOf(job), "0:0*; 1:0*");
        QVERIFY(job.cluster()->stepOf(0, 0) && !job.cluster()->stepOf(1, 0));
    }
};

STEPSCOPE_SUITE(ClusterMatchingTest);

} // namespace tests

#include "cluster_matching_test.moc"
