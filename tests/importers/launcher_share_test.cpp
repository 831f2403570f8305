// How processes under a launcher divide the ranks.
#include "importers/digest/launcher_share.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class LauncherShareTest : public QObject {
    Q_OBJECT

    // How often each rank is given out, as some process's own and in all, on nodes of uneven sizes.
    struct Coverage {
        std::vector<int> own;
        std::vector<int> all;
    };

    static Coverage coverageOf(Random& random, bool sharedData, importers::Disks disks) {
        std::vector<int> processes(1 + random.index(5));
        std::ranges::generate(processes, [&] { return 1 + static_cast<int>(random.below(6)); });
        std::vector<std::size_t> nodeOfRank(random.index(60));
        std::ranges::generate(nodeOfRank, [&] { return random.index(processes.size()); });
        Coverage coverage{std::vector<int>(nodeOfRank.size()), std::vector<int>(nodeOfRank.size())};
        importers::ProcessPlace inJob{0, std::accumulate(processes.begin(), processes.end(), 0)};
        for (std::size_t node = 0; node < processes.size(); ++node) {
            std::vector<std::size_t> seen;
            for (std::size_t rank = 0; rank < nodeOfRank.size(); ++rank) {
                if (sharedData || nodeOfRank[rank] == node)
                    seen.push_back(rank);
            }
            for (int local = 0; local < processes[node]; ++local, ++inJob.index) {
                const importers::ShareOfRanks share =
                    importers::shareOfRanks({"mpirun", inJob, {local, processes[node]}}, disks, seen.size());
                for (const std::size_t index : share.own) {
                    ++coverage.own[seen[index]];
                    ++coverage.all[seen[index]];
                }
                for (const std::size_t index : share.spare)
                    ++coverage.all[seen[index]];
            }
        }
        return coverage;
    }

private Q_SLOTS:
    void theEnvironmentGivesThePlace_data() {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("place");
        const QString mpi = " OMPI_COMM_WORLD_RANK=5 OMPI_COMM_WORLD_SIZE=8 OMPI_COMM_WORLD_LOCAL_RANK=1 "
                            "OMPI_COMM_WORLD_LOCAL_SIZE=4";
        const QString slurm = " SLURM_PROCID=26 SLURM_STEP_NUM_TASKS=28 SLURM_LOCALID=2 SLURM_NODEID=3 "
                              "SLURM_STEP_TASKS_PER_NODE=8(x3),4";
        const QString torch = " RANK=9 WORLD_SIZE=16 LOCAL_RANK=1 LOCAL_WORLD_SIZE=8";
        QTest::newRow("alone") << ""
                               << " 0/1 0/1";
        QTest::newRow("mpirun") << mpi << "mpirun 5/8 1/4";
        QTest::newRow("srun") << slurm << "srun 26/28 2/4";
        QTest::newRow("srun, a repeated count") << slurm + " SLURM_NODEID=2"
                                                << "srun 26/28 2/8";
        QTest::newRow("srun, its node unknown") << slurm + " SLURM_NODEID=4"
                                                << "srun 26/28 0/1";
        QTest::newRow("torchrun") << torch << "torchrun 9/16 1/8";
        QTest::newRow("mpirun in a Slurm job") << slurm + mpi << "mpirun 5/8 1/4";
        QTest::newRow("torchrun under srun") << slurm + torch << "torchrun 9/16 1/8";
        QTest::newRow("a batch script") << "SLURM_PROCID=0 SLURM_NTASKS=8 SLURM_LOCALID=0"
                                        << " 0/1 0/1";
        QTest::newRow("srun --pty") << slurm + " SLURM_PTY_PORT=4000"
                                    << " 0/1 0/1";
        QTest::newRow("a container's shell") << "RANK=1 WORLD_SIZE=4"
                                             << " 0/1 0/1";
        QTest::newRow("nonsense") << torch + " RANK=16 OMPI_COMM_WORLD_RANK=x OMPI_COMM_WORLD_SIZE=2"
                                  << " 0/1 0/1";
    }

    void theEnvironmentGivesThePlace() {
        QFETCH(QString, variables);
        QProcessEnvironment environment;
        for (const QString& variable : variables.split(' ', Qt::SkipEmptyParts))
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        const importers::LauncherShare share = importers::launcherShare(environment);
        const auto text = [](importers::ProcessPlace place) {
            return QString(" %1/%2").arg(place.index).arg(place.count);
        };
        QTEST(share.launcher + text(share.inJob) + text(share.onNode), "place");
    }

    void everyRankIsDoneWhateverTheDisks() {
        using importers::Disks;
        const auto once = [](const std::vector<int>& counts) {
            return std::ranges::count(counts, 1) == std::ssize(counts);
        };
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            QVERIFY(once(coverageOf(random, true, Disks::Shared).all));
            QVERIFY(once(coverageOf(random, false, Disks::Local).all));
            QVERIFY(once(coverageOf(random, true, Disks::Unknown).own));
            QCOMPARE(std::ranges::count(coverageOf(random, false, Disks::Unknown).all, 0), 0);
        }
    }
};

STEPSCOPE_SUITE(LauncherShareTest);

} // namespace tests

#include "launcher_share_test.moc"
