#include "importers/remedies.h"

#include "importers/messages.h"

namespace importers {
namespace {

using Remedies = std::array<QString, model::topicCount>; // in the order of model::Topic

Remedies ascendRemedies() {
    return {Messages::tr("Kernels are in trace_view.json, kernel_details.csv or the database. To record "
                         "them, add ProfilerActivity.NPU to the profiler's activities."),
            Messages::tr("Host operators are in trace_view.json or the database. To record them, add "
                         "ProfilerActivity.CPU to the profiler's activities."),
            Messages::tr("Types, cores and shapes are in kernel_details.csv or the database. To record them, "
                         "set profiler_level=ProfilerLevel.Level1 and record_shapes=True."),
            Messages::tr("Python frames and modules are in trace_view.json or the database. To record them, "
                         "set with_stack=True and with_modules=True."),
            Messages::tr("Memory is in memory_record.csv and operator_memory.csv, or in the database. To "
                         "record it, set profile_memory=True, or give msprof --task-memory=on."),
            Messages::tr("Hardware counters are in kernel_details.csv or the database. To record them, set "
                         "profiler_level=ProfilerLevel.Level1 and aic_metrics=AiCMetrics.PipeUtilization.")};
}

Remedies mindSporeRemedies() {
    const QString newer = Messages::tr("MindSpore's older profiler/ folder holds neither Python frames nor "
                                       "hardware counters. Newer versions write them into *_ascend_ms.");
    return {
        Messages::tr("Kernels are in ascend_timeline_display_N.json or gpu_timeline_display_N.json, "
                     "which Profiler.analyse() writes."),
        Messages::tr("The timeline has host operators only where a part of the network ran on the CPU. Newer "
                     "versions of MindSpore write the framework's own work into *_ascend_ms."),
        Messages::tr("Types and shapes are in framework_raw_N.csv, which Profiler.analyse() writes."),
        newer,
        Messages::tr("Memory is in memory_usage_N.pb or operator_memory_N.csv. To record it, use "
                     "Profiler(profile_memory=True)."),
        newer};
}

Remedies kinetoRemedies() {
    return {
        Messages::tr(
            "To record kernels in the trace, add ProfilerActivity.CUDA to the profiler's activities."),
        Messages::tr(
            "To record host operators in the trace, add ProfilerActivity.CPU to the profiler's activities."),
        Messages::tr("To record shapes in the trace, set record_shapes=True."),
        Messages::tr("To record Python frames and modules in the trace, set with_stack=True."),
        Messages::tr("To record memory in the trace, set profile_memory=True."),
        Messages::tr("PyTorch's trace has Tensor Core use and occupancy, but no further hardware counters.")};
}

} // namespace

void addRemedies(model::Rank& rank, const std::array<QString, model::topicCount>& damagedFiles) {
    const Remedies remedies = rank.format.starts_with("ascend")      ? ascendRemedies()
                              : rank.format.starts_with("mindspore") ? mindSporeRemedies()
                                                                     : kinetoRemedies();
    for (std::size_t topic = 0; topic < remedies.size(); ++topic) {
        const QString damaged = QFileInfo(damagedFiles[topic]).fileName();
        rank.remedies[topic] =
            (damaged.isEmpty() ? remedies[topic]
                               : Messages::tr("%1 could not be read. %2").arg(damaged, remedies[topic]))
                .toStdString();
    }
}

} // namespace importers
