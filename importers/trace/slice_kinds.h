// What each profiler's slices mean. This is the only place that knows their categories and task types.
#pragma once

#include "model/rank.h"

namespace importers::trace {

// Ascend's own slices have no category: their process and thread say what they are.
enum class LaneClass : std::uint8_t {
    ByCategory,
    MindSporeHost,
    Scopes,
    Cann,
    AscendStream,
    AscendStepTrace,
    Collectives,
    CollectivePlane,
    Overlap,
    Async,
    Instants,
};

LaneClass classifyLane(std::string_view process, std::string_view thread, std::string_view sub);
model::SliceKind classifySlice(LaneClass lane, std::string_view name, std::string_view category,
                               std::string_view taskType);

// A set of slice kinds.
using KindMask = std::uint32_t;
constexpr KindMask maskOf(model::SliceKind kind) {
    return KindMask{1} << static_cast<int>(kind);
}

model::TrackRole classifyTrack(LaneClass lane, KindMask kinds);

// The N of "ProfilerStep#N", of msprof's "Iteration N", or of MindSpore's "N" and "Model ID: 1 Iteration ID:
// N".
std::optional<int> stepNumberIn(std::string_view name);

// The flow categories that profilers write, whose ends bind by rules of their own and may stay unbound.
bool isProfilerFlow(std::string_view category);

} // namespace importers::trace
