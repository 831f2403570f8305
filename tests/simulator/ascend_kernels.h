// What Ascend's kernel table says about a kernel beyond its name and time: type, core, tensors and the
// hardware counters of the pipe utilisation set.
#pragma once

#include "tests/simulator/random.h"
#include "tests/simulator/step_schedule.h"

#include <array>
#include <string_view>

namespace simulator {

inline constexpr std::int64_t coreMegahertz = 1'800;

inline std::int64_t megahertzOf(const StepSchedule& step) {
    return coreMegahertz * 100 / step.clockPercent;
}

// Each has ';' between tensors. The shapes are in quotes, in the database too.
struct TensorTexts {
    std::string shapes, dataTypes, formats;
};

struct KernelDescription {
    std::string_view type, core;
    int blockDim, mixBlockDim;
    TensorTexts inputs, outputs;

    bool usesCube() const { return core == "AI_CORE" || core == "MIX_AIC"; }
    bool usesVector() const { return core != "AI_CORE"; }
};

struct PipeMetric {
    enum class Unit { Nanoseconds, Cycles, Permille };

    std::string column, databaseName;
    Unit unit;
};

inline constexpr std::size_t pipeMetricCount = 24;
using PipeCounters = std::array<std::int64_t, pipeMetricCount>;

// In the order of the CSV columns and of PipeCounters.
const std::vector<PipeMetric>& pipeMetrics();

// `inputs` are those of the operator that launches the kernel.
KernelDescription describeKernel(const Task& task, const std::vector<Tensor>& inputs);

PipeCounters measurePipes(const TimedTask& timed, const KernelDescription& kernel, std::int64_t megahertz,
                          Random& random);

// In thousandths of a percent. The text export derives it from the cycles, and the database lacks it.
std::int64_t cubeUtilisation(const PipeCounters& counters, Span time);

} // namespace simulator
