// Verdicts on jobs that are read from files: simulated ones with a fault at random or with none, of which
// STEPSCOPE_SEEDS sets the number, and the real ones that do not ship with the project.
#include "analysis/cluster/rank_summary.h"
#include "analysis/cluster/stragglers.h"
#include "importers/digest/digest_loader.h"
#include "importers/discovery.h"
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <atomic>
#include <future>

namespace tests {

class PlantedStragglersTest : public QObject {
    Q_OBJECT

    using Cause = analysis::StragglerCause;
    using FaultKind = simulator::FaultKind;

    static analysis::Cluster clusterIn(const QString& folder) {
        std::vector<model::DigestPtr> digests;
        importers::digestJob(importers::discover({folder}).jobs.at(0),
                             {.summarise = analysis::summariseRank, .useCache = false}, {},
                             {.finished = [&](std::size_t, const importers::Digested& one) {
                                 if (one.digest)
                                     digests.push_back(one.digest);
                             }});
        return analysis::clusterOf(std::move(digests), folder.toStdString());
    }

    static Cause causeOf(FaultKind kind) {
        switch (kind) {
        case FaultKind::DataLoading: return Cause::DataLoading;
        case FaultKind::Host: return Cause::Host;
        case FaultKind::GarbageCollection: return Cause::GarbageCollection;
        case FaultKind::Frequency: return Cause::Frequency;
        case FaultKind::Link: return Cause::Link;
        default: return Cause::Compute;
        }
    }

    // What went wrong; or nothing.
    static std::string mistakeOn(std::uint64_t seed, bool faulty) {
        const simulator::JobSpec spec = simulator::drawJob(seed, faulty);
        const Scratch scratch;
        simulator::writeJob(spec, scratch.path().toStdU16String());
        const analysis::Cluster cluster = clusterIn(scratch.path());
        const analysis::ClusterVerdict verdict = analysis::judgeCluster(cluster);
        bool right = verdict.stragglers.empty() != faulty && std::ssize(cluster.ranks) == spec.ranks;
        if (right && faulty) {
            const simulator::JobTruth truth = simulator::truthOf(spec);
            const analysis::Straggler& first = verdict.stragglers.front();
            right = std::ranges::count(truth.culprits, cluster.ranks[first.rank].number) > 0 &&
                    first.cause == causeOf(truth.fault.kind);
        }
        return right ? "" : simulator::optionsOf(spec) + ": " + verdict.headline + " " + verdict.reason;
    }

    static int jobs() {
        const int asked = qEnvironmentVariableIntValue("STEPSCOPE_SEEDS");
        return asked > 0 ? asked : 200;
    }

    static int mistakes(bool faulty) {
        std::atomic<int> next = 0;
        const auto work = [&] {
            int count = 0;
            for (int i = next++; i < jobs(); i = next++) {
                const std::string mistake =
                    mistakeOn(firstSeed + 2 * static_cast<std::uint64_t>(i) + (faulty ? 1 : 0), faulty);
                if (!mistake.empty()) {
                    qInfo("%s", mistake.c_str());
                    ++count;
                }
            }
            return count;
        };
        std::future<int> other = std::async(std::launch::async, work);
        const int count = work() + other.get();
        qInfo("wrong in %d of %d simulated jobs", count, jobs());
        return count;
    }

    static constexpr std::uint64_t firstSeed = 2'000'000;

private Q_SLOTS:
    void namesThePlantedRankAndCauseFirst() { QVERIFY(100 * mistakes(true) <= 5 * jobs()); }

    void namesNobodyInHealthyJobs() { QVERIFY(100 * mistakes(false) <= jobs()); }

    void judgesTheSharedJobs_data() {
        QTest::addColumn<int>("rank");
        QTest::addColumn<int>("cause");
        const auto row = [](const char* folder, int rank, Cause cause) {
            QTest::newRow(folder) << rank << static_cast<int>(cause);
        };
        row("ddp/slow-loader", 2, Cause::DataLoading);
        row("ddp/big-batch", 1, Cause::Compute);
        row("ddp/host-stall", 3, Cause::Host);
        row("ddp/healthy", -1, Cause::Unknown);
        row("analyze/inputs/synthetic_8rank", 6, Cause::Compute);
        row("analyze/cluster/synthetic_8rank/cluster_analysis_output", 6, Cause::Compute);
    }

    void judgesTheSharedJobs() {
        QFETCH(int, rank);
        QFETCH(int, cause);
        const QString folder = QString(STEPSCOPE_SOURCE "/../shared/data/") + QTest::currentDataTag();
        if (!QFileInfo::exists(folder))
            QSKIP("the real captures are not in ../shared/data");
        const analysis::Cluster cluster = clusterIn(folder);
        // The made-up job's second step is given over to a slow link.
        for (std::uint32_t step = 0; step < (folder.contains("ddp/") ? cluster.steps.size() : 1); ++step) {
            const analysis::ClusterVerdict verdict = analysis::judgeCluster(cluster, {.step = step});
            QCOMPARE(verdict.stragglers.empty() ? -1 : static_cast<int>(verdict.stragglers[0].rank), rank);
            QVERIFY(rank < 0 || static_cast<int>(verdict.stragglers[0].cause) == cause);
        }
        if (folder.contains("ddp/"))
            QCOMPARE(analysis::judgeCluster(cluster).stragglers.size(), rank < 0 ? 0U : 1U);
    }
};

STEPSCOPE_SUITE(PlantedStragglersTest);

} // namespace tests

#include "planted_stragglers_test.moc"
