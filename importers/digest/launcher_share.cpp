#include "importers/digest/launcher_share.h"

#include "importers/name_patterns.h"

#include <algorithm>
#include <random>

namespace importers {
namespace {

std::optional<ProcessPlace> processPlace(const QString& index, const QString& count) {
    bool valid = false;
    const ProcessPlace place{index.toInt(&valid), count.toInt()};
    return valid && place.index >= 0 && place.index < place.count ? std::optional(place) : std::nullopt;
}

// Slurm lists them for all nodes, as in "8(x3),4".
QString slurmTasksOnNode(const QString& list, const QString& node) {
    qint64 nodesBefore = node.toInt();
    for (const QString& item : node.isEmpty() ? QStringList() : list.split(',')) {
        nodesBefore -= numberInName(R"(\(x(\d+)\))", item).value_or(1);
        if (nodesBefore < 0)
            return item.section('(', 0, 0);
    }
    return {};
}

} // namespace

LauncherShare launcherShare(const QProcessEnvironment& environment) {
    const auto placeIn = [&](const char* index, const char* count) {
        return processPlace(environment.value(index), environment.value(count));
    };
    // Containers set RANK and WORLD_SIZE for every shell, so those alone are not torchrun's.
    const std::optional<ProcessPlace> torchNode = placeIn("LOCAL_RANK", "LOCAL_WORLD_SIZE");
    if (const std::optional<ProcessPlace> place = placeIn("RANK", "WORLD_SIZE"); place && torchNode)
        return {"torchrun", *place, *torchNode};
    if (const std::optional<ProcessPlace> place = placeIn("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"))
        return {"mpirun", *place,
                placeIn("OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE").value_or(ProcessPlace{})};
    // A batch script has SLURM_NTASKS and an interactive shell has a step, but each runs only once.
    if (const std::optional<ProcessPlace> place = placeIn("SLURM_PROCID", "SLURM_STEP_NUM_TASKS");
        place && !environment.contains("SLURM_PTY_PORT")) {
        const QString tasks = slurmTasksOnNode(environment.value("SLURM_STEP_TASKS_PER_NODE"),
                                               environment.value("SLURM_NODEID"));
        return {"srun", *place,
                processPlace(environment.value("SLURM_LOCALID"), tasks).value_or(ProcessPlace{})};
    }
    return {};
}

ShareOfRanks shareOfRanks(const LauncherShare& share, Disks disks, std::size_t count) {
    const auto fallsTo = [](std::size_t rank, ProcessPlace place) {
        return rank % static_cast<std::size_t>(place.count) == static_cast<std::size_t>(place.index);
    };
    ShareOfRanks ranks;
    for (std::size_t rank = 0; rank < count; ++rank) {
        if (fallsTo(rank, disks == Disks::Local ? share.onNode : share.inJob))
            ranks.own.push_back(rank);
        else if (disks == Disks::Unknown && share.spansNodes() && fallsTo(rank, share.onNode))
            ranks.spare.push_back(rank);
    }
    // In an order of its own, so that the nodes do not all take up the same rank.
    std::ranges::shuffle(ranks.spare, std::mt19937(static_cast<unsigned>(share.inJob.index)));
    return ranks;
}

} // namespace importers
