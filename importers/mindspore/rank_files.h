// Which file of MindSpore's flat profiler/ folder is which, and whose it is.
#pragma once

#include <QStringList>

#include <map>

namespace importers::mindspore {

enum class File : std::uint8_t {
    AscendTimeline,
    GpuTimeline,
    CpuTimeline,
    AiCoreOperators,
    AiCoreTypes,
    AiCpuOperators,
    GpuOperators,
    GpuTypes,
    GpuKernels,
    CpuOperators,
    CpuTypes,
    StepTrace,
    Pipeline,
    PipelineSamples,
    DeviceQueue,
    DatasetIterator,
    GetNextWaits,
    CpuUse,
    MemoryPlan,
    MemorySummary,
    MemoryLevels,
    // The rest make no rank by themselves: they only explain other files, or other profilers write them too.
    MemoryBlocks,
    Framework,
    KernelTimes,
    Settings,
};

struct RankFiles {
    std::map<File, QString> paths;
    QStringList repeats; // a packed copy of a file, or a second timeline

    // Empty if there is none.
    QString operator[](File file) const;
    QString timeline() const;
    bool makesRank() const { return !paths.empty() && paths.begin()->first < File::MemoryBlocks; }
    // The timeline comes first.
    QStringList all() const;
};

// By the number in their names. Files of other names are ignored.
std::map<int, RankFiles> sortByRank(const QStringList& paths);
std::map<int, RankFiles> ranksInFolder(const QString& folder);

} // namespace importers::mindspore
