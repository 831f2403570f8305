// Which ranks one process digests, when a cluster's launcher has started many.
#pragma once

#include <QProcessEnvironment>

#include <vector>

namespace importers {

struct ProcessPlace {
    int index = 0;
    int count = 1;

    bool operator==(const ProcessPlace&) const = default;
};

struct LauncherShare {
    QString launcher; // empty for a process that is alone
    ProcessPlace inJob;
    ProcessPlace onNode;

    bool spansNodes() const { return inJob.count > onNode.count; }
};

// Of the innermost launcher: torchrun, then Open MPI's mpirun, then Slurm's srun.
LauncherShare launcherShare(const QProcessEnvironment& environment);

enum class Disks { Unknown, Shared, Local };

struct ShareOfRanks {
    std::vector<std::size_t> own;
    std::vector<std::size_t> spare; // to do afterwards, unless another process has
};

// Among `count` ranks that this process sees. Nothing on a node tells for sure whether other nodes see them
// too, so with unknown disks each node answers for all that it sees, and starts where no other does.
ShareOfRanks shareOfRanks(const LauncherShare& share, Disks disks, std::size_t count);

} // namespace importers
