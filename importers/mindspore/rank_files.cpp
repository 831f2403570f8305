#include "importers/mindspore/rank_files.h"

#include "importers/name_patterns.h"

#include <QDir>

namespace importers::mindspore {
namespace {

std::optional<File> fileNamed(const QString& nameWithN) {
    static const std::map<QString, File> files{{"ascend_timeline_display_N.json", File::AscendTimeline},
                                               {"gpu_timeline_display_N.json", File::GpuTimeline},
                                               {"cpu_timeline_display_N.json", File::CpuTimeline},
                                               {"aicore_intermediate_N_detail.csv", File::AiCoreOperators},
                                               {"aicore_intermediate_N_type.csv", File::AiCoreTypes},
                                               {"aicpu_intermediate_N.csv", File::AiCpuOperators},
                                               {"gpu_op_detail_info_N.csv", File::GpuOperators},
                                               {"gpu_op_type_info_N.csv", File::GpuTypes},
                                               {"gpu_activity_data_N.csv", File::GpuKernels},
                                               {"cpu_op_detail_info_N.csv", File::CpuOperators},
                                               {"cpu_op_type_info_N.csv", File::CpuTypes},
                                               {"step_trace_raw_N_detail_time.csv", File::StepTrace},
                                               {"minddata_pipeline_raw_N.csv", File::Pipeline},
                                               {"pipeline_profiling_N.json", File::PipelineSamples},
                                               {"device_queue_profiling_N.txt", File::DeviceQueue},
                                               {"dataset_iterator_profiling_N.txt", File::DatasetIterator},
                                               {"minddata_aicpu_N.txt", File::GetNextWaits},
                                               {"minddata_cpu_utilization_N.json", File::CpuUse},
                                               {"memory_usage_N.pb", File::MemoryPlan},
                                               {"memory_usage_summary_N.json", File::MemorySummary},
                                               {"cpu_ms_memory_record_N.txt", File::MemoryLevels},
                                               {"operator_memory_N.csv", File::MemoryBlocks},
                                               {"framework_raw_N.csv", File::Framework},
                                               {"output_timeline_data_N.txt", File::KernelTimes},
                                               {"profiler_info_N.json", File::Settings}};
    const auto found = files.find(nameWithN);
    return found != files.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

QString RankFiles::operator[](File file) const {
    const auto found = paths.find(file);
    return found != paths.end() ? found->second : QString();
}

QString RankFiles::timeline() const {
    return !paths.empty() && paths.begin()->first <= File::CpuTimeline ? paths.begin()->second : QString();
}

QStringList RankFiles::all() const {
    QStringList files;
    for (const auto& [file, path] : paths)
        files.append(path);
    return files;
}

std::map<int, RankFiles> sortByRank(const QStringList& paths) {
    std::map<int, RankFiles> ranks;
    for (const QString& path : paths) {
        const QRegularExpressionMatch match =
            matchName(R"(^([a-z_]+_)(\d{1,9})([a-z_]*\.(?:json|csv|txt|pb))((?<!pb)\.gz)?$)",
                      QFileInfo(path).fileName());
        const std::optional<File> file = fileNamed(match.captured(1) + 'N' + match.captured(3));
        if (!file)
            continue;
        RankFiles& rank = ranks[match.captured(2).toInt()];
        if (!rank.paths.emplace(*file, path).second)
            rank.repeats.append(path);
    }
    // A device's timeline has the host's operators too.
    for (auto& [number, rank] : ranks) {
        for (auto other = std::next(rank.paths.begin());
             other != rank.paths.end() && other->first <= File::CpuTimeline; other = rank.paths.erase(other))
            rank.repeats.append(other->second);
    }
    return ranks;
}

std::map<int, RankFiles> ranksInFolder(const QString& folder) {
    const QDir own(folder);
    QStringList paths;
    for (const QString& name : own.entryList(QDir::Files, QDir::Name))
        paths.append(own.filePath(name));
    return sortByRank(paths);
}

} // namespace importers::mindspore
