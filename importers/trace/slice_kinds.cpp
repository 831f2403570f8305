#include "importers/trace/slice_kinds.h"

#include "importers/text_tests.h"
#include "importers/trace/records.h"

#include <charconv>

namespace importers::trace {
namespace {

using model::SliceKind;
using model::TrackRole;

SliceKind kindByCategory(std::string_view name, std::string_view category) {
    if (isAnyOf(category, {"gpu_user_annotation", "Trace"}))
        return SliceKind::Marker;
    if (name.starts_with("ProfilerStep#") && stepNumberIn(name))
        return SliceKind::Step;
    if (isAnyOf(category, {"cpu_op", "Operator"}))
        return SliceKind::Operator;
    if (category == "user_annotation")
        return name.starts_with("gloo:") ? SliceKind::HostCollective : SliceKind::Annotation;
    if (category == "python_function")
        return SliceKind::Python;
    if (isAnyOf(category, {"enqueue", "dequeue"}))
        return SliceKind::Queue;
    if (isAnyOf(category, {"cuda_runtime", "cuda_driver", "Runtime", "mtia_runtime", "xpu_runtime"}))
        return SliceKind::Runtime;
    if (isAnyOf(category, {"kernel", "Kernel"}))
        return startsWithAnyOf(name, {"nccl", "rccl"}) ? SliceKind::Collective : SliceKind::Kernel;
    if (isAnyOf(category, {"gpu_memcpy", "gpu_memset", "Memcpy", "Memset"}))
        return SliceKind::Copy;
    return category == "cuda_sync" ? SliceKind::DeviceTask : SliceKind::Other;
}

SliceKind kindOfAscendTask(std::string_view name, std::string_view taskType) {
    if (startsWithAnyOf(name, {"MEMCPY", "MEMSET"}))
        return SliceKind::Copy;
    // A collective's own tasks repeat the operator on the collectives' track, whatever core they run on.
    if (startsWithAnyOf(name, {"hcom_", "EVENT_", "NOTIFY_", "Notify", "PROFILING_", "PROFILER_"}) ||
        name.ends_with("AicpuKernel") || name.ends_with("AivKernel"))
        return SliceKind::DeviceTask;
    const bool computes = taskType.empty() ||
                          startsWithAnyOf(taskType, {"AI_", "AIV", "AIC", "MIX_", "KERNEL_", "DSA", "DVPP"});
    // A task that runs no operator is named after its type.
    const bool namedKernel = taskType.starts_with("FFTS") && !name.starts_with("FFTS");
    return (computes && name != taskType) || namedKernel ? SliceKind::Kernel : SliceKind::DeviceTask;
}

SliceKind kindOfOverlap(std::string_view name) {
    if (name == "Computing" || name.ends_with("computation_op"))
        return SliceKind::ComputeSummary;
    if (isAnyOf(name, {"Free", "free_time"}))
        return SliceKind::IdleSummary;
    return name.starts_with("Communication") || containsAnyOf(name, {"communication", "receive_op"})
               ? SliceKind::CommunicationSummary
               : SliceKind::Marker;
}

} // namespace

LaneClass classifyLane(std::string_view process, std::string_view thread, std::string_view sub) {
    if (sub == sublane::instants)
        return LaneClass::Instants;
    if (sub == sublane::async)
        return LaneClass::Async;
    if (isAnyOf(process, {"MindSpore", "CPU OP"}))
        return LaneClass::MindSporeHost;
    if (process == "Scope Layer")
        return LaneClass::Scopes;
    if (process == "CANN")
        return LaneClass::Cann;
    if (process == "Overlap Analysis")
        return LaneClass::Overlap;
    if (process == "Step Trace" || (process == "Ascend Hardware" && thread.starts_with("Step Trace")))
        return LaneClass::AscendStepTrace;
    if (isAnyOf(process, {"Ascend Hardware", "Ascend AI CPU"})) // msprof's "AI CPU" repeats kernels
        return LaneClass::AscendStream;
    if (isAnyOf(process, {"HCCL", "Communication"}))
        return thread.starts_with("Plane") ? LaneClass::CollectivePlane : LaneClass::Collectives;
    return LaneClass::ByCategory;
}

SliceKind classifySlice(LaneClass lane, std::string_view name, std::string_view category,
                        std::string_view taskType) {
    switch (lane) {
    case LaneClass::ByCategory: return kindByCategory(name, category);
    case LaneClass::MindSporeHost: {
        const SliceKind kind = kindByCategory(name, category);
        return kind == SliceKind::Other ? SliceKind::Operator : kind;
    }
    case LaneClass::Scopes: return SliceKind::Marker;
    case LaneClass::Cann: return SliceKind::Runtime;
    case LaneClass::AscendStream: return kindOfAscendTask(name, taskType);
    case LaneClass::AscendStepTrace: return stepNumberIn(name) ? SliceKind::Step : SliceKind::Marker;
    case LaneClass::Collectives: return SliceKind::Collective;
    case LaneClass::CollectivePlane: return SliceKind::DeviceTask;
    case LaneClass::Overlap: return kindOfOverlap(name);
    case LaneClass::Async: return SliceKind::Other;
    case LaneClass::Instants: return SliceKind::Instant;
    }
    return SliceKind::Other;
}

TrackRole classifyTrack(LaneClass lane, KindMask kinds) {
    switch (lane) {
    case LaneClass::AscendStepTrace: return TrackRole::Markers;
    case LaneClass::CollectivePlane: return TrackRole::Control;
    case LaneClass::Overlap: return TrackRole::Summary;
    case LaneClass::Async: return TrackRole::Async;
    case LaneClass::Instants: return TrackRole::Instants;
    default: break;
    }
    // The first kind that the track holds decides.
    constexpr std::pair<SliceKind, TrackRole> roles[] = {
        {SliceKind::Operator, TrackRole::Framework},       {SliceKind::Step, TrackRole::Framework},
        {SliceKind::Annotation, TrackRole::Framework},     {SliceKind::HostCollective, TrackRole::Framework},
        {SliceKind::Python, TrackRole::PythonStack},       {SliceKind::Queue, TrackRole::Runtime},
        {SliceKind::Runtime, TrackRole::Runtime},          {SliceKind::Kernel, TrackRole::Compute},
        {SliceKind::Collective, TrackRole::Communication}, {SliceKind::Copy, TrackRole::Copy},
        {SliceKind::DeviceTask, TrackRole::Control},       {SliceKind::Marker, TrackRole::Markers}};
    for (const auto& [kind, role] : roles) {
        if ((kinds & maskOf(kind)) != 0)
            return role;
    }
    return TrackRole::Generic;
}

std::optional<int> stepNumberIn(std::string_view name) {
    if (name.starts_with("Model ID: "))
        name.remove_prefix(name.rfind(' ') + 1);
    for (const std::string_view prefix : {"ProfilerStep#", "Iteration ", ""}) {
        if (!name.starts_with(prefix))
            continue;
        int number = 0;
        const auto [end, error] =
            std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
        if (error == std::errc() && end == name.data() + name.size())
            return number;
    }
    return std::nullopt;
}

bool isProfilerFlow(std::string_view category) {
    return isAnyOf(category, {"async_npu", "async_task_queue", "HostToDevice", "fwdbwd", "forward_backward",
                              "ac2g", "async_cpu_to_gpu", "async_gpu", "async", "async_mindspore", "MsTx"});
}

} // namespace importers::trace
